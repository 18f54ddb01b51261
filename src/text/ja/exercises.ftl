lessons_title = レッスン
lesson_numbered = レッスン{ $number }：{ $title }
exercise_numbered = 練習 { $number }/{ $all }
lesson_is_done = （済）
lesson_done = レッスン完了。次は「{ $next }」です。
course_done = レッスンは以上です。対局してみましょう！
you_are = あなたは{ $side }です。
hint_on_flips = 自分の石から、相手の石を越えて空きマスまで線をたどりましょう。
no_such_lesson = レッスンの番号は1から{ $all }までです。
first_lesson_offer = 初めての方は { $key } でレッスンへ。
with_shift = Shift-{ $key }
next_exercise_offer = { $key } で次へ
try_again_offer = { $key } でもう一度
progress_not_saved = 進み具合を保存できません：{ $reason }
practise_offer = { $key } でこのテーマの問題へ

puzzles_title = 問題
puzzles_tip = 正解は1手だけです。逃した勝ちや間違えた問題は、また出題されます。
puzzle_title = 問題：{ $kind }
daily_puzzle_title = 今日の問題
own_puzzle_title = あなたの対局からの問題
repeated_puzzle_title = 問題：再挑戦
idea_label = テーマ
any_idea = すべて
no_such_idea = 「{ $name }」はこのゲームのテーマではありません。テーマ：{ $ideas }
own_rating = あなたのレート：{ $rating }
making_puzzle = 問題を作成中…
goal-win-in = { $moves }手で勝ちます。正解は1つだけです。
goal-win-somehow = 勝てる手は1つだけです。探しましょう。
goal-hold = 負けない手は1つだけです。探しましょう。
goal-best = 明らかな最善手があります。探しましょう。
winning_line = 勝ちの手順：{ $moves }。
next_puzzle_offer = { $key } で次の問題へ
puzzle_solved = 解けました！
puzzle_spoilt = 勝ちを逃しました。{ $key } で1手戻せます。
not_in_exercise = 問題や打ち直しでは対局者を変えられません

attempt_solves = 正解！最後まで打ちましょう。
attempt_right = 正解！
attempt_does_not_win = その手では勝てません。
attempt_weaker = もっと良い手があります。
attempt_flips_too_few = 打てますが、もっと多くの方向で挟める手があります。
attempt_best = 最善手です！続けましょう。
attempt_better = 良くなりましたが最善ではありません。続けるか、戻しましょう。
attempt_no_better = まだ良くありません：{ $reasons }

console_lessons = 着手、「ヒント」、「レッスン 番号」、「ヘルプ」、「終了」を入力できます。
console_puzzles = 着手、「ヒント」、「次」、「ヘルプ」、「終了」を入力できます。
console_try_again = 盤面を元に戻しました。別の手を試しましょう。
console_reviewing = 対局を検討中…
console_practise = 練習するには次を入力：問題 { $idea }
exercise_commands =
    {"  "}盤面          board  盤面をもう一度表示する
    {"  "}候補          moves  打てる手とその結果を並べる
    {"  "}ヒント        hint   ヒントをもらう
    {"  "}次            next   この局面を飛ばす
    {"  "}レッスン [N]  learn  レッスンを一覧する、または選ぶ
    {"  "}ルール        rules  ルールを説明する
    {"  "}終了          quit   終了する。進み具合は残る
about_lesson = 最初のレッスンの番号（1から）。省略すると未完了の最初のもの
about_idea = このテーマの問題だけを出す。例：mobility、double-threat

short_lessons = レッスン
short_learn = 学ぶ
short_practise = 練習
short_show_why = 理由
short_go_on = 次へ
short_step_back = 戻る
short_step_on = 進む
short_other_game = 別のゲーム
learn_button = 学ぶ
puzzles_button = 問題

difficulty-rated = 実力相応
difficulty-easy = やさしい
difficulty-medium = ふつう
difficulty-hard = むずかしい

## The lessons of src/coach/lessons: title, teaching and tasks

lesson_title-flips = 石を返す
lesson_text-flips = 相手の石を自分の石で一直線に挟むように打ちます。挟んだ石はすべて自分の色に返ります。最後に石の多い方が勝ちです。
lesson_task-flips-first = 相手の石を1つ挟むように打ちましょう。
lesson_task-flips-two = 縦、横、斜めに挟めます。2方向を同時に返す手を探しましょう。
lesson_task-flips-all = 相手の石を全部返して、すぐに勝てる手があります。

lesson_title-corners = 隅
lesson_text-corners = 隅の石は決して挟まれないので、最後まで自分のものです。これを確定石といいます。隅から続けて並べた石も確定石です。
lesson_task-corners = 隅を取りましょう。

lesson_title-guarding = 隅を守る
lesson_text-guarding = 相手が隅を取れるのは、隅へ続く線の上であなたの石を挟めるときだけです。打つ前に、空いている隅から辺と対角線をたどりましょう。
lesson_task-guarding = 相手に隅を与えない手は1つだけです。

lesson_title-x-squares = X打ち
lesson_text-x-squares = b2、g2、b7、g7 に打つことをX打ちといいます。その石は相手の足場になり、対角線上に石が1つあるだけで隅を取られます。
lesson_task-x-squares = 打てる手の1つはX打ちです。それ以外に打ちましょう。

lesson_title-mobility = 手数
lesson_text-mobility = 好んで隅を渡す人はいませんが、打てる限りパスはできません。相手の打てる場所を減らし、悪い手だけを残しましょう。石の数は後回しです。
lesson_task-mobility = 相手の打てる場所が最も少なくなる手を探しましょう。

lesson_title-frontier = 開放度と中割り
lesson_text-frontier = 空きマスに接した石は壁となり、相手に挟む場所を与えます。返す石の周りの空きマスの数が開放度です。内側の石を少しだけ返す中割りが好手です。
lesson_task-frontier = 相手の壁を破らない中割りを探しましょう。

lesson_title-edges = 辺
lesson_text-edges = 辺の石は辺に沿ってしか挟まれないので、比較的安全です。ただし空いた隅の隣へのC打ちは別で、挟まれると隅を取られます。
lesson_task-edges = 空いた隅の隣を避けて、辺に打ちましょう。

lesson_title-wedges = 割り込み
lesson_text-wedges = 辺で相手の石2つの間に打つのが割り込みです。その石は返されず、そこから両側の石を挟んで隅まで届きます。
lesson_task-wedges = 辺に割り込んで、隅を狙いましょう。
lesson_task-wedges-avoid = 今度は相手が割り込みを狙っています。隙間を作らないように。

lesson_title-parity = 偶数理論
lesson_text-parity = 終盤、空きマスはいくつかの領域に分かれます。各領域で最後に打つ手止まりの石は返されにくいものです。奇数空きに打ち、偶数空きは相手に残しましょう。
lesson_task-parity = 奇数空きに打ちましょう。

lesson_title-counting = 終盤の数え方
lesson_text-counting = 残り数マスになったら、経験則より読みです。すべての手順を頭の中で打ってみましょう。打てない側はパスし、もう一方が続けて打ちます。
lesson_task-counting = 勝てる手順は1つだけです。どこから打ちますか？

lesson_title-four = 4つ並べる
lesson_text-four = 交互に列を選んで石を落とします。石は一番下の空きマスまで落ちます。縦、横、斜めのどれかに、先に4つ並べた方が勝ちです。
lesson_task-four-across = 横に4つ並べましょう。
lesson_task-four-up = 縦に4つ並べましょう。
lesson_task-four-diagonal = 斜めに4つ並べましょう。

lesson_title-block = 止める
lesson_text-block = あと1つで4つ並ぶ形がリーチです。自分がすぐ勝てるのでなければ、そのマスを埋めて止めます。斜めと飛び石は見落としやすい形です。
lesson_task-block = 相手がリーチです。止めましょう。

lesson_title-under = 1つ上のマス
lesson_text-under = 石を落とすと、その1つ上のマスに相手が打てるようになります。そこで相手が4つ並ぶなら、その列には打てません。
lesson_task-under = 安全な列に石を落としましょう。

lesson_title-centre = 中央
lesson_text-centre = 横と斜めの四目は、必ず中央の列を通ります。中央の石は自分の多くの並びに役立ち、同じだけ相手の並びを邪魔します。
lesson_task-centre = 最も強い初手を打ちましょう。
lesson_task-centre-again = 相手も中央を狙っています。譲らずに打ちましょう。

lesson_title-open-threes = 両端の空いた三
lesson_text-open-threes = 両端が空いた3つの並びは止められません。片方を止めても、もう片方で負けます。2つのうちに手を打ちましょう。
lesson_task-open-threes = 最下段の2つが、両端の空いた三になるのを防ぎましょう。

lesson_title-double = ダブルリーチ
lesson_text-double = 注意深い相手は、1つだけのリーチなら必ず止めます。勝負を決めるのは、2か所に同時にリーチをかける手です。片方しか止められません。
lesson_task-double = 2つの列に同時にリーチをかけましょう。

lesson_title-stacked = 二段リーチ
lesson_text-stacked = 勝ちマスが上下に2つ重なれば、ダブルリーチと同じです。相手は下を止めるしかなく、すると上に打てるようになります。
lesson_task-stacked = 止められても、そのすぐ上で勝てるリーチをかけましょう。

lesson_title-forcing = 追い手
lesson_text-forcing = リーチをかければ、相手の応手は決まっています。だから先まで読めます。リーチと受けをたどり、次に何ができるか考えましょう。
lesson_task-forcing = 3手で勝ちましょう。まず1手、次にダブルリーチ、そして四目です。

lesson_title-patience = 待つ
lesson_text-patience = 上の方にある勝ちマスは財産です。その下を自分で埋めると、止められるだけです。ほかに打って待てば、いつか相手が埋めることになります。
lesson_task-patience = あなたには勝ちマスがあります。無駄にしないように。

lesson_title-odd-even = 奇数段と偶数段
lesson_text-odd-even = ほかの列が埋まると、最後の列の1、3、5段目は先手に、2、4、6段目は後手に回ります。先手なら奇数段に勝ちマスを作りましょう。
lesson_task-odd-even = あなたは先手です。盤が埋まっていくと勝てるように打ちましょう。
