//! The format of the GGS server and the NBoard protocol: a Reversi game on one line.

mod clocks;
mod read;
mod vocabulary;
mod write;

pub(crate) use clocks::Clock;
#[cfg(feature = "app")]
pub(crate) use clocks::clock;
pub use read::read;
pub use write::write;
