no_engine_for_guest = a kiosk starts no external engine
match_needs_computers = a match needs a level or an external engine in each seat
# (first: &str, second: &str, wins: u32, draws: u32, losses: u32, percent: f64 as ".1")
match_result = { $first } against { $second }: { $wins } won, { $draws } drawn, { $losses } lost ({ $percent }%)
# (first: f64 as ".4", second: f64 as ".4")
match_times = Mean seconds a move: { $first } and { $second }
# (first: u32, second: u32)
match_time_losses = Lost on time: { $first } and { $second }
about_match_clock = Minutes for each side + seconds added a move, as in 5+3
about_match_pgn = Add each game to this file, and go on after those that it holds
match_file_busy = { $path }: another match is writing to it
# (path: &str, number: usize)
not_a_match_game = { $path }: game { $number } is not the next finished game of a match. Name another file
# (line: usize, error: &str)
at_line = line { $line }: { $error }
# (line: usize, lower: i32, upper: i32, nodes: &str)
solving = line { $line }: between { $lower } and { $upper }, { $nodes } nodes
wrong_board = that position is for another board
engine_tip = bot:, nboard: or gtp: and a command. A seat can then be External.
no_clipboard = This terminal cannot copy: { $instead }
clipboard_blocked = tmux and screen block copying by default: { $instead }
export_instead = export the game instead
paste_too_long = The pasted text is too long

# (fault: &str, words: &str)
engine_wrote = { $fault }. It wrote: { $words }

# (fault: &protocol::ClientFault, engine: &str) by variant
engine_fault-not_set_up = The engine { $engine } is not set up. Name its command in the settings, or choose another player
engine_fault-not_found = The engine { $engine } cannot be started: not found
engine_fault-cannot_start = The engine { $engine } cannot be started: { $reason }
engine_fault-no_folder = The engine { $engine } cannot be started: there is no folder { $folder }
engine_fault-died = The engine { $engine } has ended unexpectedly
engine_fault-silent = The engine { $engine } did not answer within { $seconds } s
engine_fault-line_too_long = The engine { $engine } wrote a line that is longer than the limit of 1 MB
# { command, answer }
engine_fault-refused = The engine { $engine } refused "{ $command }": { $answer }
engine_fault-not_a_move = The engine { $engine } answered "{ $answer }", which is not a move
engine_fault-unasked = The engine { $engine } wrote "{ $line }" after its answer. Other output belongs on standard error
# (mv, reason)
engine_fault-illegal = The engine { $engine } played the illegal move { $mv }: { $reason }
engine_fault-unsupported = The engine { $engine } cannot play this game or position
engine_fault-resigns = The engine { $engine } resigns
engine_fault-stopped = The engine { $engine } was stopped
