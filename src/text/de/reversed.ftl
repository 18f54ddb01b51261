reversed_reversi = Anti-Reversi
fewest_discs_win = Weniger gewinnt
reversed_in_brief = Schließe gegnerische Steine ein und drehe sie um. Die Minderheit gewinnt.
reversed_ending = Ein Zug muss mindestens einen Stein umdrehen. Wer einen solchen Zug hat, muss ziehen, sonst passt er. Kann niemand mehr ziehen, gewinnt die Seite mit weniger Steinen.
reversed_corners_tip = Meide die Ecken: Ein Stein dort wird nie mehr umgedreht, du bleibst also auf ihm sitzen. Versuche, dem Gegner keinen anderen Zug zu lassen.
reversed_mobility_tip = Halte dir viele Züge offen, und drehe wenige Steine um, die neben freien Feldern liegen.
reversed_corner_taken = { $mv } nimmt eine Ecke, und einen Stein dort wird man nie mehr los.
about_reversed = Reversi: Die Seite mit den wenigsten Steinen gewinnt
reversed_needs_reversi = --reversed lässt die wenigsten Steine gewinnen und geht nur mit reversi
words_for_reversed = 3, antireversi
no_engine_plays = { $is_reversed ->
    [true] einer NBoard- oder GTP-Engine lässt sich nicht sagen, dass die wenigsten Steine gewinnen; bot:BEFEHL schon
   *[false] eine NBoard- oder GTP-Engine spielt nur Reversi; bot:BEFEHL spielt jedes Spiel
}
no_handicap_in = { $is_reversed ->
    [true] Anti-Reversi kennt keine Vorgabe, denn Ecken sind dort eine Last
   *[false] --handicap gibt Ecken vor und geht nur mit reversi
}
