game_over_title = Partie terminée
four_in_line = Quatre alignés
card_rematch = Revanche
card_next_level = Niveau { $level }
no_higher_level = Il n'y a pas de niveau plus élevé
card_discs =
    { $discs ->
        [one] { $discs } pion
       *[other] { $discs } pions
    }
values_graph_title = Qui mène
discs_graph_title = Avance en pions
analysis_offer = { $key } affiche les évaluations
proof_mark = Sur une petite case : une avance prouvée
theme_of = { $game } : thème

guide_title = Comment jouer
guide_level = Niveau : { $level }
guide_other_game = Jouer à { $game }
short_level = niveau
short_game = jeu
short_rules = règles
idle_warning = Toujours là ? Sans touche, le jeu va se fermer.
idle_farewell = Le jeu s'est fermé, faute d'activité.
about_idle_timeout = Fermer un kiosque après ce nombre de secondes sans touche, ou none
