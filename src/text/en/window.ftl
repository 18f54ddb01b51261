guest_not_set_up = This game is not set up correctly. Its host sees why by starting it without --kiosk.
you_win = You win!
short_more = more
nothing_is_cut = Nothing is cut off
