wins_on_time = { $side } gewinnt auf Zeit
out_of_time = Die Zeit ist abgelaufen
by_agreement = Nach Vereinbarung
has_left = { $side } hat die Partie verlassen
abandoned = Abgebrochen

time_left = Restzeit: { $first }, { $second }
clocks_paused = Die Uhren stehen. Mit weiter laufen sie wieder.
about_clock = Mit Uhren spielen: Minuten + Sekunden Zuschlag je Zug, etwa 5+3, oder none
little_time = { $side } hat kaum noch Zeit

opponents_turn = Du bist nicht am Zug
not_yours_to_do = Das darfst du an diesem Tisch nicht
no_offer = Es liegt kein Angebot vor
