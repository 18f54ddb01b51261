lessons_title = Lektionen
lesson_numbered = Lektion { $number }: { $title }
exercise_numbered = Übung { $number } von { $all }
lesson_is_done = (erledigt)
lesson_done = Lektion geschafft. Es folgt: { $next }.
course_done = Das war die letzte Lektion. Nun spiele eine Partie!
you_are = Du bist { $side }.
hint_on_flips = Folge von jedem deiner Steine einer Linie über die andere Farbe bis zu einem leeren Feld.
no_such_lesson = Die Lektionen haben die Nummern 1 bis { $all }.
first_lesson_offer = Neu hier? { $key } führt zu deiner ersten Lektion.
with_shift = Umschalt-{ $key }
next_exercise_offer = { $key } führt weiter
try_again_offer = { $key } gibt dir einen neuen Versuch
progress_not_saved = Dein Fortschritt wird nicht gespeichert: { $reason }
practise_offer = { $key } bringt Aufgaben dazu

puzzles_title = Aufgaben
puzzles_tip = Jede hat genau einen richtigen Zug. Verpasste Siege und ungelöste Aufgaben kommen wieder.
puzzle_title = Aufgabe: { $kind }
daily_puzzle_title = Aufgabe des Tages
own_puzzle_title = Aufgabe aus deiner Partie
repeated_puzzle_title = Aufgabe: noch einmal
idea_label = Idee
any_idea = Alle
no_such_idea = „{ $name }“ ist keine Idee dieses Spiels. Es gibt: { $ideas }
own_rating = Deine Wertung: { $rating }
making_puzzle = Erstelle eine Aufgabe…
goal-win-in = Gewinne in { $moves }. Das schafft nur ein Zug.
goal-win-somehow = Nur ein Zug gewinnt. Finde ihn.
goal-hold = Nur ein Zug verliert nicht. Finde ihn.
goal-best = Ein Zug ist klar der beste. Finde ihn.
winning_line = So gewinnt er: { $moves }.
next_puzzle_offer = { $key } bringt die nächste Aufgabe
puzzle_solved = Gelöst!
puzzle_spoilt = Der Sieg ist entglitten. { $key } nimmt einen Zug zurück.
not_in_exercise = In einer Aufgabe oder einem Versuch stehen die Spieler fest

attempt_solves = Richtig! Spiele es nun zu Ende.
attempt_right = Richtig!
attempt_does_not_win = Das gewinnt nicht.
attempt_weaker = Es gibt einen besseren Zug.
attempt_flips_too_few = Das ist erlaubt, aber ein anderer Zug schließt in mehr Richtungen Steine ein.
attempt_best = Ja, der beste Zug! Spiele weiter.
attempt_better = Besser, wenn auch nicht der beste. Spiele weiter oder nimm zurück.
attempt_no_better = Noch nicht gut: { $reasons }

console_lessons = Tippe einen Zug, tipp, lernen und die Nummer einer Lektion, hilfe oder ende.
console_puzzles = Tippe einen Zug, tipp, nächste, hilfe oder ende.
console_try_again = Das Brett ist wieder wie zuvor. Versuche einen anderen Zug.
console_reviewing = Werte die Partie aus…
console_practise = Zum Üben tippe aufgabe { $idea }
exercise_commands =
    {"  "}brett         das Brett noch einmal zeigen
    {"  "}züge          die erlaubten Züge und ihre Wirkung
    {"  "}tipp          um Hilfe bitten
    {"  "}nächste       diese Stellung überspringen
    {"  "}lernen [N]    die Lektionen auflisten oder eine wählen
    {"  "}regeln        das Spiel erklären
    {"  "}ende          aufhören; dein Fortschritt bleibt
about_lesson = Die Lektion, mit der es losgeht, ab 1; sonst die erste noch nicht erledigte
about_idea = Nur Aufgaben zu dieser Idee, etwa mobility oder double-threat

short_lessons = Lektionen
short_learn = lernen
short_practise = üben
short_show_why = warum
short_go_on = weiter
short_step_back = zurück
short_step_on = vor
short_other_game = anderes Spiel
learn_button = Lernen
puzzles_button = Aufgaben

difficulty-rated = Deine Stufe
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer

## The lessons of src/coach/lessons: title, teaching and tasks

lesson_title-flips = Der erste Zug
lesson_text-flips = Setze so, dass eine Reihe gegnerischer Steine zwischen dem neuen und einem deiner Steine liegt. Sie wechseln alle zu deiner Farbe. Wer am Ende mehr Steine hat, gewinnt.
lesson_task-flips-first = Setze einen Stein, der einen der anderen Farbe einschließt.
lesson_task-flips-two = Reihen laufen waagrecht, senkrecht und schräg. Finde den Zug, der in zwei zugleich umdreht.
lesson_task-flips-all = Ein Zug dreht alle Steine der anderen Farbe um und gewinnt sofort.

lesson_title-corners = Die Ecken
lesson_text-corners = Ein Stein in der Ecke lässt sich nie einschließen und gehört dir für immer. Ebenso die Steine, die du dann daneben aufreihst.
lesson_task-corners = Nimm eine Ecke.

lesson_title-guarding = Ecken hüten
lesson_text-guarding = Dein Gegner erreicht eine Ecke nur, indem er deine Steine auf einer Linie dorthin einschließt. Verfolge vor jedem Zug die Ränder und die Diagonale von jeder leeren Ecke aus.
lesson_task-guarding = Nur ein Zug hält den Gegner von den Ecken fern.

lesson_title-x-squares = X-Felder
lesson_text-x-squares = b2, g2, b7 und g7 sind die X-Felder. Ein Stein dort ist ein Trittstein: Dem Gegner genügt ein Stein dahinter auf der Diagonale, um die Ecke zu nehmen.
lesson_task-x-squares = Einer deiner Züge ist ein X-Feld. Spiele einen anderen.

lesson_title-mobility = Beweglichkeit
lesson_text-mobility = Niemand gibt freiwillig eine Ecke her, doch wer ziehen kann, muss. Nimm dem Gegner also Züge, bis nur schlechte bleiben. Steine zählen kannst du später.
lesson_task-mobility = Finde den Zug, der dem Gegner die wenigsten Antworten lässt.

lesson_title-frontier = Die Außensteine
lesson_text-frontier = Deine Steine an leeren Feldern sind Außensteine, und jeder gibt dem Gegner etwas einzuschließen. Ein stiller Zug dreht wenige Steine um, und zwar innere.
lesson_task-frontier = Finde den stillen Zug, der die Mauer des Gegners stehen lässt.

lesson_title-edges = Die Ränder
lesson_text-edges = Ein Randstein lässt sich nur entlang des Randes einschließen und ist recht sicher. Nicht auf dem C-Feld neben einer leeren Ecke: Wer ihn dort einschließt, landet in der Ecke.
lesson_task-edges = Spiele an den Rand, aber nicht neben eine leere Ecke.

lesson_title-wedges = Keile
lesson_text-wedges = Ein Stein zwischen zwei fremden am Rand ist ein Keil. Er lässt sich nicht umdrehen, und von ihm aus schließt du die Steine zu beiden Seiten ein, bis in die Ecke.
lesson_task-wedges = Treibe einen Keil in einen Rand, um seine Ecke zu gewinnen.
lesson_task-wedges-avoid = Nun hofft der Gegner auf einen Keil. Lass ihm keine Lücke dafür.

lesson_title-parity = Parität
lesson_text-parity = Gegen Ende zerfallen die freien Felder in Lücken. Wer in einer zuletzt zieht, behält, was er umdreht. Spiele, wo eine ungerade Zahl frei ist, und lass gerade Lücken dem Gegner.
lesson_task-parity = Spiele in die Lücke mit einer ungeraden Zahl von Feldern.

lesson_title-counting = Das Endspiel auszählen
lesson_text-counting = Bei wenigen freien Feldern weichen Faustregeln dem Zählen. Spiele jede Reihenfolge im Kopf durch. Wer nicht ziehen kann, setzt aus, und der andere zieht noch einmal.
lesson_task-counting = Nur eine Reihenfolge gewinnt. Welches Feld kommt zuerst?

lesson_title-four = Vier in einer Reihe
lesson_text-four = Ihr werft abwechselnd einen Stein in eine Spalte, und er fällt, so weit er kann. Wer zuerst vier in einer Linie hat, gewinnt: waagrecht, senkrecht oder schräg.
lesson_task-four-across = Bilde vier waagrecht.
lesson_task-four-up = Bilde vier senkrecht.
lesson_task-four-diagonal = Bilde vier schräg.

lesson_title-block = Blocken
lesson_text-block = Drei in einer Linie mit Platz für den vierten sind eine Drohung. Kannst du nicht sofort gewinnen, musst du das Feld selbst füllen. Schrägen und Lücken übersieht man leicht.
lesson_task-block = Dein Gegner droht mit einem Vierer. Verhindere ihn.

lesson_title-under = Das Feld darüber
lesson_text-under = Jeder Stein, den du wirfst, öffnet dem Gegner das Feld darüber. Schafft er dort vier, ist die Spalte vergiftet.
lesson_task-under = Wirf einen Stein in eine Spalte, die nicht vergiftet ist.

lesson_title-centre = Die Mitte
lesson_text-centre = Jeder waagrechte oder schräge Vierer geht durch die mittlere Spalte. Ein Stein dort hilft dir auf viele Arten und steht ebenso vielen Linien des Gegners im Weg.
lesson_task-centre = Mache den stärksten ersten Zug.
lesson_task-centre-again = Auch dein Gegner will die Mitte. Kämpfe weiter um sie.

lesson_title-open-threes = Offene Dreier
lesson_text-open-threes = Drei in einer Reihe mit einem freien Feld an jedem Ende sind nicht aufzuhalten: Du blockst ein Ende und verlierst am anderen. Handle also, solange es erst zwei sind.
lesson_task-open-threes = Verhindere, dass die zwei in der untersten Reihe ein offener Dreier werden.

lesson_title-double = Doppeldrohungen
lesson_text-double = Ein achtsamer Gegner blockt jede einzelne Drohung. Partien gewinnt ein Zug, der an zwei Stellen mit einem Vierer droht, denn nur eine lässt sich blocken.
lesson_task-double = Drohe in zwei Spalten zugleich mit einem Vierer.

lesson_title-stacked = Gestapelte Drohungen
lesson_text-stacked = Zwei Gewinnfelder übereinander sind so gut wie eine Doppeldrohung. Dein Gegner muss das untere blocken, und das öffnet dir das obere.
lesson_task-stacked = Drohe so, dass du direkt über dem Block gewinnst.

lesson_title-forcing = Zwingende Züge
lesson_text-forcing = Drohst du mit einem Vierer, kennst du die Antwort. So kannst du weit vorausschauen: Verfolge eine Drohung und ihren Block und sieh, was du danach tun kannst.
lesson_task-forcing = Gewinne in drei Zügen: ein erster Zug, dann zwei Drohungen zugleich, dann vier.

lesson_title-patience = Geduld
lesson_text-patience = Ein Gewinnfeld weiter oben ist ein Trumpf. Füllst du das Feld darunter, blockt der Gegner einfach. Spiele woanders, dann muss er es eines Tages für dich füllen.
lesson_task-patience = Du hast ein Gewinnfeld. Verschenke es nicht.

lesson_title-odd-even = Ungerade und gerade Drohungen
lesson_text-odd-even = Sind die anderen Spalten voll, bekommt der Erste in der letzten die Reihen 1, 3 und 5, der Zweite 2, 4 und 6. Suche als Erster also ein Gewinnfeld in einer ungeraden Reihe.
lesson_task-odd-even = Du hast begonnen. Spiele so, dass du gewinnst, wenn sich das Brett füllt.
