//! What files call the games, and the rule that the fewest discs win.

use crate::game::{Game, Variant};

pub(super) const NAME: &str = "Reversed Reversi";

const RULES: [&str; 5] = ["reversed", "reverse", "anti", "misere", "misère"];
const GAMES: [&str; 2] = ["reversi", "othello"];

fn is_no_letter(c: char) -> bool {
    !c.is_alphabetic()
}

/// The game on its standard board that the value of a field names.
pub(super) fn read_kind(name: &str) -> Option<Variant> {
    match name.to_lowercase().replace([' ', '-', '_'], "").as_str() {
        "" | "standard" | "othello" | "reversi" => Some(Variant::standard(Game::Reversi)),
        "connectfour" | "connect4" => Some(Variant::standard(Game::ConnectFour)),
        _ => is_name(name).then(|| Variant::standard(Game::Reversi).reversed_if(true)),
    }
}

/// Whether the value of a field for the rules names it, with the game or without.
pub(super) fn is_name(value: &str) -> bool {
    RULES.contains(&value.trim().to_lowercase().as_str()) || is_named_in(value)
}

/// Whether free text names it together with the game.
pub(super) fn is_named_in(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut games = GAMES.iter().flat_map(|game| text.match_indices(game));
    games.any(|(at, _)| {
        let mut words = text[..at].trim_end_matches([' ', '-', '_']).rsplit(is_no_letter);
        words.next().is_some_and(|word| RULES.contains(&word))
    })
}
