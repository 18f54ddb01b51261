//! Play at full strength.

use std::time::Duration;

use super::report::{Analysis, Progress, SearchError, Solution, SolveProgress};
use super::timing::Allowance;
use crate::game::{Move, Position};

/// The strongest search for a game and size. It is given only unfinished positions of those.
pub(super) trait Master {
    fn choose(
        &self,
        position: &Position,
        time: Allowance,
        seed: u64,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<Move, SearchError>;

    /// It ends when `time` is up, or with the first search that is at least `depth` moves deep.
    fn analyse(
        &self,
        position: &Position,
        time: Duration,
        depth: u32,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, SearchError>;

    /// Like [`Master::analyse`], but it may leave out the moves after the best.
    fn best_line(
        &self,
        position: &Position,
        time: Duration,
        depth: u32,
    ) -> Result<Analysis, SearchError> {
        self.analyse(position, time, depth, &mut |_| {})
    }

    fn solve(
        &self,
        position: &Position,
        progress: &mut dyn FnMut(&SolveProgress),
    ) -> Result<Solution, SearchError>;
}
