no_idea_found = 最善の応手をたどると、{ $mv }は{ $better }に劣ります。
fine_point = 微差
fine_point_note = 完璧に打たれたときだけ響く手です。
fine_point_mark = 検討：完璧に打たれたときだけ響く誤り
error_marks = 盤上：打った手、注目するマス
opening_move = 序盤
then_follows = 続く進行：{ $moves }。
better_then_follows = { $better }なら：{ $moves }。
takeaway_for = { $side }の教訓：{ $idea }（{ $moves }）。
lost_to = { $side }の敗着は { $mv }
takeaway_named = { $side }の教訓：{ $idea }
the_best_move = 最善手
frame_before = x は打った手、! はより良い手
frame_played = { $mv }の後の進行
frame_better = 代わりに{ $mv }なら
about_review_to = 検討の記号、コメント、進行を付けて棋譜を出力する：pgn か sgf
costliest_ideas =
    { $games ->
        [0] 対局を検討すると、損の多いテーマが分かります。
       *[other] 検討した直近{ $games }局で損が多かったテーマ：
    }
habit_errors = { $errors }回
trend_improving = 改善中
trend_steady = 変化なし
trend_worsening = 悪化中
corners =
    { $corners ->
        [0] なし
       *[other] { $corners }子局
    }
handicap_tip = 先手がこの数の隅を持って始めます。
handicap_needs_reversi = --handicap は隅を与えるものなので、reversi 専用です
about_handicap = リバーシ：先手が1から4個の隅を持って始める
guard_tip = 危険な手や大悪手を警告します。自動では下位2レベルが相手のときだけです。
take_back_offer = { $key } でその手を戻せます。
hint_move_offer = もう一度 { $key } で手を表示
hint_idea = 考え方：{ $advice }
hint_without_idea = ここでは決め手となる考え方はありません。
hint_compare = 比較：{ $sentence }
threat_of_four = 注意：{ $opponent }が{ $square }で4つ並べようとしています。
threat_of_double = 注意：{ $opponent }は{ $square }でダブルリーチをかけられます。
threat_of_corner = 注意：{ $opponent }は隅{ $square }を取れます。

## After the mark { }, in the review and in exercises

marked-named = 注目するマス
marked-gained = 相手に増えた手
marked-lost = 失った手
marked-replies = 相手の打てる手
marked-exposed = 壁になった石
marked-flipped = 余分に返した石
marked-safe = 確定石になる石
marked-kept = 失う石
marked-hole = 空きの領域
marked-four = 4つ並ぶマス

## Advice takes one line of 78 columns under the board, and a finding two.
## Each idea: its name, how it shows in a position, and what to do about it

idea_name-wipe-out = 全滅
idea_found-wipe-out =
    { $missed ->
        [true] { $mv }は勝ちを逃しています。{ $better }の後、{ $square }で{ $opponent }の石を全部返せました。
       *[false] { $mv }の後、{ $opponent }の{ $square }で{ $mover }の石が全部返され、終局します。
    }
idea_advice-wipe-out = 石がなくなれば負けです。1手で全部返せないか確かめましょう。

idea_name-corner-given = 隅を守る
idea_found-corner-given =
    { $count ->
        [1] { $mv }は{ $opponent }に隅{ $square }を与えます。隅の石は二度と返せません。
       *[other] { $mv }の後、最善の進行では{ $opponent }が{ $count }手で隅{ $square }を取ります。隅の石は二度と返せません。
    }
idea_advice-corner-given = 打つ前に、相手が隅を取れるようにならないか確かめましょう。

idea_name-corner-missed = 隅を取る
idea_found-corner-missed = { $mv }は隅{ $square }を取り逃しています。隅の石は二度と返されません。
idea_advice-corner-missed = まず隅を見ましょう。隅の石は確定石です。

idea_name-corner-chance = 隅を狙う
idea_found-corner-chance = { $mv }は隅{ $square }を取る筋を逃しています。{ $better }なら取れました。
idea_advice-corner-chance = 相手がどう応じても隅を取れる手を探しましょう。

idea_name-x-square = X打ち
idea_found-x-square = { $mv }は空いた隅{ $square }の斜め隣へのX打ちで、{ $opponent }に足場を与えます。
idea_advice-x-square = 空いた隅の斜め隣には打たないようにしましょう。

idea_name-c-square = C打ち
idea_found-c-square = { $mv }は空いた隅{ $square }の隣へのC打ちで、{ $opponent }に狙われます。
idea_advice-c-square = 空いた隅の隣にある辺のマスには用心しましょう。

idea_name-mobility = 手数
idea_found-mobility = { $mv }では{ $opponent }の打てる場所が{ $count }か所になります。{ $better }なら{ $other_count }か所です。
idea_advice-mobility = 相手の手数を減らしましょう。やがて悪い手しか残らなくなります。

idea_name-own-mobility = 手を残す
idea_found-own-mobility = { $mv }と応手の後、{ $mover }の打てる場所は{ $count }か所に減ります。{ $better }なら{ $other_count }か所です。
idea_advice-own-mobility = 悪い手を強いられないよう、打てる場所をいくつか残しましょう。

idea_name-squeeze = 手詰まり
idea_found-squeeze = { $mv }の後、{ $mover }は手詰まりに向かいます。やがて手数は{ $count }、{ $opponent }は{ $other_count }です。
idea_advice-squeeze = 数手先を考えましょう。打てる場所が残るのはどちらでしょうか？

idea_name-frontier = 開放度
idea_found-frontier = { $mv }では空きマスに接する{ $mover }の石が{ $count }個になり、壁ができます。{ $better }なら{ $other_count }個です。
idea_advice-frontier = 内側の石を返しましょう。外側の石は相手に手を与えます。

idea_name-greed = 取りすぎ
idea_found-greed = { $mv }は{ $count }石返し、{ $better }は{ $other_count }石だけです。序盤は石が多いと不利です。
idea_advice-greed = 序盤は少なく返しましょう。大事なのは最後の石数だけです。

idea_name-wedge = 割り込み
idea_found-wedge = { $mv }は{ $mover }の石の間の{ $other_square }に{ $opponent }の割り込みを許し、隅{ $square }を取られます。
idea_advice-wedge = 辺では自分の石の間に1マスの隙間を作らないようにしましょう。

idea_name-unbalanced-edge = ウイング
idea_found-unbalanced-edge = { $mv }は辺に片側の空いた5石（ウイング）を作り、{ $opponent }に隅{ $square }を取られます。
idea_advice-unbalanced-edge = 片側の空いた辺の5石は狙われます。作る前によく考えましょう。

idea_name-diagonal = 対角線
idea_found-diagonal = { $mv }は{ $opponent }を対角線に乗せ、そこから隅{ $square }を取られます。
idea_advice-diagonal = 対角線の石がすべて自分のもの（通し）なら、そこから隅は取られません。

idea_name-stable-discs = 確定石
idea_found-stable-discs = { $mv }は{ $opponent }に、二度と返せない確定石を与えます。
idea_advice-stable-discs = 確定石を、相手の隅から増やさせないようにしましょう。

idea_name-stable-missed = 確定石を増やす
idea_found-stable-missed = { $mv }は、{ $better }なら得られた確定石を逃しています。
idea_advice-stable-missed = 自分の隅から石を広げましょう。その石は二度と返されません。

idea_name-parity = 偶数理論
idea_found-parity = { $mv }は{ $square }付近の手止まりを{ $opponent }に渡します。最後に返した石は残ります。
idea_advice-parity = 各領域の手止まりを取りましょう。奇数空きに打つのが基本です。

idea_name-access = 種石を残す
idea_found-access = { $mv }と応手の後、{ $mover }は{ $square }に打てなくなります。{ $better }なら打てました。
idea_advice-access = 次に打ちたい手を失わないよう注意しましょう。

idea_name-pass = パス
idea_found-pass =
    { $missed ->
        [true] { $mv }では{ $opponent }が打ち続けられます。{ $better }ならパスに追い込めました。
       *[false] { $mv }の後、{ $mover }はやがて打てなくなり、{ $opponent }に連打されます。
    }
idea_advice-pass = 打てなければパスです。自分の手は残し、相手の最後の手を奪いましょう。

idea_name-count = 石数を読む
idea_found-count = 最後まで打つと、{ $mover }は{ $mv }で{ $count }石、{ $better }なら{ $other_count }石です。
idea_advice-count = 残り数マスでは、すべての手順を頭の中で打って数えましょう。

idea_name-missed-win = 4つ並べる
idea_found-missed-win = { $mv }は勝ちを逃しています。{ $better }ならすぐ4つ並びました。
idea_advice-missed-win = 何より先に、縦、横、斜めに4つ並べられないか見ましょう。

idea_name-missed-block = 止める
idea_found-missed-block = { $opponent }は{ $square }でリーチでしたが、{ $mv }では止まりません。
idea_advice-missed-block = 相手が打つたびに3つの並びを探し、4つ目のマスを止めましょう。

idea_name-plays-under = 1つ上のマス
idea_found-plays-under = { $mv }は、{ $opponent }の勝ちマスのすぐ下を埋めてしまいます。
idea_advice-plays-under = 埋めるマスの1つ上を見ましょう。次に相手がそこへ打てます。

idea_name-wasted-threat = 待つ
idea_found-wasted-threat = { $mv }は{ $mover }自身の勝ちマスの下を埋めるので、{ $opponent }に止められます。
idea_advice-wasted-threat = 自分の勝ちマスの下は埋めず、相手に埋めさせましょう。

idea_name-double-threat = ダブルリーチ
idea_found-double-threat = { $mv }は{ $opponent }に{ $square }と{ $other_square }のダブルリーチを許します。片方しか止められません。
idea_advice-double-threat = 相手がダブルリーチをかけられる場所を探し、先に押さえましょう。

idea_name-stacked-threat = 二段リーチ
idea_found-stacked-threat = { $mv }は{ $opponent }に、{ $square }で上下に重なる勝ちマスを許します。下を止めると上で負けます。
idea_advice-stacked-threat = 同じ列に重なる2つの勝ちマスに注意しましょう。

idea_name-missed-attack = 攻め
idea_found-missed-attack = { $mv }は攻めを逃しています。{ $better }ならダブルリーチに至り、{ $opponent }は片方しか止められません。
idea_advice-missed-attack = リーチを続けてダブルリーチに至る筋を探しましょう。

idea_name-odd-even = 奇数段と偶数段
idea_found-odd-even = { $mv }の後は盤が埋まっていき、{ $mover }は{ $square }で{ $opponent }の勝ちマスの下に打たされます。
idea_advice-odd-even = 先手は奇数段、後手は偶数段です。相手の段の勝ちマスを防ぎましょう。

idea_name-missed-odd-even = 待って勝つ
idea_found-missed-odd-even = { $mv }は待ち勝ちを逃しています。{ $better }なら、{ $opponent }は最後に{ $square }の勝ちマスの下に打たされます。
idea_advice-missed-odd-even = 先手なら奇数段、後手なら偶数段に勝ちマスを作って待ちましょう。

idea_name-centre = 中央
idea_found-centre = { $mv }は{ $better }より中央から遠い手です。中央は最も多くの並びに関わります。
idea_advice-centre = 中央の列とその近くから始めましょう。多くの並びがそこを通ります。
