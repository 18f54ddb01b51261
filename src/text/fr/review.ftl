no_idea_found = { $mv } vaut moins que { $better }, comme le montrent les meilleures réponses.
fine_point = finesse
fine_point_note = Seul un jeu parfait le punit.
fine_point_mark = Bilan : une erreur que seul un jeu parfait punit
error_marks = Plateau : le coup joué ; les cases à regarder
opening_move = ouverture
then_follows = Ensuite : { $moves }.
better_then_follows = Après { $better } : { $moves }.
takeaway_for = Leçon pour { $side } : { $idea } ({ $moves }).
lost_to = { $side } a perdu à { $mv }
takeaway_named = Leçon pour { $side } : { $idea }
the_best_move = le meilleur coup
frame_before = x a été joué, ! est meilleur
frame_played = Ce qui suit { $mv }
frame_better = Avec { $mv } à la place
about_review_to = Afficher la partie avec les signes, commentaires et suites du bilan : pgn ou sgf
costliest_ideas =
    { $games ->
        [0] Faites le bilan de vos parties pour voir ce qui vous coûte le plus.
        [one] Ce qui vous a le plus coûté dans votre partie étudiée :
       *[other] Ce qui vous a le plus coûté dans vos { $games } dernières parties étudiées :
    }
habit_errors =
    { $errors ->
        [1] une fois
       *[other] { $errors } fois
    }
trend_improving = en progrès
trend_steady = stable
trend_worsening = en recul
corners =
    { $corners ->
        [0] Aucun
        [one] 1 coin
       *[other] { $corners } coins
    }
handicap_tip = Le premier camp commence avec ces coins.
handicap_needs_reversi = --handicap donne des coins, et ne va donc qu'avec reversi
about_handicap = Reversi : le premier camp commence avec 1 à 4 coins
guard_tip = Signale menaces et gaffes. Automatique : contre les deux premiers niveaux.
take_back_offer = { $key } reprend ce coup.
hint_move_offer = { $key } à nouveau montre le coup
hint_idea = Idée : { $advice }
hint_without_idea = Aucune idée ne décide seule ici.
hint_compare = Comparez : { $sentence }
threat_of_four = Attention : { $opponent } va aligner quatre pions en { $square }.
threat_of_double = Attention : en { $square }, { $opponent } pourrait créer deux menaces à la fois.
threat_of_corner = Attention : { $opponent } peut atteindre le coin { $square }.

## After the mark { }, in the review and in exercises

marked-named = les cases à regarder
marked-gained = les coups offerts
marked-lost = les coups perdus
marked-replies = les coups adverses
marked-exposed = les pions exposés
marked-flipped = les prises en trop
marked-safe = les pions définitifs
marked-kept = les pions perdus
marked-hole = le trou
marked-four = les cases gagnantes

## Advice takes one line of 78 columns under the board, and a finding two.
## Each idea: its name, how it shows in a position, and what to do about it

idea_name-wipe-out = Anéantissement
idea_found-wipe-out =
    { $missed ->
        [true] { $mv } manque un gain direct : après { $better }, le coup en { $square } prend à { $opponent } ses derniers pions.
       *[false] { $mv } laisse { $opponent } prendre à { $mover } ses derniers pions par { $square }, ce qui finit la partie.
    }
idea_advice-wipe-out = Sans pion, on a perdu. Voyez si un coup peut retourner les derniers.

idea_name-corner-given = Protéger les coins
idea_found-corner-given =
    { $count ->
        [1] { $mv } laisse { $opponent } prendre le coin { $square }, où un pion est définitif.
       *[other] Après { $mv }, le meilleur jeu mène { $opponent } en { $count } coups au coin { $square }, où un pion est définitif.
    }
idea_advice-corner-given = Avant de jouer, vérifiez que l'adversaire n'atteint pas un coin.

idea_name-corner-missed = Prendre les coins
idea_found-corner-missed = { $mv } ne prend pas le coin { $square }, où un pion est définitif.
idea_advice-corner-missed = Regardez d'abord les coins : un pion y est à vous pour de bon.

idea_name-corner-chance = Gagner un coin
idea_found-corner-chance = { $mv } manque un accès au coin { $square }, que { $better } gagnerait.
idea_advice-corner-chance = Cherchez un coup après lequel un coin ne peut plus vous échapper.

idea_name-x-square = Cases X
idea_found-x-square = { $mv } est la case X du coin vide { $square }, et en ouvre l'accès à { $opponent }.
idea_advice-x-square = Évitez la case voisine en diagonale d'un coin vide.

idea_name-c-square = Cases C
idea_found-c-square = { $mv } est sur le bord à côté du coin vide { $square }, où { $opponent } peut l'attaquer.
idea_advice-c-square = Méfiez-vous des cases de bord voisines d'un coin vide.

idea_name-mobility = Mobilité
idea_found-mobility = { $mv } laisse { $count } coups à { $opponent }, quand { $better } n'en laisse que { $other_count }.
idea_advice-mobility = Laissez peu de coups à l'adversaire : il devra en jouer un mauvais.

idea_name-own-mobility = Garder des coups
idea_found-own-mobility = Après { $mv } et la réponse, { $mover } n'a plus que { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}, contre { $other_count } avec { $better }.
idea_advice-own-mobility = Gardez des coups en réserve, pour ne pas devoir mal jouer.

idea_name-squeeze = À court de coups
idea_found-squeeze = Après { $mv }, { $mover } manque de coups : bientôt { $count }, contre { $other_count } pour { $opponent }.
idea_advice-squeeze = Voyez quelques coups plus loin : qui aura encore le choix ?

idea_name-frontier = Frontière
idea_found-frontier = { $mv } laisse à { $mover } { $count } pions exposés près de cases vides, et { $better } seulement { $other_count }.
idea_advice-frontier = Retournez des pions intérieurs : les autres offrent des coups.

idea_name-greed = Trop de pions
idea_found-greed = { $mv } retourne { $count } pions et { $better } seulement { $other_count } ; si tôt, les pions sont un fardeau.
idea_advice-greed = Au début, retournez peu de pions. Seul compte le total final.

idea_name-wedge = Insertion
idea_found-wedge = { $mv } laisse { $opponent } s'insérer en { $other_square } dans le bord de { $mover }, puis prendre le coin { $square }.
idea_advice-wedge = Sur un bord, ne laissez pas de trou d'une case entre vos pions.

idea_name-unbalanced-edge = Bord de cinq
idea_found-unbalanced-edge = { $mv } forme un bord de cinq, ouvert d'un côté, et { $opponent } finit par prendre le coin { $square }.
idea_advice-unbalanced-edge = Un bord de cinq est une cible. Réfléchissez avant d'en former un.

idea_name-diagonal = Grandes diagonales
idea_found-diagonal = { $mv } laisse { $opponent } entrer sur la grande diagonale, et de là au coin { $square }.
idea_advice-diagonal = Tant qu'une diagonale est toute à vous, elle ne mène à aucun coin.

idea_name-stable-discs = Pions définitifs
idea_found-stable-discs = { $mv } laisse { $opponent } gagner des pions définitifs, qu'on ne peut plus retourner.
idea_advice-stable-discs = Ne laissez pas les pions définitifs s'étendre d'un coin adverse.

idea_name-stable-missed = Assurer ses pions
idea_found-stable-missed = { $mv } manque des pions que { $better } rendrait définitifs.
idea_advice-stable-missed = Étendez-vous depuis vos coins : ces pions sont définitifs.

idea_name-parity = Parité
idea_found-parity = { $mv } donne à { $opponent } le dernier coup du trou autour de { $square }, et les dernières prises restent.
idea_advice-parity = Jouez le dernier dans chaque trou : choisissez les trous impairs.

idea_name-access = Garder l'accès
idea_found-access = Après { $mv } et la réponse, { $mover } n'a plus accès à { $square }, que { $better } préserve.
idea_advice-access = Veillez à ne pas perdre le coup que vous voulez jouer ensuite.

idea_name-pass = Passer
idea_found-pass =
    { $missed ->
        [true] { $mv } laisse { $opponent } continuer à jouer, quand { $better } l'amène à passer.
       *[false] Après { $mv }, { $mover } n'a bientôt plus de coup, et { $opponent } joue deux fois de suite.
    }
idea_advice-pass = Gardez un coup pour vous, et ôtez à l'adversaire son dernier.

idea_name-count = Compter
idea_found-count = À la fin, { $mv } porte les pions de { $mover } à { $count }, et { $better } à { $other_count }.
idea_advice-count = Quand il reste peu de cases, jouez chaque ordre de tête, et comptez.

idea_name-missed-win = Aligner quatre pions
idea_found-missed-win = { $mv } manque l'alignement que { $better } réalise aussitôt.
idea_advice-missed-win = Avant tout, voyez si vous pouvez aligner quatre pions.

idea_name-missed-block = Parer
idea_found-missed-block = { $opponent } allait aligner quatre pions en { $square }, et { $mv } ne l'empêche pas.
idea_advice-missed-block = Après chaque coup adverse, cherchez trois pions alignés à bloquer.

idea_name-plays-under = La case du dessus
idea_found-plays-under = { $mv } remplit la case sous celle où { $opponent } aligne quatre pions.
idea_advice-plays-under = Regardez la case au-dessus de la vôtre : l'adversaire l'obtient ensuite.

idea_name-wasted-threat = Patience
idea_found-wasted-threat = { $mv } remplit la case sous la case gagnante de { $mover }, que { $opponent } bloque alors.
idea_advice-wasted-threat = Ne jouez pas sous votre propre case gagnante. Laissez l'adversaire le faire.

idea_name-double-threat = Doubles menaces
idea_found-double-threat = { $mv } laisse { $opponent } menacer en { $square } et en { $other_square }, et une seule menace peut être parée.
idea_advice-double-threat = Cherchez où l'adversaire ferait deux menaces, et devancez-le.

idea_name-stacked-threat = Menaces superposées
idea_found-stacked-threat = { $mv } laisse à { $opponent } deux cases gagnantes superposées en { $square } : bloquer l'une ouvre l'autre.
idea_advice-stacked-threat = Guettez deux cases gagnantes l'une sur l'autre dans une colonne.

idea_name-missed-attack = Attaquer
idea_found-missed-attack = { $mv } manque une attaque : { $better } mène à deux menaces, et { $opponent } n'en pare qu'une.
idea_advice-missed-attack = Cherchez une suite de menaces qui finit par deux à la fois.

idea_name-odd-even = Pair et impair
idea_found-odd-even = Après { $mv }, la grille se remplit, et { $mover } doit jouer sous la case où { $opponent } gagne, en { $square }.
idea_advice-odd-even = Au premier les rangées impaires, au second les paires : veillez-y.

idea_name-missed-odd-even = Gagner en attendant
idea_found-missed-odd-even = { $mv } manque un gain par l'attente : après { $better }, { $opponent } doit finir par jouer sous la case gagnante en { $square }.
idea_advice-missed-odd-even = Menacez en rangée impaire si vous commencez, paire sinon, et attendez.

idea_name-centre = Le centre
idea_found-centre = { $mv } est plus loin du centre que { $better }, or le centre sert au plus d'alignements.
idea_advice-centre = Commencez au centre : la plupart des alignements y passent.
