guest_not_set_up = Ce jeu est mal configuré. Son hôte en verra la raison en le lançant sans --kiosk.
you_win = Vous gagnez !
short_more = suite
nothing_is_cut = Rien n'est coupé
