//! Positions with one good move, found in self-play.

mod difficulty;
mod puzzle;
mod search;
mod study;

pub use difficulty::Difficulty;
pub use puzzle::Puzzle;
#[cfg(any(test, feature = "app"))]
pub(crate) use puzzle::{Goal, Origin};
#[cfg(feature = "app")]
pub(crate) use search::moves_of_people;
pub(crate) use search::{PuzzleRequest, make_puzzle};
