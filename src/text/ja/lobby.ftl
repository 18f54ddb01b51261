lobby_welcome = ようこそ、{ $name }さん
lobby_games = 対局
lobby_here = 在室：{ $count }人
lobby_leaders = ランキング
lobby_no_games = 待っている人はいません。それまでは：
lobby_no_leaders = レート戦を1局打つと名前が載ります。
lobby_challenges = あなたへの申し込み
lobby_own_offers = あなたの募集
lobby_seeks = 募集中の対局
lobby_their_move = 相手の番
lobby_to_watch = 観戦できる対局
lobby_anyone = 誰でも
lobby_your_friend = 友達
lobby_waiting_table = 相手待ち
lobby_send_line = この1行を友達に送ってください。1人だけ入れます：
lobby_while_waiting = 誰か来るとベルが鳴ります。それまで 5 でコンピュータ、6 で問題。
lobby_copied = クリップボードに送りました（端末が対応していれば）

lobby_door-find = 相手を探す
lobby_door-seek = 対局を募集
lobby_door-challenge = 対局を申し込む
lobby_door-invite = 友達を招待
lobby_door-computer = コンピュータ戦
lobby_door-puzzles = 問題
lobby_door-lessons = レッスン
lobby_door-past_games = 過去の対局
lobby_door-events = 大会
lobby_door-account = アカウントと鍵
lobby_door_tip-find = 待っている人と対局し、いなければ募集します：{ $terms }
lobby_door_tip-seek = 誰でも受けられます。時計なしの募集は退出後も残ります（アカウントのみ）。
lobby_door_tip-challenge = 名前を指定して申し込みます。不在なら戻るまで待ちます。
lobby_door_tip-invite = 送るのは1行だけ。友達に必要なのは ssh だけです。
lobby_door_tip-computer = 入門から名人まで6段階。募集は続きます。
lobby_door_tip-puzzles = 勝ちの一手を探します。募集は続きます。
lobby_door_tip-lessons = 考え方を1つずつ学びます。
lobby_door_tip-past_games = 再生や検討をしたり、PGN で持ち帰ったりできます。
lobby_door_tip-events = 大会に参加したり、順位を見たりします。
lobby_door_tip-account = 別の端末の鍵の追加や削除、ブロックの解除をします。
lobby_doing-waiting = 募集
lobby_doing-in_lobby = 在室
lobby_doing-practising = 練習
lobby_doing-watching = 観戦
lobby_doing-playing = 対局
lobby_result-won = 勝ち
lobby_result-lost = 負け
lobby_result-drawn = 引分
lobby_result-aborted = 中止

lobby_opponent = 相手
lobby_name_opponent = 相手の名前を入力してください。
lobby_stakes = レート
lobby_stakes_tip = レートが付くのは、アカウント同士の標準の盤の対局だけです。
lobby_clock_tip = 分 + 1手ごとの秒。直接入力もできます。無制限なら1手に何日でもかけられます。
lobby_rating = { $game }：{ $rating }（レート戦{ $games }局）
lobby_no_past_games = 終局した対局はまだありません。
lobby_export = 全対局を PGN で出力するには：
lobby_watch = 観戦
lobby_block = { $name }さんをブロック
lobby_unblock = { $name }さんのブロックを解除
lobby_older = さらに前の対局

lobby_name_title = 名前を決める
lobby_another_name = 別の名前を入力してください。
lobby_account_is = どの鍵でもあなたとしてログインできます。選ぶと削除できます。
lobby_guest_without_key = ゲストなのでレートは付きません。アカウントを作るには、ssh-keygen で鍵を作って入り直してください。
lobby_guest_with_key = ゲストなのでレートは付きません。名前を決めると、この鍵がアカウントになります。
lobby_link = 鍵を追加
lobby_link_how = 早めにもう一方の端末でこれを入力し、その鍵をここで承認してください：
lobby_this_key = 使用中
lobby_ask_remove_key = 鍵 { $fingerprint } を削除しますか？
lobby_compare_key = もう一方の端末に、これと同じ鍵が表示されていますか？
lobby_key_answer =
    { $is_mine ->
        [true] はい、アカウントに追加する
       *[false] いいえ、断る
    }
lobby_key_waits = コードを作った端末でこの鍵を承認してください：{ $fingerprint }

lobby_spectators = { $count }人が観戦中
lobby_away = { $name }さんは離席中
lobby_claim_in = あと { $time } で勝ちを申請できます
lobby_claim_now = { $key } で勝ちを申請
lobby_no_claim = 持ち時間のある対局で相手が去ったときだけ使えます
lobby_first_move_in = 初手はあと { $time } 以内に
lobby_wants_rematch = { $name }さんが再戦を希望
lobby_aborted = 対局中止
lobby_aborted_why = 両者が打つ前に終わったため、成績には入りません。
lobby_ask_abort = 対局を中止しますか？ 両者が打つまでは成績に入りません。
lobby_ask_leave = 席を離れますか？ 時計は進み続け、相手は勝ちを申請できます。
lobby_ask_block = { $name }さんをブロックしますか？ 発言は届かず、対局も組まれなくなります。

lobby_short_find = 相手を探す
lobby_short_pane = 次の欄
lobby_short_copy = コピー
lobby_short_withdraw = 取り下げ
lobby_short_decline = 断る
lobby_short_guest = ゲストのまま
lobby_short_resign = 投了
lobby_short_draw = 引き分け
lobby_short_takeback = 待った
lobby_short_say = 発言
lobby_short_accept = 受ける
lobby_short_abort = 中止

lobby_door-organise = 運営
lobby_door_tip-organise = 入会の承認と、運営の記録の確認をします。
lobby_name_question = この名前で対局しますか？
lobby_name_is = 名前は全員に見えます。Enter で決定するか、別の名前を入力してください。
lobby_guest_name_is = 名前はゲスト番号と一緒に全員に見えます。Enter で決定するか、別の名前を入力してください。
lobby_guest_name = ゲストのまま名前を付ける
lobby_rename = 名前を変える
lobby_takebacks = { $refused ->
    [true] 待ったの申し出を受け付ける
   *[false] 待ったを常に断る
}
lobby_own_game = コンピュータ
lobby_score = あなたとの対戦：{ $won }勝 { $drawn }分 { $lost }敗
lobby_tip_own_offer = { $who }を待っています。Enter で取り下げます。
lobby_tip_offer = Enter で{ $name }さんと対局
lobby_tip_watch = Enter で観戦します。
lobby_tip_go_on = Enter で対局を続けます。
lobby_tip_player = Enter で{ $name }さんのレートと棋譜を表示します。
lobby_any_time = いつでも
lobby_door-talk = 会話
lobby_door_tip-talk = ロビーの全員に話しかけます。
lobby_tip_house = Enter でこのレベルのコンピュータに申し込みます。レート戦にもできます。
lobby_tip_link = Enter でリンクと QR コードを表示します。
lobby_web_link = ブラウザ用のリンク
lobby_side = 手番
lobby_by_chance = くじで決める
lobby_you_move = { $first ->
    [true] あなたが先手
   *[false] あなたが後手
}
lobby_range = 相手
lobby_range_tip = レートの範囲です。入力もできます。ゲストは含まれません。
lobby_board_offered = { $name }さんが感想戦を申し込んでいます
lobby_board_shared = { $is_player ->
    [true] 感想戦：どちらも動かせます
   *[false] 対局者が感想戦をしています
}
lobby_card_share = 感想戦
lobby_short_share = 感想戦
lobby_short_back = 戻る
lobby_short_forward = 進む
lobby_door-daily = 今日の問題
lobby_door_tip-daily = 全員に同じ問題です。UTC の午前0時に替わります。
lobby_house = クラブの相手役：{ $level }

answer_offer = { $accept } で承諾、{ $decline } で拒否
your_move = あなたの番
waiting_for = { $name }を待っています
ask_draw = 引き分けを提案しますか？

offers_draw = { $side }が引き分けを提案
asks_for_takeback = { $side }が待ったを希望

select_instead = Shift キーとマウスで行を選択してください
