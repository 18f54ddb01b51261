bindings_tip = Changes count once you press OK, which Tab leads to.
bindings_no_key = no key
bindings_press = Press the new key.
bindings_fixed = { $key } cannot be given to an action. Press another key.
# (key: &str, holder: &str, action: &str)
bindings_clash = { $key } is the key for "{ $holder }". Give it to "{ $action }" instead?
bindings_menu_needs_key = The menu must keep a key. Give it another one first.
bindings_are_reset = These are the default keys. OK keeps them.
bindings_short_add = add a key
