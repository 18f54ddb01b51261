event_long_name = 大会名は{ $most }文字までです。
event_usage =
    大会：
      events                 大会の一覧
      join ID                -t 付き：参加する
      event ID, wall ID      -t 付き：観戦、会場用の表示
      standings ID [--json]  星取表
      event leave ID         棄権する
    主催者用（--minutes はアリーナ用、--rounds はそれ以外）：
      event new swiss|round-robin|arena GAME [SIZE] 5+3 [--rounds N] [--minutes M]
          { "    [" }--pause SECONDS] [--brightwell C] [--bots] [--casual] [--name TEXT]
      event start|stop|close|open ID
      event remove ID NAME
      event correct ID ROUND NAME won|drawn|lost
