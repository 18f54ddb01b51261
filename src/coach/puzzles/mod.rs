//! Positions with one good move, found in self-play.

mod difficulty;
mod puzzle;
mod search;

pub use difficulty::Difficulty;
pub use puzzle::Puzzle;
pub(crate) use puzzle::{Goal, Origin};

pub(crate) use search::{PuzzleRequest, make_puzzle, moves_of_people};
