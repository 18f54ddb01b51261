side_to_move = { $side } ist am Zug
wins = { $side } gewinnt
draw = Unentschieden
passes = { $side } passt
resigns = { $side } gibt auf
unfinished = Offen
disc_count = { $first } zu { $second } Steine
series_score = Serie { $first }–{ $second }
series_draws = { $draws } remis
you = Du
versus = { $first } – { $second }
thinking = Denkt nach…
thinking_at = Denkt nach, Tiefe { $depth }
seeking_hint = Suche einen Tipp…
hint_is = Tipp: { $mv }
opening_is = Eröffnung: { $name }
paused = Pausiert
resumed = Der Computer spielt weiter
nothing_to_undo = Nichts zurückzunehmen
nothing_to_redo = Nichts zu wiederholen
sides_swapped = Seiten getauscht
nobody_to_resign = Nur ein Mensch kann aufgeben
key_still_held = Lass erst die Taste los
computer_failed = Der Computer ist ausgefallen: { $reason }
column = Spalte { $column }
pass = passt
past_move = Rückblick: Zug { $shown } von { $all }
undone_move = Zurückgenommen: Zug { $shown }/{ $all }
variation_move = Variante: Zug { $shown } von { $all }
back_to_game = { $key } führt zur Partie zurück
rematch_offer = { $key } startet die Revanche
board_full = Das Brett ist voll

## Why a move is refused

illegal_game_over = Die Partie ist zu Ende
illegal_wrong_game = { $mv } ist kein Zug in diesem Spiel
illegal_off_board = { $square } liegt nicht auf dem Brett
illegal_occupied = { $square } ist besetzt
illegal_no_flips = { $square } dreht keinen Stein um
illegal_pass = Wer ziehen kann, darf nicht passen
illegal_no_such_column = Es gibt keine Spalte { $column }
illegal_column_full = Spalte { $column } ist voll
computers_turn = Der Computer ist dran

## Players, games and colours

seat-human = Mensch
seat-computer = { $level }
seat-external = Extern

level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-master = Meister

game-reversi = Reversi
game-connect4 = Vier gewinnt

hue-red = Rot
hue-orange = Orange
hue-yellow = Gelb
hue-green = Grün
hue-cyan = Türkis
hue-blue = Blau
hue-purple = Lila
hue-pink = Rosa
hue-brown = Braun
hue-white = Weiß
hue-grey = Grau
hue-black = Schwarz

fact-flips = dreht { $count } um
fact-lands = landet in Reihe { $row }
fact-wins = gewinnt
fact-draws = endet unentschieden
fact-loses = verliert
fact-takes_corner = nimmt eine Ecke
fact-gives_corner = gibt Ecke { $corner } preis
fact-forces_pass = zwingt zum Passen
fact-blocks_four = blockt einen Vierer
fact-allows_four = erlaubt Vierer in Spalte { $column }
fact-double_threat = droht doppelt

reason-misses_four = übersieht Vierer in Spalte { $column }
reason-allows_double_threat = erlaubt Doppeldrohung in Spalte { $column }
reason-misses_corner = lässt Ecke { $corner } liegen
reason-more_replies = lässt { $played } statt { $better } Antworten zu
reason-win_to_loss = macht den Sieg zur Niederlage
reason-win_to_draw = macht den Sieg zum Remis
reason-draw_to_loss = macht das Remis zur Niederlage
reason-slower_win = gewinnt langsamer
reason-quicker_loss = verliert schneller
reason-looks_weaker = wirkt schwächer
reason-allows_four = { fact-allows_four }
reason-gives_corner = { fact-gives_corner }
reason-costs_discs-exactly =
    { $discs ->
        [one] kostet etwa einen Stein
       *[other] kostet { $discs } Steine
    }
reason-costs_discs-about =
    { $discs ->
        [one] kostet etwa einen Stein
       *[other] kostet etwa { $discs } Steine
    }
