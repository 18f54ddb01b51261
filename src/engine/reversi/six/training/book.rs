//! Solving the positions that the book must hold.

use crate::engine::cpu::with_best_cpu;
use crate::engine::memory::Memory;
use crate::engine::options::EngineOptions;
use crate::engine::report::Solution;
use crate::engine::reversi::six::book::{Book, LEAST_EMPTIES};
use crate::engine::reversi::six::network::Network;
use crate::engine::reversi::six::search::Knowledge;
use crate::engine::reversi::six::solver::Solver;
use crate::engine::stop::Stop;
use crate::engine::table::Table;

/// Yields the lines that a book lacks, the earliest positions first.
pub struct BookBuilder {
    book: Book,
    memory: Memory,
    threads: usize,
}

impl BookBuilder {
    /// Goes on from the lines in `text`. Fails with the number of one that cannot be read.
    pub fn new(text: &str, options: &EngineOptions) -> Result<BookBuilder, usize> {
        let memory = Memory::new(options.memory_mb.saturating_mul(1 << 20));
        Ok(BookBuilder { book: Book::read(text)?, memory, threads: options.threads.get() })
    }
}

impl Iterator for BookBuilder {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let book = &self.book;
        let reachable = book.reachable(LEAST_EMPTIES).into_iter();
        let board =
            reachable.filter(|&board| book.get(board).is_none()).max_by_key(|b| b.empties())?;
        // With one age for all, the costliest entries stay for the positions that follow.
        let table = Table::new(self.memory.words(), 0);
        let knowledge = Knowledge { network: Network::embedded(), book, table };
        let stop = Stop::new();
        let solution = with_best_cpu!(rules => Solver::new(rules, knowledge, self.threads, &stop).solve(board, &mut |_| {}));
        let Solution { score, best, .. } = solution.expect("nothing stops the search");
        let text = Book::line(board, best?, score);
        self.book.add(&text).expect("the book reads what it writes");
        Some(text)
    }
}
