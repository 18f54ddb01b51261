club_notice-arrived = { $name } ist hereingekommen
club_notice-challenged = { $name } fordert dich: { $terms }.
club_notice-declined = { $name } lehnt deine Herausforderung ab
club_notice-game_begun = Deine Partie gegen { $name } hat begonnen
club_notice-your_move = Du bist gegen { $name } am Zug
club_notice-game_ended = Deine Partie gegen { $name } ist zu Ende: { $result }
club_notice-awaiting_host = Warten auf { $name }. Die Partie beginnt, sobald es geht.
club_notice-awaiting_player = { $name } ist nicht da. Deine Herausforderung wartet auf die nächste Anmeldung.
club_notice-seat_taken = Deine Partie läuft in einer anderen Verbindung weiter
club_notice-key_asks = Ein Schlüssel will zu deinem Konto gehören
club_notice-key_linked = Der neue Schlüssel meldet sich jetzt als { $name } an.
club_notice-blocked = { $name } ist blockiert
club_notice-announcement = { $words }
club_notice-applied = { $name } bittet um Aufnahme
club_notice-taken = { $measure ->
    [admit] { $name } ist Mitglied
    [exclude] { $name } ist kein Mitglied
    [appoint] { $name } gehört zur Leitung
    [relieve] { $name } gehört nicht zur Leitung
    [mute] { $name } ist stummgeschaltet
    [unmute] { $name } darf wieder sprechen
    [ban] { $name } ist gesperrt
   *[unban] { $name } darf wiederkommen
}
club_notice-table = { $refusal }
club_notice-event = { $refusal }
club_notice-outdated = Zu spät: Das hat sich inzwischen geändert
club_notice-not_saved = Abgelehnt: Der Club kann nicht speichern. Vielleicht ist seine Platte voll.
club_notice-over = { $limit ->
    [connections] Der Club ist voll: Er fasst { $most } Verbindungen. Versuch es später.
    [connections_per_address] Zu viele Verbindungen von deiner Adresse: Die Grenze ist { $most }.
    [logins] Zu viele Anmeldungen von deiner Adresse: Die Grenze ist { $most } pro Minute.
    [accounts] Du bleibst vorerst Gast: Pro Adresse gibt es { $most } neue Konten pro Stunde.
    [wrong_codes] Zu viele falsche Codes von deiner Adresse: Die Grenze ist { $most } pro Stunde.
    [input] Zu viele Eingaben: Der Club nimmt { $most } Bytes pro Sekunde an.
    [requests] Nicht so schnell: Der Club nimmt { $most } Anfragen pro Sekunde an.
    [phrases] Nicht so schnell: höchstens { $most } Beiträge pro Minute.
    [idle] Seit { $most ->
        [one] einer Minute
       *[other] { $most } Minuten
    } wurde keine Taste gedrückt. Bis bald.
    [games] Du hast so viele laufende Partien, wie der Club erlaubt: { $most }.
    [offers] Du hast so viele offene Angebote, wie der Club erlaubt: { $most }.
    [keys] Du hast so viele Schlüssel, wie der Club erlaubt: { $most }.
    [offers_a_game] Du hast so oft gefragt, wie eine Partie erlaubt: { $most }-mal.
    [characters] Das ist zu lang: höchstens { $most } Zeichen.
   *[blocks] Du blockierst so viele Spieler, wie der Club erlaubt: { $most }.
}
club_notice-bad_name = { $fault }
club_notice-unknown_code = Dieser Code ist unbekannt, verbraucht oder abgelaufen. Bitte um einen neuen.
club_notice-unknown_player = Hier heißt niemand { $name }.
club_notice-not_here = { $name } ist nicht da
club_notice-not_playing = { $name } spielt gerade nicht
club_notice-unavailable = { $name } kann gerade nicht gegen dich spielen
club_notice-takes_no_offer = { $name } lehnt ab
club_notice-not_yourself = Das bist du selbst. Dazu gehört jemand anderes.
club_notice-in_timed_game = Beende erst deine Partie mit Uhr
club_notice-no_engine_help = Während einer Partie zwischen Menschen hilft der Computer nicht
club_notice-engine_busy = Dafür fehlte dem Computer des Clubs die Zeit. Versuch es noch einmal.
club_notice-needs_account = Dafür brauchst du ein Konto
club_notice-needs_key = Dafür brauchst du einen SSH-Schlüssel. ssh-keygen erzeugt einen.
club_notice-muted = Die Leitung hat dich stummgeschaltet.
club_notice-phrases_only = Wähle einen Satz. Frei schreiben dürfen die Mitglieder.
club_notice-needs_organiser = Das darf nur die Leitung des Clubs, und nicht gegeneinander.
club_notice-members_only = Das ist nur für Mitglieder. Melde dich mit einem SSH-Schlüssel an, um die Aufnahme zu erbitten.
club_notice-key_in_use = Mit diesem Schlüssel bist du angemeldet. Entferne ihn mit einem anderen.
club_notice-key_owned = Dieser Schlüssel gehört { $name } und bleibt dort.
club_notice-key_refused = Das Konto nimmt diesen Schlüssel nicht an.
club_notice-not_a_bot = Dieser Schlüssel gehört einem Menschen. Gib dem Bot einen eigenen: ssh -i bot.key -o IdentitiesOnly=yes
club_notice-is_bot = Dieser Schlüssel gehört einem Bot und gilt nur für den Befehl bot. Nimm einen anderen oder bitte den Gastgeber um: flipfour club bot { $name } --remove
club_notice-bot_plays = { $name } spielt nur { $game }.
club_notice-banned = Du bist in diesem Club gesperrt.
club_notice-closing = Der Club schließt. Deine Partien sind gespeichert und gehen danach weiter.
club_notice-failed = Im Club ging etwas schief. Deine Partien sind gespeichert: Melde dich neu an.

name_fault-malformed = Ein Name hat bis zu { $longest } Zeichen aus a-z, 0-9, - und _, vorn Buchstabe oder Ziffer.
name_fault-looks_like_guest = Dieser Name sieht aus wie der eines Gastes.
name_fault-reserved = Dieser Name gehört dem Club.
name_fault-taken = Dieser Name ist vergeben.

event_refusal-unknown = Dieses Turnier gibt es nicht. `events` nennt alle.
event_refusal-over = Dieses Turnier ist beendet.
event_refusal-closed = Die Anmeldung ist geschlossen.
event_refusal-full = Dieses Turnier ist mit 256 Spielern voll.
event_refusal-removed = Die Turnierleitung hat dich aus diesem Turnier gestrichen.
event_refusal-no_bots = Dieses Turnier ist für Menschen. Bots brauchen eines mit --bots.
event_refusal-not_entered = Dieser Spieler ist nicht im Turnier.
event_refusal-too_few = Ein Turnier braucht zwei Spieler.
event_refusal-round_runs = Die Partien dieser Runde laufen noch.
event_refusal-no_such_game = Dieser Spieler hat in dieser Runde keine beendete Partie.
event_refusal-too_many = Der Club hat 50 offene Turniere. Beende erst eines.
event_refusal-expected = Wer in einem laufenden Turnier spielt, kann keine andere Partie mit Uhr beginnen.
