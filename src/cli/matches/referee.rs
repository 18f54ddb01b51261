//! Playing one game of a match.

use std::time::Instant;

use super::contestant::{Contestant, players};
use super::tally::{Played, Thinking};
use crate::cli::output::Failure;
use crate::engine::Stop;
use crate::game::{BySide, Record, Side};
use crate::play::{Actor, Command, Table};
use crate::protocol::server::OurPlayer;
use crate::protocol::{Chosen, Client, ClientError, ClientFault, Turn};
use crate::settings::Settings;
use crate::text::Text;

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
