//! Who played each game of a batch, in a form that a filter reads in one go.

use std::collections::HashMap;

use rusqlite::Connection;

use crate::explorer::lookup::{Filter, LibraryError};
use crate::explorer::tags::{name_key, words};
use crate::game::{Record, Seat, Side};

/// Each distinct name once, folded and on a line of its own, and for each game two places in that
/// list, of 16 bits each.
pub(super) fn names_and_seats(games: &[Record]) -> (String, Vec<u8>) {
    let (mut list, mut seats) = (String::new(), Vec::new());
    let mut places = HashMap::new();
    for player in games.iter().flat_map(|game| Side::BOTH.map(|side| &game.info().players[side])) {
        let name = match player.seat {
            Seat::Computer(level) => format!("{} {level}", player.name),
            _ => player.name.clone(),
        };
        let next = places.len() as u16;
        let place = places.entry(name).or_insert_with_key(|name| {
            list += &(words(name).join(" ") + "\n");
            next
        });
        seats.extend(place.to_le_bytes());
    }
    (list, seats)
}

/// The player whom a filter asks for.
pub(super) struct Wanted {
    words: Vec<String>,
    /// Whether somebody has just this name. Those whose names only contain it then do not count.
    is_exact: bool,
    side: Option<Side>,
}

impl Wanted {
    pub(super) fn of(store: &Connection, filter: &Filter) -> Result<Option<Wanted>, LibraryError> {
        let mut wanted =
            Wanted { words: name_key(&filter.player), is_exact: true, side: filter.side };
        let Some(longest) = wanted.words.iter().max_by_key(|word| word.len()) else {
            return Ok(None);
        };
        let mut select = store.prepare_cached("SELECT names FROM batches WHERE instr(names, ?)")?;
        let mut lists = select.query([longest])?;
        while let Some(list) = lists.next()? {
            if list.get_ref(0)?.as_str()?.lines().any(|name| wanted.is_called(name)) {
                return Ok(Some(wanted));
            }
        }
        wanted.is_exact = false;
        Ok(Some(wanted))
    }

    fn is_called(&self, name: &str) -> bool {
        self.words.iter().all(|word| name.contains(word))
            && (!self.is_exact || name_key(name) == self.words)
    }

    /// For each game of a batch, whether the player had the wanted side in it.
    pub(super) fn played_in(
        &self,
        store: &Connection,
        batch: u32,
    ) -> Result<Vec<bool>, LibraryError> {
        let mut select = store.prepare_cached("SELECT names, seats FROM batches WHERE id = ?")?;
        let mut rows = select.query([batch])?;
        let row = rows.next()?.ok_or(LibraryError::Damaged)?;
        let matches: Vec<bool> =
            row.get_ref(0)?.as_str()?.lines().map(|name| self.is_called(name)).collect();
        let sits = |seat: Side, place: [u8; 2]| {
            self.side != Some(!seat)
                && matches.get(usize::from(u16::from_le_bytes(place))) == Some(&true)
        };
        let games = row.get_ref(1)?.as_blob()?.as_chunks().0.as_chunks().0;
        let plays = |game: &[_; 2]| sits(Side::First, game[0]) || sits(Side::Second, game[1]);
        Ok(games.iter().map(plays).collect())
    }
}
