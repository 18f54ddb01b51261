//! The words of the club on a command line: the host's, and a visitor's after `ssh`.

use super::messages::messages;

messages! {
    in "hosting";

    about_serve();
    about_listen();
    about_public();
    about_data();
    about_max_connections();
    about_max_per_address();
    about_club();
    about_club_list();
    about_club_ban();
    about_club_unban();
    about_club_who();
    about_club_bans();
    about_club_rename();
    about_club_old_name();
    about_club_new_name();
    about_club_backup();
    about_club_backup_file();

    club_friends_type(line: &str);
    club_host_key(fingerprint: &str);
    club_folder_in_use(folder: &str);
    club_cannot_listen(address: &str, reason: &str);
    club_database_newer();
    club_database_foreign();
    club_none_in(folder: &str);
    club_account(joined: &str, keys: u32, games: u32, banned: bool);
    club_ban_set(who: &str, changed: bool);
    club_ban_lifted(who: &str, changed: bool);
    club_renamed(old: &str, new: &str);
    club_backed_up(file: &str);
    club_backup_exists(file: &str);

    club_usage();
    club_needs_terminal();
    club_unknown_command();
    club_unknown_game();
    club_bad_clock();
}
