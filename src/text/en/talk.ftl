### feature = "club"

talk_tip = Type a line, or choose a phrase, which everyone reads in their own language.
talk_announce = Make an announcement
talk_announce_tip = Everyone reads it now, and at each login until the next. An empty line takes the last one away.
