//! The exact result of one position, worked out in the background.

use super::jobs::{Answer, JobSlot, Reply, Request, Task};
use crate::engine::{Solution, SolveProgress};
use crate::game::{NodeId, Position, Record};

/// The search for the exact result of one position. Dropping it stops the search.
#[derive(Debug)]
pub struct Solving {
    /// What is being solved.
    pub position: Position,
    /// What is proven so far.
    pub progress: Option<SolveProgress>,
    /// The result, once the search has ended.
    pub solution: Option<Solution>,
    job: JobSlot,
}

impl Solving {
    /// Also returns the work to hand out.
    pub fn start(position: Position) -> (Solving, Request) {
        let mut job = JobSlot::default();
        let request =
            job.want(Some((Task::Solve, NodeId::START)), &Record::from_position(position));
        let request = request.expect("a new slot has no job yet");
        (Solving { position, progress: None, solution: None, job }, request)
    }

    /// Whether the result is still awaited.
    pub fn is_running(&self) -> bool {
        self.solution.is_none()
    }

    /// Takes in an answer. The error is why the search failed.
    pub fn accept(&mut self, answer: Answer) -> Result<(), String> {
        match self.job.take(answer) {
            Some((_, Reply::Bounded(progress))) => self.progress = Some(progress),
            Some((_, Reply::Solved(solution))) => self.solution = Some(solution),
            Some((_, Reply::Failed(reason))) => return Err(reason),
            _ => {}
        }
        Ok(())
    }
}
