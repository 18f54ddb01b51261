//! One game and its authority.

mod apply;
mod clocks;
mod command;
mod state;

#[cfg(test)]
mod tests;

pub use command::{Actor, Command, Offer, Refusal, TableEvent};
pub(super) use state::Kind;
pub use state::Table;
