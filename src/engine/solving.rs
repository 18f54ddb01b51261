//! The exact score of a position of any game, by the general search.

use std::time::{Duration, Instant};

use super::choice::{Contender, find_best};
use super::report::{SearchError, Solution, SolveProgress};
use super::root_search::{Resources, RootSearch};
use super::searchable::{POINT, Searchable, Task};

/// The time between two reports of a solver.
pub(super) const REPORT_INTERVAL: Duration = Duration::from_millis(200);

pub(super) struct Solve<'a> {
    pub(super) resources: Resources<'a>,
    pub(super) progress: &'a mut dyn FnMut(&SolveProgress),
}

impl Task for Solve<'_> {
    type Output = Result<Solution, SearchError>;

    fn run<G: Searchable>(self, game: &G, root: &G::Node) -> Self::Output {
        let (lowest, highest) = game.bounds(root);
        let lower = lowest / POINT;
        let upper = highest / POINT;
        let mut reported = Instant::now();
        let mut report = |nodes| {
            if reported.elapsed() >= REPORT_INTERVAL {
                reported = Instant::now();
                (self.progress)(&SolveProgress { nodes, lower, upper });
            }
        };
        let mut search = RootSearch::new(game, self.resources);
        search.watcher = Some(&mut report);
        let contender = |step| Contender { step, luck: 0 };
        let mut contenders = Vec::from_iter(game.legal_steps(root).into_iter().map(contender));
        // The shallow searches order the moves for the deep ones.
        let mut depth = 1;
        loop {
            let value = find_best(&mut search, root, &mut contenders, depth, 0)
                .map_err(|_| SearchError::Stopped)?;
            if value.proven {
                let best = Some(game.to_move(contenders[0].step));
                return Ok(Solution { score: value.units / POINT, best, nodes: search.nodes() });
            }
            depth = game.next_depth(root, depth);
        }
    }
}
