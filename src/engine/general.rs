//! The search that plays every game at every size, at full strength.

use std::time::{Duration, Instant};

use super::analysis::Analyse;
use super::choice::Choice;
use super::master::Master;
use super::report::{Analysis, Progress, Searched, Solution, SolveProgress, Watcher};
use super::root_search::{Budget, Resources};
use super::searchable::Boards;
use super::solving::Solve;
use super::stop::Stop;
use super::timing::Allowance;
use crate::game::{Level, Move, Position};

pub(super) struct General<'a, B> {
    pub(super) boards: B,
    pub(super) position: &'a Position,
    pub(super) resources: Resources<'a>,
    pub(super) stop: &'a Stop,
}

impl<B: Boards> General<'_, B> {
    pub(super) fn choose_by(
        &self,
        deadline: Option<Instant>,
        seed: u64,
        progress: Watcher<Progress>,
    ) -> Searched<Move> {
        let (level, resources, stop) = (Level::Master, Some(self.resources), self.stop);
        self.boards.run(self.position, Choice { level, seed, resources, deadline, stop, progress })
    }
}

impl<B: Boards> Master for General<'_, B> {
    fn choose(&self, time: Allowance, seed: u64, progress: Watcher<Progress>) -> Searched<Move> {
        self.choose_by(Instant::now().checked_add(time.usual()), seed, progress)
    }

    fn analyse(
        &self,
        time: Duration,
        depth: u32,
        progress: Watcher<Analysis>,
    ) -> Searched<Analysis> {
        let budget = Budget::time(time);
        let General { position, resources, stop, .. } = *self;
        self.boards.run(position, Analyse { resources, budget, last_depth: depth, stop, progress })
    }

    fn solve(&self, progress: Watcher<SolveProgress>) -> Searched<Solution> {
        let General { position, resources, stop, .. } = *self;
        self.boards.run(position, Solve { resources, stop, progress })
    }
}
