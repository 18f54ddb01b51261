console_welcome = Tapez un coup, ou aide.
plays = { $side } joue { $mv } et retourne { $flipped }.
drops = { $side } joue en colonne { $column }, rangée { $row }.
legal_moves = Coups légaux : { $moves }
not_understood = « { $input } » n'est ni un coup ni une commande. Tapez un coup comme { $example }, ou aide.
line_too_long = une ligne de l'entrée dépasse la limite de { $limit } octets
ask_game = Quel jeu ? 1 pour Reversi, 2 pour Puissance 4, 3 pour Anti-Reversi, ou Entrée pour { $usual } :
no_such_game = « { $name } » n'est pas un jeu. Il y a reversi, connect4 et reversed.
last_move_was = Dernier coup : { $sentence }
ask_name = Enregistrer sous quel nom ou chemin ?
yes_or_no = (oui ou non)
not_saved = Rien n'est enregistré.
console_game_over = Tapez nouvelle pour une revanche, annuler ou quitter.
console_paused = En pause. Tapez continuer pour que l'ordinateur joue.
console_in_variation = C'est une variante. Tapez principale pour en faire la partie.
move_undone = Coup annulé.
move_redone = Coup rétabli.
console_commands =
    {"  "}plateau            réafficher le plateau
    {"  "}coups              lister les coups légaux et leurs effets
    {"  "}conseil            demander un bon coup
    {"  "}idée               demander à quoi penser ; le conseil donne alors sa raison
    {"  "}analyse [exact]    évaluer chaque coup ; exact va jusqu'au bout
    {"  "}bilan              entendre erreurs et leçon ; à refaire avec rapide ou profond
    {"  "}garder             ajouter la partie jusqu'ici à vos ouvertures
    {"  "}oublier            ôter la partie jusqu'ici de vos ouvertures
    {"  "}réviser [1|2]      réviser vos ouvertures du premier ou du second camp
    {"  "}leçon [N]          suivre une leçon
    {"  "}problème [IDÉE]    résoudre des problèmes
    {"  "}annuler, rétablir  reprendre un coup, ou le rejouer
    {"  "}principale         faire de cette variante la partie
    {"  "}historique         lister les coups joués
    {"  "}enregistrer [NOM]  garder une copie sous un nom ou un chemin
    {"  "}nouvelle [JEU]     lancer une revanche, ou une partie de reversi ou connect4
    {"  "}abandonner         abandonner cette partie
    {"  "}pause              arrêter la pendule et l'ordinateur
    {"  "}continuer          laisser jouer l'ordinateur
    {"  "}règles             expliquer le jeu
    {"  "}aide               afficher cette liste
    {"  "}quitter            partir ; la partie est conservée

how_to_move-reversi = Tapez une case, comme f5, pour poser un pion. + marque les coups légaux. Autres commandes :
how_to_move-connect4 = Tapez une colonne, comme 4, pour y lâcher un pion. Autres commandes :

## What may be typed: lower case, no spaces, parted by commas. Every language works at once.

words_for_command-board = plateau
words_for_command-moves = coups
words_for_command-hint = conseil, indice
words_for_command-idea = idée
words_for_command-review = bilan
words_for_command-keep = garder
words_for_command-forget = oublier
words_for_command-drill = réviser
words_for_command-analyse = analyse
words_for_command-learn = leçon, leçons, apprendre
words_for_command-puzzle = problème, problèmes
words_for_command-next = suivant, passer
words_for_command-undo = annuler
words_for_command-redo = rétablir, refaire
words_for_command-history = historique
words_for_command-save = enregistrer, sauver
words_for_command-new = nouvelle, nouveau, revanche
words_for_command-resign = abandonner, abandon
words_for_command-pause = pause
words_for_command-main = principale
words_for_command-go = continuer
words_for_command-rules = règles
words_for_command-help = aide
words_for_command-quit = quitter
words_for_command-yes = oui, o

words_for_game-reversi = 1, reversi, othello
words_for_game-connect4 = 2, puissance4, puissancequatre
