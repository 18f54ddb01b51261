//! The opening drill: the learner plays one side of each line, and missed lines come back.

mod memory;
mod rounds;
mod schedule;

#[cfg(test)]
mod tests;

pub(crate) use memory::Memory;
pub(crate) use rounds::{Drill, Response};
