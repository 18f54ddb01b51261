my_openings = Meine Eröffnungen
my_openings_tip = Die fälligen Zugfolgen, die häufigsten zuerst. Neue kommen aus dem Studienmenü.
no_openings_yet = Du hast noch keine Eröffnungen für { $side }. Zeige eine Folge, die mit einem Zug dieser Seite endet, und nimm sie auf.
opening_added = Die Folge ist in deinen Eröffnungen für { $side }
left_own_openings = { $mv } verließ deine Eröffnungen für { $side }: Du spielst { $prepared }
met_no_opening = Deine Eröffnungen für { $side } kennen { $mv } nicht, nur { $prepared }
short_keep_opening = merken
about_repertoire_side = Nur die für diese Seite
