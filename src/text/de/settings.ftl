columns = Spalten
rows = Reihen
board_heading = Brett
next_game_heading = Nächste Partie
markers_heading = Markierungen
animations_heading = Animationen
computer_heading = Computer
terminal_heading = Terminal und Sprache
on = An
off = Aus
automatic = Automatisch
as_in_theme = Wie im Thema
hard_to_tell_apart = Schwer zu unterscheiden: { $one } und { $other }
the_board = das Brett
colour_tip = Wähle aus der Palette oder tippe einen Namen oder einen Hexwert wie #ff8700
clock_tip = Minuten je Seite + Sekunden je Zug. Wähle einen Wert oder tippe einen wie 5+3
without_clock = Keine
name_tip = Tippe einen Namen oder lass das Feld leer
number_tip = Wähle einen Wert oder tippe ihn ein
size_label = Größe
name_label = {"  "}Name

## This language's name for itself, so that anyone can find theirs

own_language = Deutsch

## The values that a setting takes

allowed-one_of = Erlaubt: { $values }
allowed-colour = Erlaubt: ein Hexwert wie #ff8700, theme, { $names }
allowed-seat = Erlaubt: { $seats }, bot:BEFEHL, nboard:BEFEHL, gtp:BEFEHL
allowed-clock = Erlaubt: none oder Minuten + Sekunden je Zug wie 5+3 (über 0 und bis 30 Tage, plus bis zu einem Tag)
allowed-engine = Erlaubt: bot:BEFEHL, nboard:BEFEHL, gtp:BEFEHL oder nichts
allowed-name = Erlaubt: bis zu { $longest } Zeichen
allowed-seconds = Erlaubt: { $least } bis { $most } Sekunden
allowed-whole = Erlaubt: 1 bis { $most }
allowed-auto_or_whole = Erlaubt: auto, 1 bis { $most }
allowed-none_or_whole = Erlaubt: none, 1 bis { $most }
allowed-keys = Erlaubt: eine Taste wie "u", "Ctrl-U", "F2" oder "Home" oder eine Liste von Tasten
allowed-like = Erlaubt ist zum Beispiel: { $examples }
allowed-reversi_size = { sizes-reversi }
allowed-connect4_size = { sizes-connect4 }
allowed-section = Erlaubt: ein Abschnitt wie [board]

sizes-reversi = Reversi braucht eine gerade Größe von 4 bis 16
sizes-connect4 = Vier gewinnt braucht 4 bis 9 Spalten und 4 bis 9 Reihen, etwa 7x6

## Mistakes in a settings file

more_problems = und { $more } weitere
fault_syntax = kein gültiges TOML: { $detail }
fault_bad_value = „{ $value }“ ist ungültig. { $allowed }
fault_unknown = unbekannter Schlüssel. Ist { $nearest } gemeint?
fault_reserved_key = die Taste { $key } ist fest belegt
fault_key_clash = Konflikt: „{ $key }“ ist auch die Taste für { $other }. Vergib dort eine andere

## Settings, by their sections and keys in the file

setting-language = Sprache
setting-new_game-game = Spiel
setting-new_game-opening = Eröffnung
setting-new_game-clock = Uhr
setting-new_game-handicap = Vorgabe
setting-coach-guard = Schutz
setting-puzzles-difficulty = Stufe
setting-computer-engine = Externe Engine
setting-computer-engine_depth = Ihre Suchtiefe
setting-computer-bot_time = Sekunden für Bots
setting-board-light_square = Helle Felder
setting-board-dark_square = Dunkle Felder
setting-board-first_disc = Steine Spieler 1
setting-board-second_disc = Steine Spieler 2
setting-board-disc_style = Form der Steine
setting-board-disc_size = Größe der Steine
setting-computer-pace = Tempo
setting-computer-move_time = Sekunden für Meister
setting-computer-threads = Threads
setting-computer-memory = Speicher in MB
setting-terminal-color = Farben
setting-terminal-ascii = Nur ASCII
setting-terminal-mouse = Maus

setting-markers-legal_moves = Erlaubte Züge
setting-markers-flips = Umgedrehte Steine
setting-markers-last_move = Letzter Zug
setting-markers-numbers_in_pairs = Reversi-Züge paarweise

setting-animations-last_move = Rahmen um letzten Zug
setting-animations-landing = Landen und Fallen
setting-animations-flipping = Umdrehen
setting-animations-thinking = Nachdenken
setting-animations-win = Sieg

## Their values

opening_choice-standard = Normal
opening_choice-random = Zufällig, fair

theme-default = Standard
theme-classic = Klassisch
theme-chequered = Grün kariert
theme-high-contrast = Hoher Kontrast
theme-colour-blind = Farbenblind

disc_style-theme = { as_in_theme }
disc_style-round = Rund
disc_style-shapes = Kreis und Ring
disc_style-blocks = Blöcke
disc_style-letters = Buchstaben

disc_size-auto = { automatic }
disc_size-tiny = Winzig
disc_size-small = Klein
disc_size-medium = Mittel
disc_size-large = Groß
disc_size-huge = Riesig

pace-instant = Sofort
pace-fast = Schnell
pace-normal = Normal
pace-slow = Langsam

colour_tier-auto = { automatic }
colour_tier-truecolor = Truecolor
colour_tier-256 = 256
colour_tier-16 = 16
colour_tier-none = Keine
