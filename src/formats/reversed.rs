//! What files call the games, and the rule that the fewest discs win.

use super::lines::pattern;
use crate::game::{Game, Variant};

pub(super) const NAME: &str = "Reversed Reversi";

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
    pattern!(r"^(reversed?|anti|mis[eè]re)$").is_match(&value.trim().to_lowercase())
        || is_named_in(value)
}

/// Whether free text names it together with the game.
pub(super) fn is_named_in(text: &str) -> bool {
    let name = pattern!(r"(^|[^a-zà-ÿ])(reversed?|anti|mis[eè]re)[ _-]*(reversi|othello)");
    name.is_match(&text.to_lowercase())
}
