saved_to = Gespeichert als { $path }
in_game = Partie { $number }: { $reason }
number_needed = die Datei enthält mehrere Partien. Wähle eine mit --number
settings_loaded = Einstellungen geladen
taken_over = Diese Partie läuft in einem anderen Fenster weiter. Wer hier weiterspielt, spielt eine Kopie.
saved_as_copy = Diese Partie lief in einem anderen Fenster weiter. Dies ist nun eine Kopie.
cannot_resume = Die letzte Partie lässt sich nicht fortsetzen. Ihre Datei bleibt unverändert.
unreadable = Nicht lesbar
saving_failed_because = Speichern fehlgeschlagen: { $cause }
ask_append = { $path } enthält mehrere Partien und wird nicht ersetzt. Diese Partie als { $format } anhängen?
ask_delete_current = { $name } ist die laufende Partie. Löschen? Ohne weiteren Zug ist sie endgültig verloren.
pasted_text = Der eingefügte Text

## A date and time, as strftime takes it

date_layout = %d.%m.%Y %H:%M

## Why a file cannot be used

cause-no_home = es gibt keinen Benutzerordner
cause-not_a_file = das ist keine Datei
cause-too_large = die Datei ist größer als die erlaubten { $megabytes } MB
cause-exists = die Datei gibt es schon
cause-foreign = die Datei enthält etwas, das flipfour nicht lesen kann, und wird nicht ersetzt
cause-many_games-unknown = die Datei enthält mehrere Partien und wird nicht ersetzt
cause-many_games-in_format = die Datei enthält mehrere Partien und wird nicht ersetzt; als { $format } lässt sich eine Partie anhängen
cause-no_such_game = die Nummer muss zwischen 1 und { $games } liegen, der Zahl der Partien
cause-no_name_on_windows = unter Windows darf ein Name weder < > : " | ? * enthalten noch ein Gerät wie CON benennen
cause-game = { $error }
cause-in_game = { in_game }
cause-unwritable = { $error }
cause-io-not_found = Datei oder Ordner nicht gefunden
cause-io-denied = keine Berechtigung
cause-io-disk_full = kein Platz mehr auf dem Datenträger
cause-io-read_only = der Datenträger ist schreibgeschützt
cause-io-in_place_of_folder = statt eines Ordners liegt dort eine Datei
cause-io-is_folder = das ist ein Ordner
cause-io-bad_name = der Name ist zu lang oder nicht erlaubt
cause-io-address_in_use = die Adresse ist schon belegt
cause-io-address_not_here = dieser Computer hat keine solche Adresse
cause-io-other = { $description }

list_was_turned = Züge für ein gespiegeltes Brett werden von oben nach unten zurückgespiegelt

too_many_moves = eine Partie fasst höchstens { $limit } Züge, mit ihren Varianten

with_zero_based_hint = { $reason }; --zero-based zählt sie ab 0
about_zero_based = Die Spalten von Vier gewinnt zählen ab 0

no_such_date = Diesen Tag gibt es nicht. Schreibe ihn wie 2026-12-26

read_fault-empty = die Datei ist leer
read_fault-only_names = die Datei enthält nur Namen: die Partien stehen in der .wtb-Datei
read_fault-damaged = die Datei ist beschädigt: { $detail }
read_fault-newer_version = die Datei stammt von einer neueren Version von flipfour (Format { $version })
read_fault-too_many_moves = mehr als die erlaubten { $limit } Züge
read_fault-not_a_move = Zug { $number }: „{ $text }“ ist kein Zug
read_fault-columns_from_zero = Zug { $number } ist 0, aber die Spalten zählen ab 1
read_fault-illegal = Zug { $number } ({ $mv }) ist regelwidrig: { $reason }
read_fault-out_of_turn = Zug { $number } ({ $mv }) ist regelwidrig: die andere Seite ist am Zug
read_fault-other_board = { $cause } (die Züge passen auf ein Brett von { $fits }: mit --size und --moves angeben)
read_fault-one_game_or_several = diese Zeilen können eine Partie sein oder mehrere: verbinden oder Partien durch eine Leerzeile trennen
read_fault-moves_or_score = die { $number } am Ende kann Zug oder Bewertung sein: sie oder das Leerzeichen davor entfernen
read_fault-unevenly_spaced = die Zahlen in "{ $text }" sind verschieden getrennt, also vielleicht nicht alle Züge: nur die Züge angeben oder eine Kopfzeile wie id,moves ergänzen
read_fault-not_a_board = die Stellung ist kein ganzes Brett, gefolgt von der Seite am Zug
read_fault-cut_short = der Text endet mitten in einer Partie
read_fault-unexpected = „{ $text }“ gehört nicht hierher
read_fault-other_game = { $kind } ist ein Spiel, das flipfour nicht spielt
read_fault-too_deep = die Varianten sind tiefer verschachtelt als die erlaubten { $limit } Ebenen
read_fault-variation_after_end = eine Variante geht nach dem Ende der Hauptvariante weiter
read_fault-file_from_zero = Zeile { $line } enthält eine 0, also zählen die Spalten dieser Datei ab 0. Mit --zero-based wird sie gelesen
read_fault-from_zero_or_one = die Züge sind { $from_one }, wenn die Spalten ab 1 zählen, und { $from_zero }, wenn ab 0: die richtigen allein angeben
read_fault-two_readings = das kann { $first } oder { $second } sein: nur eine Liste angeben oder das Spiel über dem Brett nennen
read_fault-move_number = Zug { $number } steht nicht auf genau einem Feld
read_fault-packed = es ist eine { $kind }-Datei: sie zuerst entpacken
read_fault-spreadsheet = es ist eine Tabellenkalkulation (xlsx, xls oder ods): sie zuerst als CSV speichern
read_fault-which_column = die Züge können in jeder dieser Spalten stehen: { $names }. Eine mit --column NAME wählen oder "moves" nennen
read_fault-no_moves_column = keine Spalte der Tabelle enthält Zuglisten oder ganze Bretter. Eine mit --column NAME angeben
read_fault-no_moves_key = kein Schlüssel im JSON enthält eine Zugliste oder ein ganzes Brett. Ihn "moves" nennen
read_fault-no_such_column = keine Kopfzeile nennt eine Spalte "{ $name }"
read_fault-ragged_row = die Zeile passt nicht zu den { $columns } Spalten der Kopfzeile: vielleicht fehlt ein Anführungszeichen
read_fault-rounded = eine Tabellenkalkulation hat die Züge zu { $number } gerundet: die Spalte als Text formatieren oder Leerzeichen zwischen die Züge setzen
read_fault-count = { $number } sieht nach einer Anzahl oder Summe aus, nicht nach einer Partie. Züge wie in "1. 4 5" schreiben
read_fault-start_column = die Züge setzen vielleicht die Spalte "{ $name }" fort: die ganze Partie in eine Spalte schreiben und diese entfernen oder umbenennen
read_fault-wrong_game-reversi = das ist eine Partie Reversi
read_fault-wrong_game-connect4 = das ist eine Partie Vier gewinnt
read_fault-size = { $error }
read_fault-setup = { $error }

setup_error-no_room = auf { $square } kann kein Stein liegen
setup_error-floating = der Stein auf { $square } schwebt
setup_error-wrong_turn = bei diesen Steinen kann diese Seite nicht am Zug sein

write_error-game-reversi = dieses Format kennt kein Reversi
write_error-game-connect4 = dieses Format kennt kein Vier gewinnt; json und pgn schon
write_error-board = dieses Format kann die Brettgröße { $size } nicht angeben; json und pgn schon
write_error-start_position = dieses Format kennt keine aufgebaute Stellung; json und pgn schon
write_error-reversed = dieses Format kann nicht angeben, dass die wenigsten Steine gewinnen; json, ggf, pgn und sgf schon
write_error-no_moves = dieses Format kennt keine Partie ohne Züge
write_error-too_many_moves = { too_many_moves }

loss-variations = Varianten entfallen
loss-comments = Kommentare entfallen
loss-resignation = die Aufgabe entfällt
loss-marks = Zugzeichen entfallen
loss-ending = wie die Partie endete, entfällt
