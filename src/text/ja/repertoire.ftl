my_openings = 自分の定石
my_openings_tip = 復習の時期が来た進行を、出やすい順に出します。研究メニューから追加できます。
no_openings_yet = { $side }の定石はまだありません。その側の手で終わる進行を表示して追加してください。
opening_added = { $side }の自分の定石に入れました
left_own_openings = { $mv }で{ $side }の自分の定石を外れました。用意した手は{ $prepared }です
met_no_opening = { $side }の自分の定石に{ $mv }はありません。用意があるのは{ $prepared }です
short_keep_opening = 登録
about_repertoire_side = この側の定石だけ
