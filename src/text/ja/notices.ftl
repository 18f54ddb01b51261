club_notice-arrived = { $name }さんが入室しました
club_notice-challenged = { $name }さんから申し込み：{ $terms }。
club_notice-declined = { $name }さんが申し込みを断りました
club_notice-game_begun = { $name }さんとの対局が始まりました
club_notice-your_move = { $name }さんとの対局であなたの番です
club_notice-game_ended = { $name }さんとの対局は終了しました：{ $result }
club_notice-awaiting_host = { $name }さんを待っています。準備ができ次第始まります。
club_notice-awaiting_player = { $name }さんは不在です。申し込みは次のログインまで残ります。
club_notice-seat_taken = 対局は別の接続で続いています
club_notice-key_asks = アカウントへの鍵の追加が求められています
club_notice-key_linked = 新しい鍵で{ $name }としてログインできます。
club_notice-blocked = { $name }さんをブロックしました
club_notice-announcement = { $words }
club_notice-applied = { $name }さんが入会を申し込みました
club_notice-taken = { $measure ->
    [admit] { $name }さんは会員です
    [exclude] { $name }さんは会員ではありません
    [appoint] { $name }さんは運営者です
    [relieve] { $name }さんは運営者ではありません
    [mute] { $name }さんは発言できません
    [unmute] { $name }さんは再び発言できます
    [ban] { $name }さんは入場禁止です
   *[unban] { $name }さんは再び入場できます
}
club_notice-table = { $refusal }
club_notice-event = { $refusal }
club_notice-outdated = 間に合いませんでした。状況が変わっています
club_notice-not_saved = クラブが保存できませんでした。ディスクが満杯かもしれません。
club_notice-over = { $limit ->
    [connections] クラブは満員です（接続は{ $most }件まで）。後でお試しください。
    [connections_per_address] 同じアドレスからの接続が多すぎます。上限は{ $most }件です。
    [logins] 同じアドレスからのログインが多すぎます。上限は毎分{ $most }回です。
    [accounts] 今はゲストのままです。新規アカウントは1アドレスにつき毎時{ $most }件までです。
    [wrong_codes] コードの誤りが多すぎます。上限は1アドレスにつき毎時{ $most }回です。
    [input] 入力が多すぎます。上限は毎秒{ $most }バイトです。
    [requests] 操作が速すぎます。上限は毎秒{ $most }回です。
    [phrases] 発言は1分に{ $most }回までです。
    [idle] { $most }分間操作がありませんでした。またお越しください。
    [games] 進行中の対局が上限の{ $most }局に達しています。
    [offers] 募集が上限の{ $most }件に達しています。
    [keys] 鍵が上限の{ $most }個に達しています。
    [offers_a_game] 1局で申し出られるのは{ $most }回までです。
    [characters] 長すぎます。上限は{ $most }文字です。
   *[blocks] ブロックが上限の{ $most }人に達しています。
}
club_notice-bad_name = { $fault }
club_notice-unknown_code = このコードは不明、使用済み、または期限切れです。新しいものをもらってください。
club_notice-unknown_player = { $name }という人はいません。
club_notice-not_here = { $name }さんは不在です
club_notice-not_playing = { $name }さんは対局中ではありません
club_notice-unavailable = { $name }さんは今は対局できません
club_notice-takes_no_offer = { $name }さんが断りました
club_notice-not_yourself = それはあなた自身です。ほかの人を選んでください。
club_notice-in_timed_game = 先に持ち時間のある対局を終えてください
club_notice-no_engine_help = 対人戦の間はコンピュータの助けは使えません
club_notice-engine_busy = クラブのコンピュータが混んでいます。もう一度お試しください。
club_notice-needs_account = アカウントが必要です
club_notice-needs_key = SSH の鍵が必要です。ssh-keygen で作れます。
club_notice-muted = 運営者により発言が止められています。
club_notice-phrases_only = 定型文を選んでください。自由な発言は会員だけができます。
club_notice-needs_organiser = 運営者だけができます。運営者に対してはできません。
club_notice-members_only = 会員専用です。SSH の鍵でログインすると、入会を申し込めます。
club_notice-key_in_use = その鍵でログイン中です。別の鍵で入って削除してください。
club_notice-key_owned = この鍵は{ $name }さんのもので、移せません。
club_notice-key_refused = この鍵はアカウントに追加されませんでした。
club_notice-not_a_bot = この鍵は人のものです。ボットには専用の鍵を使ってください：ssh -i bot.key -o IdentitiesOnly=yes
club_notice-is_bot = この鍵はボット用で、bot コマンド専用です。別の鍵を使うか、主催者に次を頼んでください：flipfour club bot { $name } --remove
club_notice-bot_plays = { $name } は{ $game }だけを打ちます。
club_notice-banned = このクラブへの入場は禁止されています。
club_notice-closing = クラブを閉じます。対局は保存され、再開後に続けられます。
club_notice-failed = クラブで問題が起きました。対局は保存済みです。ログインし直してください。

name_fault-malformed = 名前は a-z、0-9、-、_ で{ $longest }文字まで。先頭は英字か数字です。
name_fault-looks_like_guest = ゲストと紛らわしい名前です。
name_fault-reserved = その名前はクラブ専用です。
name_fault-taken = その名前は使われています。

event_refusal-unknown = その大会はありません。`events` で一覧を表示できます。
event_refusal-over = この大会は終了しています。
event_refusal-closed = この大会は受付を締め切りました。
event_refusal-full = この大会は満員です（256人まで）。
event_refusal-removed = 主催者によりこの大会から除外されています。
event_refusal-no_bots = この大会は人間用です。ボットは --bots 付きの大会にのみ参加できます。
event_refusal-not_entered = その人はこの大会に参加していません。
event_refusal-too_few = 開始には2人以上の参加者が必要です。
event_refusal-round_runs = この回戦の対局がまだ続いています。
event_refusal-no_such_game = その回戦に、その人の終了した対局はありません。
event_refusal-too_many = 未終了の大会が50件あります。先にどれかを終了してください。
event_refusal-expected = 進行中の大会の参加者は、ほかの持ち時間制の対局を始められません。
