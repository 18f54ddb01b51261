//! Games of one file that are indexed together.

use std::panic::resume_unwind;
use std::thread::{self, ScopedJoinHandle};

use itertools::Itertools;
use rusqlite::{Connection, params};

use super::key::{END_OF_GAME, Hashes};
use super::names::names_and_seats;
use super::postings::{self, Posting, Row};
use super::store::game_id;
use crate::explorer::tags::year_of;
use crate::formats::{self, Format, ReadError, WthorNames, json, stated_result};
use crate::game::{NodeId, Record, Seat, Side};

/// The games of a batch and their names are numbered in 16 bits, and its postings are sorted in memory.
pub(super) const MOST_GAMES: usize = 1 << 14;

/// Stores whole games, and returns the rows of postings for their main lines. The work before that
/// is shared among the cores.
pub(super) fn store_batch(
    store: &Connection,
    source: i64,
    games: &[Record],
) -> rusqlite::Result<Vec<Row>> {
    let share = games.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    let (stored, postings): (Vec<_>, Vec<_>) = thread::scope(|scope| {
        let shares = games.chunks(share).zip((0..).step_by(share));
        let workers = shares.map(|(games, first)| scope.spawn(move || index(games, first)));
        let finish =
            |it: ScopedJoinHandle<_>| it.join().unwrap_or_else(|panic| resume_unwind(panic));
        workers.collect_vec().into_iter().map(finish).unzip()
    });
    let (names, seats) = names_and_seats(games);
    let insert = "INSERT INTO batches (source, names, seats) VALUES (?, ?, ?)";
    let id = store.prepare_cached(insert)?.insert(params![source, names, seats])? as u32;
    let mut insert = store.prepare_cached("INSERT INTO games VALUES (?, ?)")?;
    for (stored, number) in stored.iter().flatten().zip(0..) {
        insert.execute(params![game_id(id, number), stored])?;
    }
    Ok(postings::encode(id, postings.concat()))
}

/// The stored forms and the sorted postings of games that are numbered from `first`.
fn index(games: &[Record], first: u16) -> (Vec<String>, Vec<Posting>) {
    let mut postings = Vec::new();
    for (record, number) in games.iter().zip(first..) {
        let (outcome, year) = (stated_result(record).0, year_of(record));
        let posting = |key, next| Posting::new(key, next, number, outcome, year);
        let mut hashes = Hashes::of(record.position_at(NodeId::START));
        for mv in record.main_line() {
            postings.push(posting(hashes.key(), hashes.code(mv)));
            hashes.play(mv);
        }
        postings.push(posting(hashes.key(), END_OF_GAME));
    }
    postings.sort_unstable();
    (games.iter().map(stored_form).collect(), postings)
}

/// PGN takes a fifth of the room of our own format, but cannot say that a computer played.
pub(super) fn stored_form(record: &Record) -> String {
    let by_people = Side::BOTH.iter().all(|&side| record.info().players[side].seat == Seat::Human);
    if by_people && let Ok(pgn) = Format::Pgn.write(record) { pgn } else { json::write(record) }
}

pub(super) fn read_stored(stored: &str) -> Result<Record, ReadError> {
    formats::read(stored.as_bytes(), &WthorNames::default()).next().unwrap_or(Err(ReadError::Empty))
}
