bindings_tip = 変更は OK で確定します。Tab で OK に移れます。
bindings_no_key = なし
bindings_press = 新しいキーを押してください。
bindings_fixed = { $key } は割り当てられません。別のキーを押してください。
bindings_clash = { $key } は「{ $holder }」のキーです。「{ $action }」に割り当て直しますか？
bindings_menu_needs_key = メニューにはキーが必要です。先に別のキーを割り当ててください。
bindings_are_reset = 初期値のキーです。OK で確定します。
bindings_short_add = キーを追加
