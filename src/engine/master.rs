//! Play at full strength.

use std::time::{Duration, Instant};

use super::analysis::Analyse;
use super::choice::Choice;
use super::report::{Analysis, Progress, Searched, Solution, SolveProgress, Watcher};
use super::root_search::Resources;
use super::searchable::Boards;
use super::solving::Solve;
use super::timing::Allowance;
use crate::game::{Level, Move, Position};

/// The strongest search for one unfinished position.
pub(super) trait Master {
    fn choose(&self, time: Allowance, seed: u64, progress: Watcher<Progress>) -> Searched<Move>;

    /// It ends when `time` is up, or with the first search that is at least `depth` moves deep.
    fn analyse(
        &self,
        time: Duration,
        depth: u32,
        progress: Watcher<Analysis>,
    ) -> Searched<Analysis>;

    /// Like [`Master::analyse`], but it may leave out the moves after the best.
    fn best_line(&self, time: Duration, depth: u32) -> Searched<Analysis> {
        self.analyse(time, depth, &mut |_| {})
    }

    fn solve(&self, progress: Watcher<SolveProgress>) -> Searched<Solution>;
}

/// The search that plays every game at every size.
pub(super) struct General<'a, B> {
    pub(super) boards: B,
    pub(super) position: &'a Position,
    pub(super) resources: Resources<'a>,
}

impl<B: Boards> General<'_, B> {
    pub(super) fn choose_by(
        &self,
        deadline: Option<Instant>,
        seed: u64,
        progress: Watcher<Progress>,
    ) -> Searched<Move> {
        let (level, resources, stop) = (Level::Master, Some(self.resources), self.resources.stop);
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
        let (resources, deadline) = (self.resources, Instant::now().checked_add(time));
        self.boards.run(self.position, Analyse { resources, deadline, last_depth: depth, progress })
    }

    fn solve(&self, progress: Watcher<SolveProgress>) -> Searched<Solution> {
        self.boards.run(self.position, Solve { resources: self.resources, progress })
    }
}
