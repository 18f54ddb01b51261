side_to_move = À { $side } de jouer
wins = { $side } gagne
draw = Partie nulle
passes = { $side } passe
resigns = { $side } abandonne
unfinished = Inachevée
disc_count =
    { $first ->
        [one] { $first } pion à { $second }
       *[other] { $first } pions à { $second }
    }
series_score = Série { $first }–{ $second }
series_draws =
    { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }
you = Vous
versus = { $first } – { $second }
thinking = Réflexion…
thinking_at = Réflexion, profondeur { $depth }
seeking_hint = Recherche d'un conseil…
hint_is = Conseil : { $mv }
opening_is = Ouverture : { $name }
paused = En pause
resumed = L'ordinateur reprend
nothing_to_undo = Rien à annuler
nothing_to_redo = Rien à rétablir
sides_swapped = Camps échangés
nobody_to_resign = Seul un humain peut abandonner
key_still_held = Relâchez d'abord la touche
computer_failed = L'ordinateur a échoué : { $reason }
column = colonne { $column }
pass = passe
past_move = Passé : coup { $shown } sur { $all }
undone_move = Annulé : coup { $shown } sur { $all }
variation_move = Variante : coup { $shown } sur { $all }
back_to_game = { $key } ramène à la partie
rematch_offer = { $key } lance la revanche
board_full = Le plateau est plein

## Why a move is refused

illegal_game_over = La partie est terminée
illegal_wrong_game = { $mv } n'est pas un coup de ce jeu
illegal_off_board = { $square } est hors du plateau
illegal_occupied = { $square } est occupée
illegal_no_flips = { $square } ne retourne aucun pion
illegal_pass = Qui peut jouer ne peut pas passer
illegal_no_such_column = Il n'y a pas de colonne { $column }
illegal_column_full = La colonne { $column } est pleine
computers_turn = Ce n'est pas votre tour

## Players, games and colours

seat-human = Humain
seat-computer = { $level }
seat-external = Externe

level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-master = Maître

game-reversi = Reversi
game-connect4 = Puissance 4

hue-red = Rouge
hue-orange = Orange
hue-yellow = Jaune
hue-green = Vert
hue-cyan = Cyan
hue-blue = Bleu
hue-purple = Violet
hue-pink = Rose
hue-brown = Marron
hue-white = Blanc
hue-grey = Gris
hue-black = Noir

fact-flips = retourne { $count }
fact-lands = tombe en rangée { $row }
fact-wins = gagne
fact-draws = finit par une nulle
fact-loses = finit par une défaite
fact-takes_corner = prend un coin
fact-gives_corner = cède le coin { $corner }
fact-forces_pass = force à passer
fact-blocks_four = pare une menace
fact-allows_four = laisse gagner en colonne { $column }
fact-double_threat = crée deux menaces

reason-misses_four = manque l'alignement en colonne { $column }
reason-allows_double_threat = permet une double menace en colonne { $column }
reason-misses_corner = ne prend pas le coin { $corner }
reason-more_replies = laisse { $played ->
    [one] { $played } réponse
   *[other] { $played } réponses
} au lieu de { $better }
reason-win_to_loss = change un gain en défaite
reason-win_to_draw = change un gain en nulle
reason-draw_to_loss = change une nulle en défaite
reason-slower_win = gagne plus lentement
reason-quicker_loss = perd plus vite
reason-looks_weaker = paraît plus faible
reason-allows_four = { fact-allows_four }
reason-gives_corner = { fact-gives_corner }
reason-costs_discs-exactly =
    { $discs ->
        [one] coûte environ un pion
       *[other] coûte { $discs } pions
    }
reason-costs_discs-about =
    { $discs ->
        [one] coûte environ un pion
       *[other] coûte environ { $discs } pions
    }
