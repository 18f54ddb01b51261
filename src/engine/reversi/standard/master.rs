//! The requests that the engine answers.

use std::sync::atomic::AtomicU64;
use std::time::{Duration, Instant};

use super::board::Board;
use super::book::Book;
use super::choice::book_move;
use super::evaluation::Evaluation;
use super::fastest::with_fastest_kernel;
use super::kernel::Kernel;
use super::search::{Search, Shared};
use super::table::Table;
use super::team::Team;
use crate::engine::master::Master;
use crate::engine::options::EngineOptions;
use crate::engine::report::{Analysis, Progress, SearchError, Solution, SolveProgress};
use crate::engine::stop::Stop;
use crate::engine::timing::Allowance;
use crate::game::{Move, Position};

/// What one request may use.
pub(in crate::engine) struct StandardMaster<'a> {
    table: Table<'a>,
    threads: usize,
    shared: Shared,
    book: Book<'static>,
}

impl<'a> StandardMaster<'a> {
    /// `words` must be zero, or as an earlier request left them. `age` should differ from that
    /// request's.
    pub(in crate::engine) fn new(
        words: &'a [AtomicU64],
        age: u8,
        options: &EngineOptions,
        stop: &Stop,
    ) -> StandardMaster<'a> {
        // Each thread has a small table of its own, and together they stay far below the large one.
        let threads = options.threads.get().min(2 + size_of_val(words) / (2 << 20));
        StandardMaster {
            table: Table::new(words, age),
            threads,
            shared: Shared::new(stop),
            book: if options.use_book { Book::EMBEDDED } else { Book::EMPTY },
        }
    }

    fn team<K: Kernel>(
        &self,
        kernel: K,
        evaluation: &'static Evaluation,
    ) -> Result<Team<'_, K>, SearchError> {
        self.shared.unless_stopped()?;
        Ok(Team::new(Search::new(kernel, evaluation, self.table, &self.shared), self.threads))
    }
}

impl Master for StandardMaster<'_> {
    fn choose(
        &self,
        position: &Position,
        time: Allowance,
        seed: u64,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<Move, SearchError> {
        let board = Board::of(position);
        if let Some(answer) = book_move(self.book, board, seed) {
            progress(&answer);
            return self.shared.unless_stopped().map(|()| answer.best);
        }
        let deadline = deadline(time.usual());
        with_fastest_kernel!(kernel => self.team(kernel, Evaluation::embedded())?.choose(board, deadline, seed, progress))
    }

    fn analyse(
        &self,
        position: &Position,
        time: Duration,
        depth: u32,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, SearchError> {
        let board = Board::of(position);
        let deadline = deadline(time);
        with_fastest_kernel!(kernel => self.team(kernel, Evaluation::embedded())?.analyse(board, self.book, deadline, depth, progress))
    }

    fn solve(
        &self,
        position: &Position,
        progress: &mut dyn FnMut(&SolveProgress),
    ) -> Result<Solution, SearchError> {
        // No score depends on the estimates here, and the quicker ones solve sooner.
        let evaluation = Evaluation::early();
        let board = Board::of(position);
        with_fastest_kernel!(kernel => self.team(kernel, evaluation)?.solve(board, progress))
    }
}

/// A little early, which leaves time to wind up. A time too long for the clock is no limit.
fn deadline(time: Duration) -> Option<Instant> {
    Instant::now().checked_add(time - (time / 32).min(Duration::from_millis(10)))
}
