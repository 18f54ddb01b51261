wins_on_time = { $side } gagne au temps
out_of_time = Le temps est écoulé
by_agreement = D'un commun accord
has_left = { $side } a quitté la partie
abandoned = Partie annulée

time_left = Temps restant : { $first }, { $second }
clocks_paused = La pendule est arrêtée. Tapez continuer pour la relancer.
about_clock = Jouer à la pendule : minutes + secondes ajoutées par coup, comme 5+3, ou none
little_time = { $side } n'a plus beaucoup de temps

opponents_turn = Ce n'est pas votre tour
not_yours_to_do = Cela ne vous revient pas à cette table
no_offer = Rien n'a été proposé
