//! The questions that a request puts to the search, on as many threads as it has.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::board::{Board, WIPEOUT, to_move};
use super::endgame::ranking_depth;
use super::lookahead::INFINITY;
use super::network::DISC;
use super::search::{Knowledge, Search};
use crate::engine::cpu::Portable;
use crate::engine::race::Race;
use crate::engine::report::{Solution, SolveProgress};
use crate::engine::reversi::standard::Rules;
use crate::engine::search::Abort;
use crate::engine::stop::Stop;
use crate::engine::timing::{Halt, is_ahead};

/// The first moves are ranked so much deeper than the others, for a good guess at their score.
const ROOT_EXTRA_DEPTH: u32 = 2;

/// A legal move of the position that was asked about.
#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub(super) square: u8,
    /// The position after it.
    pub(super) board: Board,
    /// For the side that plays it.
    pub(super) estimate: i32,
}

impl RootMove {
    /// The legal moves, not yet valued. A finished game has none.
    pub(super) fn all(board: Board) -> Vec<RootMove> {
        let unvalued = |(square, board)| RootMove { square, board, estimate: 0 };
        board.children(Portable).into_iter().map(unvalued).collect()
    }
}

/// The depth at which estimates are good enough to start solving.
pub(super) fn guessing_depth(board: Board) -> u32 {
    ranking_depth(board.empties()) + ROOT_EXTRA_DEPTH
}

pub(super) struct Solver<'a, R> {
    pub(super) deadline: Option<Instant>,
    watcher: Option<&'a mut dyn FnMut(&SolveProgress)>,
    rules: R,
    knowledge: Knowledge<'a>,
    threads: usize,
    stop: &'a Stop,
    nodes: AtomicU64,
    /// What the position that is being solved is proven to reach.
    lower: i32,
}

impl<'a, R: Rules> Solver<'a, R> {
    pub(super) fn new(rules: R, knowledge: Knowledge<'a>, threads: usize, stop: &'a Stop) -> Self {
        let nodes = AtomicU64::new(0);
        let lower = -WIPEOUT;
        Solver { deadline: None, watcher: None, rules, knowledge, threads, stop, nodes, lower }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Values the moves, `depth` deep with them, and sorts them. If it is cut short they stay as
    /// they were.
    pub(super) fn rank(&mut self, moves: &mut [RootMove], depth: u32) -> Result<(), Halt> {
        let mut ranked = moves.to_vec();
        for RootMove { board, estimate, .. } in &mut ranked {
            let replies = board.moves(self.rules);
            let window = (-INFINITY, INFINITY);
            *estimate =
                -self.ask(1, &|search| search.look_ahead(*board, replies, depth - 1, window))?;
        }
        ranked.sort_by_key(|root_move| Reverse(root_move.estimate));
        moves.copy_from_slice(&ranked);
        Ok(())
    }

    /// The book's score, and its move with those that are mirror images of it.
    pub(super) fn look_up(&self, board: Board) -> Option<(i32, Vec<RootMove>)> {
        let (score, next) = self.knowledge.book.get(board)?;
        let mut moves = RootMove::all(board);
        moves.retain(|root_move| root_move.board.canonical() == next);
        Some((score, moves))
    }

    /// The game must not be over. `watcher` is told often how far the search has come.
    pub(super) fn solve(
        mut self,
        board: Board,
        watcher: &'a mut dyn FnMut(&SolveProgress),
    ) -> Result<Solution, Halt> {
        self.watcher = Some(watcher);
        let (score, moves) = match self.look_up(board) {
            Some(known) => known,
            None => {
                let mut moves = RootMove::all(board);
                self.rank(&mut moves, guessing_depth(board))?;
                (self.best_to_front(&mut moves)?, moves)
            }
        };
        Ok(Solution { score, best: Some(to_move(moves[0].square)), nodes: self.nodes() })
    }

    /// The exact score of the best of some ranked moves. Even if it is cut short, a move that is
    /// proven to beat the first has taken its place.
    pub(super) fn best_to_front(&mut self, moves: &mut [RootMove]) -> Result<i32, Halt> {
        self.lower = -WIPEOUT;
        let mut best = self.score(moves[0], -WIPEOUT)?;
        for index in 1..moves.len() {
            self.lower = best;
            let challenger = moves[index];
            let is_mirror_image =
                |earlier: &RootMove| earlier.board.canonical() == challenger.board.canonical();
            if !moves[..index].iter().any(is_mirror_image) && self.reaches(challenger, best + 2)? {
                moves[..=index].rotate_right(1);
                best = self.score(challenger, best + 2)?;
            }
        }
        Ok(best)
    }

    /// The exact score of a move that is known to reach `lower`.
    pub(super) fn score(&mut self, root_move: RootMove, mut lower: i32) -> Result<i32, Halt> {
        let mut upper = WIPEOUT;
        let mut alpha = root_move.estimate.div_euclid(DISC) | 1;
        while lower < upper {
            alpha = alpha.clamp(lower + 1, upper - 1);
            match self.bound(root_move, alpha)? {
                bound if bound > alpha => lower = bound,
                bound => upper = bound,
            }
            self.lower = self.lower.max(lower);
        }
        Ok(lower)
    }

    /// Whether a move scores at least the even `target`.
    pub(super) fn reaches(&mut self, root_move: RootMove, target: i32) -> Result<bool, Halt> {
        Ok(target <= WIPEOUT && self.bound(root_move, target - 1)? >= target)
    }

    fn bound(&mut self, root_move: RootMove, alpha: i32) -> Result<i32, Halt> {
        let RootMove { board, estimate, .. } = root_move;
        let replies = board.moves(self.rules);
        Ok(-self.ask(self.threads, &|search| search.bound(board, replies, -alpha, -estimate))?)
    }

    fn ask(
        &mut self,
        threads: usize,
        question: &(dyn Fn(&mut Search<R>) -> Result<i32, Abort> + Sync),
    ) -> Result<i32, Halt> {
        let Solver { rules, knowledge, stop, deadline, lower, .. } = *self;
        let nodes = &self.nodes;
        let has_time = &|| is_ahead(deadline) && !stop.is_raised();
        let tick = &mut || {
            if let Some(watcher) = &mut self.watcher {
                watcher(&SolveProgress { nodes: nodes.load(Relaxed), lower, upper: WIPEOUT });
            }
        };
        let answer = Race { threads, stop, nodes, has_time, tick }.run(|_, team, poll| {
            let mut search = Search::new(rules, knowledge, team, poll);
            (question(&mut search).ok(), search.unpolled_nodes())
        });
        answer.ok_or(Halt::of(stop))
    }
}
