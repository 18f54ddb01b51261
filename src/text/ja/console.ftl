console_welcome = 着手か「ヘルプ」を入力してください。
plays = { $side }が{ $mv }に打ち、{ $flipped }を返しました。
drops = { $side }が{ $column }列目の{ $row }段目に落としました。
legal_moves = 打てる手：{ $moves }
not_understood = 「{ $input }」は着手でもコマンドでもありません。{ $example } のような着手か「ヘルプ」を入力してください。
line_too_long = 入力の1行が上限の{ $limit }バイトを超えています
ask_game = どのゲームにしますか？ 1 はリバーシ、2 は四目並べ、3 は負けリバーシ、Enter は{ $usual }：
no_such_game = 「{ $name }」というゲームはありません。reversi、connect4、reversed のどれかです。
last_move_was = 直前の手：{ $sentence }
ask_name = 保存する名前かパスは？
yes_or_no = （はい／いいえ）
not_saved = 保存しませんでした。
console_game_over = 「新規」で再戦します。「待った」「終了」も使えます。
console_paused = 一時停止中です。「再開」でコンピュータが続けます。
console_in_variation = これは変化です。「本譜」でこれを本譜にします。
move_undone = 1手戻しました。
move_redone = 1手進めました。
console_commands =
    {"  "}盤面           board    盤面をもう一度表示する
    {"  "}候補           moves    打てる手とその結果を並べる
    {"  "}ヒント         hint     良い手を尋ねる
    {"  "}考え方         idea     着眼点を尋ねる。続くヒントには理由が付く
    {"  "}解析 [確定]    analyse  全部の手を評価する（確定は読み切るまで）
    {"  "}検討           review   悪手と教訓を聞く（簡易、詳細を付けると再検討）
    {"  "}登録           keep     ここまでの進行を自分の定石に加える
    {"  "}解除           forget   ここまでの進行を自分の定石から外す
    {"  "}練習 [1|2]     drill    先手か後手の自分の定石を練習する
    {"  "}レッスン [N]   learn    レッスンを受ける
    {"  "}問題 [テーマ]  puzzle   問題を解く
    {"  "}待った         undo     1手戻す
    {"  "}進む           redo     戻した手をもう一度打つ
    {"  "}本譜           main     この変化を本譜にする
    {"  "}棋譜           history  ここまでの手を並べる
    {"  "}保存 [名前]    save     名前かパスを付けてコピーを残す
    {"  "}新規 [ゲーム]  new      再戦する。reversi か connect4 も選べる
    {"  "}投了           resign   この対局を投了する
    {"  "}停止           pause    時計とコンピュータを止める
    {"  "}再開           go       コンピュータに打たせる
    {"  "}ルール         rules    ルールを説明する
    {"  "}ヘルプ         help     この一覧を表示する
    {"  "}終了           quit     終了する。対局は残る

how_to_move-reversi = f5 のようにマスを入力して石を打ちます。+ は打てるマスです。ほかのコマンド：
how_to_move-connect4 = 4 のように列を入力して石を落とします。ほかのコマンド：

## What may be typed: lower case, no spaces, parted by commas. Every language works at once.

words_for_command-board = 盤面, 盤
words_for_command-moves = 候補
words_for_command-hint = ヒント, ひんと
words_for_command-idea = 考え方
words_for_command-review = 検討
words_for_command-keep = 登録
words_for_command-forget = 解除
words_for_command-drill = 練習
words_for_command-analyse = 解析
words_for_command-learn = レッスン
words_for_command-puzzle = 問題, パズル
words_for_command-next = 次, 次へ, つぎ
words_for_command-undo = 待った, 戻る, 戻す, まった
words_for_command-redo = 進む, 進める
words_for_command-history = 棋譜
words_for_command-save = 保存
words_for_command-new = 新規, 再戦
words_for_command-resign = 投了
words_for_command-pause = 停止, 一時停止
words_for_command-main = 本譜
words_for_command-go = 再開
words_for_command-rules = ルール
words_for_command-help = ヘルプ, へるぷ
words_for_command-quit = 終了
words_for_command-yes = はい

words_for_game-reversi = 1, リバーシ, オセロ
words_for_game-connect4 = 2, 四目並べ, 四目, コネクトフォー
