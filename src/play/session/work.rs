//! When the computer thinks, and what becomes of its answers.

use std::time::{Duration, Instant};

use super::state::Session;
use crate::engine::Progress;
use crate::game::{Level, Move, Seat};
use crate::play::jobs::{Answer, Event, Reply, Request, Task};
use crate::play::table::{Actor, Command, Refusal};
use crate::play::viewer::{Step, Viewer};
use crate::protocol::{ClientFault, Turn};

/// Time to read that a side has passed, before the computer moves again.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1200);
/// Plays for a person when the other seat has no level to borrow.
const STAND_IN: Level = Level::Hard;

/// The engine's work.
impl Session {
    /// Lets the computer play the next move of the live position, for either seat and while paused.
    pub fn play_one_move(&mut self) -> Result<(), Refusal> {
        self.table.check_open(self.record().current())?;
        self.browse(Step::Present);
        let stand_in = Task::Move(level_or_stand_in(self.table.seat(!self.table.turn())));
        self.computer.asked = self.seats_move().or(Some(stand_in));
        Ok(())
    }

    /// The work that the computer should start now, if there is any that it has not been given.
    /// Its move comes no sooner than `pace`, and later after a pass unless `pace` is zero.
    pub fn request(&mut self, pace: Duration) -> Option<Request> {
        self.request_at(pace, Instant::now())
    }

    /// [`Session::request`], told the time. The game comes before the coach.
    pub fn request_at(&mut self, pace: Duration, now: Instant) -> Option<Request> {
        let record = self.table.record();
        let own_move = if self.is_computer_to_move() { self.seats_move() } else { None };
        let wanted = self.computer.asked.clone().or(own_move).map(|task| (task, record.current()));
        let request = self.computer.job.want(wanted, record);
        if self.computer.job.task().is_none() {
            return self.viewer.request(&self.table);
        }
        self.viewer.rest();
        self.viewer.follow(&self.table);

        let mut request = request?;
        let after_pass = record.move_at(record.current()) == Some(Move::Pass);
        let delay = match self.computer.asked {
            Some(_) => Duration::ZERO,
            None if after_pass && !pace.is_zero() => pace.saturating_add(PAUSE_AFTER_PASS),
            None => pace,
        };
        if matches!(request.task, Task::External(_)) {
            request.turn = Some(Box::new(Turn::new(record, self.clocks(now))));
        }
        request.time_limit = self.table.time_budget(now);
        request.delay = delay.min(request.time_limit.unwrap_or(delay));
        Some(request)
    }

    /// Takes in an answer. One to a request that no longer applies does nothing.
    pub fn accept(&mut self, answer: Answer) -> Option<Event> {
        self.accept_at(answer, Instant::now())
    }

    /// [`Session::accept`], told the time.
    pub fn accept_at(&mut self, answer: Answer, now: Instant) -> Option<Event> {
        if !self.computer.job.awaits(&answer) {
            return self.viewer.accept(&self.table, answer);
        }
        let (Request { task, .. }, reply) = self.computer.job.take(answer)?;
        if self.computer.job.task().is_none() {
            self.computer.asked = None;
        }
        let revision = self.table.revision();
        let event = self.act_on(&task, reply, now);
        if event.is_err() && matches!(task, Task::Move(_) | Task::External(_)) {
            // Asking again at once would only fail again.
            let _ = self.table.apply(Actor::Host, Command::Pause(true), now);
        }
        self.follow_change_since(revision, now);
        if matches!(task, Task::NewGame(_)) {
            self.viewer = Viewer::new(&self.table);
        }
        Some(event.unwrap_or_else(Event::Failed))
    }

    fn act_on(&mut self, task: &Task, reply: Reply, now: Instant) -> Result<Event, String> {
        let seat =
            if let Task::Move(level) = *task { Seat::Computer(level) } else { Seat::External };
        let table = &mut self.table;
        let (side, before) = (table.turn(), table.record().current());
        let mut act = |command, event| {
            table.apply(Actor::Engine(seat), command, now).map_err(|it| it.to_string())?;
            // Its time may have run out first.
            let is_done =
                table.record().current() != before || table.record().resigned(before).is_some();
            Ok(if is_done { event } else { Event::Progress })
        };
        match reply {
            Reply::Game(record) => table.begin_with(*record, now),
            Reply::Puzzle(puzzle) => self.computer.puzzle = Some(*puzzle),
            Reply::Chosen(mv) => return act(Command::Play(mv), Event::Moved(mv)),
            Reply::EngineChose(chosen) => {
                let event = act(Command::Play(chosen.mv), Event::Moved(chosen.mv));
                table.comment_on_reply(before, &chosen.comment);
                return event;
            }
            Reply::EngineFailed(error) if error.fault == ClientFault::Resigns => {
                return act(Command::Resign(side), Event::Resigned(side));
            }
            Reply::EngineFailed(error) => {
                let engine = &self.computer.fault.insert(error).engine;
                return Err(format!("the external engine {engine} gave no move"));
            }
            Reply::Failed(reason) => return Err(reason),
            _ => {}
        }
        Ok(Event::Progress)
    }

    /// Whether an answer is awaited.
    pub fn is_thinking(&self) -> bool {
        self.task().is_some()
    }

    /// How far the awaited search has come.
    pub fn progress(&self) -> Option<&Progress> {
        self.computer.job.progress().or(self.viewer.job.progress())
    }

    /// Stops every job. The next request asks again for those that are still due.
    pub fn rest(&mut self) {
        self.computer.job.stop();
        self.viewer.rest();
    }

    /// The job whose answer is awaited.
    pub(crate) fn task(&self) -> Option<&Task> {
        self.computer.job.task().or(self.viewer.job.task())
    }

    /// Gives the computer a job beyond its turns.
    pub(crate) fn ask(&mut self, task: Task) {
        self.computer.asked = Some(task);
    }

    #[cfg(feature = "app")]
    pub(crate) fn engine_fault(&self) -> Option<&crate::protocol::ClientError> {
        self.computer.fault.as_ref()
    }

    pub(super) fn is_computer_to_move(&self) -> bool {
        !self.table.is_human(self.table.turn())
            && !self.is_paused()
            && self.table.ending().is_none()
    }

    fn seats_move(&self) -> Option<Task> {
        let player = self.player(self.table.turn());
        match player.seat {
            Seat::Human => None,
            Seat::Computer(level) => Some(Task::Move(level)),
            Seat::External => Some(Task::External(player.name.clone())),
        }
    }
}

pub(in crate::play) fn level_or_stand_in(seat: Seat) -> Level {
    match seat {
        Seat::Computer(level) => level,
        Seat::Human | Seat::External => STAND_IN,
    }
}
