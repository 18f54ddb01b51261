about_library_add = ファイルの棋譜を追加する
about_library_files = 読める形式のファイル。フォルダならその中のファイル
about_library_list = 追加済みのものを一覧する
about_library_remove = 棋譜を外す。ファイルはそのまま残る
about_library_name = 一覧に出るファイル、その名前だけ、またはそのフォルダ

library_added =
    { $files ->
        [0] { $games }局を追加しました。
       *[other] { $files }個のファイルから{ $games }局を追加しました。
    }
about_library_replace = 同じパスから以前に追加した棋譜を外す
library_kept = 同じパスから以前に追加した{ $games }局は残しました。--replace で外せます。
library_replaced = 同じパスから以前に追加した{ $games }局を外しました。
library_known = { $files }個のファイルは追加済みでした。
library_no_games = 追加する棋譜がありません。フォルダは直下のファイルだけが対象です
library_more_faults = { $file }：ほかに読めない棋譜が{ $games }局あります
library_empty = ライブラリは空です。追加するには：flipfour library add ファイル
library_own_games = あなたの終局済みの対局
library_total = 合計の対局数
library_lacks = { $name } はライブラリにありません。一覧するには：flipfour library list
library_ambiguous = { $name } に当たるものが複数あります。パスで指定してください：{ $paths }
library_removed = { $name } を外しました（{ $games }局）。
about_library_export = 条件に合う棋譜を書き出す
about_library_export_to = transcript、json、ggf、pgn、sgf、csv、または最終局面を diagram で
library_none_selected = 条件に合う棋譜がライブラリにありません

library_error-busy = 別の flipfour がライブラリを更新中です。終わってからお試しください
library_error-newer = 新しい版の flipfour のライブラリです
library_error-damaged = ライブラリが壊れています。そのファイルを削除し、棋譜を追加し直してください
library_error-unusable = ライブラリを読み書きできません。ディスクの空きとファイルの権限を確認してください
library_error-file = { $error }
