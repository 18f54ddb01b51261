# (mv: &str, better: &str)
no_idea_found = { $mv } is weaker than { $better }, as the best replies show.
fine_point = fine point
fine_point_note = Only perfect play punishes this.
fine_point_mark = In the review: an error that only perfect play punishes
error_marks = On the board: the move played; squares to look at
opening_move = opening
then_follows = Then: { $moves }.
# (better: &str, moves: &str)
better_then_follows = After { $better }: { $moves }.
# (side: &str, idea: &str, moves: &str)
takeaway_for = Lesson for { $side }: { $idea } ({ $moves }).
# (side: &str, mv: &str)
lost_to = { $side } lost it at { $mv }
# (side: &str, idea: &str)
takeaway_named = Lesson for { $side }: { $idea }
the_best_move = the best move
frame_before = x was played, ! is better
frame_played = What follows { $mv }
frame_better = With { $mv } instead
about_review_to = Print the game with the review's marks, comments and lines: pgn or sgf
# (games: usize)
costliest_ideas =
    { $games ->
        [0] Review your games to see which ideas cost you most.
        [one] What cost you most in your reviewed game:
       *[other] What cost you most in your last { $games } reviewed games:
    }
# (errors: usize)
habit_errors =
    { $errors ->
        [one] once
       *[other] { $errors } times
    }
trend_improving = getting better
trend_steady = no change
trend_worsening = getting worse
# (corners: u8)
corners =
    { $corners ->
        [0] None
        [one] 1 corner
       *[other] { $corners } corners
    }
handicap_tip = The first side starts with these corners.
handicap_needs_reversi = --handicap gives corners, so it goes only with reversi
about_handicap = Reversi: the first side starts with 1 to 4 corners
guard_tip = Warns of threats and blunders. Automatic is against the two lowest levels.
take_back_offer = { $key } takes that move back.
hint_move_offer = { $key } again shows the move
hint_idea = Idea: { $advice }
hint_without_idea = No one idea decides here.
hint_compare = Compare: { $sentence }
# (opponent: &str, square: &str)
threat_of_four = Careful: { $opponent } is about to make four in { $square }.
# (opponent: &str, square: &str)
threat_of_double = Careful: in { $square }, { $opponent } could make two threats at once.
# (opponent: &str, square: &str)
threat_of_corner = Careful: { $opponent } can reach corner { $square }.

## After the mark { }, in the review and in exercises

# (kind: &str)
marked-named = squares to look at
marked-gained = the extra moves given
marked-lost = the moves lost
marked-replies = the opponent's moves
marked-exposed = the discs laid open
marked-flipped = the extra flips
marked-safe = discs that become safe
marked-kept = the discs lost
marked-hole = the hole
marked-four = where four can be made

## Advice takes one line of 78 columns under the board, and a finding two.
## Each idea: its name, how it shows in a position, and what to do about it

# (idea: coach::Idea) for crate::text::review::every_idea()
idea_name-wipe-out = Wipe-outs
# (idea: coach::Idea, mv: &str, better: &str, mover: &str, opponent: &str, square: &str, other_square: &str, count: u32, other_count: u32, missed: bool) for crate::text::review::every_idea()
idea_found-wipe-out =
    { $missed ->
        [true] { $mv } misses a win outright: after { $better }, the move on { $square } flips the last of { $opponent }'s discs.
       *[false] { $mv } lets { $opponent } flip the last of { $mover }'s discs with { $square }, which ends the game.
    }
# (idea: coach::Idea) for crate::text::review::every_idea()
idea_advice-wipe-out = A side with no disc left has lost. See if one move can flip the last few.

idea_name-corner-given = Guarding corners
idea_found-corner-given =
    { $count ->
        [1] { $mv } lets { $opponent } take corner { $square }, where a disc can never be flipped.
       *[other] After { $mv }, best play takes { $opponent } to corner { $square } in { $count } moves, and a disc there can never be flipped.
    }
idea_advice-corner-given = Before you move, check that your opponent cannot then reach a corner.

idea_name-corner-missed = Taking corners
idea_found-corner-missed = { $mv } leaves corner { $square } untaken, where a disc can never be flipped.
idea_advice-corner-missed = Look at the corners first: a disc there is yours for good.

idea_name-corner-chance = Winning corners
idea_found-corner-chance = { $mv } misses a way to corner { $square }, which { $better } would win.
idea_advice-corner-chance = Look for a move after which your opponent cannot keep you from a corner.

idea_name-x-square = X-squares
idea_found-x-square = { $mv } is diagonally next to the empty corner { $square }, and gives { $opponent } a way in.
idea_advice-x-square = Stay off the square diagonally next to an empty corner.

idea_name-c-square = C-squares
idea_found-c-square = { $mv } is on the edge next to the empty corner { $square }, where { $opponent } can attack it.
idea_advice-c-square = Be wary of the edge squares next to an empty corner.

idea_name-mobility = Mobility
idea_found-mobility = { $mv } gives { $opponent } { $count } moves to choose from, where { $better } allows only { $other_count }.
idea_advice-mobility = Leave your opponent few moves: who runs out of good ones must play a bad one.

idea_name-own-mobility = Keeping moves
idea_found-own-mobility = After { $mv } and the reply, { $mover }'s choice of moves is down to { $count }. With { $better } it is { $other_count }.
idea_advice-own-mobility = Keep several moves in hand, so that you are never forced into a bad one.

idea_name-squeeze = Out of moves
idea_found-squeeze = After { $mv }, { $mover } runs short of moves: soon it is { $count } against { $opponent }'s { $other_count }.
idea_advice-squeeze = Think a few moves ahead: who will still have moves to choose from?

idea_name-frontier = The frontier
idea_found-frontier = { $mv } leaves { $count } of { $mover }'s discs next to empty squares, open to attack, and { $better } only { $other_count }.
idea_advice-frontier = Flip inner discs: outer ones give your opponent moves.

idea_name-greed = Too many flips
idea_found-greed = { $mv } flips { $count } discs and { $better } only { $other_count }, and this early more discs are a burden.
idea_advice-greed = Early on, flip few discs. Only the count at the end matters.

idea_name-wedge = Wedges
idea_found-wedge = { $mv } lets { $opponent } wedge in at { $other_square }, between two of { $mover }'s discs, and then take corner { $square }.
idea_advice-wedge = Leave no gap of one square between your discs on an edge.

idea_name-unbalanced-edge = Unbalanced edges
idea_found-unbalanced-edge = { $mv } makes five on an edge with one end open, and { $opponent } goes on to take corner { $square }.
idea_advice-unbalanced-edge = Five discs on an edge with one end open are a target. Avoid making them.

idea_name-diagonal = Long diagonals
idea_found-diagonal = { $mv } lets { $opponent } onto the long diagonal, and from there to corner { $square }.
idea_advice-diagonal = Keep a long diagonal all yours, and nobody can use it to reach a corner.

idea_name-stable-discs = Safe discs
idea_found-stable-discs = { $mv } lets { $opponent } gain discs that can never be flipped again.
idea_advice-stable-discs = Do not let discs that can never flip grow from your opponent's corners.

idea_name-stable-missed = Securing discs
idea_found-stable-missed = { $mv } misses discs that { $better } would make safe for good.
idea_advice-stable-missed = Build outwards from your corners: those discs can never be flipped.

idea_name-parity = Parity
idea_found-parity = { $mv } gives { $opponent } the last move in the empty squares round { $square }, and the last flips stay.
idea_advice-parity = Get the last move in each hole: play where an odd number of squares is empty.

idea_name-access = Keeping access
idea_found-access = After { $mv } and the reply, { $mover } can no longer play { $square }, which { $better } keeps open.
idea_advice-access = Take care not to lose the move that you want to play next.

idea_name-pass = Passing
idea_found-pass =
    { $missed ->
        [true] { $mv } lets { $opponent } go on moving, where { $better } leads to a turn with no move.
       *[false] After { $mv }, { $mover } is soon left with no move, and { $opponent } plays twice in a row.
    }
idea_advice-pass = Whoever has no move must pass. Keep one, and take your opponent's last.

idea_name-count = Counting
idea_found-count = Played to the end, { $mv } brings { $mover }'s discs to { $count }, and { $better } to { $other_count }.
idea_advice-count = With a few squares left, play each order through in your head, and count.

idea_name-missed-win = Four in a row
idea_found-missed-win = { $mv } misses four in a row, which { $better } makes at once.
idea_advice-missed-win = First of all, look whether you can make four: across, upwards or diagonally.

idea_name-missed-block = Blocking
idea_found-missed-block = { $opponent } was about to make four in { $square }, and { $mv } does not block it.
idea_advice-missed-block = After each of your opponent's moves, look for three in a line, and block it.

idea_name-plays-under = The square above
idea_found-plays-under = { $mv } fills the square below one where { $opponent } makes four.
idea_advice-plays-under = Look at the square above the one that you fill: your opponent gets it next.

idea_name-wasted-threat = Patience
idea_found-wasted-threat = { $mv } fills the square below { $mover }'s own winning square, so { $opponent } blocks it.
idea_advice-wasted-threat = Leave the square below your own winning square for your opponent to fill.

idea_name-double-threat = Double threats
idea_found-double-threat = { $mv } lets { $opponent } reach two ways to make four, in { $square } and { $other_square }, and only one can be blocked.
idea_advice-double-threat = Ask where your opponent could make two threats at once, and get there first.

idea_name-stacked-threat = Stacked threats
idea_found-stacked-threat = { $mv } lets { $opponent } reach two winning squares, one above the other in { $square }: blocking one opens the next.
idea_advice-stacked-threat = Watch for two winning squares in one column: blocking one opens the next.

idea_name-missed-attack = Attacking
idea_found-missed-attack = { $mv } misses an attack: { $better } leads to two ways to make four, and { $opponent } can block only one.
idea_advice-missed-attack = Look for threats that must be blocked, and that end in two at once.

idea_name-odd-even = Odd and even
idea_found-odd-even = After { $mv } the board fills up until { $mover } must play below { $opponent }'s winning square in { $square }.
idea_advice-odd-even = Stop the first player's threats on odd rows, and the second's on even rows.

idea_name-missed-odd-even = Waiting to win
idea_found-missed-odd-even = { $mv } misses a waiting win: after { $better }, { $opponent } must in the end play below the winning square in { $square }.
idea_advice-missed-odd-even = Threaten on an odd row if you moved first, on an even one if second, and wait.

idea_name-centre = The centre
idea_found-centre = { $mv } is further from the centre than { $better }, and the centre is part of the most lines of four.
idea_advice-centre = Start in and near the centre column: most lines of four pass through it.
