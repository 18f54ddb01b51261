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

cause-no_home = ホームフォルダがありません
cause-not_a_file = ファイルではありません
cause-too_large = 上限の { $megabytes } MB を超えています
cause-exists = ファイルは既にあります
cause-foreign = flipfour が読めない内容のファイルなので、上書きしません
cause-many_games-unknown = 複数の対局があるファイルなので、上書きしません
cause-many_games-in_format = 複数の対局があるファイルなので、上書きしません。{ $format } でなら追記できます
cause-no_such_game = 番号は1から対局数の{ $games }までです
cause-no_name_on_windows = Windows では名前に < > : " | ? * や、CON などのデバイス名は使えません
cause-game = { $error }
cause-in_game = { in_game }
cause-unwritable = { $error }
cause-io-not_found = そのようなファイルやフォルダはありません
cause-io-denied = アクセス権がありません
cause-io-disk_full = ディスクに空きがありません
cause-io-read_only = ディスクが読み取り専用です
cause-io-in_place_of_folder = フォルダがあるべき場所にファイルがあります
cause-io-is_folder = フォルダです
cause-io-bad_name = 名前が長すぎるか、使えない名前です
cause-io-address_in_use = そのアドレスは使用中です
cause-io-address_not_here = このコンピュータのアドレスではありません
cause-io-other = { $description }

list_was_turned = 上下が逆の盤の手順なので、反転して読みました

too_many_moves = 1局は変化を含めて{ $limit }手までです

with_zero_based_hint = { $reason }。--zero-based で0から数えます
about_zero_based = 四目並べの列を0から数える

no_such_date = その日付はありません。2026-12-26 のように書いてください

read_fault-empty = 空です
read_fault-only_names = 名前だけのファイルです。棋譜は .wtb ファイルにあります
read_fault-damaged = 壊れています：{ $detail }
read_fault-newer_version = 新しい版の flipfour のファイルです（形式 { $version }）
read_fault-too_many_moves = 上限の{ $limit }手を超えています
read_fault-not_a_move = { $number }手目：「{ $text }」は着手ではありません
read_fault-columns_from_zero = { $number }手目が 0 ですが、列は1から数えます
read_fault-illegal = { $number }手目（{ $mv }）は打てません：{ $reason }
read_fault-out_of_turn = { $number }手目（{ $mv }）は打てません：相手の手番です
read_fault-other_board = { $cause }（{ $fits } の盤なら合う手順です。--size と --moves で指定してください）
read_fault-one_game_or_several = 1局とも複数の対局とも読めます。行をつなげるか、対局の間に空行を入れてください
read_fault-moves_or_score = 末尾の { $number } は着手ともスコアとも読めます。それか、その前の空白を消してください
read_fault-unevenly_spaced = "{ $text }" の数字は区切り方がそろっておらず、着手でないものがあるかもしれません。手順だけにするか、id,moves のような見出しを付けてください
read_fault-not_a_board = 局面が「盤全体、続いて手番」の形になっていません
read_fault-cut_short = 対局の途中で切れています
read_fault-unexpected = 「{ $text }」はここには書けません
read_fault-other_game = { $kind } は flipfour が扱わない種類のゲームです
read_fault-too_deep = 変化の入れ子が上限の{ $limit }段を超えています
read_fault-variation_after_end = 本譜の終わりの後に変化が続いています
read_fault-file_from_zero = { $line }行目に 0 があるので、このファイルは列を0から数えています。--zero-based で読めます
read_fault-from_zero_or_one = 列を1から数えると { $from_one }、0からなら { $from_zero } です。正しい方だけを指定してください
read_fault-two_readings = { $first } とも { $second } とも読めます。手順を1つだけ残すか、盤の上にゲーム名を書いてください
read_fault-move_number = { $number }手目がちょうど1つのマスに書かれていません
read_fault-packed = { $kind } ファイルです。先に展開してください
read_fault-spreadsheet = 表計算ファイル（xlsx、xls、ods）です。先に CSV で保存してください
read_fault-which_column = 手順の列を特定できません：{ $names }。--column NAME で選ぶか、列名を "moves" にしてください
read_fault-no_moves_column = 手順や盤面全体を含む列が表にありません。--column NAME で指定してください
read_fault-no_moves_key = 手順や盤面全体を含むキーが JSON にありません。キー名を "moves" にしてください
read_fault-no_such_column = 見出しに "{ $name }" という列がありません
read_fault-ragged_row = 行が見出しの{ $columns }列と合いません。引用符が抜けているかもしれません
read_fault-rounded = 表計算ソフトが手順を { $number } に丸めています。列を文字列にするか、手の間に空白を入れてください
read_fault-count = { $number } は棋譜ではなく手数か合計のようです。手順なら "1. 4 5" のように書いてください
read_fault-start_column = 手順が列 "{ $name }" の続きかもしれません。対局全体を1つの列に入れ、この列は削除するか名前を変えてください
read_fault-wrong_game-reversi = リバーシの棋譜です
read_fault-wrong_game-connect4 = 四目並べの棋譜です
read_fault-size = { $error }
read_fault-setup = { $error }

setup_error-no_room = { $square }には石を置けません
setup_error-floating = { $square }の石の下に何もありません
setup_error-wrong_turn = この石数では、その側の手番にはなりません

write_error-game-reversi = この形式ではリバーシを表せません
write_error-game-connect4 = この形式では四目並べを表せません。json か pgn を使ってください
write_error-board = この形式では { $size } の盤を表せません。json か pgn を使ってください
write_error-start_position = この形式では編集した局面を表せません。json か pgn を使ってください
write_error-reversed = この形式では、石の少ない方が勝ちというルールを表せません。json、ggf、pgn、sgf を使ってください
write_error-no_moves = この形式では着手のない対局を表せません
write_error-too_many_moves = { too_many_moves }

loss-variations = 変化は省かれます
loss-comments = コメントは省かれます
loss-resignation = 投了は省かれます
loss-marks = 着手の記号は省かれます
loss-ending = 終局の理由は省かれます
