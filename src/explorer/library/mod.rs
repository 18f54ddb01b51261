//! The library: games from the user's files, and an index of every position in them.
//!
//! It is one SQLite file. A row for each position of each game would be slow to add and to count,
//! so games are indexed in batches, and one row holds all of a batch's positions whose keys share a
//! bucket. The rows of a bucket lie side by side, so a query reads one short range at any depth.

mod batch;
mod change;
mod key;
mod names;
mod own_games;
mod postings;
mod query;
mod store;

#[cfg(test)]
mod tests;

pub(crate) use change::Added;
pub(crate) use store::{Library, Source};
