game_over_title = Partie beendet
four_in_line = Vier in einer Reihe
card_rematch = Revanche
card_next_level = Weiter: { $level }
no_higher_level = Es gibt keine höhere Stufe
card_discs =
    { $discs ->
        [one] { $discs } Stein
       *[other] { $discs } Steine
    }
values_graph_title = Wer vorn liegt
discs_graph_title = Vorsprung an Steinen
analysis_offer = { $key } zeigt die Bewertungen
proof_mark = Auf einem kleinen Feld: ein bewiesener Vorsprung
theme_of = { $game }: Thema

guide_title = So geht es
guide_level = Stufe: { $level }
guide_other_game = { $game } spielen
short_level = Stufe
short_game = Spiel
short_rules = Regeln
idle_warning = Noch da? Ohne Tastendruck endet das Spiel bald.
idle_farewell = Das Spiel wurde beendet, weil längere Zeit keine Taste gedrückt wurde.
about_idle_timeout = Einen Kiosk nach so vielen Sekunden ohne Taste beenden, oder none
