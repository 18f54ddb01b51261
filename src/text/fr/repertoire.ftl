my_openings = Mes ouvertures
my_openings_tip = Les suites à revoir, les plus probables d'abord. Ajoutez-en par le menu Étude.
no_openings_yet = Vous n'avez pas encore d'ouverture pour { $side }. Affichez une suite qui finit par un coup de ce camp, et ajoutez-la.
opening_added = La suite est dans vos ouvertures pour { $side }
left_own_openings = { $mv } a quitté vos ouvertures pour { $side } : vous jouez { $prepared }
met_no_opening = Vos ouvertures pour { $side } ne prévoient pas { $mv }, seulement { $prepared }
short_keep_opening = garder
about_repertoire_side = Seulement celles de ce camp
