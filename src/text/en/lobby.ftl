### feature = "club"

lobby_welcome = Hello, { $name }
lobby_games = Games
# (count: usize)
lobby_here = Here: { $count }
lobby_leaders = Leaders
lobby_no_games = Nobody is waiting. Until someone comes:
lobby_no_leaders = One rated game puts your name here.
lobby_challenges = Challenges to you
lobby_own_offers = You are waiting for
lobby_seeks = Open offers
lobby_their_move = Their move
lobby_to_watch = To watch
lobby_anyone = anyone
lobby_your_friend = your friend
lobby_waiting_table = Waiting table
lobby_send_line = Send this line to a friend. It seats one person:
lobby_while_waiting = A bell rings when someone comes. Meanwhile: 5 the computer, 6 a puzzle.
lobby_copied = Sent to the clipboard, if your terminal allows it

# (door: &str)
lobby_door-find = Find a game
lobby_door-seek = Offer a game
lobby_door-challenge = Challenge
lobby_door-invite = Invite a friend
lobby_door-computer = Play the computer
lobby_door-puzzles = Puzzles
lobby_door-lessons = Lessons
lobby_door-past_games = My past games
lobby_door-events = Events
lobby_door-account = Account and keys
# (door: &str, terms: &str)
lobby_door_tip-find = Join whoever waits for this game, or else offer it: { $terms }
lobby_door_tip-seek = Anyone can take it. With no clock, an account's offer stays up.
lobby_door_tip-challenge = Ask one player by name. If they are away, it waits for them.
lobby_door_tip-invite = You get one line to send. Your friend needs only ssh.
lobby_door_tip-computer = Six levels, from beginner to master. Your offers stay open.
lobby_door_tip-puzzles = Find the winning move. Your offers stay open.
lobby_door_tip-lessons = Learn each game, one idea at a time.
lobby_door_tip-past_games = Replay and review them, or take them home as PGN.
lobby_door_tip-events = Join a tournament, or follow its standings.
lobby_door_tip-account = Add another computer's key, remove one, or lift a block.
# (doing: &str)
lobby_doing-waiting = waits
lobby_doing-in_lobby = lobby
lobby_doing-practising = busy
lobby_doing-watching = watches
lobby_doing-playing = plays
# (result: &str)
lobby_result-won = won
lobby_result-lost = lost
lobby_result-drawn = drawn
lobby_result-aborted = aborted

lobby_opponent = Opponent
lobby_name_opponent = Type the opponent's name.
lobby_stakes = Rating
lobby_stakes_tip = Only games between accounts on the usual board are rated.
lobby_clock_tip = Minutes + seconds a move; type your own. With no clock, a move may take days.
# (game: &str, rating: &str, games: u32)
lobby_rating = { $game }: { $rating } after { $games ->
    [one] 1 rated game
   *[other] { $games } rated games
}
lobby_no_past_games = No finished games yet.
lobby_export = This prints all the games as PGN:
lobby_watch = Watch
lobby_block = Block { $name }
lobby_unblock = Unblock { $name }
lobby_older = Older games

lobby_name_title = Choose a name
lobby_another_name = Type another.
lobby_account_is = Each of these keys logs in as you. Choose one to remove it.
lobby_guest_without_key = You are a guest, and play unrated. For an account, make a key with ssh-keygen and come again.
lobby_guest_with_key = You are a guest, and play unrated. A name makes your key an account.
lobby_link = Add a key
lobby_link_how = Type this on the other computer soon, then confirm its key here:
lobby_this_key = in use
lobby_ask_remove_key = Remove the key { $fingerprint }?
lobby_compare_key = Does your other computer show this very key?
# (is_mine: bool)
lobby_key_answer = { $is_mine ->
    [true] Yes, add it to my account
   *[false] No, turn it away
}
lobby_key_waits = Confirm this key where you made the code: { $fingerprint }

# (count: usize)
lobby_spectators = { $count } watching
lobby_away = { $name } is away
lobby_claim_in = You may claim the win in { $time }
lobby_claim_now = { $key } claims the win
lobby_no_claim = That is for an opponent who has left a timed game
lobby_first_move_in = First move within { $time }
lobby_wants_rematch = { $name } asks for a rematch
lobby_aborted = Game aborted
lobby_aborted_why = It ended before both sides had moved, and counts for nobody.
lobby_ask_abort = Abort the game? Until both sides have moved, it counts for nobody.
lobby_ask_leave = Leave the table? Your clock goes on, and your opponent may claim the win.
lobby_ask_block = Block { $name }? You will not hear from them, or be paired with them.

lobby_short_find = find a game
lobby_short_pane = next pane
lobby_short_copy = copy
lobby_short_withdraw = withdraw
lobby_short_decline = decline
lobby_short_guest = stay a guest
lobby_short_resign = resign
lobby_short_draw = draw
lobby_short_takeback = takeback
lobby_short_say = say
lobby_short_accept = accept
lobby_short_abort = abort

lobby_door-organise = Organise
lobby_door_tip-organise = Admit people, and see what was done by whom.
lobby_name_question = Play under this name?
lobby_name_is = Everyone will see it. Enter agrees, or type another.
lobby_guest_name_is = Everyone will see it with your guest's number. Enter agrees, or type another.
lobby_guest_name = Take a name, and stay a guest
lobby_rename = Change my name
# (refused: bool)
lobby_takebacks = { $refused ->
    [true] Allow takebacks again
   *[false] Refuse all takebacks
}
lobby_own_game = The computer
# (won: u32, drawn: u32, lost: u32)
lobby_score = Against you: { $won } won, { $drawn } drawn, { $lost } lost
lobby_tip_own_offer = You are waiting for { $who } to take this. Enter withdraws it.
lobby_tip_offer = Enter plays { $name }
lobby_tip_watch = Enter watches this game.
lobby_tip_go_on = Enter goes on with your game.
lobby_tip_player = Enter shows { $name }: ratings, past games, and a challenge.
lobby_any_time = At any time
lobby_door-talk = Talk
lobby_door_tip-talk = Say something to everyone in the lobby.
lobby_tip_house = Enter challenges this level of the computer. Such a game can be rated.
lobby_tip_link = Enter shows the link with its QR code.
lobby_web_link = The link for a browser
lobby_side = Side
lobby_by_chance = by chance
# (first: bool)
lobby_you_move = { $first ->
    [true] you first
   *[false] you second
}
lobby_range = Opponent
lobby_range_tip = A range of ratings; type your own. Guests are in none.
lobby_board_offered = { $name } offers a shared board
# (is_player: bool)
lobby_board_shared = { $is_player ->
    [true] Shared board: you both move
   *[false] The players go over their game
}
lobby_card_share = Shared board
lobby_short_share = shared board
lobby_short_back = back
lobby_short_forward = forward
lobby_door-daily = Puzzle of the day
lobby_door_tip-daily = The same puzzle for everyone, and a new one at midnight UTC.
lobby_house = House player: { $level }

# (accept: &str, decline: &str)
answer_offer = { $accept } accepts, { $decline } declines
your_move = Your move
waiting_for = Waiting for { $name }
ask_draw = Offer a draw?

offers_draw = { $side } offers a draw
asks_for_takeback = { $side } asks for a takeback

select_instead = select the line with Shift and the mouse
