order_role-guest = invité
order_role-account = compte
order_role-member = membre
order_role-organiser = organisateur
order_host = l'hôte

order_measure-admit = Admettre { $name }
order_measure-exclude = Pas d'adhésion pour { $name }
order_measure-mute = Réduire { $name } au silence
order_measure-unmute = Rendre la parole à { $name }
order_measure-ban = Exclure { $name } du club
order_measure-unban = Laisser revenir { $name }
order_announced = annonce : { $words }
order_ask_ban = Exclure { $name } du club ? Ses parties en cours seront perdues, et l'accès interdit.
order_desk_tip = Pour faire taire, exclure ou admettre quelqu'un, ouvrez sa page.

order_outside = Ce club est réservé à ses membres. { $is_guest ->
    [true] Appuyez sur Entrée pour choisir un nom, puis demandez à être admis.
   *[false] Appuyez sur Entrée pour demander à être admis.
}
order_apply = Demander à être admis
order_has_applied = Vous avez demandé à être admis
order_wait = Le salon s'ouvrira dès qu'un organisateur vous aura admis. Vous pouvez aussi revenir plus tard.
