event_long_name = Le nom d'un tournoi a au plus { $most } caractères.
event_usage =
    Tournois :
      events                 une ligne par tournoi
      join ID                avec -t : participer
      event ID, wall ID      avec -t : regarder ; l'écran pour la salle
      standings ID [--json]  la grille américaine
      event leave ID         se retirer
    Pour les organisateurs (--minutes pour l'arène, --rounds sinon) :
      event new swiss|round-robin|arena GAME [SIZE] 5+3 [--rounds N] [--minutes M]
          { "    [" }--pause SECONDS] [--brightwell C] [--bots] [--casual] [--name TEXT]
      event start|stop|close|open ID
      event remove ID NAME
      event correct ID ROUND NAME won|drawn|lost
