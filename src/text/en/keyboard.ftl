## The palette, the help by task, and moves in advance

help_here = On this screen
help_arrows = Move the cursor
help_type_square = Play a square by its name
nothing_matches = Nothing matches.
palette_title = Commands, settings and moves
palette_play = Play { $move_name }
short_commands = commands
ask_one_move = Let the computer play the next move?
ask_swap_sides = Swap sides in this game?
ask_next_level = Change to the next level in this game?
premove_waits = Next move: { $move_name } (waiting)
premove_dropped = Your waiting move was not played: { $reason }
short_take_back = take it back
no_such_square = There is no square { $name }
first_square_tip = Type a square, such as { $square }, or use the arrows. Then Enter.
first_column_tip = Press a column's digit, or use the arrows and Enter.

lobby_short_lobby = lobby
lobby_help_title = Lobby
# (topic: &str)
lobby_help-doors = Open that item of the lobby's menu
lobby_help-panes = Go to the next list: the games, who is here, the leaders
lobby_help-rows = Select in the list
lobby_help-choose = Take an offer, open or watch a game, show a player
lobby_help-dismiss = Decline a challenge, or withdraw your offer
lobby_help-home = Back to the lobby's menu
lobby_help-copy = Copy your invitation's line
