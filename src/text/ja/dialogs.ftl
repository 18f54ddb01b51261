status_title = 状況
history_title = 棋譜
no_moves_yet = まだ着手がありません
window_too_small = 画面が狭すぎます：{ $columns }×{ $rows } 必要
new_game_title = 新しい対局
players_title = 対局者
settings_title = 設定
preview_title = 見本
move_dialog_title = 手を選ぶ
move_prompt = 着手：
not_in_list = 一覧にありません
open_title = 棋譜を開く
open_prompt = 名前かパス：
no_saved_games = 保存した棋譜はありません。~/game.json のようにパスを入力できます。
enter_opens_path = Enter でこのパスを開き、Tab で補完します。
place_in_list = { $place }/{ $all }
search_prompt = 検索：
no_game_matches = 該当する棋譜がありません。対局者、大会、年、#番号で検索できます。
variation_title = 棋譜：変化
export_title = 棋譜を書き出す
export_tip = ファイル名かパスを入力します。↑ と ↓ で形式を選びます。
short_format = 形式
ask_game_number = どの対局ですか？ 番号を入力：
save_game_title = 名前を付けて棋譜を保存
save_settings_title = 名前を付けて設定を保存
load_settings_title = 設定を読み込む
save_game_tip = 対局は自動で保存されます。ここでは今の時点のコピーを残します。
name_or_path_tip = 名前か、/ や ~ を含むパスを入力します。
help_title = ヘルプ
keys_page = キー
question_title = 確認
problem_title = お知らせ
ask_overwrite = { $path } は既にあります。上書きしますか？
ask_delete = { $name } を完全に削除しますか？
ask_resign = { $side }の投了でよろしいですか？
ask_reset = すべての設定を初期値に戻しますか？
ok_button = OK
cancel_button = 取消
start_button = 開始
open_button = 開く
delete_button = 削除
save_button = 保存…
load_button = 読込…
reset_button = 初期化
yes_button = はい
no_button = いいえ
not_a_terminal = 全画面の対局には端末が必要です。SSH では ssh -t を、パイプやスクリプトでは --plain を使ってください。
game_count =
    { $unreadable ->
        [0] { $games }局
       *[other] { $games }局、読めないもの{ $unreadable }局（! で検索）
    }

## Games and players, in a line each

human_in_brief = このキーボードで打つ人です。

level_in_brief-beginner = 初めての方向けのコンピュータです。
level_in_brief-easy = 目先の手だけを見るコンピュータです。
level_in_brief-medium = 気軽な一局向けのコンピュータです。
level_in_brief-hard = 慣れた方向けのコンピュータです。
level_in_brief-expert = 強い方向けのコンピュータです。
level_in_brief-master = 全力のコンピュータです。

game_in_brief-reversi = 相手の石を挟んで返します。石の多い方が勝ちです。
game_in_brief-connect4 = 列に石を落とします。先に4つ並べた方が勝ちです。
