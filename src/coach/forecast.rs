//! A score in a player's terms.

use crate::engine::Score;
use crate::game::{Game, Position};

/// A score as a player thinks of it, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forecast {
    /// With this many of the winner's moves.
    WinsIn(u32),
    LosesIn(u32),
    Draws,
    /// A proven disc difference.
    Exactly(i32),
    /// In discs, or in Connect Four in hundredths of the least win.
    About(i32),
}

impl Forecast {
    pub(crate) fn of(position: &Position, score: Score) -> Forecast {
        let empty = position.empty_squares();
        match (position.variant().game(), score) {
            (Game::Reversi, Score::Exact(discs)) => Forecast::Exactly(discs),
            (Game::Reversi, Score::Estimate(discs)) => Forecast::About(discs.round() as i32),
            (Game::ConnectFour, Score::Exact(0)) => Forecast::Draws,
            (Game::ConnectFour, Score::Exact(score @ 1..)) => {
                Forecast::WinsIn((empty.div_ceil(2) + 1).saturating_sub(score.unsigned_abs()))
            }
            (Game::ConnectFour, Score::Exact(score)) => {
                Forecast::LosesIn((empty / 2 + 1).saturating_sub(score.unsigned_abs()))
            }
            (Game::ConnectFour, Score::Estimate(score)) => {
                Forecast::About((score * 100.0).round().clamp(-99.0, 99.0) as i32)
            }
        }
    }
}
