columns = Columns
rows = Rows
board_heading = Board
next_game_heading = Next game
markers_heading = Markers
animations_heading = Animations
computer_heading = Computer
terminal_heading = Terminal and language
on = On
off = Off
automatic = Automatic
as_in_theme = From the theme
# (one: &str, other: &str)
hard_to_tell_apart = Hard to tell apart: { $one } and { $other }
the_board = the board
colour_tip = Step through the palette, or type a name or a hex value such as #ff8700
clock_tip = Minutes for each side + seconds added a move. Step through them, or type one such as 5+3
without_clock = None
name_tip = Type a name, or leave it empty
number_tip = Step through the values, or type one
size_label = Size
name_label = {"  "}Name

## This language's name for itself, so that anyone can find theirs

own_language = English

## The values that a setting takes

# (allowed: &settings::Allowed) by variant
allowed-one_of = Allowed: { $values }
allowed-colour = Allowed: a hex value such as #ff8700, theme, { $names }
allowed-seat = Allowed: { $seats }, bot:COMMAND, nboard:COMMAND, gtp:COMMAND
allowed-clock = Allowed: none, or minutes + seconds a move, as in 5+3 (over 0 and up to 30 days, plus up to a day)
allowed-engine = Allowed: bot:COMMAND, nboard:COMMAND, gtp:COMMAND, or nothing
allowed-name = Allowed: up to { $longest } characters
# (least, most)
allowed-seconds = Allowed: { $least } to { $most } seconds
allowed-whole = Allowed: 1 to { $most }
allowed-auto_or_whole = Allowed: auto, 1 to { $most }
allowed-none_or_whole = Allowed: none, 1 to { $most }
allowed-keys = Allowed: a key such as "u", "Ctrl-U", "F2" or "Home", or a list of keys
allowed-like = Allowed, for example: { $examples }
allowed-reversi_size = { sizes-reversi }
allowed-connect4_size = { sizes-connect4 }
allowed-section = Allowed: a section, as in [board]

# (game: game::Game) for game::Game::ALL
sizes-reversi = Reversi takes an even size from 4 to 16
sizes-connect4 = Connect Four takes 4 to 9 columns by 4 to 9 rows, as in 7x6

## Mistakes in a settings file

# (more: usize)
more_problems = and { $more } more
fault_syntax = not valid TOML: { $detail }
# (value: &str, allowed: &str)
fault_bad_value = "{ $value }" is not valid. { $allowed }
fault_unknown = unknown key. Did you mean { $nearest }?
fault_reserved_key = the key { $key } has a fixed job
# (key: &str, other: &str)
fault_key_clash = clash: "{ $key }" is also the key for { $other }. Give that another key

## Settings, by their sections and keys in the file

# (place: &str) for crate::text::settings::labelled_places()
setting-language = Language
setting-new_game-game = Game
setting-new_game-opening = Opening
setting-new_game-clock = Clock
setting-new_game-handicap = Handicap
setting-coach-guard = Guard
setting-puzzles-difficulty = Level
setting-computer-engine = External engine
setting-computer-engine_depth = Its depth
setting-computer-bot_time = A bot's seconds
setting-board-light_square = Light squares
setting-board-dark_square = Dark squares
setting-board-first_disc = First player's discs
setting-board-second_disc = Second player's discs
setting-board-disc_style = Disc style
setting-board-disc_size = Disc size
setting-computer-pace = Pace
setting-computer-move_time = Master's seconds
setting-computer-threads = Threads
setting-computer-memory = Memory in MB
setting-terminal-color = Colours
setting-terminal-ascii = ASCII only
setting-terminal-mouse = Mouse

setting-markers-legal_moves = Legal moves
setting-markers-flips = Discs to be flipped
setting-markers-last_move = Last move
setting-markers-numbers_in_pairs = Reversi moves in pairs

setting-animations-last_move = Frame on last move
setting-animations-landing = Landing and falling
setting-animations-flipping = Turning over
setting-animations-thinking = Thinking
setting-animations-win = The win

## Their values

# (opening: settings::Opening) for settings::Opening::ALL
opening_choice-standard = Standard
opening_choice-random = Random, fair

# (theme: settings::Theme) for settings::Theme::ALL
theme-default = Default
theme-classic = Classic
theme-chequered = Chequered green
theme-high-contrast = High contrast
theme-colour-blind = Colour-blind

# (style: settings::DiscStyle) for settings::DiscStyle::ALL
disc_style-theme = { as_in_theme }
disc_style-round = Round
disc_style-shapes = Disc and ring
disc_style-blocks = Blocks
disc_style-letters = Letters

# (size: settings::DiscSize) for settings::DiscSize::ALL
disc_size-auto = { automatic }
disc_size-tiny = Tiny
disc_size-small = Small
disc_size-medium = Medium
disc_size-large = Large
disc_size-huge = Huge

# (pace: settings::Pace) for settings::Pace::ALL
pace-instant = Instant
pace-fast = Fast
pace-normal = Normal
pace-slow = Slow

# (tier: settings::ColourTier) for settings::ColourTier::ALL
colour_tier-auto = { automatic }
colour_tier-truecolor = Truecolor
colour_tier-256 = 256
colour_tier-16 = 16
colour_tier-none = None
