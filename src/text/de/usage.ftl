about_program = Reversi und Vier gewinnt im Terminal
description = Spiele gegen einen Menschen oder den Computer. Jede Partie wird nach jedem Zug gespeichert, und flipfour allein setzt die letzte fort, wenn sie noch offen ist.
keys_tip = Im Spiel zeigt ? die Tasten und die Regeln, und g öffnet das Menü.

## In these tables, two spaces part a term from its meaning.

examples =
    {"  "}flipfour                                 letzte Partie fortsetzen oder wählen
    {"  "}flipfour reversi                         Reversi gegen den Computer spielen
    {"  "}flipfour connect4 --second human         zu zweit an einer Tastatur
    {"  "}flipfour reversi --size 6 --second hard  kleines Brett, starker Gegner
    {"  "}flipfour connect4 --moves 4453 --plain   ab diesen Zügen, Zeile für Zeile
    {"  "}flipfour review partie.ggf               die Fehler einer Partie finden
    {"  "}echo 4453 | flipfour solve connect4      exakter Wert und bester Zug
    {"  "}flipfour perft reversi 9                 die Zugfolgen aus 9 Zügen zählen
files_table =
    ~/.config/flipfour/config.toml  Die Einstellungen, unter Linux
    ~/.local/share/flipfour/games/  Jede Partie, nach jedem Zug gespeichert
    ~/.local/share/flipfour/named/  Die unter einem Namen gespeicherten Partien
environment_table =
    LANG, LC_ALL, LC_MESSAGES, LC_CTYPE  Die Sprache, und ASCII, wenn die Locale nicht UTF-8 ist
    TERM, COLORTERM, NO_COLOR  Die Farben des Terminals. TERM=dumb bedeutet --plain
    XDG_CONFIG_HOME, XDG_DATA_HOME  Ersetzen ~/.config und ~/.local/share
exit_status_table =
    0  Erfolg
    1  Fehlerhafte Eingabe, etwa regelwidrige Züge, eine beschädigte Datei oder falsche Einstellungen
    2  Falscher Aufruf

## Headings, commands and options

description_heading = Beschreibung
examples_heading = Beispiele
files_heading = Dateien
environment_heading = Umgebung
exit_status_heading = Exit-Status
usage_heading = Aufruf
commands_heading = Befehle
arguments_heading = Argumente
options_heading = Optionen
overrides_heading = Einstellungen für diesen Aufruf
about_help = Hilfe ausgeben
about_version = Version ausgeben
about_to = transcript, json, ggf, pgn, sgf, csv oder die letzte Stellung als diagram oder svg
about_json = JSON ausgeben
about_difficulty = rated, easy, medium oder hard
about_positions = Eine Stellung je Zeile: Zugliste, OBF-Zeile oder - für den Anfang. Vorgabe ist die Standardeingabe
about_all = Jeden Zug bewerten
about_no_book = Das Eröffnungsbuch nicht verwenden
about_cold = Die Hashtabelle vor jeder Stellung leeren
about_contestant = Eine Stufe, bot:BEFEHL, nboard:BEFEHL oder gtp:BEFEHL
about_opening_moves = Mit so vielen zufälligen, ausgeglichenen Zügen beginnen
about_engine_depth = Wie tief eine NBoard-Engine sucht
about_level = beginner, easy, medium, hard, expert oder master (Vorgabe)
about_plain = Zeile für Zeile spielen, für Pipes, einfache Terminals und Screenreader
about_guest = Ein schlichtes Spiel für Gäste, das keine Datei schreibt
about_first = Wer beginnt: human, beginner, easy, medium, hard, expert, master, bot:BEFEHL, nboard:BEFEHL oder gtp:BEFEHL
about_second = Wer als Zweiter zieht, aus derselben Auswahl
about_size = Das Brett: 4 bis 16 und gerade für Reversi; 4x4 bis 9x9 für Vier gewinnt
about_moves = Züge für den Anfang, etwa f5d6c3 oder 4453
about_seed = Wiederholt die Züge des Computers unterhalb von master
about_file = Ein Pfad, der Name einer gespeicherten Partie oder - für die Standardeingabe
about_number = Welche Partie der Datei, ab 1
about_game = reversi oder connect4
about_depth = Die Zahl der Züge
about_shell = bash, elvish, fish, powershell oder zsh
about_config = Diese Einstellungsdatei verwenden
about_color = Die Farben des Terminals: auto, truecolor, 256, 16 oder none
about_ascii = Nur ASCII ausgeben
about_no_animations = Alle Animationen abschalten
about_lang = Die Sprache: { $tags }
about_threads = Höchstzahl der Threads einer Suche
about_memory = Höchster Speicherbedarf einer Suche
about_move_time = Bedenkzeit von master für einen Zug

## Bad usage

guest_needs_game = --kiosk gibt es nur mit reversi oder connect4 und nicht mit --plain
value_missing = { $argument } braucht einen Wert.
value_refused = { $argument } kann nicht „{ $value }“ sein.
argument_unknown = unerwartetes Argument „{ $argument }“.
command_unknown = es gibt keinen Befehl „{ $command }“.
arguments_missing = es fehlt { $arguments }.
arguments_clash = { $one } passt nicht zu { $other }.
argument_not_text = ein Argument ist kein UTF-8-Text.
choices_are = Erlaubt: { $choices }.
whole_numbers = Erlaubt: { $least } bis { $most }
did_you_mean = Meintest du { $nearest }?
see_help = Siehe --help.
error_prefix = Fehler
warning_prefix = Warnung

about-reversi = Eine Partie Reversi beginnen
about-connect4 = Eine Partie Vier gewinnt beginnen
about-open = Eine Partie aus einer Datei öffnen
about-convert = Alle Partien einer Datei in ein anderes Format schreiben
about-review = Jeden Zug einer Partie bewerten
about-learn = Ein Spiel in zehn kurzen Lektionen lernen
about-puzzle = Aufgaben mit genau einem richtigen Zug lösen
about-edit = Eine Stellung aufbauen
about-explore = Zeigen, was in den Partien der Bibliothek in einer Stellung gespielt wurde
about-repertoire = Die eigenen Eröffnungen als PGN mit Varianten ausgeben
about-library = Die Partien, die der Explorer zählt, hinzufügen, auflisten und entfernen
about-serve = Einen Club betreiben, in dem man über SSH gegeneinander spielt
about-club = Die Konten deines Clubs verwalten und ihn sichern, auch im Betrieb
about-solve = Den exakten Wert jeder Stellung einer Liste finden
about-analyse = Den besten Zug jeder Stellung einer Liste finden
about-match = Zwei Computerspieler viele Partien spielen lassen
about-engine = Als Engine oder Bot für ein anderes Programm laufen
about-perft = Die Zugfolgen einer Länge zählen
about-completions = Vervollständigungen für eine Shell ausgeben
about-man = Die Handbuchseite ausgeben
