//! The perfect player of 6×6: an exact solver, and a book for what it cannot solve in time.

mod board;
mod book;
mod endgame;
mod last_squares;
mod lookahead;
mod master;
mod network;
mod search;
mod solver;
mod stability;
#[cfg(test)]
mod tests;
#[cfg(feature = "train")]
pub mod training;

pub(in crate::engine) use master::SixMaster;
