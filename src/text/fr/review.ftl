no_idea_found = Aucune règle simple ne dit pourquoi { $mv } vaut moins que { $better } : seule la suite le montre.
fine_point = finesse
fine_point_note = Seul un jeu parfait le punit.
fine_point_mark = Bilan : une erreur que seul un jeu parfait punit
error_marks = Plateau : le coup joué ; les cases à regarder
opening_move = ouverture
then_follows = Ensuite : { $moves }.
better_then_follows = Après { $better } : { $moves }.
takeaway_for = Leçon pour { $side } : { $idea } ({ $moves }).
plain_error = Erreur la plus nette de { $side } : { $mv }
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
about_handicap = Reversi : le premier camp commence avec 1 à 4 coins
guard_tip = Signale menaces et gaffes. Automatique : contre les deux premiers niveaux.
take_back_offer = { $key } reprend ce coup.
hint_move_offer = { $key } à nouveau montre le coup
hint_idea = Idée : { $advice }
hint_without_idea = Aucune idée ne décide seule ici.
hint_compare = Comparez : { $sentence }
threat_of-four = Attention : { $opponent } va aligner quatre pions en { $square }.
threat_of-double = Attention : en { $square }, { $opponent } pourrait créer deux menaces à la fois.
threat_of-corner = Attention : { $opponent } peut atteindre le coin { $square }.

## After the mark { }, in the review and in exercises

marked-named = les cases à regarder
marked-flipped = les prises en trop
marked-safe = les pions définitifs
marked-kept = les pions perdus
marked-four = les cases gagnantes
marked-attack = préparation et cases gagnantes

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
       *[other] Après { $mv }, { $opponent } joue { $others }, et { $mover } ne peut plus défendre le coin { $square }.
    }
idea_advice-corner-given = Avant de jouer, vérifiez que l'adversaire n'atteint pas un coin.

idea_name-corner-missed = Prendre les coins
idea_found-corner-missed = { $mv } ne prend pas le coin { $square }, où un pion est définitif.
idea_advice-corner-missed = Regardez d'abord les coins : un pion y est à vous pour de bon.

idea_name-corner-chance = Gagner un coin
idea_found-corner-chance = { $mv } manque un coin : après { $better }, { $opponent } ne peut plus défendre { $square }.
idea_advice-corner-chance = Cherchez un coup après lequel un coin ne peut plus vous échapper.

idea_name-x-square = Cases X
idea_found-x-square =
    { $count ->
        [0] { $mv } est la case X du coin vide { $square } : un pion sur la diagonale suffit à { $opponent } pour le prendre.
        [1] { $mv } est la case X du coin vide { $square }, et { $opponent } le prend aussitôt.
       *[other] { $mv } est la case X du coin vide { $square }, et { $opponent } en profite pour le prendre en { $count } coups.
    }
idea_advice-x-square = Évitez la case voisine en diagonale d'un coin vide.

idea_name-c-square = Cases C
idea_found-c-square =
    { $count ->
        [0] { $mv } est sur le bord à côté du coin vide { $square }, et reste une cible : un pion de { $opponent } derrière lui sur ce bord menace le coin.
       *[other] { $mv } est sur le bord à côté du coin vide { $square }, et { $opponent } prend bientôt ce coin.
    }
idea_advice-c-square = Méfiez-vous des cases de bord voisines d'un coin vide.

idea_name-mobility = Mobilité
idea_found-mobility = Après { $mv }, { $opponent } a { $count } coups au choix. { $better } n'en permet que { $other_count }, et pas { $squares }.
idea_advice-mobility = Laissez peu de coups à l'adversaire : il devra en jouer un mauvais.

idea_name-own-mobility = Garder des coups
idea_found-own-mobility =
    { $count ->
        [0] Après { $mv } et la réponse { $square }, { $mover } n'a plus de coup sûr. { $better } garderait { $others }.
       *[other] Après { $mv } et { $square }, les coups sûrs de { $mover } tombent à { $count }. { $better } en garderait { $other_count }, dont { $others }.
    }
idea_advice-own-mobility = Gardez des coups en réserve, pour ne pas devoir mal jouer.

idea_name-squeeze = À court de coups
idea_found-squeeze = Après { $mv }, { $mover } n'a bientôt plus de coup sûr et doit jouer { $square }, qui ouvre la voie vers un coin.
idea_advice-squeeze = Comptez les coups sûrs : le premier à en manquer doit céder un coin.

idea_name-frontier = Frontière
idea_found-frontier = { $mv } retourne { $discs } à l'extérieur, ce qui ouvre { $squares } à { $opponent }. Après { $better }, plus calme, { $opponent } ne peut y jouer.
idea_advice-frontier = Retournez des pions intérieurs : les autres offrent des coups.

idea_name-greed = Trop de pions
idea_found-greed = { $mv } retourne { $count } pions et { $better } seulement { $other_count } ; si tôt, les pions sont un fardeau.
idea_advice-greed = Au début, retournez peu de pions. Seul compte le total final.

idea_name-wedge = Insertion
idea_found-wedge = { $mv } laisse { $opponent } s'insérer en { $others } dans le bord de { $mover }, puis prendre le coin { $square }.
idea_advice-wedge = Sur un bord, ne laissez pas de trou d'une case entre vos pions.

idea_name-unbalanced-edge = Bord de cinq
idea_found-unbalanced-edge = { $mv } forme un bord de cinq, ouvert d'un côté, et { $opponent } finit par prendre le coin { $square }.
idea_advice-unbalanced-edge = Un bord de cinq est une cible. Réfléchissez avant d'en former un.

idea_name-diagonal = Grandes diagonales
idea_found-diagonal = { $mv } laisse { $opponent } entrer sur la grande diagonale, et de là au coin { $square }.
idea_advice-diagonal = Tant qu'une diagonale est toute à vous, elle ne mène à aucun coin.

idea_name-stable-discs = Pions définitifs
idea_found-stable-discs = { $mv } laisse { $opponent } jouer { $square }, qui rend { $count } pions de bord définitifs. Jouer { $better } l'en empêche.
idea_advice-stable-discs = Ne laissez pas l'adversaire remplir un bord, ni s'y étendre depuis un coin.

idea_name-stable-missed = Assurer ses pions
idea_found-stable-missed = { $better } rendrait { $count } pions de bord définitifs, et { $mv } laisse passer cette chance.
idea_advice-stable-missed = Étendez-vous depuis vos coins : ces pions sont définitifs.

idea_name-parity = Parité
idea_found-parity = { $mv } donne à { $opponent } le dernier coup du trou { $squares }. Avec { $better }, il revient à { $mover }.
idea_advice-parity = Jouez le dernier dans chaque trou : choisissez les trous impairs.

idea_name-access = Donner l'accès
idea_found-access =
    { $count ->
        [0] { $mv } permet la réponse tranquille { $square }, qui ne retourne que { $discs }. Après { $better }, { $opponent } ne peut y jouer et doit ouvrir plus.
       *[other] { $mv } permet la réponse tranquille { $square }, qui ne retourne que { $discs }. { $better } la gâche : elle prendrait { $others } à l'extérieur.
    }
idea_advice-access = Trouvez le coup tranquille adverse, et ôtez-le ou gâchez-le.

idea_name-pass = Passer
idea_found-pass =
    { $missed ->
        [true] { $mv } laisse { $opponent } continuer à jouer. Dans la suite de { $better }, { $square } lui ôte son dernier coup.
       *[false] Après { $mv }, { $square } laisse { $mover } sans coup, et { $opponent } joue deux fois de suite.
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
idea_found-double-threat = { $mv } laisse { $opponent } jouer { $discs }, d'où deux menaces, en { $square } et en { $others }. Une seule se pare.
idea_advice-double-threat = Cherchez où l'adversaire ferait deux menaces, et devancez-le.

idea_name-stacked-threat = Menaces superposées
idea_found-stacked-threat = { $mv } laisse { $opponent } jouer { $discs }, d'où deux cases gagnantes superposées en { $square } : bloquer l'une ouvre l'autre.
idea_advice-stacked-threat = Guettez deux cases gagnantes l'une sur l'autre dans une colonne.

idea_name-missed-attack = Attaquer
idea_found-missed-attack =
    { $count ->
        [1] { $mv } manque une attaque : { $better } mène à deux cases gagnantes superposées en { $square }, et { $opponent } n'en pare qu'une.
       *[other] { $mv } manque une attaque : { $better } mène à deux menaces, en { $square } et en { $others }, et { $opponent } n'en pare qu'une.
    }
idea_advice-missed-attack = Cherchez un coup qui mène à deux menaces à la fois : une seule se pare.

idea_name-odd-even = Pair et impair
idea_found-odd-even =
    { $count ->
        [0] { $opponent } a une case gagnante en { $square }, rangée { $row }. Après { $mv }, { $mover } épuise ses coups en premier et doit jouer dessous.
       *[other] Après { $mv }, { $opponent } joue en { $others } et a une case gagnante en { $square }, rangée { $row }. À la fin, { $mover } doit jouer dessous.
    }
idea_advice-odd-even = Au premier les rangées impaires, au second les paires : veillez-y.

idea_name-missed-odd-even = Gagner en attendant
idea_found-missed-odd-even =
    { $count ->
        [0] { $mover } a une case gagnante en { $square }, rangée { $row }. Après { $better }, { $opponent } doit finir par jouer dessous ; { $mv } gâche cela.
       *[other] { $mv } manque un gain : { $better } mène à une case gagnante en { $square }, rangée { $row }, et { $opponent } doit finir par jouer dessous.
    }
idea_advice-missed-odd-even = Menacez en rangée impaire si vous commencez, paire sinon, et attendez.

idea_name-centre = Le centre
idea_found-centre = { $mv } est plus loin du centre que { $better }, or le centre sert au plus d'alignements.
idea_advice-centre = Commencez au centre : la plupart des alignements y passent.

idea_name-key-square = Cases clés
idea_found-key-square =
    { $count ->
        [1] { $square } est tranquille pour les deux. Après { $mv }, { $opponent } le joue d'abord et ne prend que { $discs }. { $mover } le perd.
        [2] Les deux camps peuvent prendre le bord en { $square }. Après { $mv }, { $opponent } y arrive en premier, et { $mover } perd ce coup.
       *[other] Les deux camps veulent jouer en { $square }. Après { $mv }, { $opponent } y arrive en premier.
    }
idea_advice-key-square = Cherchez où l'adversaire voudrait jouer, et devancez-le.

idea_name-lasting-threat = Menaces durables
idea_found-lasting-threat =
    { $missed ->
        [true] { $mv } manque une menace durable : { $better } mène à une case gagnante en { $square }, rangée { $row }, qui décide de la partie.
       *[false] Après { $mv }, { $opponent } joue en { $others } et a une case gagnante en { $square }, rangée { $row }. Elle reste, et décide de la partie.
    }
idea_advice-lasting-threat = Une menace en hauteur dure. Créez les vôtres, et empêchez celles d'en face.

idea_name-opens-square = Ouvrir une case
idea_found-opens-square = { $mv } ouvre la case du dessus, où { $opponent } aligne trois pions, avec la quatrième case en { $others }.
idea_advice-opens-square = Avant de jouer, voyez ce que l'adversaire bâtirait sur votre pion.

idea_name-quiet-move = Coups tranquilles
idea_found-quiet-move =
    { $count ->
        [0] { $better } est un coup tranquille : il n'offre aucun nouveau coup sûr à { $opponent }. { $mv } ouvre { $squares }.
       *[other] { $better } est un coup tranquille : il n'offre qu'un nouveau coup sûr à { $opponent }. { $mv } ouvre { $squares }.
    }
idea_advice-quiet-move = Préférez le coup qui ouvre le moins de nouveaux coups à l'adversaire.

idea_name-move-order = Ordre des coups
idea_found-move-order =
    { $count ->
        [0] Le coin { $square } peut attendre : après { $better } et la réponse, { $mover } peut encore le prendre. Le prendre déjà dépense un coup sûr.
       *[other] Le coup tranquille { $better } n'attend pas : après { $mv } et la réponse { $square }, il est impossible. { $mv } resterait jouable après { $better }.
    }
idea_advice-move-order = Jouez d'abord le coup qui peut disparaître, et gardez celui qui attend.

idea_name-corner-lost = Course aux coins
idea_found-corner-lost = Au mieux, après { $mv }, { $opponent } prend le coin { $square }. Après { $better }, ce même coin revient à { $mover }.
idea_advice-corner-lost = Jouez les prochains coups de tête : qui atteint le coin le premier ?

idea_name-edge-lost = Tenir les bords
idea_found-edge-lost =
    { $count ->
        [1] { $mv } est aussitôt repris : { $opponent } répond { $square }, et gagne { $discs } le long du bord.
       *[other] { $mv } laisse { $opponent } jouer { $square } et gagner { $discs } le long du bord. Jouer { $better } l'en empêche.
    }
idea_advice-edge-lost = Avant chaque coup, voyez si l'adversaire peut prendre le long d'un bord.

idea_name-edge-missed = Prendre les bords
idea_found-edge-missed = { $better } gagnerait { $discs } le long du bord, sans reprise de { $opponent }. Après { $mv } et la réponse { $square }, l'occasion est passée.
idea_advice-edge-missed = Cherchez une prise le long d'un bord que l'adversaire ne peut reprendre.

idea_name-inner-move = Pions intérieurs
idea_found-inner-move =
    { $other_count ->
        [0] { $better } est tranquille : il ne prend que { $discs }, à l'intérieur. { $mv } prend { $squares } à l'extérieur, et allonge le mur de { $mover }.
       *[other] { $mv } retourne { $squares } à l'extérieur, près de { $count } cases vides. { $better }, plus calme, ne retourne que { $discs }, près de { $other_count }.
    }
idea_advice-inner-move = Retournez des pions qui touchent peu de cases vides : chacune offre un coup.

idea_name-spent-moves = Coups gaspillés
idea_found-spent-moves = { $mv } retourne { $discs }, et { $mover } perd ainsi { $squares }. Coups sûrs après la réponse : { $count }, contre { $other_count } avec { $better }.
idea_advice-spent-moves = Les pions extérieurs adverses vous donnent vos coups. Laissez-les en place.
