//! The computer player: it chooses moves at each level, and values them.

mod analysis;
mod choice;
mod computer;
mod connect4;
mod cpu;
mod master;
mod memory;
mod options;
mod plan;
mod race;
mod report;
mod reversi;
mod root_search;
mod search;
mod searchable;
mod solving;
mod stop;
mod table;
mod timing;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod training_files;

pub use computer::{Engine, choose_move};
#[cfg(feature = "train")]
#[doc(hidden)]
pub use connect4::solver::training as connect4_training;
pub use options::EngineOptions;
pub use report::{Analysis, MoveValue, Progress, Score, SearchError, Solution, SolveProgress};
#[cfg(feature = "app")]
pub(crate) use reversi::standard::perft;
#[cfg(feature = "train")]
#[doc(hidden)]
pub use reversi::standard::training as reversi_training;
pub use stop::Stop;
