reversed_reversi = Anti-Reversi
fewest_discs_win = Qui perd gagne
reversed_in_brief = Encadrez des pions pour les retourner. Qui en a le moins gagne.
reversed_ending = Un coup doit retourner au moins un pion. Si vous en avez un, vous devez jouer, sinon vous passez. Quand aucun camp ne peut jouer, celui qui a le moins de pions gagne.
reversed_corners_tip = Fuyez les coins : un pion y est définitif, et vous reste donc sur les bras. Tâchez de ne laisser aucun autre coup à l'adversaire.
reversed_mobility_tip = Gardez beaucoup de coups possibles, et retournez peu de pions voisins de cases vides.
reversed_corner_taken = { $mv } prend un coin, et on ne se défait jamais d'un pion placé là.
about_reversed = Reversi : le camp qui a le moins de pions gagne
reversed_needs_reversi = --reversed fait gagner celui qui a le moins de pions, et ne va donc qu'avec reversi
words_for_reversed = 3, antireversi, quiperdgagne
no_engine_plays = { $is_reversed ->
    [true] on ne peut pas dire à un moteur NBoard ou GTP qu'il faut le moins de pions pour gagner ; à bot:COMMANDE, si
   *[false] un moteur NBoard ou GTP ne joue qu'à Reversi ; bot:COMMANDE joue à tous les jeux
}
no_handicap_in = { $is_reversed ->
    [true] Anti-Reversi se joue sans handicap, car les coins y sont un fardeau
   *[false] --handicap donne des coins, et ne va donc qu'avec reversi
}
