columns = 列数
rows = 段数
board_heading = 盤
next_game_heading = 次の対局
markers_heading = 目印
animations_heading = アニメーション
computer_heading = コンピュータ
terminal_heading = 端末と言語
on = オン
off = オフ
automatic = 自動
as_in_theme = テーマに従う
hard_to_tell_apart = 見分けにくい色：{ $one }と{ $other }
the_board = 盤
colour_tip = 色を順に選ぶか、色名や #ff8700 のような16進値を入力します
clock_tip = 持ち時間（分）+ 1手ごとの加算（秒）。順に選ぶか、5+3 のように入力します
without_clock = なし
name_tip = 名前を入力します。空欄でも構いません
number_tip = 値を順に選ぶか、入力します
size_label = サイズ
name_label = {"  "}名前

## This language's name for itself, so that anyone can find theirs

own_language = 日本語

## The values that a setting takes

allowed-one_of = 使える値：{ $values }
allowed-colour = 使える値：#ff8700 のような16進値、theme、{ $names }
allowed-seat = 使える値：{ $seats }, bot:コマンド、nboard:コマンド, gtp:コマンド
allowed-clock = 使える値：none か、5+3 のような分 + 1手ごとの秒（0より長く30日まで、加算は1日まで）
allowed-engine = 使える値：bot:コマンド、nboard:コマンド、gtp:コマンド、または空欄
allowed-name = 使える値：{ $longest }文字まで
allowed-seconds = 使える値：{ $least }から{ $most }秒
allowed-whole = 使える値：1から{ $most }
allowed-auto_or_whole = 使える値：auto、1から{ $most }
allowed-none_or_whole = 使える値：none、1〜{ $most }
allowed-keys = 使える値："u"、"Ctrl-U"、"F2"、"Home" のようなキーか、そのリスト
allowed-like = 使える値の例：{ $examples }
allowed-reversi_size = { sizes-reversi }
allowed-connect4_size = { sizes-connect4 }
allowed-section = 使える値：[board] のようなセクション

sizes-reversi = リバーシの盤は4から16までの偶数です
sizes-connect4 = 四目並べの盤は列も段も4から9までです（例：7x6）

## Mistakes in a settings file

more_problems = ほか{ $more }件
fault_syntax = TOML として正しくありません：{ $detail }
fault_bad_value = 「{ $value }」は使えません。{ $allowed }
fault_unknown = 不明な項目です。{ $nearest } のことですか？
fault_reserved_key = キー { $key } の役割は変えられません
fault_key_clash = 重複：「{ $key }」は { $other } のキーでもあります。そちらに別のキーを割り当ててください

## Settings, by their sections and keys in the file

setting-language = 言語
setting-new_game-game = ゲーム
setting-new_game-opening = 序盤
setting-new_game-clock = 持ち時間
setting-new_game-handicap = ハンデ
setting-coach-guard = 警告
setting-puzzles-difficulty = 難易度
setting-computer-engine = 外部エンジン
setting-computer-engine_depth = その読みの深さ
setting-computer-bot_time = ボットの秒数
setting-board-light_square = 明るいマス
setting-board-dark_square = 暗いマス
setting-board-first_disc = 先手の石
setting-board-second_disc = 後手の石
setting-board-disc_style = 石の形
setting-board-disc_size = 石の大きさ
setting-computer-pace = 打つ速さ
setting-computer-move_time = 名人の思考秒数
setting-computer-threads = スレッド数
setting-computer-memory = メモリ（MB）
setting-terminal-color = 色数
setting-terminal-ascii = ASCII のみ
setting-terminal-mouse = マウス

setting-markers-legal_moves = 打てるマス
setting-markers-flips = 返る石
setting-markers-last_move = 直前の手
setting-markers-numbers_in_pairs = リバーシを2手ずつ数える

setting-animations-last_move = 直前の手の枠
setting-animations-landing = 着手と落下
setting-animations-flipping = 石の反転
setting-animations-thinking = 考え中
setting-animations-win = 勝利

## Their values

opening_choice-standard = 通常
opening_choice-random = ランダム（互角）

theme-default = 標準
theme-classic = クラシック
theme-chequered = 緑の市松
theme-high-contrast = 高コントラスト
theme-colour-blind = 色覚対応

disc_style-theme = { as_in_theme }
disc_style-round = 丸
disc_style-shapes = 丸と輪
disc_style-blocks = 四角
disc_style-letters = 文字

disc_size-auto = { automatic }
disc_size-tiny = 極小
disc_size-small = 小
disc_size-medium = 中
disc_size-large = 大
disc_size-huge = 特大

pace-instant = 即時
pace-fast = 速い
pace-normal = ふつう
pace-slow = 遅い

colour_tier-auto = { automatic }
colour_tier-truecolor = フルカラー
colour_tier-256 = 256
colour_tier-16 = 16
colour_tier-none = なし
