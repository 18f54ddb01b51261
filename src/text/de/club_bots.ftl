about_club_bot = Das Konto eines Bots wieder zu dem eines Menschen machen
bot_is_none = { $name } ist kein Bot
bot_removed = { $name } ist jetzt das Konto eines Menschen
bot_needs_no_terminal = Ein Bot darf kein Terminal haben: Gib ssh die Option -T.
bot_waits = Warte auf Herausforderungen in { $game }.
bot_dropped = „{ $line }“ kam zu spät oder ungefragt und wurde verworfen.
