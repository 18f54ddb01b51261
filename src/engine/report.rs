//! What a search says about a position.

use crate::game::Move;

/// It is told how far a search has come.
pub(super) type Watcher<'a, T> = &'a mut dyn FnMut(&T);
pub(super) type Searched<T> = Result<T, SearchError>;

/// The value of a position or a move, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Score {
    /// Proven: the [final score](crate::game::Position::final_score) under perfect play.
    Exact(i32),
    /// A guess, on the same scale.
    Estimate(f32),
}

impl Score {
    /// The number alone, proven or not.
    pub fn value(self) -> f32 {
        match self {
            Score::Exact(score) => score as f32,
            Score::Estimate(score) => score,
        }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// How many moves ahead it has looked.
    pub depth: u32,
    /// How many positions it has visited.
    pub nodes: u64,
    /// The best move so far.
    pub best: Move,
    /// The value of that move.
    pub score: Score,
}

/// A legal move and what it is worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub mv: Move,
    /// Its value for the side that plays it.
    pub score: Score,
    /// The best play that is known to follow it. It may be empty.
    pub line: Vec<Move>,
}

/// The value of every legal move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The moves, best first. There is at least one.
    pub moves: Vec<MoveValue>,
    /// How many moves ahead the search looked.
    pub depth: u32,
    /// A move that is proven to win, which is known long before its exact score.
    pub(crate) winning: Option<Move>,
    /// Whether the estimates are an opening book's.
    pub(crate) is_from_book: bool,
    /// How many positions it visited.
    pub nodes: u64,
}

/// The result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The [final score](crate::game::Position::final_score) under perfect play.
    pub score: i32,
    /// A move that keeps the score. A finished game has none.
    pub best: Option<Move>,
    /// How many positions the solver visited.
    pub nodes: u64,
}

/// How far a solver has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveProgress {
    /// How many positions it has visited.
    pub nodes: u64,
    /// The score is proven to be at least this.
    pub lower: i32,
    /// The score is proven to be at most this.
    pub upper: i32,
}

/// Why a search gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// There is no move to choose.
    #[error("the game is over")]
    GameOver,
    /// Its [`Stop`](super::Stop) flag was raised.
    #[error("the search was stopped")]
    Stopped,
}
