status_title = Status
history_title = Moves
no_moves_yet = No moves yet
# (columns: u16, rows: u16)
window_too_small = Window too small: { $columns }×{ $rows } needed
new_game_title = New game
players_title = Players
settings_title = Settings
preview_title = Preview
move_dialog_title = Choose a move
move_prompt = Move:
not_in_list = That is not in the list
open_title = Open game
open_prompt = Name or path:
no_saved_games = No saved games yet. Type a path, such as ~/game.json.
enter_opens_path = Enter opens this path. Tab completes it.
# (place: usize, all: usize)
place_in_list = { $place } of { $all }
search_prompt = Search:
no_game_matches = No game matches. Search for a player, an event, a year or a #number.
variation_title = Moves: a variation
export_title = Export game
export_tip = Type a file name or a path. ↑ and ↓ choose the format.
short_format = format
ask_game_number = Which game? Type its number:
save_game_title = Save game as
save_settings_title = Save settings as
load_settings_title = Load settings
save_game_tip = Every game saves itself. This keeps a copy that later moves leave alone.
name_or_path_tip = Type a name, or a path with / or ~.
help_title = Help
keys_page = Keys
question_title = Please confirm
problem_title = Please note
ask_overwrite = { $path } exists already. Replace it?
ask_delete = Delete { $name } for good?
ask_resign = Resign this game for { $side }?
ask_reset = Reset every setting to its default?
ok_button = OK
cancel_button = Cancel
start_button = Start
open_button = Open
delete_button = Delete
save_button = Save…
load_button = Load…
reset_button = Reset
yes_button = Yes
no_button = No
not_a_terminal = the full-screen game needs a terminal. Over SSH, use ssh -t. For pipes and scripts, use --plain.
# (games: usize, unreadable: usize)
game_count =
    { $unreadable ->
        [0] { $games } games
       *[other] { $games } games, { $unreadable } unreadable (search !)
    }

## Games and players, in a line each

human_in_brief = A person at this keyboard.

# (level: game::Level) for game::Level::ALL
level_in_brief-beginner = The computer, for your first games.
level_in_brief-easy = The computer, seeing only the obvious.
level_in_brief-medium = The computer, for a casual game.
level_in_brief-hard = The computer, for practised players.
level_in_brief-expert = The computer, for strong players.
level_in_brief-master = The computer at full strength.

# (game: game::Game) for game::Game::ALL
game_in_brief-reversi = Trap the other side's discs to flip them. Most discs wins.
game_in_brief-connect4 = Drop discs into the columns. Four in a line wins.
