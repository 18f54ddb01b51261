phrase-hello = こんにちは！
phrase-good_luck = よろしくお願いします
phrase-nice_move = いい手ですね
phrase-oops = しまった
phrase-one_moment = 少々お待ちください
phrase-good_game = いい対局でした
phrase-thanks = ありがとうございました
phrase-bye = お先に失礼します

club_over-connections = クラブは満員です（接続は{ $most }件まで）。後でお試しください。
club_over-connections_per_address = 同じアドレスからの接続が多すぎます。上限は{ $most }件です。
club_over-logins = 同じアドレスからのログインが多すぎます。上限は毎分{ $most }回です。
club_over-accounts = 今はゲストのままです。新規アカウントは1アドレスにつき毎時{ $most }件までです。
club_over-wrong_codes = コードの誤りが多すぎます。上限は1アドレスにつき毎時{ $most }回です。
club_over-input = 入力が多すぎます。上限は毎秒{ $most }バイトです。
club_over-requests = 操作が速すぎます。上限は毎秒{ $most }回です。
club_over-phrases = 発言は1分に{ $most }回までです。
club_over-idle = { $most }分間操作がありませんでした。またお越しください。
club_over-games = 進行中の対局が上限の{ $most }局に達しています。
club_over-offers = 募集が上限の{ $most }件に達しています。
club_over-keys = 鍵が上限の{ $most }個に達しています。
club_over-offers_a_game = 1局で申し出られるのは{ $most }回までです。
club_over-characters = 長すぎます。上限は{ $most }文字です。
club_over-blocks = ブロックが上限の{ $most }人に達しています。

club_rated =
    { $rated ->
        [true] レート戦
       *[false] フリー
    }
club_no_clock = 時間無制限
club_way_back = 戻るには：

club_arrived = { $name }さんが入室しました
club_challenged = { $name }さんから申し込み：{ $terms }。
club_accept_key = { $key } で受けます。
club_no_challenge = 申し込みはありません
club_declined = { $name }さんが申し込みを断りました
club_game_begun = { $name }さんとの対局が始まりました
club_your_move = { $name }さんとの対局であなたの番です
club_game_ended = { $name }さんとの対局は終了しました：{ $result }
club_awaiting_host = { $name }さんを待っています。準備ができ次第始まります。
club_seat_taken = 対局は別の接続で続いています
club_key_asks = アカウントへの鍵の追加が求められています
club_key_linked = 新しい鍵で{ $name }としてログインできます。
club_blocked = { $name }さんをブロックしました
club_outdated = 間に合いませんでした。状況が変わっています
club_not_saved = クラブが保存できませんでした。ディスクが満杯かもしれません。
club_name_malformed = 名前は a-z、0-9、-、_ で{ $longest }文字まで。先頭は英字か数字です。
club_name_of_guest = ゲストと紛らわしい名前です。
club_name_taken = その名前は使われています。
club_unknown_code = このコードは不明、使用済み、または期限切れです。新しいものをもらってください。
club_unknown_player = { $name }という人はいません。
club_not_here = { $name }さんは不在です
club_not_playing = { $name }さんは対局中ではありません
club_unavailable = { $name }さんは今は対局できません
club_not_yourself = それはあなた自身です。ほかの人を選んでください。
club_in_timed_game = 先に持ち時間のある対局を終えてください
club_no_engine_help = 対人戦の間はコンピュータの助けは使えません
club_engine_busy = クラブのコンピュータが混んでいます。もう一度お試しください。
club_needs_account = アカウントが必要です
club_needs_key = SSH の鍵が必要です。ssh-keygen で作れます。
club_key_in_use = その鍵でログイン中です。別の鍵で入って削除してください。
club_key_owned = この鍵は{ $name }さんのもので、移せません。
club_key_refused = この鍵はアカウントに追加されませんでした。
club_banned = このクラブへの入場は禁止されています。
club_closing = クラブを閉じます。対局は保存され、再開後に続けられます。
club_failed = クラブで問題が起きました。対局は保存済みです。ログインし直してください。
club_name_reserved = その名前はクラブ専用です。
club_awaiting_player = { $name }さんは不在です。申し込みは次のログインまで残ります。
