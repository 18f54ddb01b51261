reversed_reversi = Reversed Reversi
fewest_discs_win = Fewest discs win
reversed_in_brief = Trap the other side's discs to flip them. Fewest discs wins.
reversed_ending = A move must flip at least one disc. If you have such a move you must play, and if not you pass. When neither side can move, the side with fewer discs wins.
reversed_corners_tip = Shun the corners: a disc there can never be flipped, so you are left with it. Try to leave the other side nothing else to play.
reversed_mobility_tip = Keep many moves to choose from, and flip few discs that lie beside empty squares.
reversed_corner_taken = { $mv } takes a corner, and a disc there can never be got rid of.
about_reversed = Reversi: the side with the fewest discs wins
reversed_needs_reversi = --reversed lets the fewest discs win, so it goes only with reversi
words_for_reversed = 3, reversed, reversedreversi, anti, antireversi
# (is_reversed: bool)
no_engine_plays = { $is_reversed ->
    [true] an NBoard or GTP engine cannot be told that the fewest discs win; bot:COMMAND can
   *[false] an NBoard or GTP engine plays only Reversi; bot:COMMAND plays every game
}
# (is_reversed: bool)
no_handicap_in = { $is_reversed ->
    [true] a reversed game has no handicap, because corners are a burden in it
   *[false] --handicap gives corners, so it goes only with reversi
}
