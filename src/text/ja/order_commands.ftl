
about_members_only = 対局、観戦、閲覧を会員に限ります。他の人は入会を申し込めます
about_club_admit = アカウントを会員にします
about_club_organiser = アカウントに大会の運営と、入会、発言停止、退場の権限を与えます
about_club_remove_role = その権限を取り消します
about_club_say = 接続中の全員と、次のお知らせまでにログインした人に伝えます
about_club_say_text = お知らせの内容。空にすると前のものを消します
about_club_log = ホストと運営者の最近の操作を一覧します
club_said = { $is_empty ->
    [true] お知らせを消しました
   *[false] お知らせを出しました
}
club_applicant = 入会申し込み中
club_bad_date = 日付は 2027-01-31 のように書きます。
club_database_fault-busy = 別のプログラムがこのデータベースを使っています。もう一度お試しください
club_database_fault-disk = ディスクがいっぱいか、故障しています
club_database_fault-access = ファイルがないか、ファイルとフォルダを使う権限がありません
club_database_fault-damaged = クラブのデータベースではないか、壊れています
