club_notice-arrived = { $name } vient d'arriver
club_notice-challenged = { $name } vous défie : { $terms }.
club_notice-declined = { $name } refuse votre défi
club_notice-game_begun = Votre partie contre { $name } a commencé
club_notice-your_move = À vous de jouer contre { $name }
club_notice-game_ended = Votre partie contre { $name } est finie : { $result }
club_notice-awaiting_host = On attend { $name }. La partie commencera à son arrivée.
club_notice-awaiting_player = { $name } n'est pas là. Votre défi attend sa prochaine connexion.
club_notice-seat_taken = Votre partie continue sur une autre connexion
club_notice-key_asks = Une clé demande à rejoindre votre compte
club_notice-key_linked = La nouvelle clé ouvre désormais le compte { $name }.
club_notice-blocked = Vous bloquez { $name }
club_notice-announcement = { $words }
club_notice-applied = { $name } demande à être admis
club_notice-taken = { $measure ->
    [admit] { $name } est membre
    [exclude] { $name } n'est pas membre
    [appoint] { $name } est organisateur
    [relieve] { $name } n'est pas organisateur
    [mute] { $name } n'a plus la parole
    [unmute] { $name } a de nouveau la parole
    [ban] { $name } est exclu du club
   *[unban] { $name } peut revenir
}
club_notice-table = { $refusal }
club_notice-event = { $refusal }
club_notice-outdated = Trop tard : cela a changé entre-temps
club_notice-not_saved = Refusé : le club ne peut pas l'enregistrer. Son disque est peut-être plein.
club_notice-over = { $limit ->
    [connections] Le club est complet (connexions : { $most } au plus). Réessayez plus tard.
    [connections_per_address] Trop de connexions depuis votre adresse : la limite est de { $most }.
    [logins] Trop d'identifications depuis votre adresse : la limite est de { $most } par minute.
    [accounts] Vous restez invité pour l'instant : les nouveaux comptes sont limités à { $most } par heure et par adresse.
    [wrong_codes] Trop de codes erronés depuis votre adresse : la limite est de { $most } par heure.
    [input] Trop de données : le club accepte { $most } octets par seconde.
    [requests] Pas si vite : les demandes sont limitées à { $most } par seconde.
    [phrases] Pas si vite : { $most } messages par minute au plus.
    [idle] Aucune touche depuis { $most ->
        [one] une minute
       *[other] { $most } minutes
    }. À bientôt.
    [games] Vous avez autant de parties en cours que le club le permet : { $most }.
    [offers] Vous avez autant d'offres ouvertes que le club le permet : { $most }.
    [keys] Vous avez autant de clés que le club le permet : { $most }.
    [offers_a_game] Vous l'avez demandé autant qu'une partie le permet : { $most } fois.
    [characters] C'est trop long : { $most } caractères au plus.
   *[blocks] Vous bloquez autant de joueurs que le club le permet : { $most }.
}
club_notice-bad_name = { $fault }
club_notice-unknown_code = Ce code est inconnu, déjà utilisé ou expiré. Demandez-en un autre.
club_notice-unknown_player = Personne ici ne s'appelle { $name }.
club_notice-not_here = { $name } n'est pas là
club_notice-not_playing = { $name } ne joue pas en ce moment
club_notice-unavailable = { $name } ne peut pas jouer avec vous pour l'instant
club_notice-takes_no_offer = { $name } refuse
club_notice-not_yourself = C'est vous. Il faut quelqu'un d'autre.
club_notice-in_timed_game = Finissez d'abord votre partie à la pendule
club_notice-no_engine_help = L'ordinateur n'aide pas pendant une partie entre humains
club_notice-engine_busy = L'ordinateur du club n'a pas eu le temps. Réessayez.
club_notice-needs_account = Il faut un compte pour cela
club_notice-needs_key = Il faut une clé SSH pour cela. ssh-keygen en crée une.
club_notice-muted = Un organisateur vous a retiré la parole.
club_notice-phrases_only = Choisissez une phrase. La discussion libre est réservée aux membres.
club_notice-needs_organiser = C'est réservé aux organisateurs, et jamais contre l'un d'eux.
club_notice-members_only = C'est réservé aux membres. Connectez-vous avec une clé SSH pour demander à être admis.
club_notice-key_in_use = Cette connexion utilise cette clé. Retirez-la depuis une autre.
club_notice-key_owned = Cette clé appartient à { $name }, et lui reste.
club_notice-key_refused = Le compte n'accepte pas cette clé.
club_notice-not_a_bot = Cette clé est celle d'une personne. Donnez au bot la sienne : ssh -i bot.key -o IdentitiesOnly=yes
club_notice-is_bot = Cette clé est celle d'un bot et ne sert qu'à la commande bot. Prenez-en une autre, ou demandez à l'hôte : flipfour club bot { $name } --remove
club_notice-bot_plays = { $name } ne joue qu'à { $game }.
club_notice-banned = L'accès à ce club vous est interdit.
club_notice-closing = Le club ferme. Vos parties sont enregistrées et reprendront à son retour.
club_notice-failed = Un incident est survenu au club. Vos parties sont enregistrées : reconnectez-vous.

name_fault-malformed = Un nom a au plus { $longest } signes parmi a-z, 0-9, - et _, et commence par une lettre ou un chiffre.
name_fault-looks_like_guest = Ce nom ressemble à celui d'un invité.
name_fault-reserved = Ce nom est réservé au club.
name_fault-taken = Ce nom est déjà pris.

event_refusal-unknown = Ce tournoi n'existe pas. `events` en donne la liste.
event_refusal-over = Ce tournoi est terminé.
event_refusal-closed = Les inscriptions sont closes.
event_refusal-full = Ce tournoi est complet : 256 joueurs au plus.
event_refusal-removed = L'organisateur vous a exclu de ce tournoi.
event_refusal-no_bots = Ce tournoi est réservé aux personnes. Les robots exigent --bots.
event_refusal-not_entered = Ce joueur ne participe pas à ce tournoi.
event_refusal-too_few = Il faut deux joueurs pour commencer.
event_refusal-round_runs = Les parties de cette ronde sont encore en cours.
event_refusal-no_such_game = Ce joueur n'a pas de partie terminée dans cette ronde.
event_refusal-too_many = Le club a déjà 50 tournois non terminés. Arrêtez-en un.
event_refusal-expected = Pas d'autre partie à la pendule pour un joueur d'un tournoi en cours.
