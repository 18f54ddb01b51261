about_club_restore = 停止中のクラブのデータベースをバックアップで置き換える（元のものは隣に残ります）
about_club_restore_file = club backup で作ったファイル、または club.sqlite のコピー
club_stop_to_restore = { $folder } のクラブは動作中です。停止してから復元してください。
club_restored = { $folder } のクラブを復元しました
club_former_kept = 元のデータベースは { $file } に残してあります
club_dumb_terminal = クラブの画面にはカーソルを動かせる端末が必要ですが、この端末は対応していません（TERM=dumb）。-t なしのコマンドは使えます。
