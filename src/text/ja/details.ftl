## What a parser of TOML or JSON has found. In English its own words are shown.

detail-cut = 途中で終わっています
detail-twice = 同じ項目が2つあります
detail-missing = { $name } がありません
detail-unquoted = 文字列は " で囲んでください
detail-deep = 入れ子が深すぎます
detail-value = 値が正しくありません
detail-unexpected = 書き方に誤りがあります
detail_place = { $line }行目、{ $column }文字目
