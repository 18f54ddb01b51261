about_listen = L'adresse et le port d'écoute (par défaut 127.0.0.1:2424 ; le port 0 en choisit un libre)
about_public = Le nom du club dans les invitations, tel que les autres le joignent
about_data = Le dossier de la base de données et de la clé d'hôte du club
about_max_connections = Le maximum de connexions simultanées (par défaut 2000)
about_max_per_address = Le maximum de connexions par adresse (par défaut 32). Le rythme des identifications et des nouveaux comptes suit
about_club_list = Lister les comptes
about_club_ban = Bannir un compte ou une adresse
about_club_unban = Lever un bannissement
about_club_who = Le nom d'un compte, ou une adresse IP
about_club_bans = Lister les bannissements
about_club_rename = Renommer un compte
about_club_old_name = Le nom du compte
about_club_new_name = Son nouveau nom
about_club_backup = Copier la base de données, telle qu'à un instant donné
about_club_backup_file = Un fichier qui n'existe pas encore

club_friends_type = Un ami tape : { $line }
club_host_key = Clé d'hôte : { $fingerprint }
club_folder_in_use = Un autre club tourne dans { $folder }. Arrêtez-le, ou donnez à celui-ci son propre --data.
club_cannot_listen = Impossible d'écouter sur { $address } : { $reason }. --listen choisit une autre adresse.
club_database_newer = une version plus récente de flipfour a écrit cette base de données
club_database_foreign = ce n'est pas la base de données d'un club
club_none_in = Il n'y a pas de club dans { $folder }. Donnez le même --data qu'à flipfour serve.
club_account = inscrit le { $joined }, { $keys ->
    [one] { $keys } clé
   *[other] { $keys } clés
}, { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}{ $banned ->
    [true] , banni
   *[false] {""}
}
club_ban_set =
    { $changed ->
        [true] { $who } est banni
       *[false] { $who } est déjà banni
    }
club_ban_lifted =
    { $changed ->
        [true] { $who } n'est plus banni
       *[false] { $who } n'était pas banni
    }
club_renamed = { $old } s'appelle désormais { $new }
club_backup_exists = { $file } existe déjà, et une sauvegarde ne remplace aucun fichier
club_backed_up = La base de données est copiée dans { $file }

club_usage =
    ssh -t NOM@HÔTE                             votre partie en cours, ou le salon
    ssh -t NOM@HÔTE play JEU [TAILLE] [5+3]     jouer avec qui demande la même chose
    ssh -t NOM@HÔTE invite JEU [TAILLE] [5+3]   obtenir une ligne pour un ami
    ssh -t NOM@HÔTE challenge NOM JEU [5+3] [first|second]
    ssh -t HÔTE watch NOM                       regarder la partie de ce joueur
    ssh HÔTE games [NOM] [--since DATE]         les parties finies en PGN
    ssh HÔTE ratings [JEU]                      nom, classement et parties de chacun
    ssh NOM@HÔTE bot JEU, bot join ID           faire jouer un programme

    JEU est reversi, connect4 ou reversed (Anti-Reversi), et TAILLE s'écrit comme 8x7.
club_needs_terminal = Il faut un terminal : ajoutez -t à ssh.
club_unknown_command = Le club ne connaît pas cette commande.
club_unknown_game = Indiquez le jeu : reversi ou connect4.
club_bad_clock = Une cadence s'écrit minutes + secondes par coup, comme 5+3.
