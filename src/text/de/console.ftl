console_welcome = Tippe einen Zug oder hilfe.
plays = { $side } spielt { $mv } und dreht { $flipped } um.
drops = { $side } wirft in Spalte { $column }, Reihe { $row }.
legal_moves = Erlaubte Züge: { $moves }
not_understood = „{ $input }“ ist weder Zug noch Befehl. Tippe einen Zug wie { $example } oder hilfe.
line_too_long = eine Eingabezeile ist länger als die erlaubten { $limit } Bytes
ask_game = Welches Spiel? 1 für Reversi, 2 für Vier gewinnt, 3 für Anti-Reversi, oder Enter für { $usual }:
no_such_game = „{ $name }“ ist kein Spiel. Es gibt reversi, connect4 und reversed.
last_move_was = Letzter Zug: { $sentence }
ask_name = Unter welchem Namen oder Pfad speichern?
yes_or_no = (ja oder nein)
not_saved = Nicht gespeichert.
console_game_over = Tippe neu für die Revanche, zurück oder ende.
console_paused = Pausiert. Mit weiter spielt der Computer wieder.
console_in_variation = Das ist eine Variante. Mit haupt wird sie zur Partie.
move_undone = Zurückgenommen.
move_redone = Wiederholt.
console_commands =
    {"  "}brett              das Brett noch einmal zeigen
    {"  "}züge               die erlaubten Züge und ihre Folgen nennen
    {"  "}tipp               nach einem guten Zug fragen
    {"  "}idee               fragen, worauf es ankommt; ein Tipp nennt dann den Grund
    {"  "}analyse [exakt]    jeden Zug bewerten; exakt rechnet bis zum Ende
    {"  "}auswerten          Fehler und Lektion hören; neu mit schnell oder tief
    {"  "}merken             die bisherige Partie in deine Eröffnungen aufnehmen
    {"  "}vergessen          die bisherige Partie aus deinen Eröffnungen entfernen
    {"  "}üben [1|2]         deine Eröffnungen für die erste oder zweite Seite üben
    {"  "}lernen [N]         eine Lektion nehmen
    {"  "}aufgabe [IDEE]     Aufgaben lösen
    {"  "}zurück, vor        einen Zug zurücknehmen oder wiederholen
    {"  "}haupt              diese Variante zur Partie machen
    {"  "}verlauf            die bisherigen Züge nennen
    {"  "}speichern [NAME]   eine Kopie unter einem Namen oder Pfad ablegen
    {"  "}neu [SPIEL]        die Revanche oder eine Partie reversi oder connect4 starten
    {"  "}aufgeben           diese Partie aufgeben
    {"  "}pause              die Uhren und den Computer anhalten
    {"  "}weiter             den Computer ziehen lassen
    {"  "}regeln             das Spiel erklären
    {"  "}hilfe              diese Liste zeigen
    {"  "}ende               beenden; die Partie bleibt erhalten
    Auch die englischen Befehle gelten: undo, hint, history, save, new, help, quit.

how_to_move-reversi = Tippe ein Feld wie f5, um einen Stein zu setzen. + zeigt die erlaubten Züge. Weitere Befehle:
how_to_move-connect4 = Tippe eine Spalte wie 4, um einen Stein zu werfen. Weitere Befehle:

## What may be typed: lower case, no spaces, parted by commas. Every language works at once.

words_for_command-board = brett
words_for_command-moves = züge
words_for_command-hint = tipp
words_for_command-idea = idee
words_for_command-review = auswerten, auswertung
words_for_command-keep = merken
words_for_command-forget = vergessen
words_for_command-drill = üben
words_for_command-analyse = analyse
words_for_command-learn = lernen, lektion, lektionen
words_for_command-puzzle = aufgabe, aufgaben
words_for_command-next = nächste
words_for_command-undo = zurück
words_for_command-redo = vor
words_for_command-history = verlauf
words_for_command-save = speichern
words_for_command-new = neu
words_for_command-resign = aufgeben
words_for_command-pause = pause
words_for_command-main = haupt
words_for_command-go = weiter
words_for_command-rules = regeln
words_for_command-help = hilfe
words_for_command-quit = ende
words_for_command-yes = ja, j

words_for_game-reversi = 1, reversi, othello
words_for_game-connect4 = 2, viergewinnt, 4gewinnt
