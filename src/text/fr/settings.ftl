columns = Colonnes
rows = Rangées
board_heading = Plateau
next_game_heading = Prochaine partie
markers_heading = Repères
animations_heading = Animations
computer_heading = Ordinateur
terminal_heading = Terminal et langue
on = Oui
off = Non
automatic = Automatique
as_in_theme = Selon le thème
hard_to_tell_apart = Difficiles à distinguer : { $one } et { $other }
the_board = le plateau
colour_tip = Parcourez la palette, ou tapez un nom ou une valeur comme #ff8700
clock_tip = Minutes par camp + secondes ajoutées par coup. Choisissez, ou tapez par exemple 5+3
without_clock = Aucune
name_tip = Tapez un nom, ou laissez vide
number_tip = Parcourez les valeurs, ou tapez-en une
size_label = Taille
name_label = {"  "}Nom

## This language's name for itself, so that anyone can find theirs

own_language = Français

## The values that a setting takes

allowed-one_of = Valeurs permises : { $values }
allowed-colour = Valeurs permises : une valeur hexadécimale comme #ff8700, theme, { $names }
allowed-seat = Valeurs permises : { $seats }, bot:COMMANDE, nboard:COMMANDE, gtp:COMMANDE
allowed-clock = Valeurs permises : none, ou minutes + secondes par coup, comme 5+3 (plus de 0 et jusqu'à 30 jours, plus un jour au maximum)
allowed-engine = Valeurs permises : bot:COMMANDE, nboard:COMMANDE, gtp:COMMANDE, ou rien
allowed-name = Valeurs permises : jusqu'à { $longest } caractères
allowed-seconds = Valeurs permises : de { $least } à { $most } secondes
allowed-whole = Valeurs permises : de 1 à { $most }
allowed-auto_or_whole = Valeurs permises : auto, de 1 à { $most }
allowed-none_or_whole = Valeurs permises : none, 1 à { $most }
allowed-keys = Valeurs permises : une touche comme "u", "Ctrl-U", "F2" ou "Home", ou une liste de touches
allowed-like = Valeurs permises, par exemple : { $examples }
allowed-reversi_size = { sizes-reversi }
allowed-connect4_size = { sizes-connect4 }
allowed-section = Valeurs permises : une section, comme [board]

sizes-reversi = Reversi demande une taille paire de 4 à 16
sizes-connect4 = Puissance 4 demande 4 à 9 colonnes sur 4 à 9 rangées, comme 7x6

## Mistakes in a settings file

more_problems = et { $more } de plus
fault_syntax = TOML non valide : { $detail }
fault_bad_value = « { $value } » n'est pas valide. { $allowed }
fault_unknown = clé inconnue. Vouliez-vous dire { $nearest } ?
fault_reserved_key = la touche { $key } a un rôle fixe
fault_key_clash = conflit : « { $key } » est aussi la touche de { $other }. Donnez-lui une autre touche

## Settings, by their sections and keys in the file

setting-language = Langue
setting-new_game-game = Jeu
setting-new_game-opening = Ouverture
setting-new_game-clock = Cadence
setting-new_game-handicap = Handicap
setting-coach-guard = Garde-fou
setting-puzzles-difficulty = Niveau
setting-computer-engine = Moteur externe
setting-computer-engine_depth = Sa profondeur
setting-computer-bot_time = Secondes d'un bot
setting-board-light_square = Cases claires
setting-board-dark_square = Cases foncées
setting-board-first_disc = Pions du premier
setting-board-second_disc = Pions du second
setting-board-disc_style = Style des pions
setting-board-disc_size = Taille des pions
setting-computer-pace = Rythme
setting-computer-move_time = Secondes du maître
setting-computer-threads = Fils de calcul
setting-computer-memory = Mémoire en Mo
setting-terminal-color = Couleurs
setting-terminal-ascii = ASCII seul
setting-terminal-mouse = Souris

setting-markers-legal_moves = Coups légaux
setting-markers-flips = Pions à retourner
setting-markers-last_move = Dernier coup
setting-markers-numbers_in_pairs = Reversi : coups par paires

setting-animations-last_move = Cadre du dernier coup
setting-animations-landing = Pose et chute
setting-animations-flipping = Retournement
setting-animations-thinking = Réflexion
setting-animations-win = Victoire

## Their values

opening_choice-standard = Normale
opening_choice-random = Au hasard, égale

theme-default = Par défaut
theme-classic = Classique
theme-chequered = Damier vert
theme-high-contrast = Contraste élevé
theme-colour-blind = Daltonisme

disc_style-theme = { as_in_theme }
disc_style-round = Ronds
disc_style-shapes = Disque et anneau
disc_style-blocks = Blocs
disc_style-letters = Lettres

disc_size-auto = { automatic }
disc_size-tiny = Minuscule
disc_size-small = Petite
disc_size-medium = Moyenne
disc_size-large = Grande
disc_size-huge = Énorme

pace-instant = Immédiat
pace-fast = Rapide
pace-normal = Normal
pace-slow = Lent

colour_tier-auto = { automatic }
colour_tier-truecolor = 16 millions
colour_tier-256 = 256
colour_tier-16 = 16
colour_tier-none = Aucune
