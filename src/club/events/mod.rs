//! Tournaments: pairing and standings, as plain functions of the results so far.

mod event;
mod pairing;
mod standings;

#[cfg(test)]
mod tests;

pub(super) use event::{Entrant, Event, Pairing, Played};
pub(super) use pairing::{Round, next_round};
pub(super) use standings::standings;
