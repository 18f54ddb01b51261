//! The threads of one request, which answer one question at a time together.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::board::Board;
use super::endgame::close_in;
use super::kernel::Kernel;
use super::search::{Halt, Search};
use super::table::Draft;
use crate::engine::cpu::Portable;
use crate::engine::report::SearchError;

/// The least depth, and the fewest empty squares, at which starting a thread pays.
const LEAST_SHARED_DEPTH: u32 = 10;
const LEAST_SHARED_EMPTIES: u32 = 17;

pub(super) struct Team<'a, K> {
    pub(super) leader: Search<'a, K>,
    helpers: Vec<Search<'a, K>>,
}

impl<'a, K: Kernel> Team<'a, K> {
    pub(super) fn new(leader: Search<'a, K>, threads: usize) -> Team<'a, K> {
        let Search { kernel, evaluation, table, shared, solved, .. } = leader;
        let helper = |_| Search::new(kernel, evaluation, table, shared).knowing(solved);
        Team { helpers: (1..threads).map(helper).collect(), leader }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.leader.nodes + self.helpers.iter().map(|helper| helper.nodes).sum::<u64>()
    }

    pub(super) fn unless_stopped(&self) -> Result<(), SearchError> {
        self.leader.shared.unless_stopped()
    }

    pub(super) fn set_deadline(&mut self, deadline: Option<Instant>) {
        self.leader.deadline = deadline;
    }

    /// The value of a position, or a bound outside the window. A search to the end closes in on
    /// the score from `guess`.
    pub(super) fn value(
        &mut self,
        board: Board,
        draft: Draft,
        (alpha, beta): (i32, i32),
        guess: i32,
    ) -> Result<i32, Halt> {
        let depth = u32::from(draft.depth);
        self.leader.confidence = draft.confidence;
        self.leader.nodes += 1;
        if depth < board.empties() {
            let node = self.leader.node(board);
            let size = depth.checked_sub(LEAST_SHARED_DEPTH);
            return self.together(size, |search| search.midgame(&node, depth, alpha, beta));
        }
        let moves = Portable.moves(board);
        let size = board.empties().checked_sub(LEAST_SHARED_EMPTIES);
        close_in((alpha, beta), guess, |threshold| {
            self.together(size, |search| search.endgame(board, moves, threshold))
        })
    }

    /// Takes the first answer of any thread. Each step of `size` doubles the helpers that pay.
    fn together(
        &mut self,
        size: Option<u32>,
        work: impl Fn(&mut Search<'a, K>) -> Result<i32, Halt> + Sync,
    ) -> Result<i32, Halt> {
        let Team { leader, helpers, .. } = self;
        let count = size.map_or(0, |size| helpers.len().min(1 << size.min(16)));
        leader.in_company = count > 0;
        if count == 0 {
            return work(leader);
        }
        let shared = leader.shared;
        let race = |search: &mut Search<'a, K>| {
            let result = work(search);
            shared.answered.store(true, Relaxed);
            result
        };
        let result = std::thread::scope(|scope| {
            let mut running = Vec::new();
            for helper in &mut helpers[..count] {
                helper.confidence = leader.confidence;
                helper.extension = leader.extension;
                helper.deadline = leader.deadline;
                helper.in_company = true;
                // If the system has no thread to spare, the others do the work.
                running.extend(std::thread::Builder::new().spawn_scoped(scope, || race(helper)));
            }
            running.into_iter().fold(race(leader), |result, thread| {
                result.or(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        });
        shared.answered.store(false, Relaxed);
        result
    }
}
