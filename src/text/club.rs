//! The words of the club: its notices, and the phrases that players say.

use super::messages::messages;

#[cfg(test)]
const PHRASES: &str = "hello good_luck nice_move oops one_moment good_game thanks bye";
#[cfg(test)]
const LIMITS: &str = "connections connections_per_address logins accounts wrong_codes input \
                      requests phrases idle games offers keys blocks";

messages! {
    in "club";

    phrase(phrase: &str) for PHRASES.split(' ');
    club_over(limit: &str, most: u32) for LIMITS.split(' ');
    club_rated(rated: bool);
    club_no_clock();
    club_way_back();

    club_arrived(name: &str);
    club_challenged(name: &str, terms: &str);
    club_accept_key(key: &str);
    club_no_challenge();
    club_declined(name: &str);
    club_game_begun(name: &str);
    club_your_move(name: &str);
    club_game_ended(name: &str, result: &str);
    club_awaiting_host(name: &str);
    club_seat_taken();
    club_key_asks();
    club_key_linked(name: &str);
    club_blocked(name: &str);
    club_outdated();
    club_not_saved();
    club_name_malformed(longest: usize);
    club_name_of_guest();
    club_name_taken();
    club_unknown_code();
    club_unknown_player(name: &str);
    club_not_here(name: &str);
    club_not_playing(name: &str);
    club_unavailable(name: &str);
    club_not_yourself();
    club_in_timed_game();
    club_no_engine_help();
    club_engine_busy();
    club_needs_account();
    club_needs_key();
    club_key_in_use();
    club_key_owned(name: &str);
    club_key_refused();
    club_banned();
    club_closing();
    club_failed();
}
