//! Tournaments: pairing and standings, as plain functions of the results so far.

mod command;
mod event;
mod matching;
mod pairing;
mod report;
mod standings;

#[cfg(test)]
mod tests;

pub(super) use command::{EventCommand, EventMistake};
pub(super) use event::{Entrant, Event, Pairing, Played};
pub(super) use pairing::{Round, next_round};
pub(super) use report::{as_json, as_list, as_table};
pub(super) use standings::standings;
