### feature = "club"

# (phrase: &str)
phrase-hello = Hello!
phrase-good_luck = Good luck
phrase-nice_move = Nice move
phrase-oops = Oops
phrase-one_moment = One moment, please
phrase-good_game = Good game
phrase-thanks = Thank you
phrase-bye = I have to go. Bye!

# (rated: bool)
club_rated = { $rated ->
    [true] rated
   *[false] casual
}
club_no_clock = no clock
club_way_back = Your way back:

club_accept_key = { $key } accepts.
club_no_challenge = Nobody has challenged you
