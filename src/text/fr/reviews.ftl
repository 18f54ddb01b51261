about_effort = L'effort de recherche : quick, normal ou deep. Refait le bilan, même si la partie en contient un
about_review_all = Faire le bilan de chaque partie du fichier
about_review_player = Dire ce qui coûte le plus à ce joueur, sur toutes ses parties du fichier
review_needs_a_choice = le fichier contient plusieurs parties. Choisissez-en une avec --number, ou toutes avec --all
reviewed_games = Parties étudiées : { $done } sur { $all }
game_heading = Partie { $number }
no_such_player = aucune partie n'a de joueur « { $name } »
several_players = « { $name } » désigne plusieurs joueurs : { $names }
no_such_effort = L'effort est rapide, normal ou profond.
made_with = Effort : { $effort }, flipfour { $version }
made_earlier = Fait par un ancien flipfour, en temps limité

effort-quick = rapide
effort-normal = normal
effort-deep = profond

review_queued = Place { $place } dans la file
short_effort = effort
effort_is = Effort : { $effort }

## How sure an analysis is

analyse_to_end_offer = { $key } va jusqu'à la valeur exacte
analysing_to_end = Vers la valeur exacte…
certainty-book = Livre
certainty-estimate = Estimé
certainty-likely = Probable
certainty-exact = Exact

## What costs a player most

costs_of = Ce qui coûte le plus à { $name }
costs_by_idea = Par idée
costs_by_phase = Par phase
costs_by_opening = Par ouverture
costs_share = Part
costs_errors = Erreurs
costs_games = Parties
costs_no_idea = Aucune idée seule

phase-opening = Ouverture
phase-midgame = Milieu de partie
phase-endgame = Finale
