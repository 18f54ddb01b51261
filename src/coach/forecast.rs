//! A score in a player's terms.

#[cfg(feature = "app")]
use super::values::is_proven;
#[cfg(feature = "app")]
use crate::engine::Analysis;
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

/// How far an analysis can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg(feature = "app")]
pub(crate) enum Certainty {
    Book,
    Estimate,
    /// The search reached the end of the game, but left out moves that seemed hopeless.
    Likely,
    Exact,
}

#[cfg(feature = "app")]
impl Certainty {
    #[cfg(test)]
    pub(crate) const ALL: [Certainty; 4] =
        [Certainty::Book, Certainty::Estimate, Certainty::Likely, Certainty::Exact];

    /// That of its least certain value.
    pub(crate) fn of(position: &Position, analysis: &Analysis) -> Certainty {
        if analysis.moves.iter().all(|value| is_proven(value.score)) {
            Certainty::Exact
        } else if analysis.is_from_book {
            Certainty::Book
        } else if analysis.depth >= position.empty_squares() {
            Certainty::Likely
        } else {
            Certainty::Estimate
        }
    }

    pub(crate) fn id(self) -> &'static str {
        ["book", "estimate", "likely", "exact"][self as usize]
    }
}
