no_engine_in_kiosk = ein Kiosk startet keine externe Engine
match_needs_computers = ein Match braucht auf jeder Seite eine Stufe oder eine externe Engine
match_result = { $first } gegen { $second }: { $wins } gewonnen, { $draws } remis, { $losses } verloren ({ $percent } %)
match_times = Mittlere Sekunden je Zug: { $first } und { $second }
match_time_losses = Auf Zeit verloren: { $first } und { $second }
about_match_clock = Minuten je Seite + Sekunden Zuschlag je Zug, etwa 5+3
about_match_pgn = Jede Partie an diese Datei anhängen und nach den Partien darin fortfahren
match_file_busy = { $path }: ein anderes Match schreibt gerade hinein
not_a_match_game = { $path }: Partie { $number } ist nicht die nächste beendete Partie eines Matches. Nenne eine andere Datei
at_line = Zeile { $line }: { $error }
solving = Zeile { $line }: zwischen { $lower } und { $upper }, { $nodes } Knoten
wrong_board = diese Stellung gehört zu einem anderen Brett
engine_tip = bot:, nboard: oder gtp: und ein Befehl. Eine Seite kann dann Extern sein.
no_clipboard = Dieses Terminal kann nicht kopieren: { $instead }
clipboard_blocked = tmux und screen sperren meist das Kopieren: { $instead }
export_instead = exportiere die Partie
paste_too_long = Der eingefügte Text ist zu lang

## What goes wrong with an external engine

engine_not_set_up = Die Engine { $engine } ist nicht eingerichtet. Trage ihren Befehl in den Einstellungen ein oder wähle einen anderen Spieler
engine_not_found = Die Engine { $engine } lässt sich nicht starten: nicht gefunden
engine_cannot_start = Die Engine { $engine } lässt sich nicht starten: { $reason }
engine_has_no_folder = Die Engine { $engine } lässt sich nicht starten: den Ordner { $folder } gibt es nicht
engine_line_too_long = Die Engine { $engine } schreibt eine Zeile, die länger ist als die erlaubten 1 MB
engine_wrote = { $fault }. Ihre Meldung: { $words }
engine_died = Die Engine { $engine } hat sich unerwartet beendet
engine_silent = Die Engine { $engine } hat in { $seconds } s nicht geantwortet
engine_refused = Die Engine { $engine } lehnt „{ $command }“ ab: { $answer }
engine_gave_no_move = Die Engine { $engine } antwortet „{ $answer }“, was kein Zug ist
engine_played_illegally = Die Engine { $engine } spielt den regelwidrigen Zug { $mv }: { $reason }
engine_unsupported = Die Engine { $engine } kann dieses Spiel oder diese Stellung nicht spielen
engine_resigns = Die Engine { $engine } gibt auf
engine_stopped = Die Engine { $engine } wurde angehalten
