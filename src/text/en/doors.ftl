### feature = "club"

about_club_restore = Put a backup in the place of a stopped club's database, which is kept beside it
about_club_restore_file = A file from club backup, or a copy of club.sqlite
club_stop_to_restore = The club in { $folder } is running. Stop it, and then restore.
club_restored = The club in { $folder } is restored
club_former_kept = Its former database is kept as { $file }
club_dumb_terminal = The club's screens need a terminal that can move its cursor, and yours says that it cannot (TERM=dumb). The commands without -t work in it.
