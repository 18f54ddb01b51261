about_club_restore = Remplacer la base de données d'un club arrêté par une sauvegarde ; l'ancienne est gardée à côté
about_club_restore_file = Un fichier de club backup, ou une copie de club.sqlite
club_stop_to_restore = Le club de { $folder } est en marche. Arrêtez-le, puis restaurez.
club_restored = Le club de { $folder } est restauré
club_former_kept = Son ancienne base de données est gardée sous { $file }
club_dumb_terminal = Le club demande un terminal capable de déplacer son curseur, et le vôtre dit ne pas l'être (TERM=dumb). Les commandes sans -t y fonctionnent.
