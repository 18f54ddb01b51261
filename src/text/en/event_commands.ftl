### feature = "club"

# (most: usize)
event_long_name = An event's name has at most { $most } characters.
event_usage =
    Events:
      events                 one line an event
      join ID                with -t: take part
      event ID, wall ID      with -t: look on; the screen for a projector
      standings ID [--json]  the cross table
      event leave ID         withdraw
    For organisers (--minutes is for an arena, --rounds for the others):
      event new swiss|round-robin|arena GAME [SIZE] 5+3 [--rounds N] [--minutes M]
          { "    [" }--pause SECONDS] [--brightwell C] [--bots] [--casual] [--name TEXT]
      event start|stop|close|open ID
      event remove ID NAME
      event correct ID ROUND NAME won|drawn|lost
