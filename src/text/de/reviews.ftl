about_effort = Wie gründlich: quick, normal oder deep. Rechnet neu, auch wenn die Partie eine gespeicherte Auswertung hat
about_review_all = Jede Partie der Datei auswerten
about_review_player = Zeigen, was diese Person über alle ihre Partien der Datei am meisten kostet
review_needs_a_choice = die Datei enthält mehrere Partien. Wähle eine mit --number, oder werte mit --all alle aus
reviewed_games = { $done } von { $all } Partien ausgewertet
game_heading = Partie { $number }
no_such_player = in keiner Partie spielt „{ $name }“
several_players = „{ $name }“ passt auf mehrere Namen: { $names }
no_such_effort = Der Aufwand ist schnell, normal oder tief.
made_with = Aufwand: { $effort }, flipfour { $version }
made_earlier = Von einem früheren flipfour, mit Zeitlimit

effort-quick = schnell
effort-normal = normal
effort-deep = tief

review_queued = Platz { $place } in der Warteschlange
short_effort = Aufwand
effort_is = Aufwand: { $effort }

## How sure an analysis is

analyse_to_end_offer = { $key } rechnet bis zum Beweis
analysing_to_end = Rechnet bis zum Beweis…
certainty-book = Buch
certainty-estimate = Schätzung
certainty-likely = Vermutet
certainty-exact = Exakt

## What costs a player most

costs_of = Was { $name } am meisten kostet
costs_by_idea = Nach Idee
costs_by_phase = Nach Phase
costs_by_opening = Nach Eröffnung
costs_share = Anteil
costs_errors = Fehler
costs_games = Partien
costs_no_idea = Keine einzelne Idee

phase-opening = Eröffnung
phase-midgame = Mittelspiel
phase-endgame = Endspiel
