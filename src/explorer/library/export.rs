//! The games that a filter selects, whatever their positions.

use super::batch::read_stored;
use super::names::Wanted;
use super::store::{Library, game_id};
use crate::explorer::error::LibraryError;
use crate::explorer::filter::{Filter, Years};
use crate::explorer::occasion::year_of;
use crate::formats::Unread;

impl Library {
    /// In the order in which they were added, one batch at a time.
    pub(crate) fn into_games(
        self,
        filter: &Filter,
    ) -> Result<
        impl Iterator<Item = Result<Vec<Unread<'static>>, LibraryError>> + use<>,
        LibraryError,
    > {
        // One snapshot, which ends with the connection.
        self.store.execute_batch("BEGIN")?;
        let wanted = Wanted::of(&self.store, filter)?;
        let batches: rusqlite::Result<Vec<u32>> = self
            .store
            .prepare("SELECT id FROM batches ORDER BY id")?
            .query_map([], |row| row.get(0))?
            .collect();
        let years = filter.years;
        Ok(batches?.into_iter().map(move |batch| self.games_of(batch, wanted.as_ref(), years)))
    }

    fn games_of(
        &self,
        batch: u32,
        wanted: Option<&Wanted>,
        years: Years,
    ) -> Result<Vec<Unread<'static>>, LibraryError> {
        let played = wanted.map(|wanted| wanted.played_in(&self.store, batch)).transpose()?;
        let mut select = self
            .store
            .prepare_cached("SELECT record FROM games WHERE id BETWEEN ? AND ? ORDER BY id")?;
        let rows = select.query_map([game_id(batch, 0), game_id(batch, u16::MAX)], |row| {
            row.get::<_, String>(0)
        })?;
        let mut games = Vec::new();
        for (number, stored) in rows.enumerate() {
            if played.as_ref().is_some_and(|played| played.get(number) != Some(&true)) {
                continue;
            }
            let stored = stored?;
            if years == Years::default() {
                games.push(Unread::new(move || read_stored(&stored)));
                continue;
            }
            let record = read_stored(&stored).or(Err(LibraryError::Damaged))?;
            if years.contains(year_of(&record)) {
                games.push(Unread::done(Ok(record)));
            }
        }
        Ok(games)
    }
}
