about_effort = 検討の深さ：quick、normal、deep のいずれか。保存済みの検討があっても計算し直す
about_review_all = ファイルのすべての対局を検討する
about_review_player = ファイルにあるこの対局者の全対局から、損の多い点を示す
review_needs_a_choice = ファイルに複数の対局があります。--number で選ぶか、--all ですべて検討してください
reviewed_games = { $all }局中{ $done }局を検討しました
game_heading = 第{ $number }局
no_such_player = 「{ $name }」の対局はありません
several_players = 「{ $name }」に当てはまる対局者が複数います：{ $names }
no_such_effort = 深さは簡易、標準、詳細のいずれかです。
made_with = 深さ：{ $effort }（flipfour { $version }）
made_earlier = 以前の flipfour が時間制限つきで作成

effort-quick = 簡易
effort-normal = 標準
effort-deep = 詳細

review_queued = 順番待ち：{ $place }番目
short_effort = 深さ
effort_is = 深さ：{ $effort }

## How sure an analysis is

analyse_to_end_offer = { $key } で読み切るまで続行
analysing_to_end = 読み切るまで解析中…
certainty-book = 定石
certainty-estimate = 推定
certainty-likely = ほぼ確実
certainty-exact = 確定

## What costs a player most

costs_of = { $name }の損が多い点
costs_by_idea = テーマ別
costs_by_phase = 局面別
costs_by_opening = 定石別
costs_share = 割合
costs_errors = 悪手
costs_games = 対局
costs_no_idea = 特定のテーマなし

phase-opening = 序盤
phase-midgame = 中盤
phase-endgame = 終盤
