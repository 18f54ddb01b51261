lessons_title = Lessons
# (number: usize, title: &str)
lesson_numbered = Lesson { $number }: { $title }
# (number: usize, all: usize)
exercise_numbered = Exercise { $number } of { $all }
lesson_is_done = (done)
lesson_done = Lesson done. Next: { $next }.
course_done = That was the last lesson. Now play a game!
you_are = You are { $side }.
hint_on_flips = From each of your discs, follow a line over the other colour to an empty square.
# (all: usize)
no_such_lesson = The lessons are numbered from 1 to { $all }.
first_lesson_offer = New here? Press { $key } for your first lesson.
with_shift = Shift-{ $key }
next_exercise_offer = { $key } goes on
try_again_offer = { $key } lets you try again
progress_not_saved = Your progress is not being saved: { $reason }
practise_offer = { $key } gives puzzles on this

puzzles_title = Puzzles
puzzles_tip = Each has exactly one right move. Wins that you missed and puzzles that you failed come back.
puzzle_title = Puzzle: { $kind }
daily_puzzle_title = Puzzle of the day
own_puzzle_title = Puzzle from your game
repeated_puzzle_title = Puzzle: once more
idea_label = Idea
any_idea = Any
# (name: &str, ideas: &str)
no_such_idea = "{ $name }" is not an idea of this game. There are: { $ideas }
# (rating: u32)
own_rating = Your rating: { $rating }
making_puzzle = Making a puzzle…
# (goal: coach::Goal) by variant
# (coach::Forecast::WinsIn(moves))
goal-win-in = Win in { $moves }. Only one move does it.
goal-win-somehow = Only one move wins. Find it.
goal-hold = Only one move does not lose. Find it.
goal-best = One move is clearly the best. Find it.
winning_line = It wins like this: { $moves }.
next_puzzle_offer = { $key } gives the next puzzle
puzzle_solved = Solved!
puzzle_spoilt = The win slipped away. { $key } takes a move back.
not_in_exercise = The players cannot change in a puzzle or a retry

attempt_solves = Correct! Now play it out.
attempt_right = Correct!
attempt_does_not_win = That does not win.
attempt_weaker = There is a better move.
attempt_flips_too_few = That is legal, but another move traps discs along more lines.
attempt_best = Yes, the best move! Play on.
attempt_better = Better, though not the best. Play on, or undo.
attempt_no_better = Still not good: { $reasons }

console_lessons = Type a move, hint, learn and a lesson's number, help or quit.
console_puzzles = Type a move, hint, next, help or quit.
console_try_again = The board is as it was. Try another move.
console_reviewing = Reviewing the game…
console_practise = To practise that, type puzzle { $idea }
exercise_commands =
    {"  "}board         show the board again
    {"  "}moves         list the legal moves and what they do
    {"  "}hint          ask for help
    {"  "}next          skip this position
    {"  "}learn [N]     list the lessons, or go to one
    {"  "}rules         explain the game
    {"  "}quit          leave; your progress is kept
about_lesson = The lesson to begin with, from 1; otherwise the first that you have not done
about_idea = Only puzzles on this idea, such as mobility or double-threat

short_lessons = lessons
short_learn = learn
short_practise = practise
short_show_why = show why
short_go_on = go on
short_step_back = back
short_step_on = on
short_other_game = other game
learn_button = Learn
puzzles_button = Puzzles

# (difficulty: coach::Difficulty) for coach::Difficulty::ALL
difficulty-rated = Your level
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard

## The lessons of src/coach/lessons: title, teaching and tasks

# (id: &str) for crate::text::exercises::lesson_ids()
lesson_title-flips = The first flip
# (id: &str) for crate::text::exercises::lesson_ids()
lesson_text-flips = Place a disc so that a line of your opponent's discs lies between it and one of yours. They all flip to your colour. Whoever has more discs at the end wins.
# (id: &str) for crate::text::exercises::task_ids()
lesson_task-flips-first = Place a disc that traps one of the other colour.
lesson_task-flips-two = Lines run across, down and diagonally. Find the move that flips along two at once.
lesson_task-flips-all = One move flips every disc of the other colour, and wins at once.

lesson_title-corners = Corners
lesson_text-corners = A disc in a corner can never be trapped, so it is yours for good. So are the discs that you then line up beside it.
lesson_task-corners = Take a corner.

lesson_title-guarding = Guarding corners
lesson_text-guarding = Your opponent reaches a corner only by trapping your discs on a line that leads into it. Before each move, follow the edges and the diagonal from every empty corner.
lesson_task-guarding = Only one move keeps your opponent out of the corners.

lesson_title-x-squares = X-squares
lesson_text-x-squares = b2, g2, b7 and g7 are the X-squares. A disc there is a stepping stone: your opponent needs only one disc on the diagonal behind it to take the corner.
lesson_task-x-squares = One of your moves is an X-square. Play any other.

lesson_title-mobility = Mobility
lesson_text-mobility = Nobody gives up a corner by choice, but you must move if you can. So take away your opponent's moves, until only bad ones are left. Counting discs can wait.
lesson_task-mobility = Find the move that leaves your opponent the fewest replies.

lesson_title-frontier = The frontier
lesson_text-frontier = Your discs next to empty squares are your frontier, and each gives your opponent something to trap. A quiet move flips few discs, and those on the inside.
lesson_task-frontier = Find the quiet move, which leaves your opponent's wall standing.

lesson_title-edges = Edges
lesson_text-edges = An edge disc can be trapped only along its edge, so it is fairly safe. Not on a C-square, next to an empty corner: whoever traps it there lands in the corner.
lesson_task-edges = Play on an edge, but not next to an empty corner.

lesson_title-wedges = Wedges
lesson_text-wedges = A disc between two of the other colour on an edge is a wedge. It cannot be flipped, and from it you can trap the discs on either side, all the way to a corner.
lesson_task-wedges = Drive a wedge into an edge, to win its corner.
lesson_task-wedges-avoid = Now your opponent hopes for a wedge. Leave no gap for it.

lesson_title-parity = Parity
lesson_text-parity = Near the end the empty squares fall into holes. Whoever moves last in a hole keeps those flips. Play where an odd number is empty, and leave the even holes to your opponent.
lesson_task-parity = Play into the hole with an odd number of squares.

lesson_title-counting = Counting an endgame
lesson_text-counting = With a few squares left, rules of thumb give way to counting. Play each order through in your head. A side that cannot move passes, and the other moves again.
lesson_task-counting = Only one order wins. Which square comes first?

lesson_title-four = Four in a row
lesson_text-four = You take turns to drop a disc in a column, and it falls as far as it can. The first to have four in a line wins: across, upwards or diagonally.
lesson_task-four-across = Make four across.
lesson_task-four-up = Make four upwards.
lesson_task-four-diagonal = Make four diagonally.

lesson_title-block = Blocking
lesson_text-block = Three in a line with room for a fourth is a threat. Unless you can win at once, you must fill that square yourself. Diagonals and gaps are the easiest to overlook.
lesson_task-block = Your opponent is about to make four. Stop it.

lesson_title-under = The square above
lesson_text-under = Each disc that you drop opens the square above it to your opponent. If they would make four there, the column is poisoned.
lesson_task-under = Drop a disc in a column that is not poisoned.

lesson_title-centre = The centre
lesson_text-centre = Every line of four across or diagonally passes through the centre column. A disc there helps you in many ways, and is in the way of as many of your opponent's lines.
lesson_task-centre = Make the strongest first move.
lesson_task-centre-again = Your opponent wants the centre too. Keep fighting for it.

lesson_title-open-threes = Open threes
lesson_text-open-threes = Three in a row with a free square at each end cannot be stopped: you block one end, and lose at the other. So act while there are only two.
lesson_task-open-threes = Stop the two on the bottom row from becoming an open three.

lesson_title-double = Double threats
lesson_text-double = A careful opponent blocks every single threat. Games are won by one move that threatens four in two places, because only one can be blocked.
lesson_task-double = Threaten four in two columns at once.

lesson_title-stacked = Stacked threats
lesson_text-stacked = Two winning squares, one above the other, are as good as a double threat. Your opponent must block the lower one, and that opens the upper one for you.
lesson_task-stacked = Make a threat whose block lets you win just above it.

lesson_title-forcing = Forcing moves
lesson_text-forcing = When you threaten four, you know your opponent's reply. That lets you look far ahead: follow a threat and its block, and see what you can do next.
lesson_task-forcing = Win in three moves: a first move, then two threats at once, then four.

lesson_title-patience = Patience
lesson_text-patience = A winning square higher up is an asset. If you fill the square below it, your opponent just blocks. Play elsewhere, and one day they will have to fill it for you.
lesson_task-patience = You have a winning square. Do not waste it.

lesson_title-odd-even = Odd and even threats
lesson_text-odd-even = When the other columns are full, the first player gets rows 1, 3 and 5 of the last, and the second rows 2, 4 and 6. So as first player, seek a winning square on an odd row.
lesson_task-odd-even = You moved first. Play so that you win as the board fills up.
