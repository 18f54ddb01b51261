//! Games of one file that are indexed together.

use rusqlite::{Connection, params};

use super::key::{END_OF_GAME, Hashes};
use super::names::Names;
use super::postings::{self, GameFacts, Posting};
use super::store::game_id;
use crate::explorer::occasion::year_of;
use crate::formats::{self, Format, ReadError, WthorNames, json, stated_result};
use crate::game::{BySide, NodeId, Player, Record, Seat, Side};

/// Its games and their names are numbered in 16 bits, and its postings are sorted in memory.
const MOST_GAMES: u16 = 1 << 14;

pub(super) struct Batch {
    id: u32,
    games: u16,
    names: Names,
    postings: Vec<Posting>,
}

impl Batch {
    pub(super) fn begin(store: &Connection, source: i64) -> rusqlite::Result<Batch> {
        let mut insert =
            store.prepare_cached("INSERT INTO batches (source) VALUES (?) RETURNING id")?;
        let id = insert.query_one([source], |row| row.get(0))?;
        Ok(Batch { id, games: 0, names: Names::default(), postings: Vec::new() })
    }

    pub(super) fn is_full(&self) -> bool {
        self.games == MOST_GAMES
    }

    /// Stores the whole game, and indexes its main line.
    pub(super) fn add(&mut self, store: &Connection, record: &Record) -> rusqlite::Result<()> {
        let mut insert = store.prepare_cached("INSERT INTO games VALUES (?, ?)")?;
        insert.execute(params![game_id(self.id, self.games), stored_form(record)])?;
        let facts = GameFacts {
            number: self.games,
            outcome: stated_result(record).0,
            year: year_of(record),
        };
        let mut hashes = Hashes::of(record.position_at(NodeId::START));
        for mv in record.main_line() {
            self.postings.push(Posting::new(hashes.key(), hashes.code(mv), facts));
            hashes.play(mv);
        }
        self.postings.push(Posting::new(hashes.key(), END_OF_GAME, facts));
        self.names.add_game(BySide::from_fn(|side| searchable_name(&record.info().players[side])));
        self.games += 1;
        Ok(())
    }

    /// Returns the batch's rows of postings, for the caller to store.
    pub(super) fn finish(self, store: &Connection) -> rusqlite::Result<Vec<(i64, Box<[u8]>)>> {
        let mut update =
            store.prepare_cached("UPDATE batches SET names = ?, seats = ? WHERE id = ?")?;
        update.execute(params![self.names.list, self.names.seats, self.id])?;
        Ok(postings::encode(self.id, self.postings))
    }
}

/// PGN takes a fifth of the room of our own format, but cannot say that a computer played.
pub(super) fn stored_form(record: &Record) -> String {
    let by_people = Side::BOTH.iter().all(|&side| record.info().players[side].seat == Seat::Human);
    if by_people && let Ok(pgn) = Format::Pgn.write(record) { pgn } else { json::write(record) }
}

pub(super) fn read_stored(stored: &str) -> Result<Record, ReadError> {
    formats::read(stored.as_bytes(), &WthorNames::default()).next().unwrap_or(Err(ReadError::Empty))
}

fn searchable_name(player: &Player) -> String {
    match player.seat {
        Seat::Computer(level) => format!("{} {level}", player.name),
        _ => player.name.clone(),
    }
}
