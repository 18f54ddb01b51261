//! The requests that the engine answers on 6×6.

use std::time::{Duration, Instant};

use super::board::{Board, WIPEOUT, to_move};
use super::book::Book;
use super::network::{DISC, Network};
use super::search::Knowledge;
use super::solver::{RootMove, Solver, guessing_depth};
use crate::engine::analysis::Analyse;
use crate::engine::cpu::with_best_cpu;
use crate::engine::master::Master;
use crate::engine::report::{
    Analysis, MoveValue, Progress, Score, SearchError, Solution, SolveProgress,
};
use crate::engine::reversi::ReversiBoards;
use crate::engine::reversi::standard::Rules;
use crate::engine::root_search::{Budget, Resources};
use crate::engine::searchable::{Boards, mix};
use crate::engine::solving::REPORT_INTERVAL;
use crate::engine::stop::Stop;
use crate::engine::timing::{Allowance, Halt, wound_up};
use crate::game::{Move, Position};

/// However short the time, it sees the reply to its move.
const LEAST_DEPTH: u32 = 2;
/// Equal moves are looked for with no more empty squares than this, where that costs no time.
const VARIETY_EMPTIES: u32 = 20;
/// An analysis starts with the general search, by whose values a seed picks its random opening.
const GENERAL_DEPTH: u32 = 6;
/// The length of the line that goes with an estimate, and the depth that picks each of its moves.
const GUESSED_LINE: u32 = 6;

pub(in crate::engine) struct SixMaster<'a> {
    pub(in crate::engine) resources: Resources<'a>,
    pub(in crate::engine) use_book: bool,
    pub(in crate::engine) stop: &'a Stop,
}

impl SixMaster<'_> {
    fn solver<R: Rules>(&self, rules: R) -> Solver<'_, R> {
        let book = if self.use_book { Book::embedded() } else { Book::EMPTY };
        let knowledge =
            Knowledge { network: Network::embedded(), book, table: self.resources.table };
        Solver::new(rules, knowledge, self.resources.threads, self.stop)
    }

    /// A search that ran out of time has still left an answer.
    fn unless_stopped<T>(&self, _search: Result<(), Halt>, answer: T) -> Result<T, SearchError> {
        if self.stop.is_raised() { Err(SearchError::Stopped) } else { Ok(answer) }
    }
}

impl Master for SixMaster<'_> {
    fn choose(
        &self,
        position: &Position,
        time: Allowance,
        seed: u64,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<Move, SearchError> {
        let board = Board::of(position);
        let deadline = wound_up(time.usual());
        let mut moves = RootMove::all(board);
        let search = with_best_cpu!(rules => self.solver(rules).choose(board, &mut moves, deadline, seed, progress));
        self.unless_stopped(search, to_move(moves[0].square))
    }

    fn analyse(
        &self,
        position: &Position,
        time: Duration,
        depth: u32,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, SearchError> {
        let SixMaster { resources, stop, .. } = *self;
        let budget = Budget::time(time);
        let last_depth = depth.min(GENERAL_DEPTH);
        let glance = Analyse { resources, budget, last_depth, stop, progress };
        let mut analysis = ReversiBoards.run(position, glance)?;
        if depth <= GENERAL_DEPTH {
            return Ok(analysis);
        }
        let board = Board::of(position);
        let search = with_best_cpu!(rules => self.solver(rules).refine(board, &mut analysis, budget.deadline, depth, progress));
        self.unless_stopped(search, analysis)
    }

    fn solve(
        &self,
        position: &Position,
        progress: &mut dyn FnMut(&SolveProgress),
    ) -> Result<Solution, SearchError> {
        let mut reported = Instant::now();
        let mut report = |report: &SolveProgress| {
            if reported.elapsed() >= REPORT_INTERVAL {
                reported = Instant::now();
                progress(report);
            }
        };
        let board = Board::of(position);
        with_best_cpu!(rules => self.solver(rules).solve(board, &mut report))
            .or(Err(SearchError::Stopped))
    }
}

impl<R: Rules> Solver<'_, R> {
    /// Keeps the move to play at the front of `moves`.
    fn choose(
        &mut self,
        board: Board,
        moves: &mut Vec<RootMove>,
        deadline: Option<Instant>,
        seed: u64,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<(), Halt> {
        let luck = |root_move: &RootMove| mix(root_move.board.key(), seed);
        let mut report = |nodes, depth, best: RootMove, score| {
            progress(&Progress { depth, nodes, best: to_move(best.square), score });
        };
        // Any other move, even an equal one, would leave the book too early.
        if let Some((score, best)) = self.look_up(board) {
            *moves = best;
            moves.sort_by_key(luck);
            report(0, board.empties(), moves[0], Score::Exact(score));
            return Ok(());
        }
        for depth in depths(board, LEAST_DEPTH) {
            self.rank(moves, depth)?;
            report(self.nodes(), depth.min(board.empties()), moves[0], estimate(moves[0]));
            self.deadline = deadline;
            if moves.len() == 1 {
                return Ok(());
            }
        }
        let score = self.best_to_front(moves)?;
        if board.empties() <= VARIETY_EMPTIES {
            let mut shuffled = moves.clone();
            shuffled.sort_by_key(luck);
            let equal = shuffled.into_iter().find(|&other| self.reaches(other, score) == Ok(true));
            moves[0] = equal.unwrap_or(moves[0]);
        }
        report(self.nodes(), board.empties(), moves[0], Score::Exact(score));
        Ok(())
    }

    /// Replaces the estimates of `analysis` by deeper ones, and then by exact scores.
    fn refine(
        &mut self,
        board: Board,
        analysis: &mut Analysis,
        deadline: Option<Instant>,
        last_depth: u32,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<(), Halt> {
        self.deadline = deadline;
        let earlier_nodes = analysis.nodes;
        let (mut values, open): (Vec<_>, Vec<_>) = analysis
            .moves
            .iter()
            .cloned()
            .partition(|value| matches!(value.score, Score::Exact(_)));
        let mut moves = RootMove::all(board);
        moves.retain(|root_move| open.iter().any(|value| value.mv == to_move(root_move.square)));
        let mut publish = |values: Vec<MoveValue>, depth, nodes| {
            analysis.moves = values;
            analysis.moves.sort_by(|a, b| b.score.value().total_cmp(&a.score.value()));
            analysis.depth = depth;
            analysis.nodes = earlier_nodes + nodes;
            progress(analysis);
        };
        if moves.is_empty() {
            return Ok(());
        }

        let mut guesses = Vec::new();
        let mut finished_depth = GENERAL_DEPTH;
        for depth in depths(board, GENERAL_DEPTH + 1) {
            self.rank(&mut moves, depth)?;
            guesses =
                moves.iter().map(|&root_move| self.guess(root_move)).collect::<Result<_, _>>()?;
            finished_depth = depth.min(board.empties());
            publish([&values[..], &guesses].concat(), finished_depth, self.nodes());
            if finished_depth >= last_depth {
                return Ok(());
            }
        }
        for (index, &root_move) in moves.iter().enumerate() {
            values.push(self.prove(root_move)?);
            let guesses = &guesses[index + 1..];
            let depth = if guesses.is_empty() { board.empties() } else { finished_depth };
            publish([&values, guesses].concat(), depth, self.nodes());
        }
        Ok(())
    }

    /// A ranked move's estimate, with plausible play after it. The book may know better.
    fn guess(&mut self, root_move: RootMove) -> Result<MoveValue, Halt> {
        let mut line = Vec::new();
        let mut replies = RootMove::all(root_move.board);
        while !replies.is_empty() && line.len() < GUESSED_LINE as usize {
            self.rank(&mut replies, GUESSED_LINE - line.len() as u32)?;
            line.push(to_move(replies[0].square));
            replies = RootMove::all(replies[0].board);
        }
        let mv = to_move(root_move.square);
        Ok(match self.look_up(root_move.board) {
            Some((score, best)) => {
                MoveValue { mv, score: Score::Exact(-score), line: vec![to_move(best[0].square)] }
            }
            None => MoveValue { mv, score: estimate(root_move), line },
        })
    }

    /// A ranked move's exact score, with as much perfect play after it as there is time to find.
    fn prove(&mut self, root_move: RootMove) -> Result<MoveValue, Halt> {
        let score = self.score(root_move, -WIPEOUT)?;
        let mut line = Vec::new();
        let mut board = root_move.board;
        let mut target = -score;
        while let Ok(Some(reply)) = self.move_reaching(board, target) {
            line.push(to_move(reply.square));
            board = reply.board;
            target = -target;
        }
        Ok(MoveValue { mv: to_move(root_move.square), score: Score::Exact(score), line })
    }

    /// A move that keeps the position's exact `score`, unless the game is over.
    fn move_reaching(&mut self, board: Board, score: i32) -> Result<Option<RootMove>, Halt> {
        if let Some((_, best)) = self.look_up(board) {
            return Ok(Some(best[0]));
        }
        let mut moves = RootMove::all(board);
        self.rank(&mut moves, guessing_depth(board))?;
        for root_move in moves {
            if self.reaches(root_move, score)? {
                return Ok(Some(root_move));
            }
        }
        Ok(None)
    }
}

/// Rising depths from `least` on, until the estimates are good enough to start solving.
fn depths(board: Board, least: u32) -> impl Iterator<Item = u32> {
    let last = guessing_depth(board).max(least);
    (least..last).step_by(2).chain([last])
}

fn estimate(root_move: RootMove) -> Score {
    Score::Estimate(root_move.estimate as f32 / DISC as f32)
}
