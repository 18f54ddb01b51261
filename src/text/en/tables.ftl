read_packed = it is a { $kind } file: unpack it first
read_spreadsheet = it is a spreadsheet (xlsx, xls or ods): save it as CSV first
read_which_column = the moves could be in any of these columns: { $names }. Pick one with --column NAME, or name it "moves"
read_no_moves_column = no column of the table holds move lists or whole boards. Name one with --column NAME
read_no_such_column = no header names a column "{ $name }"
# (columns: usize)
read_ragged_row = the row does not fit the { $columns } columns of the header: a quote may be missing
read_count = { $number } looks like a count or a total, not like a game. If it is moves, write them as in "1. 4 5"
read_start_column = the moves may go on from the column "{ $name }": put the whole game in one column, and remove or rename this one
read_rounded = a spreadsheet has rounded the moves to { $number }: format the column as text, or put spaces between the moves
# (first: usize, games: usize)
result_contradicted = game { $first }: the moves contradict the stated result. Such games in all: { $games }
about_column = The column of a table that holds the moves
about_analyse_depth = Look so many moves ahead, with the same answer every time
about_analyse_time = The time for each position. The default is that of a computer's move
# (positions: usize)
positions_answered = positions: { $positions }
about_explore_side = The side that this player had: first or second
