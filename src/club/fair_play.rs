//! What the engine must not help with. The hub writes it, and the engine pool reads it.

use std::collections::HashMap;
use std::sync::Mutex;

use super::lock::lock;
use crate::front::lobby::{PlayerId, TableId};
use crate::game::{BySide, Move, Position, Record, Symmetry};
use crate::play::Task;

/// The first moves are common to many games, so advice on them belongs to none.
const COMMON_MOVES: usize = 6;
/// A player gets no help this many moves around their own rated game.
const REACH: usize = 2;

#[derive(Clone)]
struct Running {
    players: BySide<PlayerId>,
    is_timed: bool,
    is_rated: bool,
    /// The live position and the ones before it. Empty among the common moves.
    latest: Vec<Position>,
}

#[derive(Default)]
pub(super) struct FairPlay {
    games: Mutex<HashMap<TableId, Running>>,
}

impl FairPlay {
    pub(super) fn update(
        &self,
        id: TableId,
        players: BySide<PlayerId>,
        is_rated: bool,
        record: &Record,
    ) {
        if record.ending().is_some() {
            lock(&self.games).remove(&id);
            return;
        }
        let mut latest = Vec::new();
        if record.main_line().len() >= COMMON_MOVES {
            let positions = record.back_from(record.current()).map(|node| record.position_at(node));
            latest.extend(positions.filter(|position| !position.must_pass()).take(1 + REACH));
        }
        let is_timed = record.info().time_control.is_some();
        lock(&self.games).insert(id, Running { players, is_timed, is_rated, latest });
    }

    pub(super) fn clear(&self) {
        lock(&self.games).clear();
    }

    /// The one check of every request that a visitor makes of the engine.
    pub(super) fn allows(&self, player: PlayerId, task: &Task, position: &Position) -> bool {
        let own =
            Vec::from_iter(lock(&self.games).values().filter(|it| it.players.has(player)).cloned());
        if own.iter().any(|game| game.is_timed) {
            return false;
        }
        if matches!(task, Task::Puzzle(_) | Task::NewGame(_)) {
            return true;
        }
        let reviewed = if let Task::Review(_, positions) = task { &positions[..] } else { &[] };
        let asked = Vec::from_iter(reviewed.iter().chain([position]).flat_map(images));
        if own.iter().any(|game| game.is_rated && asked.iter().any(|it| game.is_near(it))) {
            return false;
        }
        // Anyone could copy other people's moves and ask for a hint. A game against the computer
        // may also meet theirs by chance, so there the computer moves on.
        let live =
            Vec::from_iter(lock(&self.games).values().filter_map(|it| it.latest.first().copied()));
        matches!(task, Task::Move(_))
            || !live.iter().any(|live| asked.iter().any(|it| is_same(it, live)))
    }
}

impl Running {
    /// Moves back and moves ahead count alike, and so does another way to the live position.
    fn is_near(&self, position: &Position) -> bool {
        let mut earlier = self.latest.iter().enumerate();
        earlier.any(|(back, earlier)| leads_to(earlier, position, REACH - back))
            || self.latest.first().is_some_and(|live| leads_to(position, live, REACH))
    }
}

fn images(position: &Position) -> Vec<Position> {
    Symmetry::all(position.variant().game()).map(|turn| turn.of_position(position)).collect()
}

/// In at most so many moves. A pass is none.
fn leads_to(from: &Position, to: &Position, moves: usize) -> bool {
    let Some(discs) = from.empty_squares().checked_sub(to.empty_squares()) else { return false };
    if discs as usize > moves || from.variant() != to.variant() {
        return false;
    }
    let goes_on = |mv| {
        let left = moves.checked_sub(usize::from(mv != Move::Pass));
        left.is_some_and(|left| from.after(mv).is_ok_and(|next| leads_to(&next, to, left)))
    };
    is_same(from, to) || from.legal_moves().into_iter().any(goes_on)
}

/// With the colours exchanged, it asks the same of the side to move.
fn is_same(one: &Position, other: &Position) -> bool {
    let discs = |it: &Position| [it.discs(it.turn()), it.discs(!it.turn())];
    one.variant() == other.variant() && discs(one) == discs(other)
}
