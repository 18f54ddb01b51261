guest_not_set_up = Dieses Spiel ist nicht richtig eingerichtet. Wer es betreibt, sieht den Grund beim Start ohne --kiosk.
you_win = Du gewinnst!
short_more = mehr
nothing_is_cut = Nichts ist gekürzt
