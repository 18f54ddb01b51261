phrase-hello = Hallo!
phrase-good_luck = Viel Glück
phrase-nice_move = Schöner Zug
phrase-oops = Hoppla
phrase-one_moment = Einen Moment, bitte
phrase-good_game = Gutes Spiel
phrase-thanks = Danke
phrase-bye = Ich muss los. Tschüss!

club_rated = { $rated ->
    [true] gewertet
   *[false] frei
}
club_no_clock = ohne Uhr
club_way_back = Dein Rückweg:

club_accept_key = { $key } nimmt an.
club_no_challenge = Niemand hat dich herausgefordert
