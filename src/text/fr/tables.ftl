result_contradicted = partie { $first } : les coups contredisent le résultat indiqué. Parties dans ce cas : { $games }
about_column = La colonne d'un tableau qui contient les coups
about_analyse_depth = Calculer autant de coups, avec la même réponse à chaque fois
about_analyse_time = Le temps par position. Par défaut, celui d'un coup de l'ordinateur
positions_answered = positions : { $positions }
about_explore_side = Le camp de ce joueur : first ou second
