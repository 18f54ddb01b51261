no_idea_found = Keine einfache Regel erklärt, warum { $mv } schwächer ist als { $better }: Das zeigt nur die Zugfolge.
fine_point = Feinheit
fine_point_note = Das bestraft nur perfektes Spiel.
fine_point_mark = In der Auswertung: ein Fehler nur bei perfektem Spiel
error_marks = Auf dem Brett: der gespielte Zug; wichtige Felder
opening_move = Eröffnung
then_follows = Es folgt: { $moves }.
better_then_follows = Nach { $better }: { $moves }.
takeaway_for = Lektion für { $side }: { $idea } ({ $moves }).
plain_error = Klarster Fehler von { $side }: { $mv }
takeaway_named = Lektion für { $side }: { $idea }
the_best_move = der beste Zug
frame_before = x wurde gespielt, ! ist besser
frame_played = Was auf { $mv } folgt
frame_better = Stattdessen { $mv }
about_review_to = Die Partie mit den Zeichen, Kommentaren und Varianten der Auswertung ausgeben: pgn oder sgf
costliest_ideas =
    { $games ->
        [0] Werte Partien aus, um deine teuersten Fehler zu sehen.
        [one] Am teuersten in deiner ausgewerteten Partie:
       *[other] Am teuersten in den letzten { $games } ausgewerteten Partien:
    }
habit_errors =
    { $errors ->
        [one] einmal
       *[other] { $errors }-mal
    }
trend_improving = wird besser
trend_steady = unverändert
trend_worsening = wird schlechter
corners =
    { $corners ->
        [0] Keine
        [one] 1 Ecke
       *[other] { $corners } Ecken
    }
handicap_tip = Die erste Seite beginnt mit diesen Ecken.
about_handicap = Reversi: Die erste Seite beginnt mit 1 bis 4 Ecken
guard_tip = Warnt vor Drohungen und groben Fehlern, automatisch gegen die zwei untersten Stufen.
take_back_offer = { $key } nimmt den Zug zurück.
hint_move_offer = Noch einmal { $key } zeigt den Zug
hint_idea = Idee: { $advice }
hint_without_idea = Hier entscheidet keine einzelne Idee.
hint_compare = Zum Vergleich: { $sentence }
threat_of-four = Vorsicht: { $opponent } droht mit einem Vierer in { $square }.
threat_of-double = Vorsicht: In { $square } könnte { $opponent } doppelt drohen.
threat_of-corner = Vorsicht: { $opponent } kommt an die Ecke { $square }.

## After the mark { }, in the review and in exercises

marked-named = wichtige Felder
marked-flipped = zu viel umgedreht
marked-safe = bald sichere Steine
marked-kept = die verlorenen Steine
marked-four = hier droht ein Vierer
marked-attack = Vorbereitung und Vierer

## Advice takes one line of 78 columns under the board, and a finding two.
## Each idea: its name, how it shows in a position, and what to do about it

idea_name-wipe-out = Ausgelöscht
idea_found-wipe-out =
    { $missed ->
        [true] { $mv } verpasst den sofortigen Sieg: Nach { $better } dreht der Zug auf { $square } die letzten Steine von { $opponent } um.
       *[false] { $mv } lässt { $opponent } mit { $square } die letzten Steine von { $mover } umdrehen, und die Partie ist aus.
    }
idea_advice-wipe-out = Wer keinen Stein mehr hat, verliert. Prüfe, ob ein Zug die letzten umdreht.

idea_name-corner-given = Ecken hüten
idea_found-corner-given =
    { $count ->
        [1] { $mv } lässt { $opponent } die Ecke { $square } nehmen, wo ein Stein nie mehr umgedreht wird.
       *[other] Nach { $mv } spielt { $opponent } { $others }, und { $mover } kann die Ecke { $square } nicht mehr verteidigen.
    }
idea_advice-corner-given = Prüfe vor jedem Zug, ob dein Gegner danach an eine Ecke kommt.

idea_name-corner-missed = Ecken nehmen
idea_found-corner-missed = { $mv } lässt die Ecke { $square } liegen, wo ein Stein nie mehr umgedreht wird.
idea_advice-corner-missed = Schau zuerst auf die Ecken: Ein Stein dort gehört dir für immer.

idea_name-corner-chance = Ecken erobern
idea_found-corner-chance = { $mv } verpasst eine Ecke: Nach { $better } kann { $opponent } { $square } nicht mehr verteidigen.
idea_advice-corner-chance = Suche einen Zug, nach dem dir eine Ecke nicht mehr zu verwehren ist.

idea_name-x-square = X-Felder
idea_found-x-square =
    { $count ->
        [0] { $mv } liegt schräg neben der leeren Ecke { $square }: { $opponent } braucht nur einen Stein auf der Diagonale, um sie zu nehmen.
        [1] { $mv } liegt schräg neben der leeren Ecke { $square }, und { $opponent } nimmt sie sofort.
       *[other] { $mv } liegt schräg neben der leeren Ecke { $square }, und { $opponent } nimmt sie dadurch in { $count } Zügen.
    }
idea_advice-x-square = Meide das Feld schräg neben einer leeren Ecke.

idea_name-c-square = C-Felder
idea_found-c-square =
    { $count ->
        [0] { $mv } liegt am Rand neben der leeren Ecke { $square } und bleibt ein Ziel: Ein Stein von { $opponent } dahinter am Rand bedroht die Ecke.
       *[other] { $mv } liegt am Rand neben der leeren Ecke { $square }, und { $opponent } nimmt sie bald darauf.
    }
idea_advice-c-square = Sei vorsichtig mit den Randfeldern neben einer leeren Ecke.

idea_name-mobility = Beweglichkeit
idea_found-mobility = Nach { $mv } hat { $opponent } { $count } Züge zur Wahl. { $better } lässt nur { $other_count } zu, und { $squares } nicht.
idea_advice-mobility = Lass dem Gegner wenige Züge: Gehen die guten aus, bleiben nur schlechte.

idea_name-own-mobility = Züge behalten
idea_found-own-mobility =
    { $count ->
        [0] Nach { $mv } und der Antwort { $square } hat { $mover } keinen sicheren Zug mehr. Mit { $better } blieben { $others }.
       *[other] Nach { $mv } und { $square } sinken die sicheren Züge von { $mover } auf { $count }. Mit { $better } blieben { $other_count }, etwa { $others }.
    }
idea_advice-own-mobility = Halte dir mehrere Züge offen, damit du nie einen schlechten machen musst.

idea_name-squeeze = Zugnot
idea_found-squeeze = Nach { $mv } gehen { $mover } die sicheren Züge aus, und der erzwungene Zug { $square } öffnet den Weg zu einer Ecke.
idea_advice-squeeze = Zähle sichere Züge: Wem sie zuerst ausgehen, der gibt eine Ecke her.

idea_name-frontier = Außensteine
idea_found-frontier = { $mv } dreht außen { $discs } um und öffnet { $opponent } so { $squares }. Ruhiger ist { $better }: Dann kann { $opponent } dort nicht setzen.
idea_advice-frontier = Drehe innere Steine um: Äußere geben deinem Gegner Züge.

idea_name-greed = Zu viele Steine
idea_found-greed = { $mv } dreht { $count } Steine um und { $better } nur { $other_count }, und so früh sind viele Steine eine Last.
idea_advice-greed = Drehe anfangs wenige Steine um. Es zählt nur der Stand am Ende.

idea_name-wedge = Keile
idea_found-wedge = { $mv } lässt { $opponent } auf { $others } einen Keil zwischen Steine von { $mover } setzen und dann die Ecke { $square } nehmen.
idea_advice-wedge = Lass am Rand keine Lücke von einem Feld zwischen deinen Steinen.

idea_name-unbalanced-edge = Schiefe Ränder
idea_found-unbalanced-edge = { $mv } bildet fünf Steine am Rand mit einem offenen Ende, und { $opponent } bekommt die Ecke { $square }.
idea_advice-unbalanced-edge = Fünf Steine am Rand mit einem offenen Ende sind ein Ziel. Vermeide sie.

idea_name-diagonal = Lange Diagonale
idea_found-diagonal = { $mv } lässt { $opponent } auf die lange Diagonale und von dort zur Ecke { $square }.
idea_advice-diagonal = Gehört dir eine lange Diagonale ganz, kommt dort niemand an eine Ecke.

idea_name-stable-discs = Sichere Steine
idea_found-stable-discs = { $mv } lässt { $opponent } { $square } spielen, wonach { $count } Randsteine nie mehr umgedreht werden können. Mit { $better } wäre das verhindert.
idea_advice-stable-discs = Lass den Gegner keinen Rand füllen und nicht von einer Ecke aus weiterbauen.

idea_name-stable-missed = Steine sichern
idea_found-stable-missed = { $better } würde { $count } Randsteine für immer sichern, und { $mv } vergibt diese Chance.
idea_advice-stable-missed = Baue von deinen Ecken aus weiter: Diese Steine werden nie mehr umgedreht.

idea_name-parity = Parität
idea_found-parity = { $mv } überlässt { $opponent } den letzten Zug in der Lücke { $squares }. Mit { $better } bekäme ihn { $mover }.
idea_advice-parity = Zieh in jeder Lücke zuletzt: Spiele, wo eine ungerade Zahl Felder frei ist.

idea_name-access = Zugang geben
idea_found-access =
    { $count ->
        [0] { $mv } erlaubt die ruhige Antwort { $square }, die nur { $discs } umdreht. Nach { $better } geht sie nicht, und { $opponent } muss mehr öffnen.
       *[other] { $mv } erlaubt die ruhige Antwort { $square }, die nur { $discs } umdreht. Nach { $better } dreht sie außen { $others } um.
    }
idea_advice-access = Suche den ruhigen Zug des Gegners, und nimm ihn weg oder verdirb ihn.

idea_name-pass = Aussetzen
idea_found-pass =
    { $missed ->
        [true] { $mv } lässt { $opponent } weiterziehen. In der Folge von { $better } nimmt { $square } den letzten Zug weg.
       *[false] Nach { $mv } lässt { $square } { $mover } ohne Zug, und { $opponent } zieht zweimal hintereinander.
    }
idea_advice-pass = Wer keinen Zug hat, setzt aus. Behalte einen und nimm dem Gegner den letzten.

idea_name-count = Auszählen
idea_found-count = Zu Ende gespielt bringt { $mv } die Steine von { $mover } auf { $count }, { $better } auf { $other_count }.
idea_advice-count = Sind nur noch wenige Felder frei, zähle jede Reihenfolge im Kopf aus.

idea_name-missed-win = Vier in Reihe
idea_found-missed-win = { $mv } übersieht den Vierer, den { $better } sofort bringt.
idea_advice-missed-win = Schau zuallererst, ob du vier schaffst: waagrecht, senkrecht oder schräg.

idea_name-missed-block = Blocken
idea_found-missed-block = { $opponent } drohte mit einem Vierer in { $square }, und { $mv } blockt ihn nicht.
idea_advice-missed-block = Suche nach jedem Zug des Gegners drei in einer Linie, und blocke sie.

idea_name-plays-under = Das Feld darüber
idea_found-plays-under = { $mv } füllt das Feld unter einem, auf dem { $opponent } vier schafft.
idea_advice-plays-under = Schau auf das Feld über deinem Stein: Dort darf dann der Gegner spielen.

idea_name-wasted-threat = Geduld
idea_found-wasted-threat = { $mv } füllt das Feld unter dem eigenen Gewinnfeld von { $mover }, und { $opponent } blockt es.
idea_advice-wasted-threat = Fülle nicht das Feld unter deinem Gewinnfeld. Überlass das dem Gegner.

idea_name-double-threat = Doppeldrohungen
idea_found-double-threat = { $mv } lässt { $opponent } { $discs } spielen. Dann drohen zwei Vierer, in { $square } und { $others }, und nur einer ist zu blocken.
idea_advice-double-threat = Frage dich, wo dein Gegner doppelt drohen könnte, und komm ihm zuvor.

idea_name-stacked-threat = Stapeldrohungen
idea_found-stacked-threat = { $mv } lässt { $opponent } { $discs } spielen. Das gibt zwei Gewinnfelder übereinander in { $square }: Wer unten blockt, öffnet oben.
idea_advice-stacked-threat = Achte auf zwei Gewinnfelder übereinander: Wer unten blockt, öffnet oben.

idea_name-missed-attack = Angreifen
idea_found-missed-attack =
    { $count ->
        [1] { $mv } verpasst einen Angriff: { $better } führt zu zwei Gewinnfeldern übereinander in { $square }, und { $opponent } hält nicht beide.
       *[other] { $mv } verpasst einen Angriff: { $better } führt zu zwei Vierern, in { $square } und { $others }, und { $opponent } blockt nur einen.
    }
idea_advice-missed-attack = Suche einen Zug, der zu zwei Drohungen führt: Nur eine ist zu blocken.

idea_name-odd-even = Ungerade, gerade
idea_found-odd-even =
    { $count ->
        [0] { $opponent } hat ein Gewinnfeld in { $square }, Reihe { $row }. Nach { $mv } gehen { $mover } zuerst die Züge aus, und es bleibt nur das Feld darunter.
       *[other] Nach { $mv } schafft { $opponent } mit { $others } ein Gewinnfeld in { $square }, Reihe { $row }. Am Ende muss { $mover } darunter spielen.
    }
idea_advice-odd-even = Verwehre dem Ersten Drohungen auf ungeraden Reihen, dem Zweiten auf geraden.

idea_name-missed-odd-even = Abwarten
idea_found-missed-odd-even =
    { $count ->
        [0] { $mover } hat ein Gewinnfeld in { $square }, Reihe { $row }. Nach { $better } muss { $opponent } am Ende darunter spielen; { $mv } verdirbt das.
       *[other] { $mv } vergibt einen Sieg: { $better } führt zu einem Gewinnfeld in { $square }, Reihe { $row }, und am Ende muss { $opponent } darunter spielen.
    }
idea_advice-missed-odd-even = Drohe als Erster auf ungerader Reihe, als Zweiter auf gerader, und warte ab.

idea_name-centre = Die Mitte
idea_found-centre = { $mv } liegt weiter von der Mitte als { $better }, und durch die Mitte gehen die meisten Vierer.
idea_advice-centre = Beginne in und nahe der mittleren Spalte: Durch sie gehen die meisten Vierer.

idea_name-key-square = Schlüsselfelder
idea_found-key-square =
    { $count ->
        [1] { $square } ist für beide ein ruhiger Zug. Nach { $mv } spielt ihn { $opponent } zuerst und dreht nur { $discs } um, und { $mover } fehlt dieser Zug.
        [2] Beide können das Randfeld { $square } nehmen. Nach { $mv } ist { $opponent } zuerst dort, und { $mover } fehlt dieser Zug.
       *[other] Beide Seiten wollen { $square }. Nach { $mv } ist { $opponent } zuerst dort.
    }
idea_advice-key-square = Frage dich, wo dein Gegner am liebsten spielen würde, und komm ihm zuvor.

idea_name-lasting-threat = Dauerdrohungen
idea_found-lasting-threat =
    { $missed ->
        [true] { $mv } verpasst eine Dauerdrohung: { $better } führt zu einem Gewinnfeld in { $square }, Reihe { $row }, das die Partie entscheidet.
       *[false] Nach { $mv } schafft { $opponent } mit { $others } ein Gewinnfeld in { $square }, Reihe { $row }. Es bleibt und entscheidet die Partie.
    }
idea_advice-lasting-threat = Eine Drohung weiter oben bleibt. Baue deine, und verhindere die des Gegners.

idea_name-opens-square = Felder öffnen
idea_found-opens-square = { $mv } öffnet das Feld darüber, und dort bildet { $opponent } drei in einer Linie, mit dem vierten Feld in { $others }.
idea_advice-opens-square = Prüfe vor jedem Zug, was dein Gegner auf deinem Stein aufbauen könnte.

idea_name-quiet-move = Ruhige Züge
idea_found-quiet-move =
    { $count ->
        [0] { $better } ist ein ruhiger Zug: Er gibt { $opponent } keinen neuen sicheren Zug. { $mv } öffnet { $squares }.
       *[other] { $better } ist ein ruhiger Zug: Er gibt { $opponent } nur einen neuen sicheren Zug. { $mv } öffnet { $squares }.
    }
idea_advice-quiet-move = Wähle den Zug, der deinem Gegner die wenigsten neuen Züge öffnet.

idea_name-move-order = Zugfolge
idea_found-move-order =
    { $count ->
        [0] Die Ecke { $square } kann warten: Nach { $better } und der Antwort kann { $mover } sie noch nehmen. Jetzt verbraucht sie einen sicheren Zug.
       *[other] Der ruhige Zug { $better } kann nicht warten: Nach { $mv } und der Antwort { $square } geht er nicht mehr. { $mv } wäre nach { $better } noch möglich.
    }
idea_advice-move-order = Spiele zuerst, was bald nicht mehr geht, und hebe auf, was warten kann.

idea_name-corner-lost = Wettlauf um Ecken
idea_found-corner-lost = Bei bestem Spiel nimmt { $opponent } nach { $mv } die Ecke { $square }. Nach { $better } geht dieselbe Ecke an { $mover }.
idea_advice-corner-lost = Spiele die nächsten Züge im Kopf durch: Wer erreicht die Ecke zuerst?

idea_name-edge-lost = Ränder halten
idea_found-edge-lost =
    { $count ->
        [1] { $mv } wird sofort zurückgedreht: { $opponent } antwortet { $square } und gewinnt am Rand { $discs }.
       *[other] { $mv } lässt { $opponent } { $square } spielen und am Rand { $discs } gewinnen. Mit { $better } wäre das verhindert.
    }
idea_advice-edge-lost = Prüfe vor jedem Zug, ob dein Gegner entlang eines Randes umdrehen kann.

idea_name-edge-missed = Ränder nehmen
idea_found-edge-missed = { $better } gewänne am Rand { $discs }, ohne dass { $opponent } gleich zurückdreht. Nach { $mv } und der Antwort { $square } ist die Chance vorbei.
idea_advice-edge-missed = Suche einen Zug entlang des Randes, auf den der Gegner keine Antwort hat.

idea_name-inner-move = Innensteine
idea_found-inner-move =
    { $other_count ->
        [0] { $better } ist ruhig und dreht nur innen { $discs } um. { $mv } dreht außen { $squares } um und baut an der Mauer von { $mover }.
       *[other] { $mv } dreht außen { $squares } um, an { $count } leeren Feldern. { $better } ist ruhiger und dreht nur { $discs } um, an { $other_count }.
    }
idea_advice-inner-move = Drehe Steine an wenigen leeren Feldern um: Jedes kann dem Gegner nützen.

idea_name-spent-moves = Züge verbrauchen
idea_found-spent-moves = { $mv } dreht { $discs } um, und { $mover } verliert so { $squares }. Sichere Züge nach der Antwort: { $count }, mit { $better } aber { $other_count }.
idea_advice-spent-moves = Die Außensteine des Gegners geben dir deine Züge. Drehe sie nicht weg.
