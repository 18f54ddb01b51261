//! One player of a match.

use crate::cli::output::Failure;
use crate::game::{Level, Player, Seat, Side, Variant};
use crate::protocol::EngineCommand;
use crate::settings::Settings;
use crate::text::Text;

#[derive(Clone)]
pub(super) enum Contestant {
    Ours(Level),
    External(EngineCommand),
}

impl Contestant {
    pub(super) fn new(
        text: Text,
        settings: &Settings,
        side: Side,
        variant: Variant,
    ) -> Result<Contestant, Failure> {
        let engines = settings.external_engines();
        let command = engines.seated[side]
            .as_ref()
            .or(engines.usual.as_ref())
            .or(engines.seated[!side].as_ref());
        match (settings.seat(side).seat, command) {
            (Seat::Computer(level), _) => Ok(Contestant::Ours(level)),
            (Seat::External, Some(command)) if command.plays(variant) => {
                Ok(Contestant::External(command.clone()))
            }
            (Seat::External, Some(_)) => Err(Failure::Usage(text.no_engine_plays(variant))),
            (Seat::Human | Seat::External, _) => Err(Failure::Usage(text.match_needs_computers())),
        }
    }

    pub(super) fn player(&self) -> Player {
        match self {
            Contestant::Ours(level) => {
                Player { seat: Seat::Computer(*level), name: level.to_string() }
            }
            Contestant::External(command) => Player { seat: Seat::External, name: command.name() },
        }
    }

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
