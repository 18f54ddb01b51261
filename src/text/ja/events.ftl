event_system-swiss = スイス式
event_system-round-robin = 総当たり
event_system-arena = アリーナ
event_stage-open = 受付中
event_stage-running = 進行中
event_stage-finished = 終了
event_round = 第{ $round }回戦
event_round_of = 第{ $round }回戦（全{ $rounds }回戦）
event_players = { $players }人
event_table_legend = 3a：3行目の相手に先手。b：後手。--：不戦。=：0.5点

event_to_join = 参加方法
event_awaits_start = 主催者の開始を待っています。
event_ends_in = 終了まであと{ $time }。
event_next_round_in = 次の回戦まであと{ $time }。
event_games_running = { $games ->
    [0] 組み合わせを作成中。
   *[other] { $games }局が対局中。
}
event_own-playing = 対局は自動で始まります。
event_own-sitting_out = 不戦敗でした。続けるには再び参加してください。
event_own-withdrawn = 棄権しました。
event_own-removed = 主催者により除外されました。
event_placed = { $rank }位 { $name }（{ $points }）
event_standings = 順位
event_menu = 操作
event_nobody = まだ参加者はいません。
event_points = 勝点
event_tiebreak = 同点時
event_playing = 対局中

event_deed-join = 参加する
event_deed-start = 大会を開始
event_deed-next_round = 次の回戦をすぐ開始
event_deed-cross_table = 星取表
event_deed-copy_line = 案内の行をコピー
event_deed-copy_export = PGN取得コマンドをコピー
event_deed-talk = 会話
event_deed-wall = 会場用の表示
event_deed-close = 受付を締め切る
event_deed-open = 受付を再開する
event_deed-stop = この回戦で終了
event_deed-withdraw = 棄権する
event_ask_stop = 対局中の試合が終わったら大会を終了しますか？
event_ask_withdraw = 棄権しますか？これまでの結果は残ります。
event_show_player = この人の対局を見る
event_remove = { $name }を大会から除外
event_show_game = 対局を見る
event_correct_win = { $name }の勝ちに訂正
event_correct_draw = 引き分けに訂正
event_no_show = { $name }の不戦敗
event_back_soon = キーを押さなければ、まもなく順位表に戻ります。

events_title = 大会
events_none = 予定されている大会はありません。主催者はここで作成できます。
event_new = 新しい大会
event_row-name = 名前
event_row-system = 方式
event_row-rounds = 回戦数
event_row-minutes = 時間（分）
event_row-pause = 休憩（秒）
event_row-bots = ボットの参加
event_rounds_needed = 自動
event_new_tip = 参加者がそろったら開始してください。

event_needs_clock = 大会には 5+3 のような持ち時間が必要です。
