//! Where a game left the paths that the library's other games took.

use super::library::Library;
use super::lookup::{Filter, LibraryError};
use super::mirror::customary;
use crate::game::{Move, NodeId, Position, Record};

/// Of the games that end as this one does, so many are compared with it.
const MOST_TWINS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Departure {
    /// The move after which no other game is met again.
    pub(crate) node: NodeId,
    /// The move most played in its place.
    pub(crate) usual: Move,
    pub(crate) usual_games: u32,
    /// The other games that went on from the position before it.
    pub(crate) games: u32,
}

impl Departure {
    /// `None` for a game that stays on known paths to its end, or never was on one.
    pub(crate) fn of(record: &Record, library: &Library) -> Result<Option<Self>, LibraryError> {
        let all = Filter::default();
        // The game itself may be in the library, and it is no precedent.
        let moves = record.main_line();
        let twins = library.games(&record.position_at(record.end()), &all, 0..MOST_TWINS)?;
        let is_same = |twin: &&Record| twin.main_line() == moves;
        let copies = twins.iter().filter(is_same).count() as u32;
        let is_known = |position: &Position| {
            library.explore(position, &all).map(|found| found.tally.games > copies)
        };

        for node in record.back_from(record.end()) {
            let (Some(before), Some(played)) = (record.parent(node), record.move_at(node)) else {
                break;
            };
            if is_known(&record.position_at(node))? {
                break;
            }
            let position = record.position_at(before);
            let mut others = library.explore(&position, &all)?.moves;
            others.retain(|other| other.mv != customary(&position, played));
            if let Some(usual) = others.first() {
                let games = others.iter().map(|other| other.tally.games).sum();
                let (usual, usual_games) = (usual.mv, usual.tally.games);
                return Ok(Some(Departure { node, usual, usual_games, games }));
            }
        }
        Ok(None)
    }
}
