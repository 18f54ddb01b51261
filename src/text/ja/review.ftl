no_idea_found = { $mv }が{ $better }に劣る理由は簡単な法則では説明できません。進行で確かめましょう。
fine_point = 微差
fine_point_note = 完璧に打たれたときだけ響く手です。
fine_point_mark = 検討：完璧に打たれたときだけ響く誤り
error_marks = 盤上：打った手、注目するマス
opening_move = 序盤
then_follows = 続く進行：{ $moves }。
better_then_follows = { $better }なら：{ $moves }。
takeaway_for = { $side }の教訓：{ $idea }（{ $moves }）。
plain_error = { $side }の明らかな悪手：{ $mv }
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
about_handicap = リバーシ：先手が1から4個の隅を持って始める
guard_tip = 危険な手や大悪手を警告します。自動では下位2レベルが相手のときだけです。
take_back_offer = { $key } でその手を戻せます。
hint_move_offer = もう一度 { $key } で手を表示
hint_idea = 考え方：{ $advice }
hint_without_idea = ここでは決め手となる考え方はありません。
hint_compare = 比較：{ $sentence }
threat_of-four = 注意：{ $opponent }が{ $square }で4つ並べようとしています。
threat_of-double = 注意：{ $opponent }は{ $square }でダブルリーチをかけられます。
threat_of-corner = 注意：{ $opponent }は隅{ $square }を取れます。

## After the mark { }, in the review and in exercises

marked-named = 注目するマス
marked-flipped = 余分に返した石
marked-safe = 確定石になる石
marked-kept = 失う石
marked-four = 4つ並ぶマス
marked-attack = 準備の手と4つ並ぶマス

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
       *[other] { $mv }の後、{ $opponent }が{ $others }に打つと、{ $mover }は隅{ $square }を守れません。
    }
idea_advice-corner-given = 打つ前に、相手が隅を取れるようにならないか確かめましょう。

idea_name-corner-missed = 隅を取る
idea_found-corner-missed = { $mv }は隅{ $square }を取り逃しています。隅の石は二度と返されません。
idea_advice-corner-missed = まず隅を見ましょう。隅の石は確定石です。

idea_name-corner-chance = 隅を狙う
idea_found-corner-chance = { $mv }は隅を逃しています。{ $better }なら、{ $opponent }は{ $square }を守れません。
idea_advice-corner-chance = 相手がどう応じても隅を取れる手を探しましょう。

idea_name-x-square = X打ち
idea_found-x-square =
    { $count ->
        [0] { $mv }は空いた隅{ $square }の斜め隣へのX打ちです。{ $opponent }は対角線に石が1つ乗れば隅を取れます。
        [1] { $mv }は空いた隅{ $square }の斜め隣へのX打ちで、{ $opponent }にすぐ隅を取られます。
       *[other] { $mv }は空いた隅{ $square }の斜め隣へのX打ちで、{ $opponent }に{ $count }手で隅を取られます。
    }
idea_advice-x-square = 空いた隅の斜め隣には打たないようにしましょう。

idea_name-c-square = C打ち
idea_found-c-square =
    { $count ->
        [0] { $mv }は空いた隅{ $square }の隣へのC打ちで、ずっと狙われます。辺のその先に{ $opponent }の石が来ると隅が危険です。
       *[other] { $mv }は空いた隅{ $square }の隣へのC打ちで、やがて{ $opponent }にその隅を取られます。
    }
idea_advice-c-square = 空いた隅の隣にある辺のマスには用心しましょう。

idea_name-mobility = 手数
idea_found-mobility = { $mv }の後、{ $opponent }には{ $count }手あります。{ $better }なら{ $other_count }手だけで、{ $squares }には打てません。
idea_advice-mobility = 相手の手数を減らしましょう。やがて悪い手しか残らなくなります。

idea_name-own-mobility = 手を残す
idea_found-own-mobility =
    { $count ->
        [0] { $mv }と応手{ $square }の後、{ $mover }には安全な手がありません。{ $better }なら{ $others }が残りました。
       *[other] { $mv }と応手{ $square }の後、{ $mover }の安全な手は{ $count }つです。{ $better }なら{ $others }など{ $other_count }つ残りました。
    }
idea_advice-own-mobility = 悪い手を強いられないよう、打てる場所をいくつか残しましょう。

idea_name-squeeze = 手詰まり
idea_found-squeeze = { $mv }の後、{ $mover }は安全な手が尽きて{ $square }に打たされ、隅への道が開きます。
idea_advice-squeeze = 安全な手を数えましょう。先に尽きた側が隅を渡すことになります。

idea_name-frontier = 開放度
idea_found-frontier = { $mv }は外側の{ $discs }を返し、{ $opponent }に{ $squares }を与えます。より静かな{ $better }なら、{ $opponent }はそこに打てません。
idea_advice-frontier = 内側の石を返しましょう。外側の石は相手に手を与えます。

idea_name-greed = 取りすぎ
idea_found-greed = { $mv }は{ $count }石返し、{ $better }は{ $other_count }石だけです。序盤は石が多いと不利です。
idea_advice-greed = 序盤は少なく返しましょう。大事なのは最後の石数だけです。

idea_name-wedge = 割り込み
idea_found-wedge = { $mv }は{ $mover }の石の間の{ $others }に{ $opponent }の割り込みを許し、隅{ $square }を取られます。
idea_advice-wedge = 辺では自分の石の間に1マスの隙間を作らないようにしましょう。

idea_name-unbalanced-edge = ウイング
idea_found-unbalanced-edge = { $mv }は辺に片側の空いた5石（ウイング）を作り、{ $opponent }に隅{ $square }を取られます。
idea_advice-unbalanced-edge = 片側の空いた辺の5石は狙われます。作る前によく考えましょう。

idea_name-diagonal = 対角線
idea_found-diagonal = { $mv }は{ $opponent }を対角線に乗せ、そこから隅{ $square }を取られます。
idea_advice-diagonal = 対角線の石がすべて自分のもの（通し）なら、そこから隅は取られません。

idea_name-stable-discs = 確定石
idea_found-stable-discs = { $mv }の後、{ $opponent }は{ $square }に打って辺の確定石を{ $count }個増やします。{ $better }なら防げます。
idea_advice-stable-discs = 相手に辺を埋めさせたり、隅から辺へ伸ばさせたりしないようにしましょう。

idea_name-stable-missed = 確定石を増やす
idea_found-stable-missed = { $better }なら辺の確定石が{ $count }個増えました。{ $mv }はその機会を逃しています。
idea_advice-stable-missed = 自分の隅から石を広げましょう。その石は二度と返されません。

idea_name-parity = 偶数理論
idea_found-parity = { $mv }は{ $squares }の領域の手止まりを{ $opponent }に渡します。{ $better }なら{ $mover }が打てました。
idea_advice-parity = 各領域の手止まりを取りましょう。奇数空きに打つのが基本です。

idea_name-access = 種石を与える
idea_found-access =
    { $count ->
        [0] { $mv }は、{ $discs }だけを返す静かな応手{ $square }を許します。{ $better }なら{ $opponent }はそこに打てず、もっと開くことになります。
       *[other] { $mv }は、{ $discs }だけを返す静かな応手{ $square }を許します。{ $better }なら、その手は外側の{ $others }を返してしまいます。
    }
idea_advice-access = 相手の静かな手を探し、それを消すか悪い手に変えましょう。

idea_name-pass = パス
idea_found-pass =
    { $missed ->
        [true] { $mv }では{ $opponent }が打ち続けられます。{ $better }の進行なら{ $square }でパスに追い込めました。
       *[false] { $mv }の後、{ $square }で{ $mover }は打てなくなり、{ $opponent }に連打されます。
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
idea_found-double-threat = { $mv }の後、{ $opponent }は{ $discs }に打ち、{ $square }と{ $others }のダブルリーチに至ります。片方しか止められません。
idea_advice-double-threat = 相手がダブルリーチをかけられる場所を探し、先に押さえましょう。

idea_name-stacked-threat = 二段リーチ
idea_found-stacked-threat = { $mv }の後、{ $opponent }は{ $discs }に打ち、{ $square }で勝ちマスが上下に重なります。下を止めると上で負けます。
idea_advice-stacked-threat = 同じ列に重なる2つの勝ちマスに注意しましょう。

idea_name-missed-attack = 攻め
idea_found-missed-attack =
    { $count ->
        [1] { $mv }は攻めを逃しています。{ $better }なら{ $square }で勝ちマスが上下に重なり、{ $opponent }は止めきれません。
       *[other] { $mv }は攻めを逃しています。{ $better }なら{ $square }と{ $others }のダブルリーチに至り、{ $opponent }は止めきれません。
    }
idea_advice-missed-attack = ダブルリーチに至る手を探しましょう。片方しか止められません。

idea_name-odd-even = 奇数段と偶数段
idea_found-odd-even =
    { $count ->
        [0] { $opponent }は{ $square }の{ $row }段目に勝ちマスがあります。{ $mv }では{ $mover }の手が先に尽き、その下に打たされます。
       *[other] { $mv }の後、{ $opponent }は{ $others }に打ち、{ $square }の{ $row }段目に勝ちマスを作ります。最後に{ $mover }がその下に打たされます。
    }
idea_advice-odd-even = 先手は奇数段、後手は偶数段です。相手の段の勝ちマスを防ぎましょう。

idea_name-missed-odd-even = 待って勝つ
idea_found-missed-odd-even =
    { $count ->
        [0] { $mover }は{ $square }の{ $row }段目に勝ちマスがあります。{ $better }なら{ $opponent }がその下に打たされますが、{ $mv }はそれを逃します。
       *[other] { $mv }は待ち勝ちを逃しています。{ $better }なら{ $square }の{ $row }段目に勝ちマスができ、{ $opponent }がその下に打たされます。
    }
idea_advice-missed-odd-even = 先手なら奇数段、後手なら偶数段に勝ちマスを作って待ちましょう。

idea_name-centre = 中央
idea_found-centre = { $mv }は{ $better }より中央から遠い手です。中央は最も多くの並びに関わります。
idea_advice-centre = 中央の列とその近くから始めましょう。多くの並びがそこを通ります。

idea_name-key-square = 急所
idea_found-key-square =
    { $count ->
        [1] { $square }は双方にとって静かな手です。{ $mv }の後、{ $opponent }が先に打って{ $discs }だけを返し、{ $mover }はその手を失います。
        [2] 辺の{ $square }には双方が打てます。{ $mv }の後、{ $opponent }に先に打たれ、{ $mover }はその手を失います。
       *[other] { $square }は双方の急所です。{ $mv }の後、{ $opponent }に先に打たれます。
    }
idea_advice-key-square = 相手がいちばん打ちたい場所を探し、先に打ちましょう。

idea_name-lasting-threat = 残る勝ちマス
idea_found-lasting-threat =
    { $missed ->
        [true] { $mv }は好機を逃しています。{ $better }なら{ $square }の{ $row }段目に勝ちマスができ、それが勝負を決めます。
       *[false] { $mv }の後、{ $opponent }は{ $others }に打ち、{ $square }の{ $row }段目に勝ちマスを作ります。それが残って勝負を決めます。
    }
idea_advice-lasting-threat = 高い位置の勝ちマスは残ります。自分のものを作り、相手のものは防ぎましょう。

idea_name-opens-square = 上を開ける
idea_found-opens-square = { $mv }は1つ上のマスを開けます。{ $opponent }はそこで3つ並べ、{ $others }に勝ちマスを作ります。
idea_advice-opens-square = 打つ前に、その上に相手が何を作れるか確かめましょう。

idea_name-quiet-move = 中割り
idea_found-quiet-move =
    { $count ->
        [0] { $better }は静かな手で、{ $opponent }に安全な手を増やしません。{ $mv }は{ $squares }を与えます。
       *[other] { $better }は静かな手で、{ $opponent }の安全な手は1つしか増えません。{ $mv }は{ $squares }を与えます。
    }
idea_advice-quiet-move = 相手に新しい手をなるべく与えない手を選びましょう。

idea_name-move-order = 手順
idea_found-move-order =
    { $count ->
        [0] 隅{ $square }は急ぎません。{ $better }と応手の後でも{ $mover }は取れます。今取ると、残せる安全な手を使ってしまいます。
       *[other] 静かな手{ $better }は待てません。{ $mv }と応手{ $square }の後では打てなくなります。{ $mv }は{ $better }の後でも打てます。
    }
idea_advice-move-order = なくなりそうな手を先に打ち、後でも打てる手は残しましょう。

idea_name-corner-lost = 隅の取り合い
idea_found-corner-lost = 最善を尽くすと、{ $mv }の後は{ $opponent }が隅{ $square }を取ります。{ $better }なら同じ隅を{ $mover }が取れます。
idea_advice-corner-lost = 数手先まで頭の中で打ち、どちらが先に隅へ届くか確かめましょう。

idea_name-edge-lost = 辺を守る
idea_found-edge-lost =
    { $count ->
        [1] { $mv }はすぐに取り返されます。{ $opponent }は{ $square }と応じ、辺の{ $discs }を取ります。
       *[other] { $mv }の後、{ $opponent }は{ $square }に打って辺の{ $discs }を取ります。{ $better }なら防げます。
    }
idea_advice-edge-lost = 打つ前に、相手が辺に沿って石を返せないか確かめましょう。

idea_name-edge-missed = 辺を取る
idea_found-edge-missed = { $better }なら辺の{ $discs }を取れて、{ $opponent }はすぐには取り返せません。{ $mv }と応手{ $square }の後では、その機会はありません。
idea_advice-edge-missed = 相手に取り返されずに辺の石を返す手を探しましょう。

idea_name-inner-move = 内側の石
idea_found-inner-move =
    { $other_count ->
        [0] { $better }は内側の{ $discs }だけを返す静かな手です。{ $mv }は外側の{ $squares }を返し、{ $mover }の壁を増やします。
       *[other] { $mv }が返す外側の{ $squares }は空き{ $count }マスに接します。{ $better }が返すのは{ $discs }だけで、{ $other_count }マスです。
    }
idea_advice-inner-move = 接する空きマスが少ない石を返しましょう。空きは相手の手になります。

idea_name-spent-moves = 手損
idea_found-spent-moves = { $mv }は{ $discs }を返すため、{ $mover }は{ $squares }に打てなくなります。応手後の安全な手は{ $count }、{ $better }なら{ $other_count }です。
idea_advice-spent-moves = 相手の外側の石は自分の手のもとです。返してしまわないようにしましょう。
