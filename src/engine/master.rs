//! Play at full strength.

use std::time::Duration;

use super::report::{Analysis, Progress, Searched, Solution, SolveProgress, Watcher};
use super::timing::Allowance;
use crate::game::Move;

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
