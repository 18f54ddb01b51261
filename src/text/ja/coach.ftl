analysing = 解析中…
best_is = 最善：{ $mv }、{ $value }
best_line = 深さ{ $depth }：{ $moves }
proven_line = 進行：{ $moves }
review_title = 検討
reviewing = 検討中 { $done }/{ $all }
review_offer = { $key } で対局を検討
review_first = 先に { $key } で対局を検討してください
review_not_ready = 検討はまだ終わっていません
leave_review_first = ここから打つには { $key } で検討を終えます
no_mistakes = 悪手はありません
better_is = 最善は{ $mv }、{ $value }
decided_by = 勝負の分かれ目：{ $mv }
this_decided = この手で勝負が決まりました
accuracy = 正確度
retry_title = 打ち直し
find_better = { $mv }より良い手を探しましょう
retry_leaves = { $key } で検討に戻る
marks_title = 記号
flips_mark = 棋譜：その手で3石返した
verdict_marks = 検討：疑問手、悪手、大悪手
hint_marks = 盤上：ヒント、より良い手
estimate_marks = 解析：評価値、読み切った石差、引き分け
win_marks = 解析：2手で勝ち、6手で負け
copied_as_pgn = PGN でクリップボードに送りました（端末が対応していれば）
statistics_title = 成績
won_drawn_lost = 勝ち   引分  負け
no_statistics = コンピュータとの対局を終えると、ここに成績が出ます。
reading_games = 棋譜を読み込み中…
no_variation = ここから分かれる変化はありません
not_in_variation = これが本譜です
made_main_line = この変化を本譜にしました
ask_delete_variation = { $mv }以降の変化を削除しますか？
copied = クリップボードに送りました：{ $moves }

## What a move leads to

wins_in = { $moves }手で勝ち
loses_in = { $moves }手で負け
forecast_draw = 引き分け
exactly = { $discs } 確定
about_even = ほぼ互角
roughly = 約{ $value }
short_wins_in = W{ $moves }
short_loses_in = L{ $moves }
short_best = 最善

## Why a move is worse than the best

## Which level to play next

## Verdicts

verdict-best = 最善
verdict-good = 次善
verdict-inaccuracy = 疑問手
verdict-mistake = 悪手
verdict-blunder = 大悪手

advice-move_up = よく勝てています。{ $level }に上げましょう。
advice-move_down = 苦戦しています。{ $level }に下げましょう。
advice-stay = { $level }で続けましょう。
advice-play_more = { $level }と3局打つと、おすすめが出ます。
