//! Counting move sequences, the usual check of a move generator.

use super::moves::Move;
use super::position::Position;
use super::variant::Game;

/// The number of move sequences of length `depth`.
///
/// It follows each game's published counts. In Reversi a pass is one move, and a game that ends
/// early is one sequence. In Connect Four a game that ends early is not counted.
///
/// ```
/// use flipfour::game::{Game, Position, Variant, perft};
///
/// assert_eq!(perft(&Position::new(Variant::standard(Game::Reversi)), 4), 244);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let choices = position.choices();
    if choices.is_empty() {
        let at_the_end = u64::from(position.variant().game() == Game::Reversi);
        return position.after(Move::Pass).map_or(at_the_end, |next| perft(&next, depth - 1));
    }
    if depth == 1 {
        return choices.count().into();
    }
    choices.squares().map(|square| perft(&position.after_choice(square), depth - 1)).sum()
}
