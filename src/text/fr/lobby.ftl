lobby_welcome = Bonjour, { $name }
lobby_games = Parties
lobby_here = Présents : { $count }
lobby_leaders = Classement
lobby_no_games = Personne n'attend. D'ici là :
lobby_no_leaders = Une partie classée inscrit votre nom ici.
lobby_challenges = Défis reçus
lobby_own_offers = Vous attendez
lobby_seeks = Offres ouvertes
lobby_their_move = À l'adversaire
lobby_to_watch = À regarder
lobby_anyone = n'importe qui
lobby_your_friend = votre ami
lobby_waiting_table = Table en attente
lobby_send_line = Envoyez cette ligne à un ami. Elle vaut pour une personne :
lobby_while_waiting = Une sonnerie annonce toute arrivée. D'ici là : 5 l'ordinateur, 6 un problème.
lobby_copied = Envoyé au presse-papiers, si votre terminal le permet

lobby_door-find = Trouver une partie
lobby_door-seek = Proposer une partie
lobby_door-challenge = Défier
lobby_door-invite = Inviter un ami
lobby_door-computer = Contre l'ordinateur
lobby_door-puzzles = Problèmes
lobby_door-lessons = Leçons
lobby_door-past_games = Mes parties
lobby_door-events = Tournois
lobby_door-account = Compte et clés
lobby_door_tip-find = Rejoindre qui attend cette partie, ou la proposer : { $terms }
lobby_door_tip-seek = Tous peuvent la prendre. Sans pendule, l'offre d'un compte reste affichée.
lobby_door_tip-challenge = Défier un joueur par son nom. S'il est absent, le défi l'attend.
lobby_door_tip-invite = Vous recevez une ligne à envoyer. Il ne faut que ssh à votre ami.
lobby_door_tip-computer = Six niveaux, de débutant à maître. Vos offres restent ouvertes.
lobby_door_tip-puzzles = Trouvez le coup gagnant. Vos offres restent ouvertes.
lobby_door_tip-lessons = Apprenez chaque jeu, une idée à la fois.
lobby_door_tip-past_games = Rejouez-les, faites-en le bilan, ou emportez-les en PGN.
lobby_door_tip-events = Participer à un tournoi, ou suivre son classement.
lobby_door_tip-account = Ajouter la clé d'un autre ordinateur, en retirer une, ou débloquer.
lobby_doing-waiting = attend
lobby_doing-in_lobby = salon
lobby_doing-practising = occupé
lobby_doing-watching = regarde
lobby_doing-playing = joue
lobby_result-won = gagnée
lobby_result-lost = perdue
lobby_result-drawn = nulle
lobby_result-aborted = annulée

lobby_opponent = Adversaire
lobby_name_opponent = Tapez le nom de l'adversaire.
lobby_stakes = Enjeu
lobby_stakes_tip = Seules les parties entre comptes, sur le plateau habituel, sont classées.
lobby_clock_tip = Minutes + secondes par coup ; tapez la vôtre. Sans pendule, un coup peut prendre des jours.
lobby_rating =
    { $game } : { $rating } après { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    }
lobby_no_past_games = Aucune partie terminée.
lobby_export = Ceci affiche toutes les parties en PGN :
lobby_watch = Regarder
lobby_block = Bloquer { $name }
lobby_unblock = Débloquer { $name }
lobby_older = Parties plus anciennes

lobby_name_title = Choisissez un nom
lobby_another_name = Tapez-en un autre.
lobby_account_is = Chacune de ces clés ouvre votre compte. Choisissez-en une pour la retirer.
lobby_guest_without_key = Vous êtes invité, et jouez sans classement. Pour un compte, créez une clé avec ssh-keygen et revenez.
lobby_guest_with_key = Vous êtes invité, et jouez sans classement. Un nom fait de votre clé un compte.
lobby_link = Ajouter une clé
lobby_link_how = Tapez ceci sans tarder sur l'autre ordinateur, puis confirmez sa clé ici :
lobby_this_key = utilisée
lobby_ask_remove_key = Retirer la clé { $fingerprint } ?
lobby_compare_key = Votre autre ordinateur affiche-t-il exactement cette clé ?
lobby_key_answer =
    { $is_mine ->
        [true] Oui, l'ajouter à mon compte
       *[false] Non, la refuser
    }
lobby_key_waits = Confirmez cette clé là où vous avez créé le code : { $fingerprint }

lobby_spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
lobby_away = { $name } n'est plus là
lobby_claim_in = Gain à réclamer dans { $time }
lobby_claim_now = { $key } réclame le gain
lobby_no_claim = Il faut que l'adversaire ait quitté une partie à la pendule
lobby_first_move_in = Premier coup d'ici { $time }
lobby_wants_rematch = { $name } demande une revanche
lobby_aborted = Partie annulée
lobby_aborted_why = Elle a fini avant que chacun ait joué, et ne compte pour personne.
lobby_ask_abort = Annuler la partie ? Tant que chacun n'a pas joué, elle ne compte pour personne.
lobby_ask_leave = Quitter la table ? Votre pendule tourne, et l'adversaire pourra réclamer le gain.
lobby_ask_block = Bloquer { $name } ? Vous n'aurez plus ni message ni partie de sa part.

lobby_short_find = jouer
lobby_short_pane = volet suivant
lobby_short_copy = copier
lobby_short_withdraw = retirer
lobby_short_decline = refuser
lobby_short_guest = rester invité
lobby_short_resign = abandon
lobby_short_draw = nulle
lobby_short_takeback = reprendre
lobby_short_say = dire
lobby_short_accept = accepter
lobby_short_abort = annuler

lobby_door-organise = Organiser
lobby_door_tip-organise = Admettre des membres, et voir qui a fait quoi.
lobby_name_question = Jouer sous ce nom ?
lobby_name_is = Tout le monde le verra. Validez, ou tapez-en un autre.
lobby_guest_name_is = Tout le monde le verra avec votre numéro d'invité. Validez, ou tapez-en un autre.
lobby_guest_name = Prendre un nom et rester invité
lobby_rename = Changer de nom
lobby_takebacks = { $refused ->
    [true] Accepter de nouveau les reprises
   *[false] Refuser toute reprise de coup
}
lobby_own_game = L'ordinateur
lobby_score = Contre vous : { $won } gagnées, { $drawn } nulles, { $lost } perdues
lobby_tip_own_offer = Cette offre attend : { $who }. Entrée la retire.
lobby_tip_offer = Entrée joue contre { $name }
lobby_tip_watch = Entrée regarde cette partie.
lobby_tip_go_on = Entrée reprend votre partie.
lobby_tip_player = Entrée montre { $name } : classement, parties et défi.
lobby_any_time = À tout moment
lobby_door-talk = Discuter
lobby_door_tip-talk = Dire un mot à tout le salon.
lobby_tip_house = Entrée défie ce niveau de l'ordinateur. La partie peut être classée.
lobby_tip_link = Entrée montre le lien et son code QR.
lobby_web_link = Le lien pour un navigateur
lobby_side = Camp
lobby_by_chance = au hasard
lobby_you_move = { $first ->
    [true] vous en premier
   *[false] vous en second
}
lobby_range = Adversaire
lobby_range_tip = Une plage de classement, à choisir ou à taper. Elle exclut les invités.
lobby_board_offered = { $name } propose un plateau partagé
lobby_board_shared = { $is_player ->
    [true] Plateau partagé, chacun y joue
   *[false] Les joueurs revoient leur partie
}
lobby_card_share = Plateau partagé
lobby_short_share = partager
lobby_short_back = reculer
lobby_short_forward = avancer
lobby_door-daily = Problème du jour
lobby_door_tip-daily = Le même problème pour tous, renouvelé à minuit UTC.
lobby_house = Joueur maison : { $level }

answer_offer = { $accept } accepte, { $decline } refuse
your_move = À vous de jouer
waiting_for = On attend { $name }
ask_draw = Proposer la nulle ?

offers_draw = { $side } propose la nulle
asks_for_takeback = { $side } veut reprendre son coup

select_instead = sélectionnez la ligne avec Maj et la souris
