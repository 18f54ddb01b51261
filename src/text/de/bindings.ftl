bindings_tip = Änderungen gelten erst mit OK. Tab führt dorthin.
bindings_no_key = keine Taste
bindings_press = Drück die neue Taste.
bindings_fixed = { $key } lässt sich nicht vergeben. Drück eine andere Taste.
bindings_clash = { $key } ist die Taste für "{ $holder }". Stattdessen für "{ $action }" verwenden?
bindings_menu_needs_key = Das Menü muss eine Taste behalten. Gib ihm erst eine andere.
bindings_are_reset = Das sind die Standardtasten. OK übernimmt sie.
bindings_short_add = weitere Taste
