saved_to = Enregistré sous { $path }
in_game = partie { $number } : { $reason }
number_needed = le fichier contient plusieurs parties. Choisissez-en une avec --number
settings_loaded = Réglages chargés
taken_over = Cette partie continue dans une autre fenêtre. Jouer ici en crée une copie.
saved_as_copy = Cette partie a continué dans une autre fenêtre : celle-ci est désormais une copie.
cannot_resume = La dernière partie ne peut pas être reprise. Son fichier reste tel quel.
unreadable = Illisible
saving_failed_because = Échec de l'enregistrement : { $cause }
ask_append = { $path } contient plusieurs parties et ne sera pas remplacé. Y ajouter celle-ci, en { $format } ?
ask_delete_current = { $name } est la partie en cours. La supprimer ? Sans nouveau coup, elle sera perdue pour de bon.
pasted_text = Le texte collé

## A date and time, as strftime takes it

date_layout = %d/%m/%Y %H:%M

## Why a file cannot be used

cause-no_home = il n'y a pas de dossier personnel
cause-not_a_file = ce n'est pas un fichier
cause-too_large = il dépasse la limite de { $megabytes } Mo
cause-exists = le fichier existe déjà
cause-foreign = flipfour ne sait pas lire ce que contient le fichier, qui n'est donc pas remplacé
cause-many_games-unknown = le fichier contient plusieurs parties et n'est donc pas remplacé
cause-many_games-in_format = le fichier contient plusieurs parties et n'est donc pas remplacé ; on peut lui en ajouter une en { $format }
cause-no_such_game = le numéro doit aller de 1 à { $games }, le nombre de ses parties
cause-no_name_on_windows = sous Windows, un nom ne peut ni contenir <>:"|?* ni désigner un périphérique, comme CON
cause-game = { $error }
cause-in_game = { in_game }
cause-unwritable = { $error }
cause-io-not_found = fichier ou dossier introuvable
cause-io-denied = permission refusée
cause-io-disk_full = plus de place sur le disque
cause-io-read_only = le disque est en lecture seule
cause-io-in_place_of_folder = un fichier occupe la place d'un dossier
cause-io-is_folder = c'est un dossier
cause-io-bad_name = le nom est trop long, ou interdit
cause-io-address_in_use = l'adresse est déjà utilisée
cause-io-address_not_here = cet ordinateur n'a pas cette adresse
cause-io-other = { $description }

list_was_turned = les coups d'un plateau en miroir sont remis à l'endroit, de haut en bas

too_many_moves = une partie contient au plus { $limit } coups, variantes comprises

with_zero_based_hint = { $reason } ; --zero-based les compte à partir de 0
about_zero_based = Les colonnes de Puissance 4 se comptent à partir de 0

no_such_date = Ce jour n'existe pas. Écrivez-le comme 2026-12-26

read_fault-empty = il est vide
read_fault-only_names = il ne contient que des noms : les parties sont dans le fichier .wtb
read_fault-damaged = il est endommagé : { $detail }
read_fault-newer_version = il vient d'une version plus récente de flipfour (format { $version })
read_fault-too_many_moves = il dépasse la limite de { $limit } coups
read_fault-not_a_move = coup { $number } : « { $text } » n'est pas un coup
read_fault-columns_from_zero = le coup { $number } est 0, mais les colonnes se comptent à partir de 1
read_fault-illegal = le coup { $number } ({ $mv }) est illégal : { $reason }
read_fault-out_of_turn = le coup { $number } ({ $mv }) est illégal : le trait est à l'autre camp
read_fault-other_board = { $cause } (les coups conviendraient à un plateau de { $fits } : donnez-les avec --size et --moves)
read_fault-one_game_or_several = ces lignes peuvent former une partie ou plusieurs : joignez-les, ou séparez les parties par une ligne vide
read_fault-moves_or_score = le { $number } final peut être des coups ou un score : ôtez-le, ou ôtez l'espace qui le précède
read_fault-unevenly_spaced = les nombres de "{ $text }" sont séparés de plusieurs façons et ne sont peut-être pas tous des coups : donnez les coups seuls, ou ajoutez un en-tête comme id,moves
read_fault-not_a_board = la position n'est pas un plateau entier suivi du camp au trait
read_fault-cut_short = il s'arrête au milieu d'une partie
read_fault-unexpected = « { $text } » n'est pas à sa place
read_fault-other_game = { $kind } est un type de jeu auquel flipfour ne joue pas
read_fault-too_deep = ses variantes s'imbriquent au-delà de la limite de { $limit }
read_fault-variation_after_end = une variante continue après la fin de la ligne principale
read_fault-file_from_zero = la ligne { $line } contient un 0 : ce fichier compte donc les colonnes à partir de 0. L'option --zero-based permet de le lire
read_fault-from_zero_or_one = les coups sont { $from_one } si les colonnes partent de 1, et { $from_zero } si elles partent de 0 : ne donnez que les bons
read_fault-two_readings = il peut se lire { $first } ou { $second } : gardez une seule liste, ou nommez le jeu au-dessus d'un plateau
read_fault-move_number = le coup { $number } n'est pas sur une case et une seule
read_fault-packed = c'est un fichier { $kind } : décompressez-le d'abord
read_fault-spreadsheet = c'est un classeur (xlsx, xls ou ods) : enregistrez-le d'abord en CSV
read_fault-which_column = les coups peuvent être dans chacune de ces colonnes : { $names }. Choisissez-en une avec --column NOM, ou nommez-la "moves"
read_fault-no_moves_column = aucune colonne du tableau ne contient des coups ou des plateaux entiers. Nommez-en une avec --column NOM
read_fault-no_moves_key = aucune clé du JSON ne contient des coups ou un plateau entier. Nommez-la "moves"
read_fault-no_such_column = aucun en-tête ne nomme de colonne "{ $name }"
read_fault-ragged_row = la ligne ne correspond pas aux { $columns } colonnes de l'en-tête : il manque peut-être un guillemet
read_fault-rounded = un tableur a arrondi les coups en { $number } : mettez la colonne au format texte, ou des espaces entre les coups
read_fault-count = { $number } ressemble à un décompte ou à un total, pas à une partie. Si ce sont des coups, écrivez-les comme "1. 4 5"
read_fault-start_column = les coups font peut-être suite à la colonne "{ $name }" : mettez toute la partie dans une colonne, et supprimez ou renommez celle-ci
read_fault-wrong_game-reversi = c'est une partie de Reversi
read_fault-wrong_game-connect4 = c'est une partie de Puissance 4
read_fault-size = { $error }
read_fault-setup = { $error }

setup_error-no_room = aucun pion ne peut se trouver en { $square }
setup_error-floating = le pion en { $square } n'a rien sous lui
setup_error-wrong_turn = avec ces pions, ce camp ne peut pas avoir le trait

write_error-game-reversi = ce format ne peut pas contenir de Reversi
write_error-game-connect4 = ce format ne peut pas contenir de Puissance 4 ; json et pgn le peuvent
write_error-board = ce format ne peut pas indiquer un plateau de { $size } ; json et pgn le peuvent
write_error-start_position = ce format ne peut pas contenir une position composée ; json et pgn le peuvent
write_error-reversed = ce format ne peut pas indiquer qu'il faut le moins de pions pour gagner ; json, ggf, pgn et sgf le peuvent
write_error-no_moves = ce format ne peut pas contenir une partie sans coups
write_error-too_many_moves = { too_many_moves }

loss-variations = les variantes sont omises
loss-comments = les commentaires sont omis
loss-resignation = l'abandon est omis
loss-marks = les signes des coups sont omis
loss-ending = la façon dont la partie a fini est omise
