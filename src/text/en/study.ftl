about_explore_moves = The moves that lead to the position
about_explore_player = Count only this player's games. Parts of the name are enough
about_explore_years = Count only these years, such as 1997, 1990-1999 or 2010-
years_wanted = Give a year or a span, such as 1997, 1990-1999 or 2010-

## The explorer

about_edit_file = Begin with the last position of this file
about_opening = Begin with this named opening, such as Tiger
about_openings = Begin with a random line of this file, such as XOT
no_such_opening = no opening of this game is called { $name }.
no_line_fits = it has no line from the start of { $board }
study_needs_screen = this needs the full screen
explorer_title = Explorer
games_heading = Games
score_heading = { $side } scores
value_heading = Value
no_game_here = No game of your library is here. To add some: flipfour library add FILE
# (player: &str, side: &str)
player_as = { $player } as { $side }
filter_title = Count only
filter_tip = Parts of a name are enough. Years are written 1997, 1990-1999 or 2010-.
player_label = Player
side_label = Playing
either_side = Either side
years_label = Years
# (mv: &str, usual: &str, usual_games: u32, games: u32)
left_known_paths = { $mv } left the known games. Usual was { $usual }, in { $usual_games } of { $games }
visit_leaves = { $key } goes back

## The editor

editor_title = Set up
editor_tip = Enter or a click changes a square. You can paste a diagram.
# (squares: u32)
empty_count = { $squares } empty
tool_turn = To move
tool_play = Play
tool_analyse = Analyse
tool_solve = Solve
tool_save = Save…
tool_export = Export…
tool_clear = Empty the board
tool_reset = Usual start
tool_game = Game
tool_size = Size
refused_position = No game can reach this. { $reason }
paste_refused = The pasted text is no position: { $reason }
copied_diagram = Sent to the clipboard as a diagram, if your terminal allows it
# (column: u8, row: u8)
impossible_floating = The disc in column { $column }, row { $row } is floating
# (first: u32, second: u32, side: &str)
impossible_counts = With { $first } discs to { $second }, { $side } cannot be to move
impossible_played_on = Discs were played after { $side } had four in a row
impossible_order = The sides cannot have taken turns to stack these discs
# (square: Square)
impossible_centre = { $square } is in the centre, and so cannot be empty
# (square: Square)
impossible_detached = No chain of discs joins { $square } to the centre
solving_position = Solving…
# (lower: i32 as "+", upper: i32 as "+")
solving_between = Solving: between { $lower } and { $upper }…
solving_margin = { $result }. Seeking the margin…
# (standing: &str, mv: &str)
solved_position = Solved: { $standing }. Best is { $mv }
export_position_title = Export the position
export_position_tip = A path that ends in .svg gets a score sheet with numbered discs, and any other a text diagram.

## Entering and annotating a game

sheet_title = Score sheet
# (game: game::Game) for game::Game::ALL
sheet_tip-reversi = Type the moves straight through: f5d6c3… Leave out passes.
sheet_tip-connect4 = Type the columns straight through: 4453…
ask_drop_sheet = Throw away the moves that you have typed?
moves_were_turned = The moves were written for a turned board, and are turned to fit
one_move_only = Only one move at a time here
wrong_move_title = A wrong move
board_before_it = The board shows the game before it. { $headline }.
use_reading_button = Read it so
# (moves: usize)
keep_moves_button = Keep the first { $moves }
details_title = The game's details
event_label = Event
date_label = Date
result_label = Result
reason_label = Ended by
result_wanted = A result is 1-0 if { $side } won, 0-1, 1/2-1/2, or the discs, as in 34-30.
# (squares: u32)
too_many_discs = The board has only { $squares } squares.
board_decides = This game was played to its end, so the board gives its result.
resigning_loses = A side that resigns loses.
comment_on = Comment on { $mv }
comment_on_game = Comment on the game
comment_label = Text
mark_tip = To mark the move, begin with !  ?  !!  ??  !? or ?!

## The lines of the analysis

# (certainty: &str, depth: u32, empty: u32)
analysis_title = { $certainty }, depth { $depth }, { $empty } empty
step_in_button = Step into it
keep_line_button = Keep as variation
line_kept = The line is kept as a variation
analyse_first = The analysis has begun. Its lines will show in a moment

## The drill, and openings to start from

drill_as = Drill openings as { $side }
opening_as = Start from an opening as { $side }
other_side_button = Other side
file_item = From a file…
# (lines: usize)
all_lines = All { $lines } lines
# (lines: usize)
random_line = One of these { $lines }, at random
no_opening_matches = No opening matches.
lines_file_title = A file of openings
lines_file_tip = Any file of games will do: one opening a line, or a game with variations.
nothing_to_drill = { $side } has no move in these lines.
drill_title = Drill
drill_of = Drill: { $name }
drill_partner = Book
# (done: usize, lines: usize)
lines_done = { $done } of { $lines } known
play_the_line = Play the line { $name }
not_in_line = Not { $mv }
line_goes_on = The line goes on with { $mv }
# (mv: &str, name: &str)
other_named_line = { $mv } is good too ({ $name }), but this line goes another way
other_unnamed_line = { $mv } is in another of your lines. This one goes another way
line_right = Right to the end
line_comes_back = That is the line. It will come back
# (missed: usize)
drill_done =
    { $missed ->
        [0] Done, without a mistake
        [one] Done. The line that you missed comes first next time
       *[other] Done. The { $missed } lines that you missed come first next time
    }

## The footer

short_back = back
short_games = games
short_filter = filter
short_remove = remove
short_tools = tools
short_accept = take that reading
short_done = done
short_numbers = numbers
short_another = another drill
short_next_line = next line
short_show_move = show me
short_other_side = other side
short_step_in = step into it
short_keep_line = keep as variation
short_lines = lines
short_comment = comment

## The nearest legal reading of a list

# (number: usize, written: &str, meant: Move)
repair_replaced = Move { $number } may be { $meant }, not { $written }
# (number: usize, written: &str, meant: Move)
repair_swapped = { $meant } may belong before { $written }, as move { $number }
# (number: usize, meant: Move)
repair_left_out = { $meant } may be missing as move { $number }
# (number: usize, written: &str)
repair_surplus = Move { $number } ({ $written }) may be one too many
# (repair: &str, moves: usize)
repair_reaches = { $repair }. Then { $moves } moves are legal
holds_other_board = it holds a position of { $board }
proven_win = wins, by a margin not yet known
short_proven_win = Win
# (games: usize)
number_of_games =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }

# (termination: game::Termination) by variant
termination-resignation = Resignation
termination-time = Time
termination-agreement = Agreement
termination-abandonment = Leaving
termination-board = Not stated

# (error: &explorer::LinesError) by variant
lines_error-file = { $error }
lines_error-no_moves = The file has no moves.
lines_error-too_many = The file has more than { $most } lines.
