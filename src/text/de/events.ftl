event_system-swiss = Schweizer System
event_system-round-robin = Rundenturnier
event_system-arena = Arena
event_stage-open = offen
event_stage-running = läuft
event_stage-finished = beendet
event_round = Runde { $round }
event_round_of = Runde { $round } von { $rounds }
event_players = { $players } Spieler
event_table_legend = 3a: gegen Zeile 3, im Anzug. b: im Nachzug. --: Freilos. =: ein halber Punkt

event_to_join = Zum Mitspielen
event_awaits_start = Die Turnierleitung startet das Turnier.
event_ends_in = Die Arena endet in { $time }.
event_next_round_in = Die nächste Runde beginnt in { $time }.
event_games_running = { $games ->
    [0] Die nächsten Partien werden ausgelost.
    [one] Eine Partie läuft noch.
   *[other] { $games } Partien laufen noch.
}
event_own-playing = Deine Partien öffnen sich von selbst.
event_own-sitting_out = Du hast eine Partie verpasst: melde dich neu an.
event_own-withdrawn = Du bist zurückgetreten.
event_own-removed = Die Turnierleitung hat dich gestrichen.
event_placed = { $rank }. { $name } ({ $points })
event_standings = Tabelle
event_menu = Was du tun kannst
event_nobody = Noch hat sich niemand angemeldet.
event_points = Pkt
event_tiebreak = Wertg
event_playing = läuft

event_deed-join = Anmelden
event_deed-start = Turnier starten
event_deed-next_round = Nächste Runde jetzt starten
event_deed-cross_table = Kreuztabelle
event_deed-copy_line = Zeile zum Weitergeben kopieren
event_deed-copy_export = Befehl für das PGN kopieren
event_deed-talk = Plaudern
event_deed-wall = Ansicht für die Leinwand
event_deed-close = Anmeldung schließen
event_deed-open = Anmeldung öffnen
event_deed-stop = Nach dieser Runde beenden
event_deed-withdraw = Zurücktreten
event_ask_stop = Das Turnier nach den laufenden Partien beenden?
event_ask_withdraw = Vom Turnier zurücktreten? Deine Ergebnisse bleiben.
event_show_player = Partien des Spielers zeigen
event_remove = { $name } aus dem Turnier streichen
event_show_game = Partie zeigen
event_correct_win = Als Sieg für { $name } werten
event_correct_draw = Als Remis werten
event_no_show = { $name } verliert: kein erster Zug
event_back_soon = Gleich kommt die Tabelle, außer du drückst eine Taste.

events_title = Turniere
events_none = Kein Turnier ist geplant. Die Turnierleitung legt hier eines an.
event_new = Neues Turnier
event_row-name = Name
event_row-system = Modus
event_row-rounds = Runden
event_row-minutes = Minuten
event_row-pause = Pause (Sekunden)
event_row-bots = Bots erlaubt
event_rounds_needed = nach Bedarf
event_new_tip = Du startest es, wenn alle angemeldet sind.

event_needs_clock = Ein Turnier braucht eine Bedenkzeit wie 5+3.
