### feature = "club"

about_listen = The address and port to listen on (default: 127.0.0.1:2424; port 0 picks a free one)
about_public = The club's name in invitations, as others reach it
about_data = The folder for the club's database and host key
about_max_connections = The most connections at once (default: 2000)
about_max_per_address = The most connections from one address (default: 32). The rates of logins and new accounts scale with it
about_club_list = List the accounts
about_club_ban = Ban an account or an address
about_club_unban = Lift a ban
about_club_who = An account's name, or an IP address
about_club_bans = List the bans
about_club_rename = Rename an account
about_club_old_name = The account's name
about_club_new_name = Its new name
about_club_backup = Copy the database, as of one moment
about_club_backup_file = A file that does not exist yet

club_friends_type = A friend types: { $line }
club_host_key = Host key: { $fingerprint }
club_folder_in_use = Another club is running in { $folder }. Stop it, or give this one its own --data.
# (address: &str, reason: &str)
club_cannot_listen = Cannot listen on { $address }: { $reason }. --listen chooses another address.
club_database_newer = a later release of flipfour wrote this database
club_database_foreign = this is not a club's database
club_none_in = There is no club in { $folder }. Give the same --data as to flipfour serve.
# (joined: &str, keys: u32, games: u32, banned: bool)
club_account = joined { $joined }, { $keys ->
    [one] 1 key
   *[other] { $keys } keys
}, { $games ->
    [one] 1 game
   *[other] { $games } games
}{ $banned ->
    [true] , banned
   *[false] {""}
}
# (who: &str, changed: bool)
club_ban_set = { $changed ->
    [true] { $who } is banned
   *[false] { $who } is banned already
}
# (who: &str, changed: bool)
club_ban_lifted = { $changed ->
    [true] The ban on { $who } is lifted
   *[false] There was no ban on { $who }
}
# (old: &str, new: &str)
club_renamed = { $old } is now { $new }
club_backup_exists = { $file } is there already, and a backup replaces no file
club_backed_up = The database is copied to { $file }

club_usage =
    ssh -t NAME@HOST                            your running game, or the lobby
    ssh -t NAME@HOST play GAME [SIZE] [5+3]     play the next who asks for the same
    ssh -t NAME@HOST invite GAME [SIZE] [5+3]   get a line to send to a friend
    ssh -t NAME@HOST challenge NAME GAME [5+3] [first|second]
    ssh -t HOST watch NAME                      watch that player's game
    ssh HOST games [NAME] [--since DATE]        finished games as PGN
    ssh HOST ratings [GAME]                     name, rating and games of each player
    ssh NAME@HOST bot GAME, bot join ID         seat a program

    GAME is reversi, connect4 or reversed (fewest discs win), and SIZE is as in 8x7.
club_needs_terminal = That needs a terminal: add -t to ssh.
club_unknown_command = The club has no such command.
club_unknown_game = Name the game: reversi or connect4.
club_bad_clock = A clock is minutes + seconds a move, as in 5+3.
