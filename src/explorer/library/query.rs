//! Looking up a position, or the games that a filter selects.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use itertools::Itertools;

use super::batch::read_stored;
use super::key::{Hashes, MoveCode};
use super::names::Wanted;
use super::postings::{self, Run};
use super::store::{Library, game_id};
use crate::explorer::lookup::{Continuation, Filter, Findings, LibraryError, Tally, Years};
use crate::explorer::mirror::distinct_moves;
use crate::explorer::tags::year_of;
use crate::formats::Unread;
use crate::game::{NodeId, Outcome, Position, Record, Side, Symmetry, Variant};

type Batch = Result<Vec<Unread<'static>>, LibraryError>;

impl Library {
    /// The moves that were played in `position`, in any orientation and after any order of moves.
    pub(crate) fn explore(
        &self,
        position: &Position,
        filter: &Filter,
    ) -> Result<Findings, LibraryError> {
        let mut tally = Tally::default();
        let mut by_move = HashMap::<MoveCode, Tally>::new();
        self.each_run(position, filter, |_, run, games| {
            for tally in [&mut tally, by_move.entry(run.next).or_default()] {
                count(tally, games.len() as u32, run.outcome, position.turn());
            }
        })?;
        let hashes = Hashes::of(*position);
        let played = |mv| Some(Continuation { mv, tally: *by_move.get(&hashes.code(mv))? });
        let mut moves: Vec<Continuation> =
            distinct_moves(position).into_iter().filter_map(played).collect();
        moves.sort_by_key(|continuation| Reverse(continuation.tally.games));
        Ok(Findings { tally, moves })
    }

    /// Some of the games that reached `position`, counted from the latest. Each stands at that
    /// position, in the orientation in which it was played.
    pub(crate) fn games(
        &self,
        position: &Position,
        filter: &Filter,
        wanted: Range<usize>,
    ) -> Result<Vec<Record>, LibraryError> {
        let _snapshot = self.store.unchecked_transaction()?;
        let mut groups = BTreeMap::<(Option<u16>, u32), Vec<u16>>::new();
        self.each_run(position, filter, |batch, run, games| {
            groups.entry((run.year, batch)).or_default().extend(games);
        })?;
        let latest_first = groups.into_iter().rev().flat_map(|((_, batch), mut numbers)| {
            numbers.sort_unstable();
            numbers.into_iter().rev().map(move |number| game_id(batch, number))
        });
        let ids = latest_first.take(wanted.end).skip(wanted.start);
        ids.map(|id| self.game_at(id, position)).collect()
    }

    fn game_at(&self, id: i64, position: &Position) -> Result<Record, LibraryError> {
        let mut select = self.store.prepare_cached("SELECT record FROM games WHERE id = ?")?;
        let stored: String = select.query_one([id], |row| row.get(0))?;
        let mut record = read_stored(&stored).or(Err(LibraryError::Damaged))?;
        let is_there =
            |&at: &NodeId| Symmetry::between(&record.position_at(at), position).is_some();
        let node = record.onward_from(NodeId::START).find(is_there);
        record.go_to(node.unwrap_or(record.end()));
        Ok(record)
    }

    /// Calls `visit` with a batch, a run of it, and the run's games that pass the filter.
    fn each_run(
        &self,
        position: &Position,
        filter: &Filter,
        mut visit: impl FnMut(u32, &Run, &[u16]),
    ) -> Result<(), LibraryError> {
        let key = Hashes::of(*position).key();
        let wanted = Wanted::of(&self.store, filter)?;
        let mut select =
            self.store.prepare_cached("SELECT id, runs FROM postings WHERE id BETWEEN ? AND ?")?;
        let mut rows = select.query(postings::rows_of(key))?;
        let mut games = Vec::new();
        while let Some(row) = rows.next()? {
            let batch = row.get::<_, i64>(0)? as u32;
            let mut runs =
                postings::decode(key, row.get_ref(1)?.as_blob()?).ok_or(LibraryError::Damaged)?;
            runs.retain(|run| filter.years.contains(run.year));
            let played = match &wanted {
                Some(wanted) if !runs.is_empty() => Some(wanted.played_in(&self.store, batch)?),
                _ => None,
            };
            for run in runs {
                games.clear();
                games.extend(run.games());
                if let Some(played) = &played {
                    games.retain(|&game| played.get(usize::from(game)) == Some(&true));
                }
                if !games.is_empty() {
                    visit(batch, &run, &games);
                }
            }
        }
        Ok(())
    }

    /// The games that pass `filter`, in the order in which they were added, one batch at a time.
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
            let rows = select.query_map(ids, |row| <(i64, String)>::try_from(row))?;
            for (row, number) in rows.zip(0..) {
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

fn count(tally: &mut Tally, games: u32, outcome: Option<Outcome>, turn: Side) {
    tally.games += games;
    match outcome {
        Some(Outcome::Win(winner)) if winner == turn => tally.wins += games,
        Some(Outcome::Win(_)) => tally.losses += games,
        Some(Outcome::Draw) => tally.draws += games,
        None => {}
    }
}
