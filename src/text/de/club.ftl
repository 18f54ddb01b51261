phrase-hello = Hallo!
phrase-good_luck = Viel Glück
phrase-nice_move = Schöner Zug
phrase-oops = Hoppla
phrase-one_moment = Einen Moment, bitte
phrase-good_game = Gutes Spiel
phrase-thanks = Danke
phrase-bye = Ich muss los. Tschüss!

club_over-connections = Der Club ist voll: Er fasst { $most } Verbindungen. Versuch es später.
club_over-connections_per_address = Zu viele Verbindungen von deiner Adresse: Die Grenze ist { $most }.
club_over-logins = Zu viele Anmeldungen von deiner Adresse: Die Grenze ist { $most } pro Minute.
club_over-accounts = Du bleibst vorerst Gast: Pro Adresse gibt es { $most } neue Konten pro Stunde.
club_over-wrong_codes = Zu viele falsche Codes von deiner Adresse: Die Grenze ist { $most } pro Stunde.
club_over-input = Zu viele Eingaben: Der Club nimmt { $most } Bytes pro Sekunde an.
club_over-requests = Nicht so schnell: Der Club nimmt { $most } Anfragen pro Sekunde an.
club_over-phrases = Nicht so schnell: höchstens { $most } Beiträge pro Minute.
club_over-idle = Seit { $most ->
    [one] einer Minute
   *[other] { $most } Minuten
} wurde keine Taste gedrückt. Bis bald.
club_over-games = Du hast so viele laufende Partien, wie der Club erlaubt: { $most }.
club_over-offers = Du hast so viele offene Angebote, wie der Club erlaubt: { $most }.
club_over-keys = Du hast so viele Schlüssel, wie der Club erlaubt: { $most }.
club_over-offers_a_game = Du hast so oft gefragt, wie eine Partie erlaubt: { $most }-mal.
club_over-characters = Das ist zu lang: höchstens { $most } Zeichen.
club_over-blocks = Du blockierst so viele Spieler, wie der Club erlaubt: { $most }.

club_rated = { $rated ->
    [true] gewertet
   *[false] frei
}
club_no_clock = ohne Uhr
club_way_back = Dein Rückweg:

club_arrived = { $name } ist hereingekommen
club_challenged = { $name } fordert dich: { $terms }.
club_accept_key = { $key } nimmt an.
club_no_challenge = Niemand hat dich herausgefordert
club_declined = { $name } lehnt deine Herausforderung ab
club_game_begun = Deine Partie gegen { $name } hat begonnen
club_your_move = Du bist gegen { $name } am Zug
club_game_ended = Deine Partie gegen { $name } ist zu Ende: { $result }
club_awaiting_host = Warten auf { $name }. Die Partie beginnt, sobald es geht.
club_seat_taken = Deine Partie läuft in einer anderen Verbindung weiter
club_key_asks = Ein Schlüssel will zu deinem Konto gehören
club_key_linked = Der neue Schlüssel meldet sich jetzt als { $name } an.
club_blocked = { $name } ist blockiert
club_outdated = Zu spät: Das hat sich inzwischen geändert
club_not_saved = Abgelehnt: Der Club kann nicht speichern. Vielleicht ist seine Platte voll.
club_name_malformed = Ein Name hat bis zu { $longest } Zeichen aus a-z, 0-9, - und _, vorn Buchstabe oder Ziffer.
club_name_of_guest = Dieser Name sieht aus wie der eines Gastes.
club_name_taken = Dieser Name ist vergeben.
club_unknown_code = Dieser Code ist unbekannt, verbraucht oder abgelaufen. Bitte um einen neuen.
club_unknown_player = Hier heißt niemand { $name }.
club_not_here = { $name } ist nicht da
club_not_playing = { $name } spielt gerade nicht
club_unavailable = { $name } kann gerade nicht gegen dich spielen
club_not_yourself = Das bist du selbst. Dazu gehört jemand anderes.
club_in_timed_game = Beende erst deine Partie mit Uhr
club_no_engine_help = Während einer Partie zwischen Menschen hilft der Computer nicht
club_engine_busy = Dafür fehlte dem Computer des Clubs die Zeit. Versuch es noch einmal.
club_needs_account = Dafür brauchst du ein Konto
club_needs_key = Dafür brauchst du einen SSH-Schlüssel. ssh-keygen erzeugt einen.
club_key_in_use = Mit diesem Schlüssel bist du angemeldet. Entferne ihn mit einem anderen.
club_key_owned = Dieser Schlüssel gehört { $name } und bleibt dort.
club_key_refused = Das Konto nimmt diesen Schlüssel nicht an.
club_banned = Du bist in diesem Club gesperrt.
club_closing = Der Club schließt. Deine Partien sind gespeichert und gehen danach weiter.
club_failed = Im Club ging etwas schief. Deine Partien sind gespeichert: Melde dich neu an.
club_name_reserved = Dieser Name gehört dem Club.
club_awaiting_player = { $name } ist nicht da. Deine Herausforderung wartet auf die nächste Anmeldung.
