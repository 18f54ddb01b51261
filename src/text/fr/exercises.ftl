lessons_title = Leçons
lesson_numbered = Leçon { $number } : { $title }
exercise_numbered = Exercice { $number } sur { $all }
lesson_is_done = (faite)
lesson_done = Leçon terminée. Ensuite : { $next }.
course_done = C'était la dernière leçon. Place à une partie !
you_are = Vous jouez { $side }.
hint_on_flips = Depuis chacun de vos pions, suivez une ligne adverse jusqu'à une case vide.
no_such_lesson = Les leçons sont numérotées de 1 à { $all }.
first_lesson_offer = Vous débutez ? { $key } ouvre la première leçon.
with_shift = Maj-{ $key }
next_exercise_offer = { $key } pour continuer
try_again_offer = { $key } pour réessayer
progress_not_saved = Vos progrès ne sont pas enregistrés : { $reason }
practise_offer = { $key } pour s'y exercer

puzzles_title = Problèmes
puzzles_tip = Chacun a un seul bon coup. Vos gains manqués et vos problèmes ratés reviennent.
puzzle_title = Problème : { $kind }
daily_puzzle_title = Problème du jour
own_puzzle_title = Problème de votre partie
repeated_puzzle_title = Problème : à refaire
idea_label = Idée
any_idea = Toutes
no_such_idea = « { $name } » n'est pas une idée de ce jeu. Il y a : { $ideas }
own_rating = Votre classement : { $rating }
making_puzzle = Création d'un problème…
goal-win-in = Gagnez en { $moves }. Un seul coup y parvient.
goal-win-somehow = Un seul coup gagne. Trouvez-le.
goal-hold = Un seul coup ne perd pas. Trouvez-le.
goal-best = Un coup est nettement le meilleur. Trouvez-le.
winning_line = Il gagne ainsi : { $moves }.
next_puzzle_offer = { $key } donne le problème suivant
puzzle_solved = Résolu !
puzzle_spoilt = Le gain s'est envolé. { $key } reprend un coup.
not_in_exercise = On ne change pas de joueurs dans un problème ou un essai

attempt_solves = Exact ! Jouez maintenant la suite.
attempt_right = Exact !
attempt_does_not_win = Cela ne gagne pas.
attempt_weaker = Il y a un meilleur coup.
attempt_flips_too_few = C'est permis, mais un autre coup encadre des pions sur plus de lignes.
attempt_best = Oui, le meilleur coup ! Continuez.
attempt_better = C'est mieux, sans être l'idéal. Continuez, ou annulez.
attempt_no_better = Toujours pas bon : { $reasons }

console_lessons = Tapez un coup, conseil, leçon et son numéro, aide ou quitter.
console_puzzles = Tapez un coup, conseil, suivant, aide ou quitter.
console_try_again = Le plateau est comme avant. Essayez un autre coup.
console_reviewing = Bilan de la partie en cours…
console_practise = Pour vous y exercer, tapez problème { $idea }
exercise_commands =
    {"  "}plateau    réafficher le plateau
    {"  "}coups      lister les coups légaux et leurs effets
    {"  "}conseil    demander de l'aide
    {"  "}suivant    passer cette position
    {"  "}leçon [N]  lister les leçons, ou en ouvrir une
    {"  "}règles     expliquer le jeu
    {"  "}quitter    partir ; vos progrès sont conservés
about_lesson = La leçon de départ, à partir de 1 ; sinon la première qui reste à faire
about_idea = Seulement des problèmes sur cette idée, comme mobility ou double-threat

short_lessons = leçons
short_learn = apprendre
short_practise = s'exercer
short_show_why = pourquoi
short_go_on = continuer
short_step_back = reculer
short_step_on = avancer
short_other_game = autre jeu
learn_button = Leçons
puzzles_button = Problèmes

difficulty-rated = Votre niveau
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile

## The lessons of src/coach/lessons: title, teaching and tasks

lesson_title-flips = Retourner des pions
lesson_text-flips = Posez un pion de façon à encadrer une ligne de pions adverses avec l'un des vôtres. Tous prennent votre couleur. Celui qui a le plus de pions à la fin gagne.
lesson_task-flips-first = Posez un pion qui en encadre un de l'autre couleur.
lesson_task-flips-two = On encadre en ligne, en colonne et en diagonale. Retournez dans deux directions à la fois.
lesson_task-flips-all = Un coup retourne tous les pions adverses, et gagne aussitôt.

lesson_title-corners = Les coins
lesson_text-corners = Un pion dans un coin ne peut jamais être encadré : c'est un pion définitif. Ceux que vous alignez ensuite à côté de lui le sont aussi.
lesson_task-corners = Prenez un coin.

lesson_title-guarding = Protéger les coins
lesson_text-guarding = L'adversaire n'atteint un coin qu'en encadrant vos pions sur une ligne qui y mène. Avant chaque coup, suivez les bords et la diagonale de chaque coin vide.
lesson_task-guarding = Un seul coup tient l'adversaire à l'écart des coins.

lesson_title-x-squares = Les cases X
lesson_text-x-squares = b2, g2, b7 et g7 sont les cases X. Un pion y sert de tremplin : il suffit à l'adversaire d'un pion derrière lui sur la diagonale pour prendre le coin.
lesson_task-x-squares = L'un de vos coups est une case X. Jouez-en un autre.

lesson_title-mobility = La mobilité
lesson_text-mobility = Nul ne cède un coin par choix, mais qui peut jouer doit jouer. Ôtez donc des coups à l'adversaire, jusqu'à ne lui laisser que les mauvais. Compter les pions attendra.
lesson_task-mobility = Trouvez le coup qui laisse le moins de réponses à l'adversaire.

lesson_title-frontier = La frontière
lesson_text-frontier = Vos pions voisins de cases vides forment votre frontière, et chacun offre une prise à l'adversaire. Un coup tranquille retourne peu de pions, et à l'intérieur.
lesson_task-frontier = Trouvez le coup tranquille, qui laisse le mur adverse en place.

lesson_title-edges = Les bords
lesson_text-edges = Un pion de bord ne peut être encadré que le long du bord : il est assez sûr. Sauf sur une case C, voisine d'un coin vide : qui l'y encadre prend le coin.
lesson_task-edges = Jouez sur un bord, mais pas à côté d'un coin vide.

lesson_title-wedges = L'insertion
lesson_text-wedges = Un pion posé sur un bord entre deux pions adverses est une insertion. Il ne peut être retourné, et permet d'encadrer les pions de chaque côté, jusqu'au coin.
lesson_task-wedges = Insérez-vous sur un bord, pour en gagner le coin.
lesson_task-wedges-avoid = Cette fois l'adversaire espère s'insérer. Ne lui laissez pas de trou.

lesson_title-parity = La parité
lesson_text-parity = Vers la fin, les cases vides forment des trous. Qui joue le dernier dans un trou garde ses prises. Jouez dans les trous impairs, et laissez les pairs à l'adversaire.
lesson_task-parity = Jouez dans le trou qui a un nombre impair de cases.

lesson_title-counting = Compter une finale
lesson_text-counting = Quand il reste peu de cases, les principes cèdent la place au calcul. Jouez chaque ordre de tête. Un camp qui ne peut pas jouer passe, et l'autre rejoue.
lesson_task-counting = Un seul ordre gagne. Par quelle case commencer ?

lesson_title-four = Aligner quatre pions
lesson_text-four = Chacun à son tour lâche un pion dans une colonne, où il tombe au plus bas. Le premier qui en aligne quatre gagne : en largeur, en hauteur ou en diagonale.
lesson_task-four-across = Alignez quatre pions en largeur.
lesson_task-four-up = Alignez quatre pions en hauteur.
lesson_task-four-diagonal = Alignez quatre pions en diagonale.

lesson_title-block = Parer
lesson_text-block = Trois pions alignés avec la place d'un quatrième sont une menace. Sauf gain immédiat, occupez cette case. Les diagonales et les trous échappent le plus à l'œil.
lesson_task-block = L'adversaire va en aligner quatre. Empêchez-le.

lesson_title-under = La case du dessus
lesson_text-under = Chaque pion que vous lâchez ouvre à l'adversaire la case du dessus. S'il y aligne quatre pions, la colonne est empoisonnée.
lesson_task-under = Jouez dans une colonne qui n'est pas empoisonnée.

lesson_title-centre = Le centre
lesson_text-centre = Tout alignement en largeur ou en diagonale passe par la colonne centrale. Un pion y sert beaucoup de vos lignes, et en gêne autant chez l'adversaire.
lesson_task-centre = Jouez le meilleur premier coup.
lesson_task-centre-again = L'adversaire veut aussi le centre. Disputez-le-lui.

lesson_title-open-threes = Les trois ouverts
lesson_text-open-threes = Trois pions alignés, libres aux deux bouts, sont imparables : vous bloquez un bout et perdez à l'autre. Agissez donc tant qu'ils ne sont que deux.
lesson_task-open-threes = Empêchez les deux pions du bas de devenir un trois ouvert.

lesson_title-double = Les doubles menaces
lesson_text-double = Un adversaire attentif pare toute menace simple. On gagne par un coup qui menace à deux endroits, car un seul peut être bloqué.
lesson_task-double = Menacez dans deux colonnes à la fois.

lesson_title-stacked = Menaces superposées
lesson_text-stacked = Deux cases gagnantes l'une sur l'autre valent une double menace. L'adversaire doit bloquer celle du bas, ce qui vous ouvre celle du haut.
lesson_task-stacked = Créez une menace dont la parade vous fait gagner juste au-dessus.

lesson_title-forcing = Les coups forçants
lesson_text-forcing = Quand vous menacez, vous connaissez la réponse adverse. Vous pouvez donc voir loin : suivez une menace et sa parade, puis cherchez la suite.
lesson_task-forcing = Gagnez en trois coups : un premier, une double menace, puis l'alignement.

lesson_title-patience = La patience
lesson_text-patience = Une case gagnante en hauteur est un atout. Si vous jouez dessous, l'adversaire la bloque. Jouez ailleurs : un jour, il devra y jouer pour vous.
lesson_task-patience = Vous avez une case gagnante. Ne la gâchez pas.

lesson_title-odd-even = Menaces paires et impaires
lesson_text-odd-even = Les autres colonnes pleines, le premier joueur obtient les rangées 1, 3 et 5 de la dernière, le second 2, 4 et 6. Si vous commencez, visez une rangée impaire.
lesson_task-odd-even = Vous avez commencé. Jouez pour gagner quand la grille se remplira.
