about_explore_moves = その局面までの手順
about_explore_player = この対局者の棋譜だけを数える。名前の一部でよい
about_explore_years = この年だけを数える。例：1997、1990-1999、2010-
years_wanted = 1997、1990-1999、2010- のように年か期間を指定してください

## The explorer

about_edit_file = このファイルの最終局面から始める
about_opening = この名前の定石から始める。例：Tiger
about_openings = このファイル（XOT など）からランダムに選んだ進行で始める
no_such_opening = このゲームに { $name } という定石はありません。
no_line_fits = { $board } の初期局面からの進行がありません
study_needs_screen = これには全画面が必要です
explorer_title = 棋譜検索
games_heading = 局数
score_heading = { $side }の勝率
value_heading = 評価
no_game_here = この局面の棋譜はありません。追加するには：flipfour library add ファイル
player_as = { $player }（{ $side }番）
filter_title = 絞り込み
filter_tip = 名前は一部で構いません。年は 1997、1990-1999、2010- のように書きます。
player_label = 対局者
side_label = 手番
either_side = どちらでも
years_label = 年
left_known_paths = { $mv }で前例を離れました。多いのは{ $usual }（{ $games }局中{ $usual_games }局）
visit_leaves = { $key } で戻る

## The editor

editor_title = 局面編集
editor_tip = Enter かクリックでマスを変えます。盤面図の貼り付けもできます。
empty_count = 空き{ $squares }
tool_turn = 手番
tool_play = 対局
tool_analyse = 解析
tool_solve = 完全読み
tool_save = 保存…
tool_export = 書き出す…
tool_clear = 盤を空にする
tool_reset = 初期配置
tool_game = ゲーム
tool_size = 大きさ
refused_position = 実戦では現れない局面です。{ $reason }
paste_refused = 貼り付けた文字列は局面ではありません：{ $reason }
copied_diagram = 盤面図をクリップボードに送りました（端末が対応していれば）
impossible_floating = { $column }列目{ $row }段目の石が浮いています
impossible_counts = { $first }石対{ $second }石では{ $side }の番になりません
impossible_played_on = { $side }が4つ並べた後にも石が打たれています
impossible_order = 交互に打ってもこの形には積めません
impossible_centre = { $square }は中央なので、空きにはなりません
impossible_detached = { $square }が中央の石とつながっていません
solving_position = 完全読み中…
solving_between = 完全読み中：{ $lower }から{ $upper }の間…
solving_margin = { $result }。差を読んでいます…
solved_position = 読み切り：{ $standing }。最善は{ $mv }
export_position_title = 局面を書き出す
export_position_tip = .svg で終わるパスには手順入りの棋譜図を、それ以外には文字の盤面図を書きます。

## Entering and annotating a game

sheet_title = 棋譜入力
sheet_tip-reversi = f5d6c3… のように続けて入力します。パスは不要です。
sheet_tip-connect4 = 4453… のように列を続けて入力します。
ask_drop_sheet = 入力した手順を破棄しますか？
moves_were_turned = 向きの違う盤の手順だったので、回転して合わせました
one_move_only = ここでは1手ずつ入力してください
wrong_move_title = 誤った手
board_before_it = 盤はその直前の局面です。{ $headline }。
use_reading_button = そう読む
keep_moves_button = { $moves }手目まで残す
details_title = 対局の情報
event_label = 大会
date_label = 日付
result_label = 結果
reason_label = 終局の理由
result_wanted = 結果は、{ $side }の勝ちなら 1-0、ほかに 0-1、1/2-1/2、または 34-30 のような石数です。
too_many_discs = 盤は{ $squares }マスしかありません。
board_decides = 最後まで打たれた対局なので、結果は盤面で決まります。
resigning_loses = 投了した側は負けになります。
comment_on = { $mv }へのコメント
comment_on_game = 対局へのコメント
comment_label = 本文
mark_tip = 記号を付けるには、先頭に !  ?  !!  ??  !?  ?! を書きます

## The lines of the analysis

analysis_title = { $certainty } · 深さ{ $depth } · 空き{ $empty }
step_in_button = たどる
keep_line_button = 変化として残す
line_kept = 進行を変化として残しました
analyse_first = 解析を始めました。まもなく進行が出ます

## The drill, and openings to start from

drill_as = { $side }番で定石を練習
opening_as = { $side }番で定石から始める
other_side_button = 手番を替える
file_item = ファイルから…
all_lines = 全{ $lines }進行
random_line = この{ $lines }進行からランダムに
no_opening_matches = 該当する定石がありません。
lines_file_title = 定石のファイル
lines_file_tip = どの棋譜ファイルでも使えます。1行に1つの定石か、変化付きの棋譜です。
nothing_to_drill = これらの進行に{ $side }の手はありません。
drill_title = 定石練習
drill_of = 定石練習：{ $name }
drill_partner = 定石
lines_done = 習得 { $done }/{ $lines }
play_the_line = { $name }の進行を打ちましょう
not_in_line = { $mv }ではありません
line_goes_on = この進行の次の手は{ $mv }です
other_named_line = { $mv }も好手（{ $name }）ですが、この進行は別の手です
other_unnamed_line = { $mv }は別の進行の手です。この進行は別の手です
line_right = 最後まで正解です
line_comes_back = これが正しい進行です。また出題します
drill_done =
    { $missed ->
        [0] 全問正解で終了です
       *[other] 終了。間違えた{ $missed }進行は次回、最初に出します
    }

## The footer

short_back = 戻る
short_games = 棋譜
short_filter = 絞り込み
short_remove = 取り除く
short_tools = ツール
short_accept = そう読む
short_done = 完了
short_numbers = 手順
short_another = 別の練習
short_next_line = 次の進行
short_show_move = 答え
short_other_side = 手番を替える
short_step_in = たどる
short_keep_line = 変化として残す
short_lines = 進行
short_comment = コメント

## The nearest legal reading of a list

repair_replaced = { $number }手目は{ $written }でなく{ $meant }かもしれません
repair_swapped = { $meant }は{ $written }の前の{ $number }手目かもしれません
repair_left_out = { $number }手目の{ $meant }が抜けているかもしれません
repair_surplus = { $number }手目（{ $written }）は余分かもしれません
repair_reaches = { $repair }。その場合は{ $moves }手まで成立します
holds_other_board = { $board } の局面です
proven_win = 勝ち（差はまだ不明）
short_proven_win = 勝
number_of_games = { $games }局

termination-resignation = 投了
termination-time = 時間切れ
termination-agreement = 合意
termination-abandonment = 退席
termination-board = 記載なし

lines_error-file = { $error }
lines_error-no_moves = ファイルに着手がありません。
lines_error-too_many = ファイルの進行が{ $most }を超えています。
