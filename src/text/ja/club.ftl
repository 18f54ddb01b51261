phrase-hello = こんにちは！
phrase-good_luck = よろしくお願いします
phrase-nice_move = いい手ですね
phrase-oops = しまった
phrase-one_moment = 少々お待ちください
phrase-good_game = いい対局でした
phrase-thanks = ありがとうございました
phrase-bye = お先に失礼します

club_rated =
    { $rated ->
        [true] レート戦
       *[false] フリー
    }
club_no_clock = 時間無制限
club_way_back = 戻るには：

club_accept_key = { $key } で受けます。
club_no_challenge = 申し込みはありません
