//! Solving the positions that the book of 6×6 must hold.

use super::desk::Desk;
use crate::engine::options::EngineOptions;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::fastest::with_fastest_kernel;
use crate::engine::reversi::standard::rule::SIX;
use crate::engine::reversi::standard::six_book::SixBook;
use crate::engine::reversi::standard::team::Team;

/// The lines that a book lacks, the earliest positions first. Fails with the number of a line of
/// `text` that cannot be read.
pub fn six_book_lines(
    text: &str,
    options: EngineOptions,
) -> Result<impl Iterator<Item = String> + use<>, usize> {
    let mut book = SixBook::read(text)?;
    let desk = Desk::with_memory(options.memory_mb);
    Ok(std::iter::from_fn(move || {
        let open = book.reachable().into_iter().filter(|&board| book.score(board).is_none());
        let board = open.max_by_key(|board| board.empties())?;
        let (evaluation, threads) = (Evaluation::early(SIX), options.threads.get());
        let solution = with_fastest_kernel!(kernel => Team::new(desk.player(kernel, evaluation).leader.knowing(&book), threads).solve(board, &mut |_| {})).ok()?;
        let line = SixBook::line(board, solution.best?, solution.score);
        book.add(&line)?;
        Some(line)
    }))
}
