wins_on_time = 時間切れで{ $side }の勝ち
out_of_time = 時間切れです
by_agreement = 合意による
has_left = { $side }が退席しました
abandoned = 中止

time_left = 残り時間：{ $first }、{ $second }
clocks_paused = 時計は止まっています。「再開」で動きます。
about_clock = 時計を使う：5+3 のように分 + 1手ごとの加算秒、または none
little_time = { $side }の残り時間はわずかです

opponents_turn = あなたの番ではありません
not_yours_to_do = この対局ではその操作はできません
no_offer = 提案はありません
