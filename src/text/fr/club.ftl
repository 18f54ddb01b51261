phrase-hello = Bonjour !
phrase-good_luck = Bonne partie
phrase-nice_move = Joli coup
phrase-oops = Oups
phrase-one_moment = Un instant, s'il vous plaît
phrase-good_game = Bien joué
phrase-thanks = Merci
phrase-bye = Je dois partir. Au revoir !

club_over-connections = Le club est complet (connexions : { $most } au plus). Réessayez plus tard.
club_over-connections_per_address = Trop de connexions depuis votre adresse : la limite est de { $most }.
club_over-logins = Trop d'identifications depuis votre adresse : la limite est de { $most } par minute.
club_over-accounts = Vous restez invité pour l'instant : les nouveaux comptes sont limités à { $most } par heure et par adresse.
club_over-wrong_codes = Trop de codes erronés depuis votre adresse : la limite est de { $most } par heure.
club_over-input = Trop de données : le club accepte { $most } octets par seconde.
club_over-requests = Pas si vite : les demandes sont limitées à { $most } par seconde.
club_over-phrases = Pas si vite : { $most } messages par minute au plus.
club_over-idle = Aucune touche depuis { $most ->
    [one] une minute
   *[other] { $most } minutes
}. À bientôt.
club_over-games = Vous avez autant de parties en cours que le club le permet : { $most }.
club_over-offers = Vous avez autant d'offres ouvertes que le club le permet : { $most }.
club_over-keys = Vous avez autant de clés que le club le permet : { $most }.
club_over-offers_a_game = Vous l'avez demandé autant qu'une partie le permet : { $most } fois.
club_over-characters = C'est trop long : { $most } caractères au plus.
club_over-blocks = Vous bloquez autant de joueurs que le club le permet : { $most }.

club_rated =
    { $rated ->
        [true] classée
       *[false] amicale
    }
club_no_clock = sans pendule
club_way_back = Pour revenir :

club_arrived = { $name } vient d'arriver
club_challenged = { $name } vous défie : { $terms }.
club_accept_key = { $key } accepte.
club_no_challenge = Personne ne vous a défié
club_declined = { $name } refuse votre défi
club_game_begun = Votre partie contre { $name } a commencé
club_your_move = À vous de jouer contre { $name }
club_game_ended = Votre partie contre { $name } est finie : { $result }
club_awaiting_host = On attend { $name }. La partie commencera à son arrivée.
club_seat_taken = Votre partie continue sur une autre connexion
club_key_asks = Une clé demande à rejoindre votre compte
club_key_linked = La nouvelle clé ouvre désormais le compte { $name }.
club_blocked = Vous bloquez { $name }
club_outdated = Trop tard : cela a changé entre-temps
club_not_saved = Refusé : le club ne peut pas l'enregistrer. Son disque est peut-être plein.
club_name_malformed = Un nom a au plus { $longest } signes parmi a-z, 0-9, - et _, et commence par une lettre ou un chiffre.
club_name_of_guest = Ce nom ressemble à celui d'un invité.
club_name_taken = Ce nom est déjà pris.
club_unknown_code = Ce code est inconnu, déjà utilisé ou expiré. Demandez-en un autre.
club_unknown_player = Personne ici ne s'appelle { $name }.
club_not_here = { $name } n'est pas là
club_not_playing = { $name } ne joue pas en ce moment
club_unavailable = { $name } ne peut pas jouer avec vous pour l'instant
club_not_yourself = C'est vous. Il faut quelqu'un d'autre.
club_in_timed_game = Finissez d'abord votre partie à la pendule
club_no_engine_help = L'ordinateur n'aide pas pendant une partie entre humains
club_engine_busy = L'ordinateur du club n'a pas eu le temps. Réessayez.
club_needs_account = Il faut un compte pour cela
club_needs_key = Il faut une clé SSH pour cela. ssh-keygen en crée une.
club_key_in_use = Cette connexion utilise cette clé. Retirez-la depuis une autre.
club_key_owned = Cette clé appartient à { $name }, et lui reste.
club_key_refused = Le compte n'accepte pas cette clé.
club_banned = L'accès à ce club vous est interdit.
club_closing = Le club ferme. Vos parties sont enregistrées et reprendront à son retour.
club_failed = Un incident est survenu au club. Vos parties sont enregistrées : reconnectez-vous.
club_name_reserved = Ce nom est réservé au club.
club_awaiting_player = { $name } n'est pas là. Votre défi attend sa prochaine connexion.
