# (mv: &str, better: &str)
no_idea_found = No simple rule explains why { $mv } is weaker than { $better }: only the line shows it.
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
plain_error = { $side }'s plainest error: { $mv }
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
about_handicap = Reversi: the first side starts with 1 to 4 corners
guard_tip = Warns of threats and blunders. Automatic is against the two lowest levels.
take_back_offer = { $key } takes that move back.
hint_move_offer = { $key } again shows the move
hint_idea = Idea: { $advice }
hint_without_idea = No one idea decides here.
hint_compare = Compare: { $sentence }
# (threat: coach::Threat, opponent: &str, square: &str) by variant
threat_of-four = Careful: { $opponent } is about to make four in { $square }.
threat_of-double = Careful: in { $square }, { $opponent } could make two threats at once.
threat_of-corner = Careful: { $opponent } can reach corner { $square }.

## After the mark { }, in the review and in exercises

# (kind: &str)
marked-named = squares to look at
marked-flipped = the extra flips
marked-safe = discs that become safe
marked-kept = the discs lost
marked-four = where four can be made
marked-attack = the set-up, and where four is made

## Advice takes one line of 78 columns under the board, and a finding two.
## Each idea: its name, how it shows in a position, and what to do about it

# (idea: coach::Idea) for crate::text::review::every_idea()
idea_name-wipe-out = Wipe-outs
# (idea: coach::Idea, mv: &str, better: &str, mover: &str, opponent: &str, square: &str, others: &str, squares: &str, discs: &str, row: u8, count: u32, other_count: u32, missed: bool) for crate::text::review::every_idea()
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
       *[other] After { $mv }, { $opponent } plays { $others }, and then { $mover } cannot keep { $opponent } from corner { $square }.
    }
idea_advice-corner-given = Before you move, check that your opponent cannot then reach a corner.

idea_name-corner-missed = Taking corners
idea_found-corner-missed = { $mv } leaves corner { $square } untaken, where a disc can never be flipped.
idea_advice-corner-missed = Look at the corners first: a disc there is yours for good.

idea_name-corner-chance = Winning corners
idea_found-corner-chance = { $mv } misses a corner: after { $better }, { $opponent } can no longer defend { $square }.
idea_advice-corner-chance = Look for a move after which your opponent cannot keep you from a corner.

idea_name-x-square = X-squares
idea_found-x-square =
    { $count ->
        [0] { $mv } is diagonally next to the empty corner { $square }: { $opponent } needs only a disc on that diagonal to take the corner.
        [1] { $mv } is diagonally next to the empty corner { $square }, and { $opponent } takes that corner at once.
       *[other] { $mv } is diagonally next to the empty corner { $square }, and { $opponent } uses it to take that corner in { $count } moves.
    }
idea_advice-x-square = Stay off the square diagonally next to an empty corner.

idea_name-c-square = C-squares
idea_found-c-square =
    { $count ->
        [0] { $mv } is on the edge next to the empty corner { $square }, and a lasting target: a { $opponent } disc beyond it on that edge threatens the corner.
       *[other] { $mv } is on the edge next to the empty corner { $square }, and { $opponent } goes on to take that corner.
    }
idea_advice-c-square = Be wary of the edge squares next to an empty corner.

idea_name-mobility = Mobility
idea_found-mobility = After { $mv }, { $opponent } has { $count } moves to choose from. { $better } allows only { $other_count }, and not { $squares }.
idea_advice-mobility = Leave your opponent few moves: who runs out of good ones must play a bad one.

idea_name-own-mobility = Keeping moves
idea_found-own-mobility =
    { $count ->
        [0] After { $mv } and the reply { $square }, { $mover } has no safe move left. { $better } would keep { $others }.
       *[other] After { $mv } and the reply { $square }, { $mover }'s safe moves are down to { $count }. { $better } would keep { $other_count }, such as { $others }.
    }
idea_advice-own-mobility = Keep several moves in hand, so that you are never forced into a bad one.

idea_name-squeeze = Out of moves
idea_found-squeeze = After { $mv }, { $mover } runs out of safe moves and has to play { $square }, which opens the way to a corner.
idea_advice-squeeze = Count safe moves ahead: whoever runs out first must give up a corner.

idea_name-frontier = The frontier
idea_found-frontier = { $mv } flips { $discs } on the outside, which opens { $squares } for { $opponent }. After the quieter { $better }, { $opponent } cannot play there.
idea_advice-frontier = Flip inner discs: outer ones give your opponent moves.

idea_name-greed = Too many flips
idea_found-greed = { $mv } flips { $count } discs and { $better } only { $other_count }, and this early more discs are a burden.
idea_advice-greed = Early on, flip few discs. Only the count at the end matters.

idea_name-wedge = Wedges
idea_found-wedge = { $mv } lets { $opponent } wedge in at { $others }, between two of { $mover }'s discs, and then take corner { $square }.
idea_advice-wedge = Leave no gap of one square between your discs on an edge.

idea_name-unbalanced-edge = Unbalanced edges
idea_found-unbalanced-edge = { $mv } makes five on an edge with one end open, and { $opponent } goes on to take corner { $square }.
idea_advice-unbalanced-edge = Five discs on an edge with one end open are a target. Avoid making them.

idea_name-diagonal = Long diagonals
idea_found-diagonal = { $mv } lets { $opponent } onto the long diagonal, and from there to corner { $square }.
idea_advice-diagonal = Keep a long diagonal all yours, and nobody can use it to reach a corner.

idea_name-stable-discs = Safe discs
idea_found-stable-discs = { $mv } lets { $opponent } play { $square }, which makes { $count } edge discs safe from ever being flipped. Playing { $better } instead prevents that.
idea_advice-stable-discs = Do not let your opponent fill an edge, or build along it from a corner.

idea_name-stable-missed = Securing discs
idea_found-stable-missed = { $better } would make { $count } edge discs safe from ever being flipped, and { $mv } lets that chance go.
idea_advice-stable-missed = Build outwards from your corners: those discs can never be flipped.

idea_name-parity = Parity
idea_found-parity = { $mv } gives { $opponent } the last move in the hole { $squares }, and the last flips stay. With { $better }, { $mover } gets it.
idea_advice-parity = Get the last move in each hole: play where an odd number of squares is empty.

idea_name-access = Giving access
idea_found-access =
    { $count ->
        [0] { $mv } allows the quiet reply { $square }, which flips only { $discs }. After { $better }, { $opponent } cannot play there, and has to open more.
       *[other] { $mv } allows the quiet reply { $square }, which flips only { $discs }. { $better } spoils it: it would then flip { $others } on the outside.
    }
idea_advice-access = Find your opponent's quiet move, and take it away or spoil it.

idea_name-pass = Passing
idea_found-pass =
    { $missed ->
        [true] { $mv } lets { $opponent } go on moving. In the line of { $better }, { $square } takes away { $opponent }'s last move.
       *[false] After { $mv }, { $opponent }'s { $square } leaves { $mover } with no move, and { $opponent } plays twice in a row.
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
idea_found-double-threat = { $mv } lets { $opponent } play { $discs }, for two ways to make four, in { $square } and { $others }. Only one can be blocked.
idea_advice-double-threat = Ask where your opponent could make two threats at once, and get there first.

idea_name-stacked-threat = Stacked threats
idea_found-stacked-threat = { $mv } lets { $opponent } play { $discs }, for two winning squares, one above the other in { $square }: blocking one opens the next.
idea_advice-stacked-threat = Watch for two winning squares in one column: blocking one opens the next.

idea_name-missed-attack = Attacking
idea_found-missed-attack =
    { $count ->
        [1] { $mv } misses an attack: { $better } leads to two winning squares, one above the other in { $square }, and { $opponent } cannot stop both.
       *[other] { $mv } misses an attack: { $better } leads to two ways to make four, in { $square } and { $others }, and { $opponent } can block only one.
    }
idea_advice-missed-attack = Look for a move that leads to two threats at once: only one can be blocked.

idea_name-odd-even = Odd and even
idea_found-odd-even =
    { $count ->
        [0] { $opponent } has a winning square in { $square }, row { $row }. After { $mv }, { $mover } runs out of other moves first, and must play below it.
       *[other] After { $mv }, { $opponent } plays { $others } for a winning square in { $square }, row { $row }. As the board fills up, { $mover } must play below it.
    }
idea_advice-odd-even = Stop the first player's threats on odd rows, and the second's on even rows.

idea_name-missed-odd-even = Waiting to win
idea_found-missed-odd-even =
    { $count ->
        [0] { $mover } has a winning square in { $square }, row { $row }. After { $better }, { $opponent } runs out of other moves and must play below it; { $mv } spoils that.
       *[other] { $mv } misses a waiting win: { $better } leads to a winning square in { $square }, row { $row }, and in the end { $opponent } must play below it.
    }
idea_advice-missed-odd-even = Threaten on an odd row if you moved first, on an even one if second, and wait.

idea_name-centre = The centre
idea_found-centre = { $mv } is further from the centre than { $better }, and the centre is part of the most lines of four.
idea_advice-centre = Start in and near the centre column: most lines of four pass through it.

idea_name-key-square = Key squares
idea_found-key-square =
    { $count ->
        [1] { $square } is a quiet move for both sides. After { $mv }, { $opponent } plays it first and flips only { $discs }, and { $mover } has lost that move.
        [2] Both sides can take the edge square { $square }. After { $mv }, { $opponent } gets it first, and { $mover } has lost that move.
       *[other] Both sides want { $square }. After { $mv }, { $opponent } gets there first.
    }
idea_advice-key-square = Ask where your opponent would most like to play, and get there first.

idea_name-lasting-threat = Lasting threats
idea_found-lasting-threat =
    { $missed ->
        [true] { $mv } misses a threat that lasts: { $better } leads to a winning square in { $square }, row { $row }, which decides the game.
       *[false] After { $mv }, { $opponent } plays { $others } for a winning square in { $square }, row { $row }. It stays there, and decides the game.
    }
idea_advice-lasting-threat = A three whose fourth square is higher up lasts. Build yours, and stop theirs.

idea_name-opens-square = Opening a square
idea_found-opens-square = { $mv } opens the square above it, and there { $opponent } makes three in a line, with the fourth in { $others }.
idea_advice-opens-square = Before you drop a disc, see what your opponent could build on top of it.

idea_name-quiet-move = Quiet moves
idea_found-quiet-move =
    { $count ->
        [0] { $better } is a quiet move: it gives { $opponent } no new safe move. { $mv } opens { $squares }.
       *[other] { $better } is a quiet move: it gives { $opponent } just one new safe move. { $mv } opens { $squares }.
    }
idea_advice-quiet-move = Prefer the move that opens the fewest new moves to your opponent.

idea_name-move-order = Move order
idea_found-move-order =
    { $count ->
        [0] Corner { $square } can wait: after { $better } and the reply, { $mover } can still take it. Taking it now spends a safe move that could be kept.
       *[other] The quiet move { $better } cannot wait: after { $mv } and the reply { $square }, { $mover } can no longer play it. { $mv } would still be there after { $better }.
    }
idea_advice-move-order = Play first the move that may soon be gone, and keep the one that can wait.

idea_name-corner-lost = Racing for corners
idea_found-corner-lost = With best play after { $mv }, { $opponent } takes corner { $square }. After { $better } the same corner goes to { $mover } instead.
idea_advice-corner-lost = Play the next moves through in your head: who reaches the corner first?

idea_name-edge-lost = Holding edges
idea_found-edge-lost =
    { $count ->
        [1] { $mv } is flipped straight back: { $opponent } answers { $square }, and wins { $discs } along the edge.
       *[other] { $mv } lets { $opponent } play { $square } and win { $discs } along the edge. Playing { $better } instead prevents that.
    }
idea_advice-edge-lost = Before each move, check whether your opponent can flip along an edge.

idea_name-edge-missed = Taking edges
idea_found-edge-missed = { $better } would win { $discs } along the edge, and { $opponent } could not flip back at once. After { $mv } and the reply { $square }, that chance is gone.
idea_advice-edge-missed = Look for a flip along an edge that your opponent cannot answer.

idea_name-inner-move = Inner discs
idea_found-inner-move =
    { $other_count ->
        [0] { $better } is a quiet move: it flips only { $discs }, on the inside. { $mv } flips { $squares } on the outside, which adds to { $mover }'s wall.
       *[other] { $mv } flips { $squares } on the outside, next to { $count } empty squares. { $better } is quieter: it flips only { $discs }, next to { $other_count }.
    }
idea_advice-inner-move = Flip discs that touch few empty squares: each can become your opponent's move.

idea_name-spent-moves = Spending moves
idea_found-spent-moves = { $mv } flips { $discs }, so { $mover } can no longer play { $squares }. Safe moves left after the reply: { $count }, against { $other_count } with { $better }.
idea_advice-spent-moves = Your opponent's outer discs give you your moves. Do not flip them away.
