# (phrase: &str)
phrase-hello = Hello!
phrase-good_luck = Good luck
phrase-nice_move = Nice move
phrase-oops = Oops
phrase-one_moment = One moment, please
phrase-good_game = Good game
phrase-thanks = Thank you
phrase-bye = I have to go. Bye!

# (limit: &str, most: u32)
club_over-connections = The club is full: it takes { $most } connections. Try again later.
club_over-connections_per_address = Too many connections from your address: the limit is { $most }.
club_over-logins = Too many logins from your address: the limit is { $most } a minute.
club_over-accounts = You stay a guest for now: an address gets { $most } new accounts an hour.
club_over-wrong_codes = Too many wrong codes from your address: the limit is { $most } an hour.
club_over-input = Too much input: the club takes { $most } bytes a second.
club_over-requests = Not so fast: the club takes { $most } requests a second.
club_over-phrases = Not so fast: you can say { $most } things a minute.
club_over-idle = No key was pressed for { $most ->
    [one] a minute
   *[other] { $most } minutes
}. Come back soon.
club_over-games = You have as many running games as the club allows: { $most }.
club_over-offers = You have as many open offers as the club allows: { $most }.
club_over-keys = You have as many keys as the club allows: { $most }.
club_over-offers_a_game = You have asked as often as one game allows: { $most } times.
club_over-characters = That is too long: the limit is { $most } characters.
club_over-blocks = You block as many players as the club allows: { $most }.

# (rated: bool)
club_rated = { $rated ->
    [true] rated
   *[false] casual
}
club_no_clock = no clock
club_way_back = Your way back:

club_arrived = { $name } has come in
# (name: &str, terms: &str)
club_challenged = { $name } challenges you: { $terms }.
club_accept_key = { $key } accepts.
club_no_challenge = Nobody has challenged you
club_declined = { $name } declines your challenge
club_game_begun = Your game against { $name } has begun
club_your_move = Your move against { $name }
# (name: &str, result: &str)
club_game_ended = Your game against { $name } is over: { $result }
club_awaiting_host = Waiting for { $name }. The game begins when they are ready.
club_seat_taken = Your game goes on in another connection
club_key_asks = A key asks to join your account
club_key_linked = The new key now logs in as { $name }.
club_blocked = { $name } is blocked
club_outdated = Too late: that has changed in the meantime
club_not_saved = Refused: the club cannot save that. Its disk may be full.
# (longest: usize)
club_name_malformed = A name is up to { $longest } of a-z, 0-9, - and _, and starts with a letter or digit.
club_name_of_guest = That name looks like a guest's.
club_name_taken = That name is taken.
club_unknown_code = This code is unknown, used or expired. Ask for a new one.
club_unknown_player = Nobody here is called { $name }.
club_not_here = { $name } is not here
club_not_playing = { $name } is not playing now
club_unavailable = { $name } cannot play you now
club_not_yourself = That is you. It takes somebody else.
club_in_timed_game = Finish your timed game first
club_no_engine_help = The computer does not help during a game between people
club_engine_busy = The club's computer had no time for that. Try again.
club_needs_account = That needs an account
club_needs_key = That needs an SSH key. ssh-keygen makes one.
club_key_in_use = You are logged in with that key. Remove it from another.
club_key_owned = This key belongs to { $name }, and stays there.
club_key_refused = The account does not take this key.
club_banned = You are banned from this club.
club_closing = The club is closing. Your games are saved, and go on when it is back.
club_failed = Something went wrong in the club. Your games are saved: log in again.
club_name_reserved = That name is the club's own.
club_awaiting_player = { $name } is away. Your challenge waits for their next login.
