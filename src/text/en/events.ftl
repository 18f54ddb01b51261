### feature = "club"

# (system: &str)
event_system-swiss = Swiss
event_system-round-robin = Round robin
event_system-arena = Arena
# (stage: &str)
event_stage-open = open
event_stage-running = running
event_stage-finished = finished
# (round: u32)
event_round = round { $round }
# (round: u32, rounds: u32)
event_round_of = round { $round } of { $rounds }
# (players: usize)
event_players = { $players ->
    [one] 1 player
   *[other] { $players } players
}
event_table_legend = 3a: against line 3, moving first. b: moving second. --: a bye. =: half a point

event_to_join = To join
event_awaits_start = Waiting for the organiser to start.
event_ends_in = The arena ends in { $time }.
event_next_round_in = The next round begins in { $time }.
# (games: usize)
event_games_running = { $games ->
    [0] Pairing the next games.
    [one] 1 game is still running.
   *[other] { $games } games are still running.
}
# (presence: &str)
event_own-playing = Your games open by themselves.
event_own-sitting_out = You missed a game: join again to play on.
event_own-withdrawn = You have withdrawn.
event_own-removed = The organiser has removed you.
# (rank: usize, name: &str, points: &str)
event_placed = { $rank }. { $name } ({ $points })
event_standings = Standings
event_menu = What you can do
event_nobody = Nobody has joined yet.
event_points = Pts
event_tiebreak = Tie
event_playing = live

# (deed: &str)
event_deed-join = Join
event_deed-start = Start the event
event_deed-next_round = Start the next round now
event_deed-cross_table = Cross table
event_deed-copy_line = Copy the line to send around
event_deed-copy_export = Copy the command for its PGN
event_deed-talk = Talk
event_deed-wall = Screen for the wall
event_deed-close = Close to newcomers
event_deed-open = Open to newcomers
event_deed-stop = End after this round
event_deed-withdraw = Withdraw
event_ask_stop = End the event once the running games are over?
event_ask_withdraw = Withdraw from the event? Your results stay.
event_show_player = Show the player's games
event_remove = Remove { $name } from the event
event_show_game = Show the game
event_correct_win = Count it as a win for { $name }
event_correct_draw = Count it as a draw
event_no_show = { $name } loses: no first move
event_back_soon = The standings come back in a moment, unless you press a key.

events_title = Events
events_none = No event is planned. An organiser can make one here.
event_new = New event
# (row: &str)
event_row-name = Name
event_row-system = System
event_row-rounds = Rounds
event_row-minutes = Minutes
event_row-pause = Pause (seconds)
event_row-bots = Bots may join
event_rounds_needed = as needed
event_new_tip = You start it once the players have joined.

event_needs_clock = An event needs a clock, such as 5+3.
