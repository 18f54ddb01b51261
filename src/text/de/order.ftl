order_role-guest = Gast
order_role-account = Konto
order_role-member = Mitglied
order_role-organiser = Leitung
order_host = der Gastgeber

order_measure-admit = { $name } aufnehmen
order_measure-exclude = Keine Mitgliedschaft für { $name }
order_measure-mute = { $name } stummschalten
order_measure-unmute = { $name } wieder sprechen lassen
order_measure-ban = { $name } aus dem Club entfernen
order_measure-unban = { $name } wieder hereinlassen
order_announced = verkündet „{ $words }“
order_ask_ban = { $name } aus dem Club entfernen? Laufende Partien gehen verloren, und die Tür bleibt zu.
order_desk_tip = Stummschalten, Entfernen und Aufnehmen stehen auf der Seite der Person.

order_outside = Dieser Club ist für Mitglieder. { $is_guest ->
    [true] Wähle mit Enter einen Namen und bitte dann um Aufnahme.
   *[false] Bitte mit Enter die Leitung um Aufnahme.
}
order_apply = Um Aufnahme bitten
order_has_applied = Du hast um Aufnahme gebeten
order_wait = Die Lobby öffnet sich, sobald die Leitung dich aufnimmt. Du kannst auch später wiederkommen.
