//! Reversi: its boards, its levels, and its play at full strength.

mod board;
mod evaluation;
mod general;
mod levels;
mod squares;
pub(super) mod standard;

pub(super) use general::ReversiBoards;
