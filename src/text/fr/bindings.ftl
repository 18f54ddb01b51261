bindings_tip = Les changements valent après OK, que Tab permet d'atteindre.
bindings_no_key = aucune
bindings_press = Appuyez sur la nouvelle touche.
bindings_fixed = { $key } ne peut pas être attribuée. Appuyez sur une autre touche.
bindings_clash = { $key } est la touche de « { $holder } ». La donner à « { $action } » ?
bindings_menu_needs_key = Le menu doit garder une touche. Donnez-lui-en d'abord une autre.
bindings_are_reset = Voici les touches par défaut. OK les conserve.
bindings_short_add = ajouter
