side_to_move = { $side } to move
wins = { $side } wins
draw = Draw
passes = { $side } passes
resigns = { $side } resigns
unfinished = Unfinished
# (first: u32, second: u32)
disc_count = { $first } discs to { $second }
# (first: u32, second: u32)
series_score = Series { $first }–{ $second }
# (draws: u32)
series_draws = { $draws } drawn
you = You
# (first: &str, second: &str)
versus = { $first } – { $second }
thinking = Thinking…
# (depth: u32)
thinking_at = Thinking, depth { $depth }
seeking_hint = Looking for a hint…
hint_is = Hint: { $mv }
opening_is = Opening: { $name }
paused = Paused
resumed = The computer plays on
nothing_to_undo = Nothing to undo
nothing_to_redo = Nothing to redo
sides_swapped = Sides swapped
nobody_to_resign = Only a person can resign
key_still_held = Let go of the key first
computer_failed = The computer failed: { $reason }
# (column: Move)
column = column { $column }
pass = pass
# (shown: usize, all: usize)
past_move = Past: move { $shown } of { $all }
# (shown: usize, all: usize)
undone_move = Undone: move { $shown } of { $all }
# (shown: usize, all: usize)
variation_move = Variation: move { $shown } of { $all }
back_to_game = { $key } returns to the game
rematch_offer = { $key } starts a rematch
board_full = The board is full

## Why a move is refused

illegal_game_over = The game is over
# (mv: Move)
illegal_wrong_game = { $mv } is not a move of this game
# (square: Square)
illegal_off_board = { $square } is off the board
# (square: Square)
illegal_occupied = { $square } is taken
# (square: Square)
illegal_no_flips = { $square } flips no disc
illegal_pass = A side that can move may not pass
# (column: Move)
illegal_no_such_column = There is no column { $column }
# (column: Move)
illegal_column_full = Column { $column } is full
computers_turn = It is not your turn

## Players, games and colours

# (seat: game::Seat) by variant
seat-human = Human
seat-computer = { $level }
seat-external = External

# (level: game::Level) for game::Level::ALL
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master

# (game: game::Game) for game::Game::ALL
game-reversi = Reversi
game-connect4 = Connect Four

# (hue: settings::Hue) for settings::Hue::ALL
hue-red = Red
hue-orange = Orange
hue-yellow = Yellow
hue-green = Green
hue-cyan = Cyan
hue-blue = Blue
hue-purple = Purple
hue-pink = Pink
hue-brown = Brown
hue-white = White
hue-grey = Grey
hue-black = Black

# (fact: coach::Fact) by variant
fact-flips = flips { $count }
# { row }
fact-lands = lands in row { $row }
fact-wins = wins
fact-draws = ends in a draw
fact-loses = ends in a loss
fact-takes_corner = takes a corner
fact-gives_corner = gives up corner { $corner }
fact-forces_pass = forces a pass
fact-blocks_four = blocks a four
fact-allows_four = allows four in column { $column }
fact-double_threat = makes two threats

# (reason: coach::Reason) by variant
reason-misses_four = misses four in column { $column }
reason-allows_double_threat = allows a double threat in column { $column }
reason-misses_corner = leaves corner { $corner } untaken
# { played, better }
reason-more_replies = leaves { $played } replies instead of { $better }
reason-win_to_loss = turns a win into a loss
reason-win_to_draw = turns a win into a draw
reason-draw_to_loss = turns a draw into a loss
reason-slower_win = wins more slowly
reason-quicker_loss = loses sooner
reason-looks_weaker = looks weaker
reason-allows_four = { fact-allows_four }
reason-gives_corner = { fact-gives_corner }
# { discs, exact: true }
reason-costs_discs-exactly =
    { $discs ->
        [one] costs about a disc
       *[other] costs { $discs } discs
    }
# { discs, exact: false }
reason-costs_discs-about =
    { $discs ->
        [one] costs about a disc
       *[other] costs about { $discs } discs
    }
