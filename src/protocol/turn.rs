//! What another program is asked, and what it answers.

use std::time::Duration;

use crate::formats::ggf::Clock;
use crate::game::{BySide, Move, NodeId, Position, Record};

/// The colours of Reversi literature.
pub(super) const COLOURS: BySide<&str> = BySide::new("black", "white");

/// How many moves the side to move should keep time for.
pub(super) fn moves_to_go(position: &Position) -> u32 {
    position.empty_squares() / 2 + 1
}

/// A position in which the side to move has a choice, and how the game got there.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
    pub(super) position: Position,
    /// That of the side to move.
    pub(super) clock: Option<Clock>,
}

impl Turn {
    /// The live position of `record`.
    pub(crate) fn new(record: &Record, clocks: Option<BySide<Duration>>) -> Turn {
        let position = *record.position();
        let clock = clocks.zip(record.info().time_control).map(|(clocks, control)| Clock {
            left: clocks[position.turn()],
            increment: control.increment(),
        });
        let moves = record.moves_to(record.current());
        Turn { start: record.position_at(NodeId::START), moves, position, clock }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chosen {
    pub(crate) mv: Move,
    /// Only a bot has any.
    pub(crate) comment: String,
}
