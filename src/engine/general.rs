//! The search that plays every game at every size, at full strength.

use std::time::{Duration, Instant};

use super::analysis::Analyse;
use super::choice::Choice;
use super::master::Master;
use super::report::{Analysis, Progress, SearchError, Solution, SolveProgress};
use super::root_search::{Budget, Resources};
use super::searchable::Boards;
use super::solving::Solve;
use super::stop::Stop;
use super::timing::Allowance;
use crate::game::{Level, Move, Position};

pub(super) struct General<'a, B> {
    pub(super) boards: B,
    pub(super) resources: Resources<'a>,
    pub(super) stop: &'a Stop,
}

impl<B: Boards> General<'_, B> {
    pub(super) fn choose_by(
        &self,
        position: &Position,
        deadline: Option<Instant>,
        seed: u64,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<Move, SearchError> {
        let resources = Some(self.resources);
        let stop = self.stop;
        self.boards.run(
            position,
            Choice { level: Level::Master, seed, resources, deadline, stop, progress },
        )
    }
}

impl<B: Boards> Master for General<'_, B> {
    fn choose(
        &self,
        position: &Position,
        time: Allowance,
        seed: u64,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<Move, SearchError> {
        self.choose_by(position, Instant::now().checked_add(time.usual()), seed, progress)
    }

    fn analyse(
        &self,
        position: &Position,
        time: Duration,
        depth: u32,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, SearchError> {
        let budget = Budget::time(time);
        let General { resources, stop, .. } = *self;
        self.boards.run(position, Analyse { resources, budget, last_depth: depth, stop, progress })
    }

    fn solve(
        &self,
        position: &Position,
        progress: &mut dyn FnMut(&SolveProgress),
    ) -> Result<Solution, SearchError> {
        self.boards.run(position, Solve { resources: self.resources, stop: self.stop, progress })
    }
}
