//! The full-strength engine for the boards that fit one word: 8×8, Reversed 8×8 and 6×6.

mod analysis;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod board;
mod book;
mod children;
mod choice;
mod confidence;
mod early;
mod effort;
#[cfg(target_arch = "x86_64")]
mod eight_boards;
mod endgame;
mod evaluation;
mod fastest;
mod kernel;
mod last_squares;
mod last_two;
mod late;
mod layers;
mod master;
mod midgame;
mod near_end;
mod near_end_table;
#[cfg(target_arch = "aarch64")]
mod neon;
mod octants;
mod parity;
mod patterns;
#[cfg(any(test, feature = "app"))]
mod perft;
mod probcut;
mod ranking;
mod root;
mod root_move;
mod rule;
mod search;
mod six_book;
#[cfg(test)]
mod six_tests;
mod solving;
mod stability;
mod table;
mod team;
#[cfg(test)]
mod tests;
#[cfg(feature = "train")]
pub mod training;
mod weights;

pub(in crate::engine) use master::StandardMaster;
#[cfg(feature = "app")]
pub(crate) use perft::perft;
pub(in crate::engine) use rule::Rule;
