//! Why one move is worse than another, in the terms that teachers of the games use.

mod comparison;
mod connect4;
mod explanation;
mod features;
mod idea;
mod reversi;

pub(super) use connect4::{is_opening, open_wins};
pub(crate) use explanation::Explanation;
pub(super) use explanation::SHORT_LINE;
pub(super) use features::open_corners;
pub(crate) use idea::Finding;
pub use idea::Idea;
pub(super) use reversi::TELLING_DIFFERENCE;
