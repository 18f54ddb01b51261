my_openings = My openings
my_openings_tip = The lines that are due, the likeliest first. Add lines from the Study menu.
no_openings_yet = You have no openings for { $side } yet. Show a line that ends with a move of that side, and add it.
opening_added = The line is in your openings for { $side }
opening_removed = The line is no longer in your openings for { $side }
no_opening_ends_here = No line of your openings ends here. Show one up to its last move.
# (mv: &str, side: &str, prepared: &str)
left_own_openings = { $mv } left your openings for { $side }: you play { $prepared }
# (mv: &str, side: &str, prepared: &str)
met_no_opening = Your openings for { $side } do not expect { $mv }, only { $prepared }
short_keep_opening = keep
about_repertoire_side = Only those for this side
