side_to_move = { $side }の番
wins = { $side }の勝ち
draw = 引き分け
passes = { $side }はパス
resigns = { $side }が投了
unfinished = 未終局
disc_count = { $first }石対{ $second }石
series_score = 通算 { $first }–{ $second }
series_draws = { $draws }分
you = あなた
versus = { $first } 対 { $second }
thinking = 考え中…
thinking_at = 考え中、深さ{ $depth }
seeking_hint = ヒントを探しています…
hint_is = ヒント：{ $mv }
opening_is = 定石：{ $name }
paused = 一時停止中
resumed = コンピュータが再開します
nothing_to_undo = 戻せる手がありません
nothing_to_redo = 進める手がありません
sides_swapped = 先後を入れ替えました
nobody_to_resign = 投了できるのは人だけです
key_still_held = 先にキーを離してください
computer_failed = コンピュータのエラー：{ $reason }
column = { $column }列目
pass = パス
past_move = 過去の局面：{ $shown }/{ $all }手
undone_move = 待った：{ $shown }/{ $all }手
variation_move = 変化：{ $shown }/{ $all }手
back_to_game = { $key } で対局に戻る
rematch_offer = { $key } で再戦
board_full = 盤が埋まりました

## Why a move is refused

illegal_game_over = 対局は終わっています
illegal_wrong_game = { $mv }はこのゲームの手ではありません
illegal_off_board = { $square }は盤の外です
illegal_occupied = { $square }には石があります
illegal_no_flips = { $square }では石を返せません
illegal_pass = 打てるときはパスできません
illegal_no_such_column = { $column }列目はありません
illegal_column_full = { $column }列目はいっぱいです
computers_turn = あなたの番ではありません

## Players, games and colours

seat-human = 人間
seat-computer = { $level }
seat-external = 外部

level-beginner = 入門
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 達人
level-master = 名人

game-reversi = リバーシ
game-connect4 = 四目並べ

hue-red = 赤
hue-orange = 橙
hue-yellow = 黄
hue-green = 緑
hue-cyan = 水色
hue-blue = 青
hue-purple = 紫
hue-pink = 桃色
hue-brown = 茶
hue-white = 白
hue-grey = 灰色
hue-black = 黒

fact-flips = { $count }石返す
fact-lands = { $row }段目に入る
fact-wins = 勝ち
fact-draws = 引き分けで終局
fact-loses = 負けで終局
fact-takes_corner = 隅を取る
fact-gives_corner = 隅{ $corner }を与える
fact-forces_pass = パスさせる
fact-blocks_four = リーチを止める
fact-allows_four = { $column }列目の四目を許す
fact-double_threat = ダブルリーチ

reason-misses_four = { $column }列目の四目を逃す
reason-allows_double_threat = { $column }列目のダブルリーチを許す
reason-misses_corner = 隅{ $corner }を取り逃す
reason-more_replies = 相手の手数が{ $better }でなく{ $played }になる
reason-win_to_loss = 勝ちが負けになる
reason-win_to_draw = 勝ちが引き分けになる
reason-draw_to_loss = 引き分けが負けになる
reason-slower_win = 勝ちが遅くなる
reason-quicker_loss = 負けが早まる
reason-looks_weaker = やや劣る
reason-allows_four = { fact-allows_four }
reason-gives_corner = { fact-gives_corner }
reason-costs_discs-exactly = { $discs }石損
reason-costs_discs-about = 約{ $discs }石損
