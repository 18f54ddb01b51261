//! The games that a filter selects, whatever their positions.

use std::collections::HashMap;

use itertools::Itertools;

use super::batch::read_stored;
use super::names::Wanted;
use super::store::{Library, game_id};
use crate::explorer::error::LibraryError;
use crate::explorer::filter::{Filter, Years};
use crate::explorer::occasion::year_of;
use crate::formats::Unread;
use crate::game::{Position, Variant};

type Batch = Result<Vec<Unread<'static>>, LibraryError>;

impl Library {
    /// In the order in which they were added, one batch at a time.
    pub(crate) fn into_games(
        self,
        filter: Filter,
    ) -> Result<impl Iterator<Item = Batch>, LibraryError> {
        // One snapshot, which ends with the connection.
        self.store.execute_batch("BEGIN")?;
        let wanted = Wanted::of(&self.store, &filter)?;
        let all = "SELECT id FROM batches ORDER BY id";
        let batches: Vec<u32> =
            self.store.prepare(all)?.query_map([], |row| row.get(0))?.try_collect()?;
        // The index has the year of each game at its start. Only games from a rare start need reading.
        let mut years = HashMap::new();
        let is_open = filter.years == Years::default();
        for kind in if is_open { &[][..] } else { &Variant::KINDS } {
            self.each_run(&Position::new(*kind), &Filter::default(), |batch, run, games| {
                years.extend(games.iter().map(|&number| (game_id(batch, number), run.year)));
            })?;
        }
        let games_of = move |batch| {
            let played = wanted.as_ref().map(|it| it.played_in(&self.store, batch)).transpose()?;
            let select = "SELECT id, record FROM games WHERE id BETWEEN ? AND ? ORDER BY id";
            let mut select = self.store.prepare_cached(select)?;
            let ids = [0, u16::MAX].map(|number| game_id(batch, number));
            let mut games = Vec::new();
            for (row, number) in
                select.query_map(ids, |row| <(i64, String)>::try_from(row))?.zip(0..)
            {
                let (id, stored) = row?;
                let read_year = || read_stored(&stored).ok().and_then(|record| year_of(&record));
                let year = || years.get(&id).copied().unwrap_or_else(read_year);
                let has_player = played.as_ref().is_none_or(|it| it.get(number) == Some(&true));
                if has_player && (is_open || filter.years.contains(year())) {
                    games.push(Unread::new(move || read_stored(&stored)));
                }
            }
            Ok(games)
        };
        Ok(batches.into_iter().map(games_of))
    }
}
