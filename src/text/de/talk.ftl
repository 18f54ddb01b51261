talk_tip = Tippe eine Zeile, oder wähle einen Satz, den alle in ihrer Sprache lesen.
talk_announce = Etwas verkünden
talk_announce_tip = Alle lesen es jetzt und bei jeder Anmeldung. Eine leere Zeile nimmt das Letzte weg.
