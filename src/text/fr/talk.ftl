talk_tip = Tapez une ligne, ou choisissez une phrase, que chacun lit dans sa langue.
talk_announce = Faire une annonce
talk_announce_tip = Tous la lisent maintenant, puis à chaque connexion. Une ligne vide retire la précédente.
