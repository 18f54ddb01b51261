saved_to = { $path } に保存しました
in_game = 第{ $number }局：{ $reason }
number_needed = ファイルに複数の対局があります。--number で選んでください
settings_loaded = 設定を読み込みました
taken_over = この対局は別のウィンドウで続いています。ここで打つとコピーになります。
saved_as_copy = この対局は別のウィンドウで進んだため、こちらはコピーになりました。
cannot_resume = 前回の対局を再開できません。ファイルはそのまま残します。
unreadable = 読めません
saving_failed_because = 保存に失敗：{ $cause }
ask_append = { $path } には複数の対局があるため上書きしません。この対局を { $format } で追記しますか？
ask_delete_current = { $name } は今打っている対局です。削除しますか？ 次の手を打たなければ完全に失われます。
pasted_text = 貼り付けた文字列

## A date and time, as strftime takes it

date_layout = %Y/%m/%d %H:%M

## Why a file cannot be used

file_no_home = ホームフォルダがありません
file_not_a_file = ファイルではありません
file_too_large = 上限の { $megabytes } MB を超えています
file_exists = ファイルは既にあります
file_foreign = flipfour が読めない内容のファイルなので、上書きしません
file_many_games = 複数の対局があるファイルなので、上書きしません
file_many_games_in = 複数の対局があるファイルなので、上書きしません。{ $format } でなら追記できます
file_no_such_game = 番号は1から対局数の{ $games }までです
file_not_found = そのようなファイルやフォルダはありません
file_permission_denied = アクセス権がありません
file_disk_full = ディスクに空きがありません
file_read_only = ディスクが読み取り専用です
file_in_place_of_folder = フォルダがあるべき場所にファイルがあります
file_is_folder = フォルダです
file_bad_name = 名前が長すぎるか、使えない名前です
address_in_use = そのアドレスは使用中です
address_not_here = このコンピュータのアドレスではありません

## Why a game cannot be read

read_empty = 空です
read_only_names = 名前だけのファイルです。棋譜は .wtb ファイルにあります
read_damaged = 壊れています：{ $detail }
read_newer_version = 新しい版の flipfour のファイルです（形式 { $version }）
read_too_many_moves = 上限の{ $limit }手を超えています
read_not_a_move = { $number }手目：「{ $text }」は着手ではありません
read_columns_from_zero = { $number }手目が 0 ですが、列は1から数えます
read_illegal = { $number }手目（{ $mv }）は打てません：{ $reason }
read_out_of_turn = { $number }手目（{ $mv }）は打てません：相手の手番です
read_other_board = { $cause }（{ $size } の盤なら合う手順です。--size と --moves で指定してください）
read_one_game_or_several = 1局とも複数の対局とも読めます。行をつなげるか、対局の間に空行を入れてください
read_moves_or_score = 末尾の { $number } は着手ともスコアとも読めます。それか、その前の空白を消してください
read_not_a_board = 局面が「盤全体、続いて手番」の形になっていません
read_cut_short = 対局の途中で切れています
read_unexpected = 「{ $text }」はここには書けません
read_other_game = { $kind } は flipfour が扱わない種類のゲームです
read_too_deep = 変化の入れ子が上限の{ $limit }段を超えています
read_variation_after_end = 本譜の終わりの後に変化が続いています
read_file_from_zero = { $line }行目に 0 があるので、このファイルは列を0から数えています。--zero-based で読めます
read_from_zero_or_one = 列を1から数えると { $from_one }、0からなら { $from_zero } です。正しい方だけを指定してください
read_two_readings = { $first } とも { $second } とも読めます。手順を1つだけ残すか、盤の上にゲーム名を書いてください
read_move_number = { $number }手目がちょうど1つのマスに書かれていません
read_wrong_game-reversi = リバーシの棋譜です
read_wrong_game-connect4 = 四目並べの棋譜です
list_was_turned = 上下が逆の盤の手順なので、反転して読みました
setup_no_room = { $square }には石を置けません
setup_floating = { $square }の石の下に何もありません
setup_wrong_turn = この石数では、その側の手番にはなりません

## What a format cannot hold

format_lacks_board = この形式では { $size } の盤を表せません。json か pgn を使ってください
format_lacks_start_position = この形式では編集した局面を表せません。json か pgn を使ってください
format_needs_moves = この形式では着手のない対局を表せません
variations_left_out = 変化は省かれます
comments_left_out = コメントは省かれます
marks_left_out = 着手の記号は省かれます
ending_left_out = 終局の理由は省かれます
too_many_moves = 1局は変化を含めて{ $limit }手までです
resignation_left_out = 投了は省かれます

format_lacks_game-reversi = この形式ではリバーシを表せません
format_lacks_game-connect4 = この形式では四目並べを表せません。json か pgn を使ってください

with_zero_based_hint = { $reason }。--zero-based で0から数えます
about_zero_based = 四目並べの列を0から数える

file_no_name_on_windows = Windows では名前に < > : " | ? * や、CON などのデバイス名は使えません
no_such_date = その日付はありません。2026-12-26 のように書いてください
