no_engine_for_guest = une borne ne lance aucun moteur externe
match_needs_computers = un match demande un niveau ou un moteur externe de chaque côté
match_result =
    { $first } contre { $second } : { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    } ({ $percent } %)
match_times = Secondes par coup en moyenne : { $first } et { $second }
match_time_losses = Défaites au temps : { $first } et { $second }
about_match_clock = Minutes par camp + secondes ajoutées par coup, comme 5+3
about_match_pgn = Ajouter chaque partie à ce fichier, et reprendre après celles qu'il contient
match_file_busy = { $path } : un autre match y écrit
not_a_match_game = { $path } : la partie { $number } n'est pas la partie terminée suivante d'un match. Indiquez un autre fichier
at_line = ligne { $line } : { $error }
solving = ligne { $line } : entre { $lower } et { $upper }, { $nodes } nœuds
wrong_board = cette position est pour un autre plateau
engine_tip = bot:, nboard: ou gtp: et une commande. Un joueur peut alors être Externe.
no_clipboard = Ce terminal ne peut pas copier : { $instead }
clipboard_blocked = tmux et screen bloquent la copie par défaut : { $instead }
export_instead = exportez plutôt la partie
paste_too_long = Le texte collé est trop long

engine_wrote = { $fault }. Il a écrit : { $words }

engine_fault-not_set_up = Le moteur { $engine } n'est pas configuré. Indiquez sa commande dans les réglages, ou choisissez un autre joueur
engine_fault-not_found = Le moteur { $engine } ne peut pas démarrer : introuvable
engine_fault-cannot_start = Le moteur { $engine } ne peut pas démarrer : { $reason }
engine_fault-no_folder = Le moteur { $engine } ne peut pas démarrer : le dossier { $folder } n'existe pas
engine_fault-died = Le moteur { $engine } s'est arrêté de façon inattendue
engine_fault-silent = Le moteur { $engine } n'a pas répondu en { $seconds } s
engine_fault-line_too_long = Le moteur { $engine } a écrit une ligne qui dépasse la limite de 1 Mo
engine_fault-refused = Le moteur { $engine } a refusé « { $command } » : { $answer }
engine_fault-not_a_move = Le moteur { $engine } a répondu « { $answer } », qui n'est pas un coup
engine_fault-unasked = Le moteur { $engine } a écrit « { $line } » après sa réponse. Le reste doit aller sur la sortie d'erreur
engine_fault-illegal = Le moteur { $engine } a joué le coup illégal { $mv } : { $reason }
engine_fault-unsupported = Le moteur { $engine } ne peut pas jouer ce jeu ou cette position
engine_fault-resigns = Le moteur { $engine } abandonne
engine_fault-stopped = Le moteur { $engine } a été arrêté
