about_club_bot = Rendre le compte d'un bot à une personne
bot_is_none = { $name } n'est pas un bot
bot_removed = { $name } est maintenant le compte d'une personne
bot_needs_no_terminal = Un bot ne doit pas avoir de terminal : ajoutez -T à ssh.
bot_waits = En attente de défis à { $game }.
bot_dropped = « { $line } » est ignoré : trop tardif, ou non demandé.
