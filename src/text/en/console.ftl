console_welcome = Type a move, or help.
# (side: &str, mv: Move, flipped: &str)
plays = { $side } plays { $mv } and flips { $flipped }.
# (side: &str, column: Move, row: u8)
drops = { $side } drops a disc in column { $column }, row { $row }.
legal_moves = Legal moves: { $moves }
# (input: &str, example: &str)
not_understood = "{ $input }" is not a move or a command. Type a move such as { $example }, or help.
# (limit: usize)
line_too_long = a line of input is longer than the limit of { $limit } bytes
ask_game = Which game? 1 for Reversi, 2 for Connect Four, 3 for Reversed Reversi, or Enter for { $usual }:
no_such_game = "{ $name }" is not a game. There are reversi, connect4 and reversed.
last_move_was = Last move: { $sentence }
ask_name = Save under which name or path?
yes_or_no = (yes or no)
not_saved = Not saved.
console_game_over = Type new for a rematch, undo or quit.
console_paused = Paused. Type go to let the computer play on.
console_in_variation = This is a variation. Type main to make it the game.
move_undone = Undone.
move_redone = Redone.
console_commands =
    {"  "}board         show the board again
    {"  "}moves         list the legal moves and what they do
    {"  "}hint          ask for a good move
    {"  "}idea          ask what to think about; a hint then gives its reason
    {"  "}analyse       value every move; analyse exact goes on to the end
    {"  "}review        hear the errors and the lesson; anew with quick or deep
    {"  "}keep          add the game so far to your openings
    {"  "}forget        remove the game so far from your openings
    {"  "}drill [1|2]   drill your openings for the first or the second side
    {"  "}learn [N]     take a lesson
    {"  "}puzzle [IDEA] solve puzzles
    {"  "}undo, redo    take a move back, or play it again
    {"  "}main          make this variation the game
    {"  "}history       list the moves so far
    {"  "}save [NAME]   keep a copy under a name or path
    {"  "}new [GAME]    start a rematch, or a game of reversi or connect4
    {"  "}resign        give up this game
    {"  "}pause         stop the clocks and the computer
    {"  "}go            let the computer move
    {"  "}rules         explain the game
    {"  "}help          show this list
    {"  "}quit          leave; the game is kept

# (game: game::Game) for game::Game::ALL
how_to_move-reversi = Type a square, such as f5, to place a disc. + marks the legal moves. Other commands:
how_to_move-connect4 = Type a column, such as 4, to drop a disc. Other commands:

## What may be typed: lower case, no spaces, parted by commas. Every language works at once.

# (command: &str) for crate::text::console::COMMANDS
words_for_command-board = board
words_for_command-moves = moves
words_for_command-hint = hint
words_for_command-idea = idea
words_for_command-review = review
words_for_command-keep = keep
words_for_command-forget = forget
words_for_command-drill = drill
words_for_command-analyse = analyse, analyze
words_for_command-learn = learn, lesson, lessons
words_for_command-puzzle = puzzle, puzzles
words_for_command-next = next, skip
words_for_command-undo = undo, u
words_for_command-redo = redo, r
words_for_command-history = history
words_for_command-save = save
words_for_command-new = new
words_for_command-resign = resign
words_for_command-pause = pause
words_for_command-main = main
words_for_command-go = go
words_for_command-rules = rules
words_for_command-help = help, ?
words_for_command-quit = quit, exit, q
words_for_command-yes = yes, y

# (game: game::Game) for game::Game::ALL
words_for_game-reversi = 1, reversi, othello
words_for_game-connect4 = 2, connectfour
