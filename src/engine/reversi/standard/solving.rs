//! The exact score, however long it takes.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};

use super::board::Board;
use super::kernel::Kernel;
use super::root::{drafts, exact};
use super::root_move::RootMove;
use super::table::{Key, Table};
use super::team::Team;
use super::weights::DISC;
use crate::engine::report::{SearchError, Searched, Solution, SolveProgress, Watcher};
use crate::engine::solving::REPORT_INTERVAL;

/// With fewer empty squares, the answer comes before the first report is due.
const LEAST_REPORTED_EMPTIES: u32 = 20;

impl<K: Kernel> Team<'_, K> {
    pub(super) fn solve(
        &mut self,
        board: Board,
        progress: Watcher<SolveProgress>,
    ) -> Searched<Solution> {
        if board.empties() < LEAST_REPORTED_EMPTIES {
            return self.solve_quietly(board);
        }
        // The calling thread only reports, so that `progress` need not move to another.
        let table = self.leader.table;
        let shared = self.leader.shared;
        let wipeout = self.leader.rule.wipeout();
        let moves = self.root_moves(board);
        let (sender, answer) = mpsc::channel();
        let solution = std::thread::scope(|scope| {
            let team = &mut *self;
            let work = move || sender.send(team.solve_quietly(board));
            std::thread::Builder::new().spawn_scoped(scope, work).ok()?;
            let mut report = SolveProgress { nodes: 0, lower: -wipeout, upper: wipeout };
            loop {
                match answer.recv_timeout(REPORT_INTERVAL) {
                    Err(RecvTimeoutError::Timeout) => report.nodes = shared.nodes.load(Relaxed),
                    result => return result.ok(),
                }
                narrow(&mut report, table, &moves, wipeout);
                progress(&report);
            }
        });
        // The system had no thread to spare.
        solution.unwrap_or_else(|| self.solve_quietly(board))
    }

    fn solve_quietly(&mut self, board: Board) -> Searched<Solution> {
        let mut moves = self.root_moves(board);
        if moves.is_empty() {
            let score = self.leader.rule.final_score(board);
            return Ok(Solution { score, best: None, nodes: 0 });
        }
        for draft in drafts(board) {
            self.find_best(&mut moves, draft).map_err(|_| SearchError::Stopped)?;
        }
        let best = Some(moves[0].to_move());
        Ok(Solution { score: moves[0].value / DISC, best, nodes: self.nodes() })
    }
}

/// Takes in what the table has proven about the moves.
fn narrow(report: &mut SolveProgress, table: Table, moves: &[RootMove], wipeout: i32) {
    let mut upper = -wipeout;
    for root_move in moves {
        let entry = table.get(Key::of(root_move.board));
        if entry.draft != exact(root_move.board) {
            upper = wipeout;
            continue;
        }
        report.lower = report.lower.max(-entry.upper / DISC);
        upper = upper.max(-entry.lower / DISC);
    }
    report.upper = report.upper.min(upper);
}
