//! One player of a match.

use crate::game::{BySide, Level, Player, Seat};
use crate::protocol::EngineCommand;

#[derive(Clone)]
pub(super) enum Contestant {
    Ours(Level),
    External(EngineCommand),
}

impl Contestant {
    /// For the match's file, which must not hold a command.
    pub(super) fn alias(&self) -> String {
        match self {
            Contestant::Ours(level) => level.to_string(),
            Contestant::External(command) => command.alias(),
        }
    }

    pub(super) fn is_bot(&self) -> bool {
        matches!(self, Contestant::External(command) if command.is_bot())
    }

    /// Whether it may use every core, so that a game beside its own would weaken it.
    pub(super) fn needs_the_machine(&self) -> bool {
        match self {
            Contestant::Ours(level) => *level == Level::Master,
            Contestant::External(command) => !command.is_bot(),
        }
    }
}

/// Two programs of one name are numbered by their seats.
pub(super) fn players(contestants: &BySide<Contestant>) -> BySide<Player> {
    BySide::from_fn(|side| match (&contestants[side], &contestants[!side]) {
        (Contestant::Ours(level), _) => {
            Player { seat: Seat::Computer(*level), name: level.to_string() }
        }
        (Contestant::External(own), Contestant::External(other)) if own.name() == other.name() => {
            Player { seat: Seat::External, name: format!("{} #{}", own.name(), side as u8 + 1) }
        }
        (Contestant::External(own), _) => Player { seat: Seat::External, name: own.name() },
    })
}
