about_listen = 待ち受けるアドレスとポート（既定：127.0.0.1:2424。ポート 0 は空きを選ぶ）
about_public = 招待に載せる、外から見たクラブのホスト名
about_data = クラブのデータベースとホスト鍵を置くフォルダ
about_max_connections = 同時接続数の上限（既定：2000）
about_max_per_address = 1アドレスからの接続数の上限（既定：32）。ログインと新規アカウントの頻度も比例する
about_club_list = アカウントを一覧する
about_club_ban = アカウントかアドレスを入場禁止にする
about_club_unban = 入場禁止を解く
about_club_who = アカウント名か IP アドレス
about_club_bans = 入場禁止を一覧する
about_club_rename = アカウント名を変える
about_club_old_name = 今のアカウント名
about_club_new_name = 新しい名前
about_club_backup = ある時点のデータベースをコピーする
about_club_backup_file = まだ存在しないファイル

club_friends_type = 友達が入力するコマンド：{ $line }
club_host_key = ホスト鍵：{ $fingerprint }
club_folder_in_use = { $folder } では別のクラブが稼働中です。それを止めるか、別の --data を指定してください。
club_cannot_listen = { $address } で待ち受けできません：{ $reason }。--listen で別のアドレスを選べます。
club_database_newer = 新しい版の flipfour が書いたデータベースです
club_database_foreign = クラブのデータベースではありません
club_none_in = { $folder } にクラブはありません。flipfour serve と同じ --data を指定してください。
club_account =
    { $joined } 入会、鍵{ $keys }個、{ $games }局{ $banned ->
        [true] 、入場禁止
       *[false] {""}
    }
club_ban_set =
    { $changed ->
        [true] { $who } を入場禁止にしました
       *[false] { $who } は既に入場禁止です
    }
club_ban_lifted =
    { $changed ->
        [true] { $who } の入場禁止を解きました
       *[false] { $who } は入場禁止ではありません
    }
club_renamed = { $old } を { $new } に変えました
club_backup_exists = { $file } は既にあります。バックアップは上書きしません
club_backed_up = データベースを { $file } にコピーしました

club_usage =
    ssh -t 名前@ホスト                             進行中の対局かロビーへ
    ssh -t 名前@ホスト play ゲーム [盤] [5+3]      同じ条件の人と対局する
    ssh -t 名前@ホスト invite ゲーム [盤] [5+3]    友達に送る1行を作る
    ssh -t 名前@ホスト challenge 名前 ゲーム [5+3] [first|second]
    ssh -t ホスト watch 名前                       その人の対局を観戦する
    ssh ホスト games [名前] [--since 日付]         終わった棋譜を PGN で出す
    ssh ホスト ratings [ゲーム]                    全員の名前、レート、対局数
    ssh 名前@ホスト bot ゲーム, bot join ID        プログラムに対局させる

    ゲームは reversi、connect4、reversed（負けリバーシ）、盤は 8x7 のように書きます。
club_needs_terminal = 端末が必要です。ssh に -t を付けてください。
club_unknown_command = そのコマンドはありません。
club_unknown_game = ゲームを指定してください：reversi か connect4。
club_bad_clock = 持ち時間は 5+3 のように、分 + 1手ごとの秒で書きます。
