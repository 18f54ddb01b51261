analysing = Analyse…
best_is = Meilleur : { $mv }, { $value }
best_line = Prof. { $depth } : { $moves }
proven_line = Suite : { $moves }
review_title = Bilan
reviewing = Bilan en cours { $done }/{ $all }
review_offer = { $key } fait le bilan
review_first = Faites d'abord le bilan avec { $key }
review_not_ready = Le bilan n'est pas encore prêt
leave_review_first = Pour jouer d'ici, quittez le bilan avec { $key }
no_mistakes = Aucune erreur à montrer
better_is = Mieux : { $mv }, { $value }
decided_by = Coup décisif : { $mv }
this_decided = Ce coup a décidé de la partie
accuracy = Précision
retry_title = Nouvel essai
find_better = Trouvez mieux que { $mv }
retry_leaves = { $key } ramène au bilan
marks_title = Signes
flips_mark = Historique : le coup a retourné trois pions
verdict_marks = Bilan : imprécision, erreur, gaffe
hint_marks = Plateau : le conseil ; le meilleur coup
estimate_marks = Analyse : estimation ; avance prouvée ; nulle
win_marks = Analyse : gagne en 2 coups ; perd en 6
copied_as_pgn = Envoyé au presse-papiers en PGN, si votre terminal le permet
statistics_title = Statistiques
won_drawn_lost = Gain  Nulle Perte
no_statistics = Finissez une partie contre l'ordinateur, et vos résultats s'afficheront ici.
reading_games = Lecture des parties…
no_variation = Aucune variante ne part d'ici
not_in_variation = C'est la ligne principale
made_main_line = C'est désormais la ligne principale
ask_delete_variation = Supprimer la variante à partir de { $mv } ?
copied = Envoyé au presse-papiers : { $moves }

## What a move leads to

wins_in = gagne en { $moves }
loses_in = perd en { $moves }
forecast_draw = nulle
exactly = { $discs } exact
about_even = équilibré
roughly = environ { $value }
short_wins_in = G{ $moves }
short_loses_in = P{ $moves }
short_best = idéal

## Why a move is worse than the best

## Which level to play next

## Verdicts

verdict-best = idéal
verdict-good = bon
verdict-inaccuracy = imprécision
verdict-mistake = erreur
verdict-blunder = gaffe

advice-move_up = Vous gagnez souvent. Passez au niveau { $level }.
advice-move_down = C'est dur. Redescendez au niveau { $level }.
advice-stay = Restez au niveau { $level }.
advice-play_more = Finissez trois parties au niveau { $level } pour un conseil.
