about_club_bot = ボットのアカウントを人のものに戻す
bot_is_none = { $name } はボットではありません
bot_removed = { $name } は人のアカウントになりました
bot_needs_no_terminal = ボットに端末は使えません。ssh に -T を付けてください。
bot_waits = { $game }の挑戦を待っています。
bot_dropped = 「{ $line }」は遅すぎたか要求されていないため、捨てました。
