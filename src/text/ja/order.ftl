order_role-guest = ゲスト
order_role-account = アカウント
order_role-member = 会員
order_role-organiser = 運営者
order_host = ホスト

order_measure-admit = { $name }さんの入会を認める
order_measure-exclude = { $name }さんを会員にしない
order_measure-mute = { $name }さんの発言を止める
order_measure-unmute = { $name }さんの発言を許す
order_measure-ban = { $name }さんをクラブから退場させる
order_measure-unban = { $name }さんの入場禁止を解く
order_announced = お知らせ「{ $words }」
order_ask_ban = { $name }さんを退場させますか？進行中の対局は負けになり、再入場もできません。
order_desk_tip = 発言停止、退場、入会は、ロビーの一覧からその人のページを開いて行います。

order_outside = このクラブは会員制です。{ $is_guest ->
    [true] Enter で名前を決めてから、入会を申し込んでください。
   *[false] Enter で入会を申し込めます。
}
order_apply = 入会を申し込む
order_has_applied = 入会を申し込みました
order_wait = 運営者が承認するとロビーが開きます。後で入り直してもかまいません。
