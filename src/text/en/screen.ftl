game_over_title = Game over
four_in_line = Four in a line
card_rematch = Rematch
card_next_level = Next: { $level }
no_higher_level = There is no higher level
# (discs: u32)
card_discs =
    { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    }
values_graph_title = Who is winning
discs_graph_title = Lead in discs
analysis_offer = { $key } shows the engine's values
proof_mark = On a small square: a proven lead
theme_of = { $game }: theme

guide_title = How to play
guide_level = Level: { $level }
guide_other_game = Play { $game }
short_level = level
short_game = game
short_rules = rules
idle_warning = Still there? Press a key, or the game closes soon.
idle_farewell = The game has closed, because no key was pressed for a while.
about_idle_timeout = End a kiosk after this many seconds without a key, or none
