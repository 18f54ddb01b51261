# (first: usize, games: usize)
result_contradicted = game { $first }: the moves contradict the stated result. Such games in all: { $games }
about_column = The column of a table that holds the moves
about_analyse_depth = Look so many moves ahead, with the same answer every time
about_analyse_time = The time for each position. The default is that of a computer's move
# (positions: usize)
positions_answered = positions: { $positions }
about_explore_side = The side that this player had: first or second
