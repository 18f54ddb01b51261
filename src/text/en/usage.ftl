about_program = Reversi and Connect Four in the terminal
description = Play against a person or the computer. Every game is saved after every move, and flipfour alone resumes the last one if it is unfinished.
keys_tip = In the game, ? shows the keys and the rules, and g opens the menu.

## In these tables, two spaces part a term from its meaning.

examples =
    {"  "}flipfour                                 resume the last game, or choose one
    {"  "}flipfour reversi                         play Reversi against the computer
    {"  "}flipfour connect4 --second human         two people at one keyboard
    {"  "}flipfour reversi --size 6 --second hard  a small board and a strong opponent
    {"  "}flipfour connect4 --moves 4453 --plain   go on from these moves, line by line
    {"  "}flipfour review game.ggf                 find the mistakes in a game
    {"  "}echo 4453 | flipfour solve connect4      the exact score and the best move
    {"  "}flipfour perft reversi 9                 count the move sequences of 9 moves
files_table =
    ~/.config/flipfour/config.toml  The settings, on Linux
    ~/.local/share/flipfour/games/  Every game, saved after each move
    ~/.local/share/flipfour/named/  The games that were saved under a name
environment_table =
    LANG, LC_ALL, LC_MESSAGES, LC_CTYPE  The language, and ASCII unless the locale is UTF-8
    TERM, COLORTERM, NO_COLOR  The terminal's colours. TERM=dumb implies --plain
    XDG_CONFIG_HOME, XDG_DATA_HOME  Replace ~/.config and ~/.local/share
exit_status_table =
    0  Success
    1  Bad input, such as an illegal move list, a damaged file or a mistake in the settings
    2  Bad usage

## Headings, commands and options

description_heading = Description
examples_heading = Examples
files_heading = Files
environment_heading = Environment
exit_status_heading = Exit status
usage_heading = Usage
commands_heading = Commands
arguments_heading = Arguments
options_heading = Options
overrides_heading = Settings for this run
about_help = Print help
about_version = Print the version
about_to = transcript, json, ggf, pgn, sgf, csv, or the last position as diagram or svg
about_json = Print JSON
about_difficulty = rated, easy, medium or hard
about_positions = One position a line: a move list, an OBF line, or - for the start. The default is standard input
about_all = Score every move
about_no_book = Do not use the opening book
about_cold = Clear the hash table before each position
about_contestant = A level, bot:COMMAND, nboard:COMMAND or gtp:COMMAND
about_opening_moves = Start with this many random, balanced moves
about_engine_depth = How deep an NBoard engine searches
about_level = beginner, easy, medium, hard, expert or master (the default)
about_plain = Play line by line, for pipes, dumb terminals and screen readers
about_guest = A cut-down game for guests, which writes no file
about_first = Who moves first: human, beginner, easy, medium, hard, expert, master, bot:COMMAND, nboard:COMMAND or gtp:COMMAND
about_second = Who moves second, from the same choices
about_size = The board: 4 to 16 and even for Reversi; 4x4 to 9x9 for Connect Four
about_moves = Moves to start with, such as f5d6c3 or 4453
about_seed = Replays the computer's choices below master
about_file = A path, the name of a saved game, or - for standard input
about_number = Which game of the file, from 1
about_game = reversi or connect4
about_depth = The number of moves
about_shell = bash, elvish, fish, powershell or zsh
about_config = Use this settings file
about_color = The terminal's colours: auto, truecolor, 256, 16 or none
about_ascii = Write only ASCII
about_no_animations = Turn every animation off
about_lang = The language: { $tags }
about_threads = The most threads for a search
about_memory = The most memory for a search
about_move_time = The time that master thinks for a move

## Bad usage

guest_needs_game = --kiosk goes only with reversi or connect4, and not with --plain
value_missing = { $argument } needs a value.
# (argument: &str, value: &str)
value_refused = { $argument } cannot be "{ $value }".
argument_unknown = unexpected argument "{ $argument }".
command_unknown = there is no command "{ $command }".
arguments_missing = missing { $arguments }.
# (one: &str, other: &str)
arguments_clash = { $one } does not go with { $other }.
argument_not_text = an argument is not UTF-8 text.
choices_are = Allowed: { $choices }.
# (least: u64, most: u64)
whole_numbers = Allowed: { $least } to { $most }
did_you_mean = Did you mean { $nearest }?
see_help = See --help.
error_prefix = error
warning_prefix = warning

# (subcommand: &str) if any
about-reversi = Start a game of Reversi
about-connect4 = Start a game of Connect Four
about-open = Open a game from a file
about-convert = Write every game of a file in another format
about-review = Judge every move of a game
about-learn = Learn a game in ten short lessons
about-puzzle = Solve puzzles that have exactly one right move
about-edit = Set up a position
about-explore = Show what was played in a position, in the library's games
about-repertoire = Print your own openings as PGN with variations
about-library = Add, list and remove the games that the explorer counts
about-serve = Host a club, where people play each other over SSH
about-club = Manage your club's accounts and back it up, also while it runs
about-solve = Find the exact score of each position in a list
about-analyse = Find the best move of each position in a list
about-match = Let two computer players play many games
about-engine = Be an engine or a bot for another program
about-perft = Count the move sequences of a given length
about-completions = Print completions for a shell
about-man = Print the manual page
