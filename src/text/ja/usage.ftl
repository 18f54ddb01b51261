about_program = 端末で遊ぶリバーシと四目並べ
description = 人やコンピュータと対局できます。対局は1手ごとに保存され、flipfour だけで起動すると、終わっていない前回の対局を再開します。
keys_tip = 対局中は ? でキーとルールを表示し、g でメニューを開きます。

## In these tables, two spaces part a term from its meaning.

examples =
    {"  "}flipfour                                 前回の対局を再開するか、選ぶ
    {"  "}flipfour reversi                         コンピュータとリバーシを打つ
    {"  "}flipfour connect4 --second human         1つのキーボードで2人で遊ぶ
    {"  "}flipfour reversi --size 6 --second hard  小さい盤で強い相手と打つ
    {"  "}flipfour connect4 --moves 4453 --plain   この手順の続きを1行ずつ打つ
    {"  "}flipfour review game.ggf                 対局の悪手を探す
    {"  "}echo 4453 | flipfour solve connect4      正確なスコアと最善手を求める
    {"  "}flipfour perft reversi 9                 9手の手順の総数を数える
files_table =
    ~/.config/flipfour/config.toml  設定（Linux の場合）
    ~/.local/share/flipfour/games/  1手ごとに保存されるすべての対局
    ~/.local/share/flipfour/named/  名前を付けて保存した対局
environment_table =
    LANG, LC_ALL, LC_MESSAGES, LC_CTYPE  言語。ロケールが UTF-8 でなければ ASCII
    TERM, COLORTERM, NO_COLOR  端末の色数。TERM=dumb は --plain と同じ
    XDG_CONFIG_HOME, XDG_DATA_HOME  ~/.config と ~/.local/share の代わり
exit_status_table =
    0  成功
    1  入力の誤り（打てない手順、壊れたファイル、設定の誤りなど）
    2  使い方の誤り

## Headings, commands and options

description_heading = 説明
examples_heading = 例
files_heading = ファイル
environment_heading = 環境変数
exit_status_heading = 終了ステータス
usage_heading = 使い方
commands_heading = コマンド
arguments_heading = 引数
options_heading = オプション
overrides_heading = 今回だけの設定
about_help = ヘルプを表示する
about_version = バージョンを表示する
about_to = transcript、json、ggf、pgn、sgf、csv、または最終局面を diagram か svg で
about_json = JSON で出力する
about_difficulty = rated、easy、medium、hard のいずれか
about_positions = 1行に1局面：手順、OBF の行、または初期局面を表す -。既定は標準入力
about_all = すべての手のスコアを出す
about_no_book = 定石データを使わない
about_cold = 局面ごとに置換表を消去する
about_contestant = レベル、bot:コマンド、nboard:コマンド、gtp:コマンド のいずれか
about_opening_moves = この手数の、ランダムで互角な序盤から始める
about_engine_depth = NBoard エンジンの読みの深さ
about_level = beginner、easy、medium、hard、expert、master（既定）のいずれか
about_plain = 1行ずつ対局する。パイプ、ダム端末、スクリーンリーダー向け
about_guest = ファイルを書かない、来客用の簡易版
about_first = 先手：human、beginner、easy、medium、hard、expert、master、bot:コマンド、nboard:コマンド、gtp:コマンド
about_second = 後手。選択肢は先手と同じ
about_size = 盤：リバーシは4から16の偶数、四目並べは 4x4 から 9x9
about_moves = 最初の手順。例：f5d6c3、4453
about_seed = master 未満のコンピュータの着手を再現する
about_file = パス、保存した対局の名前、または標準入力を表す -
about_number = ファイルの何局目か（1から）
about_game = reversi か connect4
about_depth = 手数
about_shell = bash、elvish、fish、powershell、zsh のいずれか
about_config = この設定ファイルを使う
about_color = 端末の色数：auto、truecolor、256、16、none
about_ascii = ASCII だけで出力する（表示は英語になる）
about_no_animations = アニメーションをすべて止める
about_lang = 言語：{ $tags }
about_threads = 探索のスレッド数の上限
about_memory = 探索のメモリの上限
about_move_time = master が1手に使う時間

## Bad usage

guest_needs_game = --kiosk は reversi か connect4 と一緒に使います。--plain とは併用できません
value_missing = { $argument } には値が必要です。
value_refused = { $argument } に「{ $value }」は使えません。
argument_unknown = 「{ $argument }」という引数は使えません。
command_unknown = 「{ $command }」というコマンドはありません。
arguments_missing = { $arguments } が必要です。
arguments_clash = { $one } と { $other } は併用できません。
argument_not_text = UTF-8 の文字列でない引数があります。
choices_are = 使える値：{ $choices }。
whole_numbers = 使える値：{ $least }から{ $most }
did_you_mean = { $nearest } のことですか？
see_help = --help を参照してください。
error_prefix = エラー
warning_prefix = 警告

about-reversi = リバーシの対局を始める
about-connect4 = 四目並べの対局を始める
about-open = ファイルの棋譜を開く
about-convert = ファイルの全対局を別の形式で書き出す
about-review = 対局のすべての手を評価する
about-learn = 10の短いレッスンでゲームを学ぶ
about-puzzle = 正解が1手だけの問題を解く
about-edit = 局面を編集する
about-explore = ライブラリの棋譜で、ある局面から打たれた手を表示する
about-repertoire = 自分の定石を変化つきの PGN で出力する
about-library = 棋譜検索の対象となる棋譜を追加、一覧、削除する
about-serve = SSH で対局できるクラブを開く
about-club = クラブのアカウント管理とバックアップ（稼働中も可）
about-solve = 一覧の各局面を完全読みする
about-analyse = 一覧の各局面の最善手を求める
about-match = コンピュータ同士で連続対局する
about-engine = ほかのプログラム用のエンジンやボットとして動く
about-perft = 指定した長さの手順の総数を数える
about-completions = シェルの補完スクリプトを出力する
about-man = マニュアルページを出力する
