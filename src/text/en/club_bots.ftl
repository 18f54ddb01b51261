### feature = "club"

about_club_bot = Make a bot's account a person's again
bot_is_none = { $name } is no bot
bot_removed = { $name } is a person's account now
bot_needs_no_terminal = A bot must have no terminal: give ssh -T.
bot_waits = Waiting for challenges in { $game }.
bot_dropped = Dropped "{ $line }", which came too late or unasked.
