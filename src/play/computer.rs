//! The computer as an actor at a table: when it thinks, and what becomes of its answers.

use std::time::{Duration, Instant};

use super::jobs::{Answer, JobSlot, Reply, Request, Task};
use super::table::{Actor, Command, Table};
use crate::coach::Puzzle;
use crate::game::{Level, Move, Seat, Side};
use crate::protocol::{ClientError, ClientFault, Turn};

/// Time to read that a side has passed, before the computer moves again.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1200);
/// Plays for a person when the other seat has no level to borrow.
const STAND_IN: Level = Level::Hard;

/// What an answer did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The game is as it was, but there is more to show, such as
    /// [`Session::progress`](super::Session::progress).
    Progress,
    /// The computer played this move.
    Moved(Move),
    /// The external engine that plays this side gave up.
    Resigned(Side),
    /// The computer suggests this move.
    Hint(Move),
    /// The computer failed for this reason. If it was to move, the game is now paused.
    Failed(String),
}

#[derive(Debug, Default)]
pub(crate) struct Computer {
    pub(super) job: JobSlot,
    /// What it has been asked for beyond its own turns, until the game changes.
    pub(super) asked: Option<Task>,
    /// Why an external engine has paused the game.
    pub(super) fault: Option<ClientError>,
    pub(super) puzzle: Option<Puzzle>,
}

impl Computer {
    /// A move for the side to move, whoever has it and even in a pause.
    pub(super) fn ask_move(&mut self, table: &Table) {
        let stand_in = Task::Move(level_or_stand_in(table.seat(!table.turn())));
        self.asked = seats_move(table).or(Some(stand_in));
    }

    /// Whatever it was working on no longer applies.
    pub(super) fn forget(&mut self) {
        self.job.stop();
        self.asked = None;
    }

    pub(super) fn is_to_move(table: &Table) -> bool {
        !table.is_human(table.turn()) && !table.is_paused() && table.ending().is_none()
    }

    /// Its own move comes no sooner than `pace`, and later after a pass, if its clock allows.
    pub(super) fn request(
        &mut self,
        table: &Table,
        pace: Duration,
        now: Instant,
    ) -> Option<Request> {
        let record = table.record();
        let own_move = if Computer::is_to_move(table) { seats_move(table) } else { None };
        let wanted = self.asked.clone().or(own_move).map(|task| (task, record.current()));
        let mut request = self.job.want(wanted, record)?;
        let after_pass = record.move_at(record.current()) == Some(Move::Pass);
        let delay = match self.asked {
            Some(_) => Duration::ZERO,
            None if after_pass && !pace.is_zero() => pace.saturating_add(PAUSE_AFTER_PASS),
            None => pace,
        };
        if matches!(request.task, Task::External(_)) {
            request.turn = Some(Box::new(Turn::new(record, table.clocks(now))));
        }
        request.time_limit = table.time_budget(now);
        request.delay = delay.min(request.time_limit.unwrap_or(delay));
        Some(request)
    }

    pub(super) fn accept(
        &mut self,
        table: &mut Table,
        answer: Answer,
        now: Instant,
    ) -> Option<Event> {
        let (request, reply) = self.job.take(answer)?;
        if self.job.task().is_none() {
            self.asked = None;
        }
        let seat = match request.task {
            Task::Move(level) => Seat::Computer(level),
            _ => Seat::External,
        };
        let (side, before) = (table.turn(), table.record().current());
        let mut act = |command, event| {
            table.apply(Actor::Engine(seat), command, now).map_err(|it| it.to_string())?;
            // Its time may have run out first.
            let is_done =
                table.record().current() != before || table.record().resigned(before).is_some();
            Ok(if is_done { event } else { Event::Progress })
        };
        let event = match reply {
            Reply::Game(record) => {
                table.begin_with(*record, now);
                Ok(Event::Progress)
            }
            Reply::Puzzle(puzzle) => {
                self.puzzle = Some(*puzzle);
                Ok(Event::Progress)
            }
            Reply::Chosen(mv) => act(Command::Play(mv), Event::Moved(mv)),
            Reply::EngineChose(chosen) => {
                let event = act(Command::Play(chosen.mv), Event::Moved(chosen.mv));
                table.comment_on_reply(before, &chosen.comment);
                event
            }
            Reply::EngineFailed(error) if error.fault == ClientFault::Resigns => {
                act(Command::Resign(side), Event::Resigned(side))
            }
            Reply::EngineFailed(error) => {
                let reason = format!("the external engine {} gave no move", error.engine);
                self.fault = Some(error);
                Err(reason)
            }
            Reply::Failed(reason) => Err(reason),
            _ => Ok(Event::Progress),
        };
        if event.is_err() && matches!(request.task, Task::Move(_) | Task::External(_)) {
            // Asking again at once would only fail again.
            let _ = table.apply(Actor::Host, Command::Pause(true), now);
        }
        Some(event.unwrap_or_else(Event::Failed))
    }
}

fn seats_move(table: &Table) -> Option<Task> {
    let player = &table.record().info().players[table.turn()];
    match player.seat {
        Seat::Human => None,
        Seat::Computer(level) => Some(Task::Move(level)),
        Seat::External => Some(Task::External(player.name.clone())),
    }
}

pub(super) fn level_or_stand_in(seat: Seat) -> Level {
    match seat {
        Seat::Computer(level) => level,
        Seat::Human | Seat::External => STAND_IN,
    }
}
