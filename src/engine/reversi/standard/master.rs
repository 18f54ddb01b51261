//! The requests that the engine answers.

use std::sync::atomic::AtomicU64;
use std::time::Duration;

use super::board::Board;
use super::book::Book;
use super::choice::{book_move, solved_move};
use super::evaluation::Evaluation;
use super::fastest::with_fastest_kernel;
use super::kernel::Kernel;
use super::rule::{Rule, SIX, USUAL};
use super::search::{Search, Shared};
use super::six_book::SixBook;
use super::table::Table;
use super::team::Team;
use super::weights::DISC;
use crate::engine::master::Master;
use crate::engine::options::EngineOptions;
use crate::engine::report::{Analysis, Progress, Searched, Solution, SolveProgress, Watcher};
use crate::engine::stop::Stop;
use crate::engine::timing::{Allowance, wound_up};
use crate::game::{Move, Position};

/// What one request may use.
pub(in crate::engine) struct StandardMaster<'a> {
    rule: usize,
    board: Board,
    table: Table<'a>,
    threads: usize,
    shared: Shared,
    book: Book<'static>,
    solved: &'static SixBook,
}

impl<'a> StandardMaster<'a> {
    /// `words` must be zero, or as an earlier request left them. `age` should differ from that
    /// request's.
    pub(in crate::engine) fn new(
        Rule { number: rule, .. }: Rule,
        position: &Position,
        words: &'a [AtomicU64],
        age: u8,
        options: &EngineOptions,
        stop: &Stop,
    ) -> StandardMaster<'a> {
        // Each thread has a small table of its own, and together they stay far below the large one.
        let threads = options.threads.get().min(2 + size_of_val(words) / (2 << 20));
        let has_book = |of_rule| options.use_book && rule == of_rule;
        StandardMaster {
            rule,
            board: Board::of(position),
            table: Table::new(words, age),
            threads,
            shared: Shared::new(stop),
            book: if has_book(USUAL) { Book::EMBEDDED } else { Book::EMPTY },
            solved: if has_book(SIX) { SixBook::embedded() } else { SixBook::EMPTY },
        }
    }

    fn team<K: Kernel>(
        &self,
        kernel: K,
        evaluation: &'static Evaluation,
        table: Table<'a>,
    ) -> Searched<Team<'_, K>> {
        self.shared.unless_stopped()?;
        let leader = Search::new(kernel, evaluation, table, &self.shared);
        Ok(Team::new(leader.knowing(self.solved), self.threads))
    }
}

impl Master for StandardMaster<'_> {
    fn choose(&self, time: Allowance, seed: u64, progress: Watcher<Progress>) -> Searched<Move> {
        let board = self.board;
        if let Some(answer) =
            book_move(self.book, board, seed).or(solved_move(self.solved, board, seed))
        {
            progress(&answer);
            return self.shared.unless_stopped().map(|()| answer.best);
        }
        let deadline = wound_up(time.usual());
        let evaluation = Evaluation::embedded(self.rule);
        with_fastest_kernel!(kernel => self.team(kernel, evaluation, self.table)?.choose(board, deadline, seed, progress))
    }

    fn analyse(
        &self,
        time: Duration,
        depth: u32,
        progress: Watcher<Analysis>,
    ) -> Searched<Analysis> {
        let board = self.board;
        let deadline = wound_up(time);
        let evaluation = Evaluation::embedded(self.rule);
        with_fastest_kernel!(kernel => self.team(kernel, evaluation, self.table)?.analyse(board, self.book, deadline, depth, progress))
    }

    fn best_line(&self, time: Duration, depth: u32) -> Searched<Analysis> {
        let board = self.board;
        if self.book.moves(board).is_some() || self.solved.score(board).is_some() {
            return self.analyse(time, depth, &mut |_| {});
        }
        let (evaluation, deadline) = (Evaluation::embedded(self.rule), wound_up(time));
        with_fastest_kernel!(kernel => self.team(kernel, evaluation, self.table)?.best_line(board, deadline, depth))
    }

    fn solve(&self, progress: Watcher<SolveProgress>) -> Searched<Solution> {
        let board = self.board;
        if let Some(best) = self.solved.best_moves(board).next() {
            return Ok(Solution { score: best.value / DISC, best: Some(best.to_move()), nodes: 0 });
        }
        // No score depends on the estimates here, and the quicker ones solve sooner.
        let evaluation = Evaluation::early(self.rule);
        with_fastest_kernel!(kernel => self.team(kernel, evaluation, self.table.fitted_to(board))?.solve(board, progress))
    }
}
