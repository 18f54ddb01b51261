no_engine_in_kiosk = キオスクでは外部エンジンを起動しません
match_needs_computers = 連続対局では両方にレベルか外部エンジンを指定してください
match_result = { $first } 対 { $second }：{ $wins }勝 { $draws }分 { $losses }敗（{ $percent }%）
match_times = 1手の平均秒数：{ $first } と { $second }
match_time_losses = 時間切れ負け：{ $first } と { $second }
about_match_clock = 持ち時間（分）+ 1手ごとの加算（秒）。例：5+3
about_match_pgn = 各対局をこのファイルに追記し、既にある対局の続きから行う
match_file_busy = { $path }：別の連続対局が書き込み中です
not_a_match_game = { $path }：第{ $number }局は連続対局の続きとなる終局済みの対局ではありません。別のファイルを指定してください
at_line = { $line }行目：{ $error }
solving = { $line }行目：{ $lower }以上{ $upper }以下、{ $nodes }ノード
wrong_board = その局面は別の盤のものです
engine_tip = bot:、nboard:、gtp: とコマンド。対局者に「外部」を選べます。
no_clipboard = この端末ではコピーできません。{ $instead }
clipboard_blocked = tmux と screen は標準ではコピーを通しません。{ $instead }
export_instead = 棋譜の書き出しを使ってください
paste_too_long = 貼り付けた文字列が長すぎます

## What goes wrong with an external engine

engine_not_set_up = エンジン { $engine } は未設定です。設定でコマンドを指定するか、別の対局者を選んでください
engine_not_found = エンジン { $engine } を起動できません：見つかりません
engine_cannot_start = エンジン { $engine } を起動できません：{ $reason }
engine_has_no_folder = エンジン { $engine } を起動できません：フォルダ { $folder } がありません
engine_line_too_long = エンジン { $engine } が上限の 1 MB を超える行を出力しました
engine_wrote = { $fault }。出力：{ $words }
engine_died = エンジン { $engine } が予期せず終了しました
engine_silent = エンジン { $engine } が{ $seconds }秒以内に応答しませんでした
engine_refused = エンジン { $engine } が「{ $command }」を拒否しました：{ $answer }
engine_gave_no_move = エンジン { $engine } の応答「{ $answer }」は着手ではありません
engine_played_illegally = エンジン { $engine } が反則手 { $mv } を打ちました：{ $reason }
engine_unsupported = エンジン { $engine } はこのゲームまたは局面に対応していません
engine_resigns = エンジン { $engine } が投了しました
engine_stopped = エンジン { $engine } を停止しました
