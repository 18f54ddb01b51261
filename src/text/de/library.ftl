about_library_add = Die Partien aus Dateien hinzufügen
about_library_files = Dateien in jedem lesbaren Format. Ein Ordner steht für seine Dateien
about_library_list = Auflisten, was hinzugefügt wurde
about_library_remove = Partien wieder herausnehmen. Ihre Dateien bleiben unberührt
about_library_name = Eine Datei wie in der Liste, nur ihr Name, oder ihr Ordner

library_added =
    { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    } { $files ->
        [0] hinzugefügt.
        [one] aus 1 Datei hinzugefügt.
       *[other] aus { $files } Dateien hinzugefügt.
    }
about_library_replace = Die Partien entfernen, die früher von diesen Pfaden kamen
library_kept = Frühere Partien vom selben Pfad bleiben erhalten: { $games }. --replace entfernt sie.
library_replaced = Frühere Partien vom selben Pfad wurden entfernt: { $games }.
library_known =
    { $files ->
        [one] 1 Datei war schon in der Bibliothek.
       *[other] { $files } Dateien waren schon in der Bibliothek.
    }
library_no_games = es gibt keine Partien hinzuzufügen. Ein Ordner steht nur für die Dateien direkt darin
library_more_faults = { $file }: weitere unlesbare Partien: { $games }
library_empty = Die Bibliothek ist leer. Füge Partien hinzu mit: flipfour library add DATEI
library_own_games = deine eigenen beendeten Partien
library_total = Partien insgesamt
library_lacks = { $name } ist nicht in der Bibliothek. Was darin ist, zeigt: flipfour library list
library_ambiguous = { $name } ist mehrdeutig. Gib einen dieser Pfade an: { $paths }
library_removed =
    { $name } entfernt ({ $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }).
about_library_export = Die Partien ausgeben, die ein Filter auswählt
about_library_export_to = transcript, json, ggf, pgn, sgf, csv oder die letzte Stellung als diagram
library_none_selected = keine Partie der Bibliothek passt

library_error-busy = ein anderes flipfour ändert gerade die Bibliothek. Versuche es danach noch einmal
library_error-newer = die Bibliothek stammt von einem neueren flipfour
library_error-damaged = die Bibliothek ist beschädigt. Lösche ihre Datei und füge deine Partien neu hinzu
library_error-unusable = die Bibliothek lässt sich nicht lesen oder schreiben. Prüfe, ob die Platte Platz hat und die Datei dir gehört
library_error-file = { $error }
