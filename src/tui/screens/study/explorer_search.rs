//! What the explorer asks the library, and the rows that it makes of the answer.

use std::ops::Range;

use crate::coach::{leads_to_a_name, position_name};
use crate::explorer::{Filter, Findings, Library, LibraryError, Line, Tally, distinct_moves};
use crate::game::{Move, Position, Record};
use crate::storage::Folders;

#[derive(Clone, PartialEq)]
pub(super) struct Search {
    pub(super) position: Position,
    pub(super) filter: Filter,
    /// The games that are in view.
    pub(super) listed: Range<usize>,
}

#[derive(Default)]
pub(super) struct Found {
    pub(super) findings: Findings,
    /// The place of the first of `games` among all that were found.
    pub(super) first_game: usize,
    pub(super) games: Vec<Record>,
    pub(super) fault: Option<LibraryError>,
}

pub(super) struct MoveRow {
    pub(super) mv: Move,
    pub(super) tally: Tally,
    /// Of the opening that it makes, or after an arrow of the main one ahead.
    pub(super) name: Option<String>,
}

impl Search {
    pub(super) fn run(&self, folders: &Folders) -> Found {
        let found = Library::open(folders).and_then(|library| {
            Ok(Found {
                findings: library.explore(&self.position, &self.filter)?,
                first_game: self.listed.start,
                games: library.games(&self.position, &self.filter, self.listed.clone())?,
                fault: None,
            })
        });
        found.unwrap_or_else(|fault| Found { fault: Some(fault), ..Found::default() })
    }
}

impl Found {
    /// The played moves, then those of named openings, then the rest. The engine's values leave
    /// the order alone, so that no row moves under the selection.
    pub(super) fn rows(&self, position: &Position) -> Vec<MoveRow> {
        let played = &self.findings.moves;
        let rank = |mv| played.iter().position(|played| played.mv == mv);
        let mut moves = distinct_moves(position);
        moves.sort_by_cached_key(|&mv| {
            let is_named = position.after(mv).is_ok_and(|after| leads_to_a_name(&after));
            (rank(mv).unwrap_or(usize::MAX), !is_named)
        });
        let row = |mv| MoveRow {
            mv,
            tally: rank(mv).map(|rank| played[rank].tally).unwrap_or_default(),
            name: position.after(mv).ok().and_then(name_at_or_after),
        };
        moves.into_iter().map(row).collect()
    }

    pub(super) fn game(&self, place: usize) -> Option<&Record> {
        self.games.get(place.checked_sub(self.first_game)?)
    }
}

/// Of the names ahead, the one that most named lines go on from is the main one.
fn name_at_or_after(position: Position) -> Option<String> {
    if let Some(name) = position_name(&position) {
        return Some(name.to_owned());
    }
    let mut ahead = Vec::new();
    let mut open = vec![position];
    while let Some(next) = open.pop() {
        match position_name(&next) {
            Some(name) => ahead.extend(Line::named(name)),
            None if leads_to_a_name(&next) => {
                open.extend(next.legal_moves().into_iter().filter_map(|mv| next.after(mv).ok()));
            }
            None => {}
        }
    }
    let main = ahead.into_iter().max_by_key(|line| line.family().len())?;
    Some(format!("→ {}", main.name))
}
