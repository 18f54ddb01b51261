analysing = Analysiere…
best_is = Am besten: { $mv }, { $value }
best_line = Tiefe { $depth }: { $moves }
proven_line = Folge: { $moves }
review_title = Auswertung
reviewing = Werte aus: { $done }/{ $all }
review_offer = { $key } wertet die Partie aus
review_first = Werte die Partie erst mit { $key } aus
review_not_ready = Die Auswertung läuft noch
leave_review_first = Um hier zu ziehen, verlasse die Auswertung mit { $key }
no_mistakes = Keine Fehler zu zeigen
better_is = Besser: { $mv }, { $value }
decided_by = Entschieden durch { $mv }
this_decided = Das entschied die Partie
accuracy = Genauigkeit
retry_title = Neuer Versuch
find_better = Finde einen besseren Zug als { $mv }
retry_leaves = { $key } führt zur Auswertung
marks_title = Zeichen
flips_mark = Im Verlauf: Der Zug hat drei Steine gewendet
verdict_marks = In der Auswertung: ungenau, Fehler, grober Fehler
hint_marks = Auf dem Brett: der Tipp; der bessere Zug
estimate_marks = In der Analyse: Schätzung; bewiesener Vorsprung; Remis
win_marks = In der Analyse: Sieg in 2 Zügen; Niederlage in 6
copied_as_pgn = Als PGN an die Zwischenablage geschickt, sofern dein Terminal es erlaubt
statistics_title = Statistik
won_drawn_lost = Sieg  Remis  Verl.
no_statistics = Beende eine Partie gegen den Computer, dann stehen hier deine Ergebnisse.
reading_games = Lese Partien…
no_variation = Hier zweigt keine Variante ab
not_in_variation = Das ist die Hauptvariante
made_main_line = Das ist nun die Hauptvariante
ask_delete_variation = Die Variante ab { $mv } löschen?
copied = An die Zwischenablage geschickt: { $moves }

## What a move leads to

wins_in = gewinnt in { $moves }
loses_in = verliert in { $moves }
forecast_draw = remis
exactly = { $discs } exakt
about_even = etwa gleich
roughly = etwa { $value }
short_wins_in = S{ $moves }
short_loses_in = N{ $moves }
short_best = top

## Why a move is worse than the best

## Which level to play next

## Verdicts

verdict-best = bester Zug
verdict-good = gut
verdict-inaccuracy = ungenau
verdict-mistake = Fehler
verdict-blunder = grober Fehler

advice-move_up = Du gewinnst meist. Steige auf zu { $level }.
advice-move_down = Das ist noch schwer. Steige ab zu { $level }.
advice-stay = Bleibe bei { $level }.
advice-play_more = Nach drei Partien gegen { $level } gibt es einen Rat.
