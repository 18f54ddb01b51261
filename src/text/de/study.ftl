about_explore_moves = Die Züge, die zur Stellung führen
about_explore_player = Nur Partien dieser Person zählen. Teile des Namens genügen
about_explore_years = Nur diese Jahre zählen, etwa 1997, 1990-1999 oder 2010-
years_wanted = Gib ein Jahr oder eine Spanne an, etwa 1997, 1990-1999 oder 2010-

## The explorer

about_edit_file = Mit der letzten Stellung dieser Datei beginnen
about_opening = Mit dieser benannten Eröffnung beginnen, etwa Tiger
about_openings = Mit einer zufälligen Zugfolge dieser Datei beginnen, etwa XOT
no_such_opening = keine Eröffnung dieses Spiels heißt { $name }.
no_line_fits = sie enthält keine Zugfolge vom Anfang von { $board }
study_needs_screen = das braucht den ganzen Bildschirm
explorer_title = Explorer
games_heading = Partien
score_heading = { $side } holt
value_heading = Wert
no_game_here = Keine Partie deiner Bibliothek führt hierher. Füge welche hinzu mit: flipfour library add DATEI
player_as = { $player } mit { $side }
filter_title = Nur zählen
filter_tip = Teile eines Namens genügen. Jahre schreibt man 1997, 1990-1999 oder 2010-.
player_label = Person
side_label = Farbe
either_side = Beide Seiten
years_label = Jahre
left_known_paths = { $mv } verließ die bekannten Partien. Üblich war { $usual }, in { $usual_games } von { $games }
visit_leaves = { $key } führt zurück

## The editor

editor_title = Aufbau
editor_tip = Enter oder ein Klick ändert ein Feld. Du kannst ein Diagramm einfügen.
empty_count = { $squares } leer
tool_turn = Am Zug
tool_play = Spielen
tool_analyse = Analysieren
tool_solve = Lösen
tool_save = Speichern…
tool_export = Exportieren…
tool_clear = Brett leeren
tool_reset = Grundstellung
tool_game = Spiel
tool_size = Größe
refused_position = Keine Partie führt hierher. { $reason }
paste_refused = Der eingefügte Text ist keine Stellung: { $reason }
copied_diagram = Als Diagramm an die Zwischenablage geschickt, sofern dein Terminal es erlaubt
impossible_floating = Der Stein in Spalte { $column }, Reihe { $row } schwebt
impossible_counts = Bei { $first } zu { $second } Steinen kann { $side } nicht am Zug sein
impossible_played_on = Es wurde weitergespielt, als { $side } schon vier in einer Reihe hatte
impossible_order = So lassen sich die Steine nicht abwechselnd stapeln
impossible_centre = { $square } liegt im Zentrum und kann nicht leer sein
impossible_detached = Keine Kette von Steinen verbindet { $square } mit dem Zentrum
solving_position = Wird gelöst…
solving_between = Wird gelöst: zwischen { $lower } und { $upper }…
solving_margin = { $result }. Der Abstand wird gesucht…
solved_position = Gelöst: { $standing }. Am besten ist { $mv }
export_position_title = Stellung exportieren
export_position_tip = Ein Pfad auf .svg ergibt ein Partieformular mit nummerierten Steinen, jeder andere ein Textdiagramm.

## Entering and annotating a game

sheet_title = Partieformular
sheet_tip-reversi = Tippe die Züge am Stück: f5d6c3… Lass das Passen weg.
sheet_tip-connect4 = Tippe die Spalten am Stück: 4453…
ask_drop_sheet = Die getippten Züge verwerfen?
moves_were_turned = Die Züge waren für ein gedrehtes Brett notiert und wurden angepasst
one_move_only = Hier geht nur ein Zug auf einmal
wrong_move_title = Ein falscher Zug
board_before_it = Das Brett zeigt die Partie davor. { $headline }.
use_reading_button = So lesen
keep_moves_button = Die ersten { $moves } behalten
details_title = Angaben zur Partie
event_label = Anlass
date_label = Datum
result_label = Ergebnis
reason_label = Ende durch
result_wanted = Ein Ergebnis ist 1-0, wenn { $side } gewann, 0-1, 1/2-1/2 oder die Steine, etwa 34-30.
too_many_discs = Das Brett hat nur { $squares } Felder.
board_decides = Diese Partie wurde zu Ende gespielt. Das Ergebnis steht auf dem Brett.
resigning_loses = Wer aufgibt, verliert.
comment_on = Kommentar zu { $mv }
comment_on_game = Kommentar zur Partie
comment_label = Text
mark_tip = Um den Zug zu bewerten, beginne mit !  ?  !!  ??  !? oder ?!

## The lines of the analysis

analysis_title = { $certainty }, Tiefe { $depth }, { $empty } leer
step_in_button = Hineingehen
keep_line_button = Als Variante behalten
line_kept = Die Zugfolge bleibt als Variante
analyse_first = Die Analyse läuft. Ihre Zugfolgen erscheinen gleich

## The drill, and openings to start from

drill_as = Eröffnungen üben mit { $side }
opening_as = Mit einer Eröffnung beginnen, als { $side }
other_side_button = Andere Seite
file_item = Aus einer Datei…
all_lines = Alle { $lines } Zugfolgen
random_line = Eine zufällige dieser { $lines }
no_opening_matches = Keine Eröffnung passt.
lines_file_title = Eine Datei mit Eröffnungen
lines_file_tip = Jede Datei mit Partien geht: eine Eröffnung je Zeile oder eine Partie mit Varianten.
nothing_to_drill = { $side } hat in diesen Zugfolgen keinen Zug.
drill_title = Training
drill_of = Training: { $name }
drill_partner = Buch
lines_done = { $done } von { $lines } sitzen
play_the_line = Spiele die Zugfolge { $name }
not_in_line = Nicht { $mv }
line_goes_on = Es geht weiter mit { $mv }
other_named_line = { $mv } ist auch gut ({ $name }), aber diese Zugfolge geht anders
other_unnamed_line = { $mv } gehört zu einer anderen deiner Zugfolgen. Diese geht anders
line_right = Bis zum Ende richtig
line_comes_back = Das war die Zugfolge. Sie kommt wieder
drill_done =
    { $missed ->
        [0] Fertig, ohne Fehler
        [one] Fertig. Die verfehlte Zugfolge kommt nächstes Mal zuerst
       *[other] Fertig. Die { $missed } verfehlten Zugfolgen kommen nächstes Mal zuerst
    }

## The footer

short_back = zurück
short_games = Partien
short_filter = Filter
short_remove = leeren
short_tools = Werkzeuge
short_accept = so lesen
short_done = fertig
short_numbers = Nummern
short_another = anderes Training
short_next_line = nächste Zugfolge
short_show_move = zeigen
short_other_side = andere Seite
short_step_in = hineingehen
short_keep_line = als Variante behalten
short_lines = Zugfolgen
short_comment = Kommentar

## The nearest legal reading of a list

repair_replaced = Zug { $number } könnte { $meant } sein statt { $written }
repair_swapped = { $meant } gehört vielleicht als Zug { $number } vor { $written }
repair_left_out = Vielleicht fehlt { $meant } als Zug { $number }
repair_surplus = Zug { $number } ({ $written }) ist vielleicht zu viel
repair_reaches = { $repair }. Dann sind { $moves } Züge regelgerecht
holds_other_board = sie enthält eine Stellung von { $board }
proven_win = gewinnt, mit noch unbekanntem Abstand
short_proven_win = Sieg
number_of_games =
    { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }

termination-resignation = Aufgabe
termination-time = Zeit
termination-agreement = Einigung
termination-abandonment = Verlassen
termination-board = Keine Angabe

lines_error-file = { $error }
lines_error-no_moves = Die Datei enthält keine Züge.
lines_error-too_many = Die Datei enthält mehr als { $most } Zugfolgen.
