//! One player of a match.

use std::time::{Duration, Instant};

use crate::cli::output::Failure;
use crate::engine::{Engine, EngineOptions, Stop};
use crate::game::{Level, NodeId, Player, Seat, Side, Variant};
use crate::play::{Command, Table};
use crate::protocol::{Client, ClientError, ClientFault};
use crate::settings::Settings;
use crate::text::Text;

enum Chooser {
    Ours(Box<Engine>, EngineOptions, Level),
    /// With how long it is waited for while no clock runs.
    External(Box<Client>, Duration),
}

pub(super) struct Contestant {
    pub(super) player: Player,
    /// As its flag has it.
    pub(super) seat: String,
    chooser: Chooser,
    text: Text,
}

impl Contestant {
    pub(super) fn new(
        text: Text,
        settings: &Settings,
        side: Side,
        variant: Variant,
    ) -> Result<Contestant, Failure> {
        let engines = settings.external_engines();
        let seat = settings.seat(side).seat;
        match (seat, engines.for_side(side).next()) {
            (Seat::Computer(level), _) => {
                let options = settings.engine_options();
                let chooser = Chooser::Ours(Box::new(Engine::new(options)), options, level);
                let player = Player { seat, name: level.to_string() };
                Ok(Contestant { player, seat: level.to_string(), chooser, text })
            }
            (Seat::External, Some(_)) if !variant.has_external_engines() => {
                Err(Failure::Usage(text.no_engine_plays(variant)))
            }
            (Seat::External, Some(command)) => {
                let client = Box::new(Client::new(command.clone(), engines.limits));
                let chooser = Chooser::External(client, engines.limits.patience);
                let player = Player { seat, name: command.name() };
                Ok(Contestant { player, seat: command.to_string(), chooser, text })
            }
            (Seat::Human | Seat::External, _) => Err(Failure::Usage(text.match_needs_computers())),
        }
    }

    /// Starts an engine that is not running, so that its start does not count as thinking.
    pub(super) fn get_ready(&mut self) -> Result<(), Failure> {
        let Chooser::External(client, _) = &mut self.chooser else { return Ok(()) };
        client.connect(&Stop::new()).map_err(|error| failure(self.text, &error))
    }

    /// A move, a resignation, or a tick if its time has run out.
    pub(super) fn decide(&mut self, table: &Table) -> Result<Command, Failure> {
        let record = table.record();
        let budget = table.time_budget(Instant::now());
        let stop = Stop::new();
        match &mut self.chooser {
            Chooser::Ours(engine, options, level) => {
                engine.set_options(EngineOptions { time_limit: budget, ..*options });
                let seed = record.info().seed;
                let chosen = engine.choose(record.position(), *level, seed, &stop, &mut |_| {});
                chosen.map(Command::Play).map_err(|error| Failure::Input(error.to_string()))
            }
            Chooser::External(client, patience) => {
                let deadline = table.next_deadline();
                let time_left = || deadline.map(|at| at.saturating_duration_since(Instant::now()));
                client.limits.patience = time_left().unwrap_or(*patience);
                let start = record.position_at(NodeId::START);
                match client.choose_within(&start, &record.main_line(), budget, &stop) {
                    Ok(mv) => Ok(Command::Play(mv)),
                    Err(_) if time_left() == Some(Duration::ZERO) => Ok(Command::Tick),
                    Err(error) if error.fault == ClientFault::Resigns => {
                        Ok(Command::Resign(table.turn()))
                    }
                    Err(error) => Err(failure(self.text, &error)),
                }
            }
        }
    }
}

fn failure(text: Text, error: &ClientError) -> Failure {
    Failure::Input(text.engine_error(error))
}
