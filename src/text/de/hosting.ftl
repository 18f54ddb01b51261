about_listen = Adresse und Port zum Lauschen (Vorgabe: 127.0.0.1:2424; Port 0 wählt einen freien)
about_public = Der Name des Clubs in Einladungen, so wie andere ihn erreichen
about_data = Der Ordner für Datenbank und Hostschlüssel des Clubs
about_max_connections = Höchstzahl gleichzeitiger Verbindungen (Vorgabe: 2000)
about_max_per_address = Höchstzahl der Verbindungen einer Adresse (Vorgabe: 32). Die Raten für Anmeldungen und neue Konten wachsen mit
about_club_list = Die Konten auflisten
about_club_ban = Ein Konto oder eine Adresse sperren
about_club_unban = Eine Sperre aufheben
about_club_who = Der Name eines Kontos oder eine IP-Adresse
about_club_bans = Die Sperren auflisten
about_club_rename = Ein Konto umbenennen
about_club_old_name = Der Name des Kontos
about_club_new_name = Sein neuer Name
about_club_backup = Die Datenbank kopieren, mit dem Stand eines Augenblicks
about_club_backup_file = Eine Datei, die es noch nicht gibt

club_friends_type = Freunde tippen: { $line }
club_host_key = Hostschlüssel: { $fingerprint }
club_folder_in_use = In { $folder } läuft schon ein Club. Beende ihn, oder gib diesem ein eigenes --data.
club_cannot_listen = Lauschen auf { $address } geht nicht: { $reason }. --listen wählt eine andere Adresse.
club_database_newer = diese Datenbank stammt von einer neueren Version von flipfour
club_database_foreign = das ist nicht die Datenbank eines Clubs
club_none_in = In { $folder } gibt es keinen Club. Gib dasselbe --data an wie bei flipfour serve.
club_account = dabei seit { $joined }, { $keys } Schlüssel, { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
}{ $banned ->
    [true] , gesperrt
   *[false] {""}
}
club_ban_set = { $changed ->
    [true] { $who } ist gesperrt
   *[false] { $who } ist schon gesperrt
}
club_ban_lifted = { $changed ->
    [true] Die Sperre für { $who } ist aufgehoben
   *[false] { $who } war nicht gesperrt
}
club_renamed = { $old } heißt jetzt { $new }
club_backup_exists = { $file } gibt es schon, und eine Sicherung ersetzt keine Datei
club_backed_up = Die Datenbank ist nach { $file } kopiert

club_usage =
    ssh -t NAME@HOST                              deine Partie oder die Lobby
    ssh -t NAME@HOST play SPIEL [GRÖSSE] [5+3]    gegen den Nächsten, der das sucht
    ssh -t NAME@HOST invite SPIEL [GRÖSSE] [5+3]  eine Zeile zum Weitergeben
    ssh -t NAME@HOST challenge NAME SPIEL [5+3] [first|second]
    ssh -t HOST watch NAME                        bei dessen Partie zuschauen
    ssh HOST games [NAME] [--since DATUM]         beendete Partien als PGN
    ssh HOST ratings [SPIEL]                      Name, Wertung und Partien von allen
    ssh NAME@HOST bot SPIEL, bot join ID          ein Programm spielen lassen

    SPIEL ist reversi, connect4 oder reversed (Anti-Reversi), und GRÖSSE ist etwa 8x7.
club_needs_terminal = Dafür braucht es ein Terminal: Gib ssh die Option -t.
club_unknown_command = Diesen Befehl kennt der Club nicht.
club_unknown_game = Nenne das Spiel: reversi oder connect4.
club_bad_clock = Eine Uhr ist Minuten + Sekunden pro Zug, etwa 5+3.
