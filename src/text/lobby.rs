//! The words of the lobby, its dialogs, and a table at the club.

use super::messages::messages;

#[cfg(test)]
const DOORS: [&str; 9] = [
    "find",
    "seek",
    "challenge",
    "invite",
    "computer",
    "puzzles",
    "lessons",
    "past_games",
    "account",
];

messages! {
    in "lobby";

    lobby_welcome(name: &str);
    lobby_games();
    lobby_here(count: usize);
    lobby_leaders();
    lobby_no_games();
    lobby_no_leaders();
    lobby_challenges();
    lobby_own_offers();
    lobby_seeks();
    lobby_their_move();
    lobby_to_watch();
    lobby_anyone();
    lobby_your_friend();
    lobby_waiting_table();
    lobby_send_line();
    lobby_while_waiting();
    lobby_copied();

    lobby_door(door: &str) for DOORS;
    lobby_door_tip(door: &str, terms: &str) for DOORS;
    lobby_doing(doing: &str) for ["waiting", "in_lobby", "practising", "watching", "playing"];
    lobby_result(result: &str) for ["won", "lost", "drawn", "aborted"];

    lobby_opponent();
    lobby_name_opponent();
    lobby_stakes();
    lobby_stakes_tip();
    lobby_clock_tip();
    lobby_rating(game: &str, rating: &str, games: u32);
    lobby_no_past_games();
    lobby_export();
    lobby_watch();
    lobby_block(name: &str);
    lobby_unblock(name: &str);
    lobby_older();

    lobby_name_title();
    lobby_another_name();
    lobby_account_is();
    lobby_guest_without_key();
    lobby_guest_with_key();
    lobby_link();
    lobby_link_how();
    lobby_this_key();
    lobby_ask_remove_key(fingerprint: &str);
    lobby_compare_key();
    lobby_key_answer(is_mine: bool);
    lobby_key_waits(fingerprint: &str);

    lobby_spectators(count: usize);
    lobby_away(name: &str);
    lobby_claim_in(time: &str);
    lobby_claim_now(key: &str);
    lobby_no_claim();
    lobby_first_move_in(time: &str);
    lobby_wants_rematch(name: &str);
    lobby_declines(name: &str);
    lobby_aborted();
    lobby_aborted_why();
    lobby_ask_abort();
    lobby_ask_leave();
    lobby_ask_drop_game();
    lobby_ask_block(name: &str);

    lobby_short_lobby();
    lobby_short_find();
    lobby_short_pane();
    lobby_short_copy();
    lobby_short_withdraw();
    lobby_short_decline();
    lobby_short_guest();
    lobby_short_resign();
    lobby_short_draw();
    lobby_short_takeback();
    lobby_short_say();
    lobby_short_accept();
    lobby_short_abort();

    lobby_help_title();
    lobby_help(topic: &str) for ["doors", "panes", "rows", "choose", "dismiss", "home", "copy"];
}
