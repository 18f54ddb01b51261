about_club_restore = Die Datenbank eines angehaltenen Clubs durch eine Sicherung ersetzen; die alte bleibt daneben erhalten
about_club_restore_file = Eine Datei von club backup oder eine Kopie von club.sqlite
club_stop_to_restore = Der Club in { $folder } läuft. Halte ihn an und stelle ihn dann wieder her.
club_restored = Der Club in { $folder } ist wiederhergestellt
club_former_kept = Seine bisherige Datenbank bleibt als { $file } erhalten
club_dumb_terminal = Der Club braucht ein Terminal, das den Cursor bewegen kann, und deines kann das nach eigener Angabe nicht (TERM=dumb). Die Befehle ohne -t gehen auch so.
