event_long_name = Ein Turniername hat höchstens { $most } Zeichen.
event_usage =
    Turniere:
      events                 eine Zeile je Turnier
      join ID                mit -t: mitspielen
      event ID, wall ID      mit -t: zuschauen; Ansicht für die Leinwand
      standings ID [--json]  die Kreuztabelle
      event leave ID         zurücktreten
    Für die Turnierleitung (--minutes gilt für die Arena, --rounds sonst):
      event new swiss|round-robin|arena GAME [SIZE] 5+3 [--rounds N] [--minutes M]
          { "    [" }--pause SECONDS] [--brightwell C] [--bots] [--casual] [--name TEXT]
      event start|stop|close|open ID
      event remove ID NAME
      event correct ID ROUND NAME won|drawn|lost
