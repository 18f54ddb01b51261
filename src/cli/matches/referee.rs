//! The players of a match, and one game between them.

use std::time::Instant;

use crate::cli::output::Failure;
use crate::engine::Stop;
use crate::game::{BySide, Level, Player, Record, Seat, Side};
use crate::play::{Actor, Command, Table};
use crate::protocol::server::OurPlayer;
use crate::protocol::{Chosen, Client, ClientError, ClientFault, EngineCommand, Turn};
use crate::settings::Settings;
use crate::text::Text;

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

/// The seconds that a contestant has taken, and for how many moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Thinking {
    pub(super) seconds: f64,
    pub(super) moves: u32,
}

/// A game with a result.
pub(super) struct Played {
    pub(super) record: Record,
    /// By colour.
    pub(super) thinking: BySide<Thinking>,
    /// What a bot has just lost it by.
    pub(super) fault: Option<ClientError>,
}

enum Chooser {
    Ours(Box<OurPlayer>),
    External(Box<Client>),
}

/// It keeps its contestants' programs running from game to game.
pub(super) struct Referee {
    choosers: BySide<Chooser>,
    text: Text,
}

impl Referee {
    pub(super) fn new(
        settings: &Settings,
        text: Text,
        contestants: &BySide<Contestant>,
    ) -> Referee {
        let options = settings.engine_options();
        let limits = settings.external_engines().limits;
        let choosers = BySide::from_fn(|side| match &contestants[side] {
            Contestant::Ours(level) => Chooser::Ours(Box::new(OurPlayer::new(options, *level, 0))),
            Contestant::External(command) => {
                let mut client = Client::new(command.clone(), limits);
                client.name.clone_from(&players(contestants)[side].name);
                Chooser::External(Box::new(client))
            }
        });
        Referee { choosers, text }
    }

    /// `seats` says which contestant has each colour.
    pub(super) fn play(&mut self, opening: Record, seats: BySide<Side>) -> Result<Played, Failure> {
        let text = self.text;
        let failure = |error| Failure::Input(text.engine_error(&error));
        // Before the clocks run.
        for side in Side::BOTH {
            if let Chooser::External(client) = &mut self.choosers[side] {
                client.connect(&Stop::new()).map_err(failure)?;
            }
        }
        let mut table = Table::new(opening, Instant::now());
        let mut thinking = BySide::<Thinking>::default();
        let mut fault = None;
        while table.ending().is_none() {
            let (colour, before) = (table.turn(), table.record().current());
            let started = Instant::now();
            let chosen = self.choose(seats[colour], &table, started);
            let now = Instant::now();
            thinking[colour].seconds += (now - started).as_secs_f64();
            thinking[colour].moves += 1;
            let is_late = table.next_deadline().is_some_and(|deadline| deadline <= now);
            let engine = Actor::Engine(table.seat(colour));
            let mut apply = |actor, command| {
                let applied = table.apply(actor, command, now);
                applied.map_err(|refusal| Failure::Input(text.refusal(refusal)))
            };
            match chosen {
                Ok(Chosen { mv, comment }) => {
                    apply(engine, Command::Play(mv))?;
                    table.comment_on_reply(before, &comment);
                }
                Err(error) if error.fault == ClientFault::Resigns => {
                    apply(engine, Command::Resign(colour))?;
                }
                // A bot loses the game, and on time if its flag has fallen.
                Err(error) if error.exchange.is_some() => {
                    apply(Actor::Host, Command::Abandon(Some(!colour)))?;
                    fault = Some(error);
                }
                Err(_) if is_late => drop(apply(engine, Command::Tick)?),
                Err(error) => return Err(failure(error)),
            }
        }
        Ok(Played { record: table.record().clone(), thinking, fault })
    }

    fn choose(&mut self, seat: Side, table: &Table, now: Instant) -> Result<Chosen, ClientError> {
        let record = table.record();
        let time_limit = table.time_budget(now);
        let stop = Stop::new();
        match &mut self.choosers[seat] {
            Chooser::Ours(player) => {
                player.seed = record.info().seed;
                let chosen = player.choose(record.position(), time_limit, &stop, &mut |_| {});
                let mv = chosen.expect("the game goes on, and nothing stops the search");
                Ok(Chosen { mv, comment: String::new() })
            }
            Chooser::External(client) => {
                let left = table.next_deadline().map(|at| at.saturating_duration_since(now));
                client.choose(&Turn::new(record, table.clocks(now)), time_limit, left, &stop)
            }
        }
    }
}
