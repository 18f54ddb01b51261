event_system-swiss = Système suisse
event_system-round-robin = Toutes rondes
event_system-arena = Arène
event_stage-open = ouvert
event_stage-running = en cours
event_stage-finished = terminé
event_round = ronde { $round }
event_round_of = ronde { $round } sur { $rounds }
event_players = { $players ->
    [one] { $players } joueur
   *[other] { $players } joueurs
}
event_table_legend = 3a : contre la ligne 3, en premier. b : en second. -- : exempt. = : demi-point

event_to_join = Pour participer
event_awaits_start = En attente du lancement par l'organisateur.
event_ends_in = L'arène se termine dans { $time }.
event_next_round_in = Prochaine ronde dans { $time }.
event_games_running = { $games ->
    [0] Appariement en cours.
    [one] Une partie est en cours.
   *[other] { $games } parties sont en cours.
}
event_own-playing = Vos parties s'ouvrent toutes seules.
event_own-sitting_out = Vous avez manqué une partie : réinscrivez-vous.
event_own-withdrawn = Vous avez quitté le tournoi.
event_own-removed = L'organisateur vous a exclu.
event_placed = { $rank }. { $name } ({ $points })
event_standings = Classement
event_menu = Actions
event_nobody = Personne n'est encore inscrit.
event_points = Pts
event_tiebreak = Dép.
event_playing = en jeu

event_deed-join = S'inscrire
event_deed-start = Lancer le tournoi
event_deed-next_round = Lancer la ronde suivante
event_deed-cross_table = Grille américaine
event_deed-copy_line = Copier la ligne à diffuser
event_deed-copy_export = Copier la commande du PGN
event_deed-talk = Discuter
event_deed-wall = Écran pour la salle
event_deed-close = Clore les inscriptions
event_deed-open = Rouvrir les inscriptions
event_deed-stop = Finir après cette ronde
event_deed-withdraw = Se retirer
event_ask_stop = Terminer le tournoi après les parties en cours ?
event_ask_withdraw = Quitter le tournoi ? Vos résultats restent.
event_show_player = Voir les parties du joueur
event_remove = Exclure { $name } du tournoi
event_show_game = Voir la partie
event_correct_win = Compter une victoire pour { $name }
event_correct_draw = Compter une nulle
event_no_show = { $name } perd par forfait
event_back_soon = Le classement revient bientôt, sauf si vous pressez une touche.

events_title = Tournois
events_none = Aucun tournoi n'est prévu. Un organisateur peut en créer un ici.
event_new = Nouveau tournoi
event_row-name = Nom
event_row-system = Formule
event_row-rounds = Rondes
event_row-minutes = Minutes
event_row-pause = Pause (secondes)
event_row-bots = Robots admis
event_rounds_needed = selon le besoin
event_new_tip = Vous le lancerez une fois les joueurs inscrits.

event_needs_clock = Un tournoi exige une cadence, par exemple 5+3.
