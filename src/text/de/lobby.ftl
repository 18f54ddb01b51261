lobby_welcome = Hallo, { $name }
lobby_games = Partien
lobby_here = Anwesend: { $count }
lobby_leaders = Die Besten
lobby_no_games = Niemand wartet. Bis jemand kommt:
lobby_no_leaders = Eine gewertete Partie bringt dich hierher.
lobby_challenges = Herausforderungen an dich
lobby_own_offers = Du wartest auf
lobby_seeks = Offene Angebote
lobby_their_move = Der Gegner ist am Zug
lobby_to_watch = Zum Zuschauen
lobby_anyone = irgendwen
lobby_your_friend = deinen Gast
lobby_waiting_table = Freier Tisch
lobby_send_line = Gib diese Zeile weiter. Sie gilt für eine Person:
lobby_while_waiting = Es klingelt, wenn jemand kommt. Bis dahin: 5 Computer, 6 Aufgaben.
lobby_copied = An die Zwischenablage geschickt, sofern dein Terminal es erlaubt

lobby_door-find = Partie finden
lobby_door-seek = Partie anbieten
lobby_door-challenge = Herausfordern
lobby_door-invite = Jemanden einladen
lobby_door-computer = Gegen den Computer
lobby_door-puzzles = Aufgaben
lobby_door-lessons = Lektionen
lobby_door-past_games = Meine Partien
lobby_door-events = Turniere
lobby_door-account = Konto und Schlüssel
lobby_door_tip-find = Spiel mit, wo jemand wartet, oder biete an: { $terms }
lobby_door_tip-seek = Alle können zugreifen. Ohne Uhr bleibt das Angebot eines Kontos stehen.
lobby_door_tip-challenge = Frag jemanden mit Namen. Ist die Person weg, wartet die Frage.
lobby_door_tip-invite = Du bekommst eine Zeile zum Weitergeben. Dazu genügt ssh.
lobby_door_tip-computer = Sechs Stufen, vom Anfänger zum Meister. Deine Angebote bleiben offen.
lobby_door_tip-puzzles = Finde den Gewinnzug. Deine Angebote bleiben offen.
lobby_door_tip-lessons = Lerne jedes Spiel, eine Idee nach der anderen.
lobby_door_tip-past_games = Nachspielen, auswerten oder als PGN mitnehmen.
lobby_door_tip-events = An einem Turnier teilnehmen oder seine Tabelle verfolgen.
lobby_door_tip-account = Schlüssel hinzufügen oder entfernen, Blockierungen aufheben.
lobby_doing-waiting = wartet
lobby_doing-in_lobby = Lobby
lobby_doing-practising = übt
lobby_doing-watching = schaut
lobby_doing-playing = spielt
lobby_result-won = Sieg
lobby_result-lost = Verlust
lobby_result-drawn = Remis
lobby_result-aborted = Abbruch

lobby_opponent = Gegner
lobby_name_opponent = Tippe den Namen des Gegners.
lobby_stakes = Wertung
lobby_stakes_tip = Gewertet wird nur zwischen Konten auf dem üblichen Brett.
lobby_clock_tip = Minuten + Sekunden pro Zug, auch eigene. Ohne Uhr darf ein Zug Tage dauern.
lobby_rating = { $game }: { $rating } nach { $games ->
    [one] 1 gewerteten Partie
   *[other] { $games } gewerteten Partien
}
lobby_no_past_games = Noch keine beendete Partie.
lobby_export = Das gibt alle Partien als PGN aus:
lobby_watch = Zuschauen
lobby_block = { $name } blockieren
lobby_unblock = { $name } nicht mehr blockieren
lobby_older = Ältere Partien

lobby_name_title = Wähle einen Namen
lobby_another_name = Tippe einen anderen.
lobby_account_is = Jeder dieser Schlüssel meldet sich als du an. Wähle einen, um ihn zu entfernen.
lobby_guest_without_key = Du bist Gast und spielst ohne Wertung. Für ein Konto erzeuge mit ssh-keygen einen Schlüssel und komm wieder.
lobby_guest_with_key = Du bist Gast und spielst ohne Wertung. Ein Name macht deinen Schlüssel zum Konto.
lobby_link = Schlüssel hinzufügen
lobby_link_how = Tippe das bald auf dem anderen Rechner, und bestätige dann hier seinen Schlüssel:
lobby_this_key = in Gebrauch
lobby_ask_remove_key = Den Schlüssel { $fingerprint } entfernen?
lobby_compare_key = Zeigt dein anderer Rechner genau diesen Schlüssel?
lobby_key_answer = { $is_mine ->
    [true] Ja, zu meinem Konto hinzufügen
   *[false] Nein, abweisen
}
lobby_key_waits = Bestätige diesen Schlüssel dort, wo du den Code erzeugt hast: { $fingerprint }

lobby_spectators = { $count } Zuschauer
lobby_away = { $name } ist nicht am Tisch
lobby_claim_in = Sieg beanspruchen in { $time }
lobby_claim_now = { $key } beansprucht den Sieg
lobby_no_claim = Das gilt nur, wenn der Gegner eine Partie mit Uhr verlassen hat
lobby_first_move_in = Erster Zug binnen { $time }
lobby_wants_rematch = { $name } möchte eine Revanche
lobby_aborted = Partie abgebrochen
lobby_aborted_why = Sie endete, bevor beide gezogen hatten, und zählt für niemanden.
lobby_ask_abort = Die Partie abbrechen? Bis beide gezogen haben, zählt sie für niemanden.
lobby_ask_leave = Den Tisch verlassen? Deine Uhr läuft weiter, und dein Gegner darf den Sieg beanspruchen.
lobby_ask_block = { $name } blockieren? Ihr hört nichts mehr voneinander und werdet nicht mehr gepaart.

lobby_short_find = Partie finden
lobby_short_pane = nächste Liste
lobby_short_copy = kopieren
lobby_short_withdraw = zurückziehen
lobby_short_decline = ablehnen
lobby_short_guest = Gast bleiben
lobby_short_resign = aufgeben
lobby_short_draw = Remis
lobby_short_takeback = zurück
lobby_short_say = sagen
lobby_short_accept = annehmen
lobby_short_abort = abbrechen

lobby_door-organise = Leitung
lobby_door_tip-organise = Leute aufnehmen und sehen, wer was getan hat.
lobby_name_question = Unter diesem Namen spielen?
lobby_name_is = Alle werden ihn sehen. Enter stimmt zu, oder tippe einen anderen.
lobby_guest_name_is = Alle werden ihn mit deiner Gastnummer sehen. Enter stimmt zu, oder tippe einen anderen.
lobby_guest_name = Einen Namen wählen und Gast bleiben
lobby_rename = Meinen Namen ändern
lobby_takebacks = { $refused ->
    [true] Zurücknehmen wieder erlauben
   *[false] Zurücknehmen immer ablehnen
}
lobby_own_game = Der Computer
lobby_score = Gegen dich: { $won } gewonnen, { $drawn } remis, { $lost } verloren
lobby_tip_own_offer = Das Angebot wartet auf: { $who }. Enter zieht es zurück.
lobby_tip_offer = Enter spielt gegen { $name }
lobby_tip_watch = Enter schaut bei dieser Partie zu.
lobby_tip_go_on = Enter setzt deine Partie fort.
lobby_tip_player = Enter zeigt { $name }: Wertung, Partien und Herausforderung.
lobby_any_time = Jederzeit
lobby_door-talk = Plaudern
lobby_door_tip-talk = Sag allen in der Lobby etwas.
lobby_tip_house = Enter fordert diese Stufe des Computers heraus, auch mit Wertung.
lobby_tip_link = Enter zeigt den Link mit seinem QR-Code.
lobby_web_link = Der Link für den Browser
lobby_side = Seite
lobby_by_chance = nach Los
lobby_you_move = { $first ->
    [true] du zuerst
   *[false] du danach
}
lobby_range = Gegner
lobby_range_tip = Ein Bereich der Wertung, auch getippt. Gäste liegen in keinem.
lobby_board_offered = { $name } bietet ein gemeinsames Brett an
lobby_board_shared = { $is_player ->
    [true] Gemeinsames Brett: Ihr zieht beide
   *[false] Die beiden gehen die Partie durch
}
lobby_card_share = Gemeinsames Brett
lobby_short_share = gemeinsam
lobby_short_back = zurück
lobby_short_forward = vor
lobby_door-daily = Aufgabe des Tages
lobby_door_tip-daily = Dieselbe Aufgabe für alle, und um Mitternacht UTC eine neue.
lobby_house = Hausspieler: { $level }

answer_offer = { $accept } nimmt an, { $decline } lehnt ab
your_move = Du bist am Zug
waiting_for = Warte auf { $name }
ask_draw = Remis anbieten?

offers_draw = { $side } bietet Remis an
asks_for_takeback = { $side } bittet um Rücknahme

select_instead = markiere die Zeile mit Umschalt und Maus
