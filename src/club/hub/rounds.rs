//! An event's rounds: paired on a thread of their own, stored in one step, and then seated.

use std::thread;
use std::time::Duration;

use rand::Rng;

use super::state::Hub;
use super::visits::Result;
use crate::club::events::{Event, Pairing, Round, next_round};
use crate::club::time::SECOND;
use crate::front::lobby::{EventId, Notice, Presence, Stage, System};
use crate::game::BySide;

/// How often the hub looks whether a pairing is done.
const POLL: Duration = Duration::from_millis(2);

impl Hub {
    pub(super) fn run_events(&mut self) {
        let due =
            self.events.all.iter().filter(|(_, it)| it.due.is_some_and(|due| due <= self.now));
        for id in Vec::from_iter(due.map(|(id, _)| *id)) {
            // A failure is in the log, and is tried again.
            let next = self.move_on(id).unwrap_or(Some(self.now + SECOND));
            if let Some(hosted) = self.events.all.get_mut(&id) {
                hosted.due = next;
            }
        }
    }

    /// Returns when there is more to do, unless the end of a game will tell.
    fn move_on(&mut self, id: EventId) -> Result<Option<Duration>> {
        let event = &self.events.all[&id].event;
        let is_quiet = event.running().next().is_none();
        if event.stage == Stage::Finished {
            return Ok(None);
        } else if event.is_played_out(self.now) {
            return if is_quiet { self.finish_event(id) } else { Ok(None) };
        } else if !is_quiet && event.plan.system != System::Arena {
            return Ok(None);
        }
        let (ready, is_anyone_busy) = self.ready_entrants(event);
        let (system, ends, pause) = (event.plan.system, event.ends, event.plan.pause());
        let hosted = self.events.load(&self.store, id)?;
        let round = match hosted.pairer.take() {
            // Under test, time is only what the hub is told, so no thread could keep up with it.
            Some((thread, paired)) if !thread.is_finished() && !cfg!(test) => {
                hosted.pairer = Some((thread, paired));
                return Ok(Some(self.now + POLL));
            }
            Some((thread, paired)) if paired == ready => {
                thread.join().map_err(|_| Notice::Failed)?
            }
            _ => {
                let (event, players, seed) =
                    (hosted.event.clone(), ready.clone(), self.coin.random());
                let thread =
                    thread::Builder::new().spawn(move || next_round(&event, &players, seed));
                hosted.pairer = Some((thread.map_err(|_| Notice::Failed)?, ready));
                return Ok(Some(self.now + POLL));
            }
        };
        if !round.games.is_empty() {
            self.begin_round(id, &round)?;
            return Ok(ends);
        }
        match system {
            _ if is_anyone_busy => Ok(Some(self.now + SECOND)),
            System::Arena => Ok(ends),
            System::RoundRobin => self.finish_event(id),
            // The round passes with no game, so that those who sit out can still come back.
            System::Swiss => self.begin_round(id, &round).map(|()| Some(self.now + pause)),
        }
    }

    /// Who can be paired now, and whether a timed game outside the event holds up anyone else.
    /// Only an arena leaves out those who are not connected.
    fn ready_entrants(&self, event: &Event) -> (Vec<usize>, bool) {
        let player = |number: usize| event.entrants[number].player;
        let willing = (0..event.entrants.len()).filter(|&number| {
            event.entrants[number].presence == Presence::Playing
                && !event.running().any(|pairing| pairing.players.has(number))
                && (event.plan.system != System::Arena || self.visits.is_here(player(number)))
        });
        let (ready, busy): (_, Vec<_>) =
            willing.partition(|&it| self.tables.timed_game_of(player(it)).is_none());
        (ready, !busy.is_empty())
    }

    fn begin_round(&mut self, id: EventId, round: &Round) -> Result {
        let mut games = Vec::new();
        self.events.change(&self.store, id, |event| {
            event.round += 1;
            event.byes.extend(round.byes.iter().map(|&number| (event.round, number)));
            for &players in &round.games {
                let ids = BySide::from_fn(|side| event.entrants[players[side]].player);
                let (round, table) = (event.round, self.store.add_game(ids, event.terms)?);
                let pairing = Pairing { round, players, table, played: None, correction: None };
                event.pairings.push(pairing);
                games.push((table, ids));
            }
            Ok(())
        })?;
        tracing::info!(event = id.0, games = games.len(), "paired");
        for (table, players) in games {
            let seating =
                BySide::from_fn(|side| (players[side], self.onlooker_of(id, players[side])));
            // The round is stored, so whatever fails here must not have it paired again.
            let _ = self.seat_players(table, seating);
        }
        self.lobby_changed();
        Ok(())
    }

    fn finish_event(&mut self, id: EventId) -> Result<Option<Duration>> {
        self.events.change(&self.store, id, |event| {
            event.stage = Stage::Finished;
            Ok(())
        })?;
        tracing::info!(event = id.0, "finished");
        self.lobby_changed();
        Ok(None)
    }
}
