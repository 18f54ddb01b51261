about_explore_moves = Les coups qui mènent à la position
about_explore_player = Ne compter que les parties de ce joueur. Une partie du nom suffit
about_explore_years = Ne compter que ces années, comme 1997, 1990-1999 ou 2010-
years_wanted = Donnez une année ou une période, comme 1997, 1990-1999 ou 2010-

## The explorer

about_edit_file = Partir de la dernière position de ce fichier
about_opening = Partir de cette ouverture nommée, comme Tiger
about_openings = Partir d'une ligne au hasard de ce fichier, comme XOT
no_such_opening = aucune ouverture de ce jeu ne s'appelle { $name }.
no_line_fits = il n'a aucune ligne depuis le début de { $board }
study_needs_screen = il faut le plein écran pour cela
explorer_title = Explorateur
games_heading = Parties
score_heading = Score { $side }
value_heading = Valeur
no_game_here = Aucune partie de votre bibliothèque ici. Pour en ajouter : flipfour library add FICHIER
player_as = { $player } avec { $side }
filter_title = Ne compter que
filter_tip = Une partie du nom suffit. Les années s'écrivent 1997, 1990-1999 ou 2010-.
player_label = Joueur
side_label = Camp
either_side = Les deux
years_label = Années
left_known_paths = { $mv } quitte les parties connues. L'usage est { $usual }, { $usual_games } fois sur { $games }
visit_leaves = { $key } pour revenir

## The editor

editor_title = Composer
editor_tip = Entrée ou un clic change une case. Vous pouvez coller un diagramme.
empty_count =
    { $squares ->
        [one] { $squares } vide
       *[other] { $squares } vides
    }
tool_turn = Trait
tool_play = Jouer
tool_analyse = Analyser
tool_solve = Résoudre
tool_save = Enregistrer…
tool_export = Exporter…
tool_clear = Vider le plateau
tool_reset = Position initiale
tool_game = Jeu
tool_size = Taille
refused_position = Aucune partie n'y mène. { $reason }
paste_refused = Le texte collé n'est pas une position : { $reason }
copied_diagram = Envoyé au presse-papiers en diagramme, si votre terminal le permet
impossible_floating = Le pion en colonne { $column }, rangée { $row }, flotte
impossible_counts = À { $first } contre { $second }, { $side } ne peut pas avoir le trait
impossible_played_on = Des pions ont été joués après que { $side } en a aligné quatre
impossible_order = Les camps n'ont pas pu empiler ces pions à tour de rôle
impossible_centre = { $square } est au centre, et ne peut donc pas être vide
impossible_detached = Aucune chaîne de pions ne relie { $square } au centre
solving_position = Résolution…
solving_between = Résolution : entre { $lower } et { $upper }…
solving_margin = { $result }. Recherche de l'écart…
solved_position = Résolu : { $standing }. Le mieux est { $mv }
export_position_title = Exporter la position
export_position_tip = Un chemin en .svg reçoit une feuille aux pions numérotés, tout autre un diagramme en texte.

## Entering and annotating a game

sheet_title = Feuille de partie
sheet_tip-reversi = Tapez les coups à la suite : f5d6c3… Omettez les passes.
sheet_tip-connect4 = Tapez les colonnes à la suite : 4453…
ask_drop_sheet = Jeter les coups que vous avez tapés ?
moves_were_turned = Les coups étaient notés pour un plateau tourné, et sont réorientés
one_move_only = Un seul coup à la fois ici
wrong_move_title = Un coup erroné
board_before_it = Le plateau montre la partie juste avant. { $headline }.
use_reading_button = Lire ainsi
keep_moves_button = Garder jusqu'au coup { $moves }
details_title = Détails de la partie
event_label = Tournoi
date_label = Date
result_label = Résultat
reason_label = Fin par
result_wanted = Un résultat est 1-0 si { $side } a gagné, 0-1, 1/2-1/2, ou les pions, comme 34-30.
too_many_discs = Le plateau n'a que { $squares } cases.
board_decides = Cette partie est allée à son terme : le plateau en donne le résultat.
resigning_loses = Le camp qui abandonne perd.
comment_on = Commenter { $mv }
comment_on_game = Commenter la partie
comment_label = Texte
mark_tip = Pour noter le coup, commencez par !  ?  !!  ??  !? ou ?!

## The lines of the analysis

analysis_title = { $certainty }, prof. { $depth }, { $empty ->
    [one] { $empty } vide
   *[other] { $empty } vides
}
step_in_button = La suivre
keep_line_button = Garder en variante
line_kept = La suite est gardée en variante
analyse_first = L'analyse a commencé. Ses suites arrivent dans un instant

## The drill, and openings to start from

drill_as = Réviser les ouvertures avec { $side }
opening_as = Partir d'une ouverture avec { $side }
other_side_button = Autre camp
file_item = Depuis un fichier…
all_lines =
    { $lines ->
        [1] La seule ligne
       *[other] Les { $lines } lignes
    }
random_line = Une au hasard parmi { $lines }
no_opening_matches = Aucune ouverture ne correspond.
lines_file_title = Un fichier d'ouvertures
lines_file_tip = Tout fichier de parties convient : une ouverture par ligne, ou une partie à variantes.
nothing_to_drill = { $side } n'a aucun coup dans ces lignes.
drill_title = Révision
drill_of = Révision : { $name }
drill_partner = Répertoire
lines_done = Acquis : { $done } sur { $lines }
play_the_line = Jouez la ligne { $name }
not_in_line = Pas { $mv }
line_goes_on = La ligne continue par { $mv }
other_named_line = { $mv } est bon aussi ({ $name }), mais cette ligne va ailleurs
other_unnamed_line = { $mv } est dans une autre de vos lignes. Celle-ci va ailleurs
line_right = Juste jusqu'au bout
line_comes_back = Voilà la ligne. Elle reviendra
drill_done =
    { $missed ->
        [0] Terminé, sans faute
        [one] Terminé. La ligne manquée viendra en premier la prochaine fois
       *[other] Terminé. Les { $missed } lignes manquées viendront en premier la prochaine fois
    }

## The footer

short_back = retour
short_games = parties
short_filter = filtrer
short_remove = ôter
short_tools = outils
short_accept = lire ainsi
short_done = terminer
short_numbers = numéros
short_another = autre révision
short_next_line = ligne suivante
short_show_move = montrer
short_other_side = autre camp
short_step_in = la suivre
short_keep_line = garder en variante
short_lines = suites
short_comment = commenter

## The nearest legal reading of a list

repair_replaced = Le coup { $number } est peut-être { $meant }, et non { $written }
repair_swapped = { $meant } vient peut-être avant { $written }, au coup { $number }
repair_left_out = Il manque peut-être { $meant } au coup { $number }
repair_surplus = Le coup { $number } ({ $written }) est peut-être de trop
repair_reaches =
    { $repair }. Alors { $moves ->
        [one] { $moves } coup est légal
       *[other] { $moves } coups sont légaux
    }
holds_other_board = il contient une position de { $board }
proven_win = gagne, d'un écart encore inconnu
short_proven_win = Gain
number_of_games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }

termination-resignation = Abandon
termination-time = Temps
termination-agreement = Accord
termination-abandonment = Départ
termination-board = Non précisé

lines_error-file = { $error }
lines_error-no_moves = Le fichier ne contient aucun coup.
lines_error-too_many = Le fichier a plus de { $most } lignes.
