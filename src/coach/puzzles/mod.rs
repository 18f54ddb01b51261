//! Positions with one good move, found in self-play.

mod puzzle;
mod search;

pub use puzzle::Puzzle;
pub(crate) use puzzle::{Goal, Origin};
pub use search::Difficulty;
pub(crate) use search::{PuzzleRequest, make_puzzle, moves_of_people};
