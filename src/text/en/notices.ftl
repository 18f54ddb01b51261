### in front

# (notice: &Notice) by variant
club_notice-arrived = { $name } has come in
# (name, terms, _)
club_notice-challenged = { $name } challenges you: { $terms }.
club_notice-declined = { $name } declines your challenge
club_notice-game_begun = Your game against { $name } has begun
club_notice-your_move = Your move against { $name }
# (name, result)
club_notice-game_ended = Your game against { $name } is over: { $result }
club_notice-awaiting_host = Waiting for { $name }. The game begins when they are ready.
club_notice-awaiting_player = { $name } is away. Your challenge waits for their next login.
club_notice-seat_taken = Your game goes on in another connection
club_notice-key_asks = A key asks to join your account
club_notice-key_linked = The new key now logs in as { $name }.
club_notice-blocked = { $name } is blocked
club_notice-announcement = { $words }
club_notice-applied = { $name } asks to be admitted
# (measure, name)
club_notice-taken = { $measure ->
    [admit] { $name } is a member
    [exclude] { $name } is no member
    [appoint] { $name } is an organiser
    [relieve] { $name } is no organiser
    [mute] { $name } is muted
    [unmute] { $name } may speak again
    [ban] { $name } is banned
   *[unban] { $name } may come back
}
club_notice-table = { $refusal }
club_notice-event = { $refusal }
club_notice-outdated = Too late: that has changed in the meantime
club_notice-not_saved = Refused: the club cannot save that. Its disk may be full.
# (limit, most)
club_notice-over = { $limit ->
    [connections] The club is full: it takes { $most } connections. Try again later.
    [connections_per_address] Too many connections from your address: the limit is { $most }.
    [logins] Too many logins from your address: the limit is { $most } a minute.
    [accounts] You stay a guest for now: an address gets { $most } new accounts an hour.
    [wrong_codes] Too many wrong codes from your address: the limit is { $most } an hour.
    [input] Too much input: the club takes { $most } bytes a second.
    [requests] Not so fast: the club takes { $most } requests a second.
    [phrases] Not so fast: you can say { $most } things a minute.
    [idle] No key was pressed for { $most ->
        [one] a minute
       *[other] { $most } minutes
    }. Come back soon.
    [games] You have as many running games as the club allows: { $most }.
    [offers] You have as many open offers as the club allows: { $most }.
    [keys] You have as many keys as the club allows: { $most }.
    [offers_a_game] You have asked as often as one game allows: { $most } times.
    [characters] That is too long: the limit is { $most } characters.
   *[blocks] You block as many players as the club allows: { $most }.
}
club_notice-bad_name = { $fault }
club_notice-unknown_code = This code is unknown, used or expired. Ask for a new one.
club_notice-unknown_player = Nobody here is called { $name }.
club_notice-not_here = { $name } is not here
club_notice-not_playing = { $name } is not playing now
club_notice-unavailable = { $name } cannot play you now
club_notice-takes_no_offer = { $name } declines
club_notice-not_yourself = That is you. It takes somebody else.
club_notice-in_timed_game = Finish your timed game first
club_notice-no_engine_help = The computer does not help during a game between people
club_notice-engine_busy = The club's computer had no time for that. Try again.
club_notice-needs_account = That needs an account
club_notice-needs_key = That needs an SSH key. ssh-keygen makes one.
club_notice-muted = An organiser has muted you.
club_notice-phrases_only = Choose a phrase. Free chat is for the club's members.
club_notice-needs_organiser = That is for the club's organisers, and not against one of them.
club_notice-members_only = That is for the club's members. Log in with an SSH key to ask to be admitted.
club_notice-key_in_use = You are logged in with that key. Remove it from another.
club_notice-key_owned = This key belongs to { $name }, and stays there.
club_notice-key_refused = The account does not take this key.
club_notice-not_a_bot = This key is a person's. Give the bot a key of its own: ssh -i bot.key -o IdentitiesOnly=yes
club_notice-is_bot = This key is a bot's, and only for the command bot. Use another, or ask the host for: flipfour club bot { $name } --remove
# (name, game)
club_notice-bot_plays = { $name } plays only { $game }.
club_notice-banned = You are banned from this club.
club_notice-closing = The club is closing. Your games are saved, and go on when it is back.
club_notice-failed = Something went wrong in the club. Your games are saved: log in again.

# (fault: NameFault) by variant
# { longest }
name_fault-malformed = A name is up to { $longest } of a-z, 0-9, - and _, and starts with a letter or digit.
name_fault-looks_like_guest = That name looks like a guest's.
name_fault-reserved = That name is the club's own.
name_fault-taken = That name is taken.

# (refusal: EventRefusal) by variant
event_refusal-unknown = There is no such event. `events` lists them.
event_refusal-over = This event is over.
event_refusal-closed = This event is closed to newcomers.
event_refusal-full = This event is full: it takes 256 players.
event_refusal-removed = The organiser has removed you from this event.
event_refusal-no_bots = This event is for people. Only one made with --bots takes bots.
event_refusal-not_entered = That player is not in this event.
event_refusal-too_few = An event needs two players to start.
event_refusal-round_runs = The games of this round are still running.
event_refusal-no_such_game = That player has no finished game in that round.
event_refusal-too_many = The club has 50 events that are not over. Stop one first.
event_refusal-expected = No other timed game can begin while a player is in a running event.
