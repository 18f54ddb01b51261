//! The words for the cards, the graphs, the themes and the kiosk.

use super::messages::messages;

messages! {
    in "screen";

    game_over_title();
    four_in_line();
    card_rematch();
    card_next_level(level: &str);
    no_higher_level();
    card_discs(discs: u32);
    values_graph_title();
    discs_graph_title();
    analysis_offer(key: &str);
    proof_mark();
    theme_of(game: &str);

    guide_title();
    guide_level(level: &str);
    guide_other_game(game: &str);
    short_level();
    short_game();
    short_rules();
    idle_warning();
    idle_farewell();
    about_idle_timeout();
    allowed_none_or_whole(most: usize);
}
