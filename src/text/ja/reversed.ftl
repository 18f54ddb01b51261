reversed_reversi = 負けリバーシ
fewest_discs_win = 少ない方が勝ち
reversed_in_brief = 相手の石を挟んで返します。石の少ない方が勝ちです。
reversed_ending = 少なくとも1石は返さなければなりません。返せる手があれば必ず打ち、なければパスです。両者とも打てなくなったら、石の少ない方が勝ちです。
reversed_corners_tip = 隅は避けましょう。隅の石は二度と返されず、最後まで残ります。相手が隅に打つしかないように仕向けましょう。
reversed_mobility_tip = 打てる手を多く残し、空きマスに接する石はなるべく返さないようにしましょう。
reversed_corner_taken = { $mv }は隅を取ってしまいます。隅の石は二度と手放せません。
about_reversed = リバーシ：石の少ない方が勝ち
reversed_needs_reversi = --reversed は石の少ない方を勝ちにするものなので、reversi 専用です
words_for_reversed = 3, 負けリバーシ, 負けオセロ
no_engine_plays = { $is_reversed ->
    [true] NBoard と GTP のエンジンには、石の少ない方が勝ちというルールを伝えられません。bot:コマンド なら可能です
   *[false] NBoard と GTP のエンジンはリバーシ専用です。bot:コマンド ならどのゲームも打てます
}
no_handicap_in = { $is_reversed ->
    [true] 負けリバーシでは隅が不利になるので、ハンデはありません
   *[false] --handicap は隅を与えるものなので、reversi 専用です
}
