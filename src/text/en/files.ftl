saved_to = Saved as { $path }
# (number: usize, reason: &str)
in_game = game { $number }: { $reason }
number_needed = the file has several games. Pick one with --number
settings_loaded = Settings loaded
taken_over = This game goes on in another window. Playing on here makes a copy.
saved_as_copy = This game went on in another window, so this one is now a copy.
cannot_resume = The last game cannot be resumed. Its file is left as it is.
unreadable = Cannot be read
saving_failed_because = Saving failed: { $cause }
# (path: &str, format: String)
ask_append = { $path } holds many games, so it is not replaced. Append this game to them, as { $format }?
ask_delete_current = { $name } is the game that you are playing. Delete it? Unless you move again, it is lost for good.
pasted_text = The pasted text

## A date and time, as strftime takes it

date_layout = %Y-%m-%d %H:%M

## Why a file cannot be used

# (cause: &storage::Cause) by variant
cause-no_home = there is no home folder
cause-not_a_file = it is not a file
# { megabytes }
cause-too_large = it is larger than the limit of { $megabytes } MB
cause-exists = the file exists already
cause-foreign = the file holds something that flipfour cannot read, so it is not replaced
# (None)
cause-many_games-unknown = the file holds many games, so it is not replaced
# (Some(format))
cause-many_games-in_format = the file holds many games, so it is not replaced; a game can be added to it as { $format }
# { games }
cause-no_such_game = the number must be from 1 to { $games }, the count of its games
cause-no_name_on_windows = on Windows a name cannot hold < > : " | ? * or be that of a device, such as CON
cause-game = { $error }
# (number, reason)
cause-in_game = { in_game }
cause-unwritable = { $error }
# (ErrorKind::NotFound, _)
cause-io-not_found = no such file or folder
# (ErrorKind::PermissionDenied, _)
cause-io-denied = permission denied
# (ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _)
cause-io-disk_full = no space left on the disk
# (ErrorKind::ReadOnlyFilesystem, _)
cause-io-read_only = the disk is read-only
# (ErrorKind::NotADirectory | ErrorKind::AlreadyExists, _)
cause-io-in_place_of_folder = a file stands where a folder should
# (ErrorKind::IsADirectory, _)
cause-io-is_folder = it is a folder
# (ErrorKind::InvalidFilename, _)
cause-io-bad_name = the name is too long, or not allowed
# (ErrorKind::AddrInUse, _)
cause-io-address_in_use = the address is already in use
# (ErrorKind::AddrNotAvailable, _)
cause-io-address_not_here = this computer has no such address
# (_, description)
cause-io-other = { $description }

list_was_turned = moves for a mirrored board are mirrored back, top for bottom

# (limit: usize)
too_many_moves = a game holds at most { $limit } moves, with its variations

with_zero_based_hint = { $reason }; --zero-based counts them from 0
about_zero_based = Connect Four columns are counted from 0

no_such_date = The calendar has no such day. Write it as 2026-12-26

# (error: &formats::ReadError) by variant
read_fault-empty = it is empty
read_fault-only_names = it holds only names: the games are in the .wtb file
read_fault-damaged = it is damaged: { $detail }
read_fault-newer_version = it comes from a newer version of flipfour (format { $version })
read_fault-too_many_moves = it has more than the limit of { $limit } moves
# { number, text }
read_fault-not_a_move = move { $number }: "{ $text }" is not a move
read_fault-columns_from_zero = move { $number } is 0, but columns are counted from 1
# { number, mv, reason }
read_fault-illegal = move { $number } ({ $mv }) is illegal: { $reason }
# { number, mv }
read_fault-out_of_turn = move { $number } ({ $mv }) is illegal: it is the other side's turn
# { cause, fits }
read_fault-other_board = { $cause } (the moves would fit a board of { $fits }: give them with --size and --moves)
read_fault-one_game_or_several = these lines can be one game or several: join them, or put a blank line between games
read_fault-moves_or_score = the { $number } at the end can be moves or a score: remove it, or the space before it
read_fault-unevenly_spaced = the numbers in "{ $text }" are set apart in different ways, so some may be no moves: give the moves alone, or add a header such as id,moves
read_fault-not_a_board = the position is not a whole board followed by the side to move
read_fault-cut_short = it ends in the middle of a game
read_fault-unexpected = "{ $text }" is out of place
read_fault-other_game = { $kind } is a kind of game that flipfour does not play
read_fault-too_deep = its variations are nested deeper than the limit of { $limit }
read_fault-variation_after_end = a variation goes on after the end of the main line
read_fault-file_from_zero = line { $line } has a 0, so the columns of this file are counted from 0. The flag --zero-based reads it
# { from_one, from_zero }
read_fault-from_zero_or_one = the moves are { $from_one } if columns are counted from 1, and { $from_zero } if from 0: give the right ones alone
# { first, second }
read_fault-two_readings = it can be read as { $first } or as { $second }: keep one list, or name the game above a board
read_fault-move_number = move { $number } is not on exactly one square
read_fault-packed = it is a { $kind } file: unpack it first
read_fault-spreadsheet = it is a spreadsheet (xlsx, xls or ods): save it as CSV first
read_fault-which_column = the moves could be in any of these columns: { $names }. Pick one with --column NAME, or name it "moves"
read_fault-no_moves_column = no column of the table holds move lists or whole boards. Name one with --column NAME
read_fault-no_moves_key = no key of the JSON holds a move list or a whole board. Name it "moves"
read_fault-no_such_column = no header names a column "{ $name }"
read_fault-ragged_row = the row does not fit the { $columns } columns of the header: a quote may be missing
read_fault-rounded = a spreadsheet has rounded the moves to { $number }: format the column as text, or put spaces between the moves
read_fault-count = { $number } looks like a count or a total, not like a game. If it is moves, write them as in "1. 4 5"
read_fault-start_column = the moves may go on from the column "{ $name }": put the whole game in one column, and remove or rename this one
# (game::Game::Reversi)
read_fault-wrong_game-reversi = it is a game of Reversi
# (game::Game::ConnectFour)
read_fault-wrong_game-connect4 = it is a game of Connect Four
read_fault-size = { $error }
read_fault-setup = { $error }

# (error: game::SetupError) by variant
setup_error-no_room = no disc can lie on { $square }
setup_error-floating = the disc on { $square } has nothing under it
setup_error-wrong_turn = with these discs, that side cannot be to move

# (error: formats::WriteError) by variant
# (game::Game::Reversi)
write_error-game-reversi = this format cannot hold Reversi
# (game::Game::ConnectFour)
write_error-game-connect4 = this format cannot hold Connect Four; json and pgn can
write_error-board = this format cannot say that the board is { $size }; json and pgn can
write_error-start_position = this format cannot hold a set-up position; json and pgn can
write_error-reversed = this format cannot say that the fewest discs win; json, ggf, pgn and sgf can
write_error-no_moves = this format cannot hold a game without moves
write_error-too_many_moves = { too_many_moves }

# (loss: formats::Loss) by variant
loss-variations = variations are left out
loss-comments = comments are left out
loss-resignation = the resignation is left out
loss-marks = marks on moves are left out
loss-ending = how the game ended is left out
