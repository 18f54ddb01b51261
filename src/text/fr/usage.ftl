about_program = Reversi et Puissance 4 dans le terminal
description = Jouez contre une personne ou l'ordinateur. Chaque partie est enregistrée après chaque coup, et flipfour seul reprend la dernière si elle est inachevée.
keys_tip = En jeu, ? affiche les touches et les règles, et g ouvre le menu.

## In these tables, two spaces part a term from its meaning.

examples =
    {"  "}flipfour                                 reprendre la partie, ou en choisir une
    {"  "}flipfour reversi                         jouer à Reversi contre l'ordinateur
    {"  "}flipfour connect4 --second human         à deux sur un clavier
    {"  "}flipfour reversi --size 6 --second hard  petit plateau, adversaire fort
    {"  "}flipfour connect4 --moves 4453 --plain   partir de ces coups, ligne par ligne
    {"  "}flipfour review partie.ggf               trouver les erreurs d'une partie
    {"  "}echo 4453 | flipfour solve connect4      le score exact et le meilleur coup
    {"  "}flipfour perft reversi 9                 compter les suites de 9 coups
files_table =
    ~/.config/flipfour/config.toml  Les réglages, sous Linux
    ~/.local/share/flipfour/games/  Chaque partie, enregistrée après chaque coup
    ~/.local/share/flipfour/named/  Les parties enregistrées sous un nom
environment_table =
    LANG, LC_ALL, LC_MESSAGES, LC_CTYPE  La langue, et l'ASCII si la locale n'est pas en UTF-8
    TERM, COLORTERM, NO_COLOR  Les couleurs du terminal. TERM=dumb implique --plain
    XDG_CONFIG_HOME, XDG_DATA_HOME  Remplacent ~/.config et ~/.local/share
exit_status_table =
    0  Succès
    1  Entrée incorrecte, comme des coups illégaux, un fichier endommagé ou une erreur dans les réglages
    2  Usage incorrect

## Headings, commands and options

description_heading = Description
examples_heading = Exemples
files_heading = Fichiers
environment_heading = Environnement
exit_status_heading = Code de retour
usage_heading = Utilisation
commands_heading = Commandes
arguments_heading = Arguments
options_heading = Options
overrides_heading = Réglages pour cette fois
about_help = Afficher l'aide
about_version = Afficher la version
about_to = transcript, json, ggf, pgn, sgf, csv, ou la dernière position en diagram ou svg
about_json = Afficher du JSON
about_difficulty = rated, easy, medium ou hard
about_positions = Une position par ligne : des coups, une ligne OBF, ou - pour le début. Par défaut, l'entrée standard
about_all = Évaluer chaque coup
about_no_book = Ne pas utiliser la bibliothèque d'ouvertures
about_cold = Vider la table de hachage avant chaque position
about_contestant = Un niveau, bot:COMMANDE, nboard:COMMANDE ou gtp:COMMANDE
about_opening_moves = Commencer par ce nombre de coups équilibrés, tirés au hasard
about_engine_depth = La profondeur de recherche d'un moteur NBoard
about_level = beginner, easy, medium, hard, expert ou master (par défaut)
about_plain = Jouer ligne par ligne, pour les tubes, les terminaux simples et les lecteurs d'écran
about_guest = Un jeu simplifié pour les visiteurs, qui n'écrit aucun fichier
about_first = Qui commence : human, beginner, easy, medium, hard, expert, master, bot:COMMANDE, nboard:COMMANDE ou gtp:COMMANDE
about_second = Qui joue en second, parmi les mêmes choix
about_size = Le plateau : pair de 4 à 16 pour Reversi ; de 4x4 à 9x9 pour Puissance 4
about_moves = Les coups de départ, comme f5d6c3 ou 4453
about_seed = Reproduit les choix de l'ordinateur en dessous de master
about_file = Un chemin, le nom d'une partie enregistrée, ou - pour l'entrée standard
about_number = Quelle partie du fichier, à partir de 1
about_game = reversi ou connect4
about_depth = Le nombre de coups
about_shell = bash, elvish, fish, powershell ou zsh
about_config = Utiliser ce fichier de réglages
about_color = Les couleurs du terminal : auto, truecolor, 256, 16 ou none
about_ascii = N'écrire que de l'ASCII
about_no_animations = Désactiver toutes les animations
about_lang = La langue : { $tags }
about_threads = Le maximum de fils de calcul d'une recherche
about_memory = Le maximum de mémoire d'une recherche
about_move_time = Le temps de réflexion de master pour un coup

## Bad usage

guest_needs_game = --kiosk ne va qu'avec reversi ou connect4, et pas avec --plain
value_missing = { $argument } demande une valeur.
value_refused = { $argument } ne peut pas valoir « { $value } ».
argument_unknown = argument inattendu « { $argument } ».
command_unknown = la commande « { $command } » n'existe pas.
arguments_missing = il manque { $arguments }.
arguments_clash = { $one } ne va pas avec { $other }.
argument_not_text = un argument n'est pas du texte UTF-8.
choices_are = Valeurs permises : { $choices }.
whole_numbers = Valeurs permises : de { $least } à { $most }
did_you_mean = Vouliez-vous dire { $nearest } ?
see_help = Voir --help.
error_prefix = erreur
warning_prefix = avertissement

about-reversi = Commencer une partie de Reversi
about-connect4 = Commencer une partie de Puissance 4
about-open = Ouvrir une partie depuis un fichier
about-convert = Écrire chaque partie d'un fichier dans un autre format
about-review = Juger chaque coup d'une partie
about-learn = Apprendre un jeu en dix courtes leçons
about-puzzle = Résoudre des problèmes qui ont un seul bon coup
about-edit = Composer une position
about-explore = Montrer ce qui a été joué dans une position, d'après la bibliothèque
about-repertoire = Afficher vos ouvertures en PGN avec variantes
about-library = Ajouter, lister et retirer les parties que compte l'explorateur
about-serve = Héberger un club, où l'on joue entre humains par SSH
about-club = Gérer les comptes du club et le sauvegarder, même en marche
about-solve = Trouver le score exact de chaque position d'une liste
about-analyse = Trouver le meilleur coup de chaque position d'une liste
about-match = Faire jouer de nombreuses parties à deux ordinateurs
about-engine = Servir de moteur ou de bot à un autre programme
about-perft = Compter les suites de coups d'une longueur donnée
about-completions = Afficher les complétions pour un shell
about-man = Afficher la page de manuel
