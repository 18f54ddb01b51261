analysing = Analysing…
# (mv: &str, value: &str)
best_is = Best: { $mv }, { $value }
# (depth: u32, moves: &str)
best_line = Depth { $depth }: { $moves }
proven_line = Line: { $moves }
review_title = Review
# (done: usize, all: usize)
reviewing = Reviewing { $done }/{ $all }
review_offer = { $key } reviews the game
review_first = First review the game with { $key }
review_not_ready = The review is not ready yet
leave_review_first = To play from here, leave the review with { $key }
no_mistakes = No mistakes to show
# (mv: &str, value: &str)
better_is = Better: { $mv }, { $value }
decided_by = Decided by { $mv }
this_decided = This decided the game
accuracy = Accuracy
retry_title = Try again
find_better = Find a better move than { $mv }
retry_leaves = { $key } returns to the review
marks_title = Marks
flips_mark = In the history: the move flipped three discs
verdict_marks = In the review: inaccuracy, mistake, blunder
hint_marks = On the board: the hint; the better move
estimate_marks = In the analysis: an estimate; a proven lead; a draw
win_marks = In the analysis: wins in 2 moves; loses in 6
copied_as_pgn = Sent to the clipboard as PGN, if your terminal allows it
statistics_title = Statistics
won_drawn_lost = {" "}Won  Drawn  Lost
no_statistics = Finish a game against the computer, and your results show here.
reading_games = Reading games…
no_variation = No other line branches off here
not_in_variation = This is the main line
made_main_line = This is now the main line
ask_delete_variation = Delete the variation from { $mv } on?
copied = Sent to the clipboard: { $moves }

## What a move leads to

# (moves: u32)
wins_in = wins in { $moves }
# (moves: u32)
loses_in = loses in { $moves }
forecast_draw = draws
# (discs: i32 as "+")
exactly = { $discs } exact
about_even = about even
# (value: i32 as "+")
roughly = about { $value }
# (moves: u32)
short_wins_in = W{ $moves }
# (moves: u32)
short_loses_in = L{ $moves }
short_best = best

## Why a move is worse than the best

## Which level to play next

## Verdicts

# (verdict: coach::Verdict) for coach::Verdict::ALL
verdict-best = best
verdict-good = good
verdict-inaccuracy = inaccuracy
verdict-mistake = mistake
verdict-blunder = blunder

# (advice: coach::Advice) by variant
advice-move_up = You win most games. Move up to { $level }.
advice-move_down = This is tough going. Move down to { $level }.
advice-stay = Stay with { $level }.
advice-play_more = Finish three games against { $level } for a suggestion.
