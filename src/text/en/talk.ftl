talk_tip = Type a line, or choose a phrase, which everyone reads in their own language.
talk_phrases_only = Choose a phrase. Free chat is for the club's members.
talk_muted = An organiser has muted you.
talk_announce = Make an announcement
talk_announce_tip = Everyone reads it now, and at each login until the next. An empty line takes the last one away.
