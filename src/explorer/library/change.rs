//! Adding and removing games, all or nothing.

use std::collections::HashMap;

use itertools::Itertools;
use rusqlite::{Transaction, TransactionBehavior, params};

use super::batch::{MOST_GAMES, read_stored, store_batch, stored_form};
use super::key::digest;
use super::postings::{BATCH_BITS, Row};
use super::store::{GAME_BITS, LATER_STAMPS, Library, Source, full_path};
use crate::explorer::lookup::LibraryError;
use crate::formats::{Counting, ReadError, Reading, transcript};
use crate::game::{NodeId, Position, Record};
use crate::storage::GameFile;

/// Rows wait until they take this much memory. Written in order, they fill their pages.
const MOST_WAITING_BYTES: usize = 128 << 20;

/// What became of a file that was not in the library as it is. One with no games is not listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Added {
    pub(crate) new: u32,
    /// Of the games that its path gave before, those that stay and those that were replaced.
    pub(crate) kept: u32,
    pub(crate) dropped: u32,
}

/// The library stays as it was until [`Change::commit`].
pub(crate) struct Change<'a> {
    pub(super) store: Transaction<'a>,
    waiting: Vec<Row>,
    waiting_bytes: usize,
    has_removed: bool,
}

impl Library {
    pub(crate) fn change(&mut self) -> Result<Change<'_>, LibraryError> {
        let store = self.store.transaction_with_behavior(TransactionBehavior::Immediate)?;
        store.execute_batch(LATER_STAMPS)?;
        Ok(Change { store, waiting: Vec::new(), waiting_bytes: 0, has_removed: false })
    }
}

impl Change<'_> {
    /// Adds the good games of a file that its path has not given before, unless those are to be
    /// replaced. `each` hears of every game by its number, with any fault.
    ///
    /// `None` means that these bytes have been added already, under whatever name.
    pub(crate) fn add_file(
        &mut self,
        file: &GameFile,
        replaces: bool,
        mut each: impl FnMut(usize, Option<ReadError>),
    ) -> Result<Option<Added>, LibraryError> {
        let stamp = stamp_of(file);
        // What comes through a pipe has no name to tell it from what came before.
        let path =
            if file.path.is_file() { full_path(&file.path) } else { format!("input-{stamp:016x}") };
        let mut former = Source::select(&self.store, "path = ?", [&path])?.pop();
        let has_stamp = "stamp = ?1 OR id IN (SELECT source FROM later_stamps WHERE stamp = ?1)";
        let mut same_bytes = Source::select(&self.store, has_stamp, [stamp])?;
        let replaced = former.take_if(|_| replaces);
        same_bytes.retain(|source| Some(source) != replaced.as_ref());
        if !same_bytes.is_empty() && replaced.is_none() {
            return Ok(None);
        }
        let good_games = (1..).zip(file.games()).filter_map(|(number, game)| {
            each(number, game.as_ref().err().cloned());
            game.ok()
        });
        let mut good_games = good_games.peekable();
        let mut added =
            Added { kept: former.as_ref().map_or(0, |it| it.games), ..Added::default() };
        if good_games.peek().is_none() {
            return Ok(Some(added));
        }
        if let Some(replaced) = &replaced {
            self.remove(replaced)?;
            added.dropped = replaced.games;
        }
        if let Some(former) = former {
            let mut known = self.identities(&former)?;
            // Stored games have lost their spelling, so the others are compared as if stored too.
            let is_new = |record: &Record| match known.get_mut(&identity(&stored_form(record))) {
                Some(count @ 1..) => {
                    *count -= 1;
                    false
                }
                _ => true,
            };
            added.new = self.add_games(former.id, good_games.filter(is_new))?;
            self.store.execute("INSERT INTO later_stamps VALUES (?, ?)", [former.id, stamp])?;
        } else if same_bytes.is_empty() {
            added.new = self.add_source(&path, false, stamp, good_games)?;
        }
        Ok(Some(added))
    }

    /// How often each game of `source` is in the library.
    fn identities(&self, source: &Source) -> rusqlite::Result<HashMap<Option<Identity>, u32>> {
        let mut select = self.store.prepare(&format!(
            "SELECT record FROM batches JOIN games
             ON games.id BETWEEN batches.id << {GAME_BITS} AND ((batches.id + 1) << {GAME_BITS}) - 1
             WHERE source = ?"
        ))?;
        let mut counts = HashMap::new();
        for stored in select.query_map([source.id], |row| row.get::<_, String>(0))? {
            *counts.entry(identity(&stored?)).or_default() += 1;
        }
        Ok(counts)
    }

    pub(crate) fn remove(&mut self, source: &Source) -> Result<(), LibraryError> {
        self.store.prepare_cached("DELETE FROM sources WHERE id = ?")?.execute([source.id])?;
        self.has_removed |= source.games > 0;
        Ok(())
    }

    pub(crate) fn commit(mut self) -> Result<(), LibraryError> {
        self.write_waiting()?;
        if self.has_removed {
            self.store.execute_batch(&format!(
                "DELETE FROM games WHERE id >> {GAME_BITS} NOT IN (SELECT id FROM batches);
                 DELETE FROM postings WHERE id % (1 << {BATCH_BITS}) NOT IN (SELECT id FROM batches);"
            ))?;
        }
        Ok(self.store.commit()?)
    }

    pub(super) fn add_source(
        &mut self,
        path: &str,
        own: bool,
        stamp: i64,
        games: impl Iterator<Item = Record>,
    ) -> Result<u32, LibraryError> {
        let insert = "INSERT INTO sources (path, own, stamp) VALUES (?, ?, ?)";
        let source = self.store.prepare_cached(insert)?.insert(params![path, own, stamp])?;
        self.add_games(source, games)
    }

    fn add_games(
        &mut self,
        source: i64,
        games: impl Iterator<Item = Record>,
    ) -> Result<u32, LibraryError> {
        let mut count = 0;
        for batch in &games.chunks(MOST_GAMES) {
            let batch = batch.collect_vec();
            count += batch.len() as u32;
            for row in store_batch(&self.store, source, &batch)? {
                self.waiting_bytes += size_of_val(&row) + row.1.len();
                self.waiting.push(row);
            }
            if self.waiting_bytes > MOST_WAITING_BYTES {
                self.write_waiting()?;
            }
        }
        let update = "UPDATE sources SET games = games + ? WHERE id = ?";
        self.store.prepare_cached(update)?.execute(params![count, source])?;
        Ok(count)
    }

    fn write_waiting(&mut self) -> rusqlite::Result<()> {
        self.waiting.sort_unstable_by_key(|&(id, _)| id);
        let mut insert = self.store.prepare_cached("INSERT INTO postings VALUES (?, ?)")?;
        for (id, runs) in self.waiting.drain(..) {
            insert.execute(params![id, &*runs])?;
        }
        self.waiting_bytes = 0;
        Ok(())
    }
}

/// The same bytes give other games when they are read in another way.
fn stamp_of(file: &GameFile) -> i64 {
    let Reading { counting, column, .. } = &file.reading;
    let column = column.as_ref().map_or(0, |name| digest(name.as_bytes()));
    (digest(&file.bytes) ^ column ^ u64::from(*counting == Counting::FromZero)) as i64
}

/// Two games are the same if their start is, and the digest of their moves, players and date.
type Identity = (Position, u64);

fn identity(stored: &str) -> Option<Identity> {
    let record = read_stored(stored).ok()?;
    let info = record.info();
    let [first, second] = [&info.players.first.name, &info.players.second.name];
    let date = info.tag("Date").map(str::to_owned).or(info.started.map(|time| format!("{time:?}")));
    let facts =
        [transcript::write(&record), first.clone(), second.clone(), date.unwrap_or_default()];
    Some((record.position_at(NodeId::START), digest(facts.join("\0").as_bytes())))
}
