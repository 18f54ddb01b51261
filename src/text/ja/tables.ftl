result_contradicted = 対局{ $first }：記載の結果が手順と合いません。該当する対局の数：{ $games }
about_column = 表のうち手順が入っている列
about_analyse_depth = この手数だけ先を読む。答えは毎回同じ
about_analyse_time = 1局面あたりの時間。既定はコンピューターの1手の時間
positions_answered = 局面数：{ $positions }
about_explore_side = その対局者の手番：first か second
