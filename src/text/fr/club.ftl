phrase-hello = Bonjour !
phrase-good_luck = Bonne partie
phrase-nice_move = Joli coup
phrase-oops = Oups
phrase-one_moment = Un instant, s'il vous plaît
phrase-good_game = Bien joué
phrase-thanks = Merci
phrase-bye = Je dois partir. Au revoir !

club_rated =
    { $rated ->
        [true] classée
       *[false] amicale
    }
club_no_clock = sans pendule
club_way_back = Pour revenir :

club_accept_key = { $key } accepte.
club_no_challenge = Personne ne vous a défié
