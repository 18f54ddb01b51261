
about_members_only = Seuls les membres jouent, regardent et lisent. Les autres peuvent demander à être admis
about_club_admit = Faire d'un compte un membre
about_club_organiser = Permettre à un compte d'organiser des tournois, d'admettre, de faire taire ou d'exclure
about_club_remove_role = Retirer ce rôle
about_club_say = Parler à tous les présents, et à chaque connexion jusqu'au prochain message
about_club_say_text = Le message. Un message vide retire le précédent
about_club_log = Lister ce que vous et les organisateurs avez fait récemment
club_said = { $is_empty ->
    [true] Il n'y a plus de message du jour
   *[false] C'est maintenant le message du jour
}
club_applicant = demande à être admis
club_bad_date = Une date s'écrit comme 2027-01-31.
club_database_fault-busy = un autre programme utilise cette base. Réessayez
club_database_fault-disk = le disque est plein ou défaillant
club_database_fault-access = ce fichier manque, ou vous n'avez pas accès à lui et à son dossier
club_database_fault-damaged = ce n'est pas la base d'un club, ou elle est endommagée
