//! The bytes that say which games of a batch reached which positions.
//!
//! A row is a series of runs, each for the games that share a position, a next move, a result and a
//! year. A run is, in little-endian order: 52 bits of the key, 10 of the move and 2 of the result;
//! the year or 0, and the number of games, in 16 bits each; then 16 bits for each game.

use super::key::MoveCode;
use crate::game::{Outcome, Side};

const BUCKET_BITS: u32 = 12;
const RESULT_BITS: u32 = 2;
const MOVE_BITS: u32 = BUCKET_BITS - RESULT_BITS;
/// The id of a row is its bucket, and then its batch in this many bits.
pub(super) const BATCH_BITS: u32 = 32;

const RESULTS: [Option<Outcome>; 1 << RESULT_BITS] =
    [None, Some(Outcome::Win(Side::First)), Some(Outcome::Win(Side::Second)), Some(Outcome::Draw)];

/// One game in one position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Posting {
    bucket: u16,
    head: u64,
    year: u16,
    game: u16,
}

impl Posting {
    /// `game` is its number within the batch.
    pub(super) fn new(
        key: u64,
        next: MoveCode,
        game: u16,
        outcome: Option<Outcome>,
        year: Option<u16>,
    ) -> Posting {
        let result = RESULTS.iter().position(|&result| result == outcome).unwrap_or(0);
        let head = key << BUCKET_BITS | u64::from(next) << RESULT_BITS | result as u64;
        Posting { bucket: bucket(key), head, year: year.unwrap_or(0), game }
    }
}

pub(super) struct Run<'a> {
    pub(super) next: MoveCode,
    pub(super) outcome: Option<Outcome>,
    pub(super) year: Option<u16>,
    games: &'a [[u8; 2]],
}

impl Run<'_> {
    /// Their numbers within the batch.
    pub(super) fn games(&self) -> impl ExactSizeIterator<Item = u16> {
        self.games.iter().map(|&bytes| u16::from_le_bytes(bytes))
    }
}

fn bucket(key: u64) -> u16 {
    (key >> (u64::BITS - BUCKET_BITS)) as u16
}

fn row_id(bucket: u16, batch: u32) -> i64 {
    i64::from(bucket) << BATCH_BITS | i64::from(batch)
}

/// The first and last id of the rows that may hold `key`.
pub(super) fn rows_of(key: u64) -> [i64; 2] {
    [u32::MIN, u32::MAX].map(|batch| row_id(bucket(key), batch))
}

/// Its id and its bytes.
pub(super) type Row = (i64, Box<[u8]>);

pub(super) fn encode(batch: u32, mut postings: Vec<Posting>) -> Vec<Row> {
    // This sort only merges what is sorted in parts.
    postings.sort();
    let row = |postings: &[Posting]| {
        let mut bytes = Vec::new();
        for run in postings.chunk_by(|a, b| a.head == b.head && a.year == b.year) {
            bytes.extend(run[0].head.to_le_bytes());
            bytes.extend(run[0].year.to_le_bytes());
            bytes.extend((run.len() as u16).to_le_bytes());
            bytes.extend(run.iter().flat_map(|posting| posting.game.to_le_bytes()));
        }
        (row_id(postings[0].bucket, batch), bytes.as_slice().into())
    };
    postings.chunk_by(|a, b| a.bucket == b.bucket).map(row).collect()
}

/// The runs of `key` in a row, or `None` if the row is cut short.
pub(super) fn decode(key: u64, mut row: &[u8]) -> Option<Vec<Run<'_>>> {
    let mut runs = Vec::new();
    while !row.is_empty() {
        let (&head, rest) = row.split_first_chunk()?;
        let (&year, rest) = rest.split_first_chunk()?;
        let (&count, rest) = rest.split_first_chunk()?;
        let (games, rest) = rest.split_at_checked(2 * usize::from(u16::from_le_bytes(count)))?;
        row = rest;
        let head = u64::from_le_bytes(head);
        if (head ^ key << BUCKET_BITS) >> BUCKET_BITS == 0 {
            runs.push(Run {
                next: (head >> RESULT_BITS) as MoveCode % (1 << MOVE_BITS),
                outcome: RESULTS[head as usize % RESULTS.len()],
                year: Some(u16::from_le_bytes(year)).filter(|&year| year != 0),
                games: games.as_chunks().0,
            });
        }
    }
    Some(runs)
}
