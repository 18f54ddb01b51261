//! Requests to the engine, and its answers.

use std::time::{Duration, Instant};

use super::state::Session;
use crate::engine::Progress;
use crate::play::computer::Event;
use crate::play::jobs::{Answer, Request, Task};
use crate::play::table::Refusal;
use crate::play::viewer::{Step, Viewer};

/// The engine's work.
impl Session {
    /// Lets the computer play the next move of the live position, for either seat and while paused.
    pub fn play_one_move(&mut self) -> Result<(), Refusal> {
        self.table.check_open(self.record().current())?;
        self.browse(Step::Present);
        self.computer.ask_move(&self.table);
        Ok(())
    }

    /// The work that the computer should start now, if there is any that it has not been given.
    /// Its move comes no sooner than `pace`, and later after a pass unless `pace` is zero.
    pub fn request(&mut self, pace: Duration) -> Option<Request> {
        self.request_at(pace, Instant::now())
    }

    /// [`Session::request`], told the time. The game comes before the coach.
    pub fn request_at(&mut self, pace: Duration, now: Instant) -> Option<Request> {
        let request = self.computer.request(&self.table, pace, now);
        if self.computer.job.task().is_none() {
            return self.viewer.request(&self.table);
        }
        self.viewer.rest();
        self.viewer.follow(&self.table);
        request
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
        let revision = self.table.revision();
        let was_starting = matches!(self.task(), Some(Task::NewGame(_)));
        let event = self.computer.accept(&mut self.table, answer, now)?;
        self.follow_change_since(revision, now);
        if was_starting {
            self.viewer = Viewer::new(&self.table);
        }
        Some(event)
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
}
