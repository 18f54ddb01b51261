//! Counting move sequences.

use super::board::{Board, Squares};
use super::fastest::with_fastest_kernel;
use super::kernel::Kernel;
use super::rule::Rule;
use crate::game::{self, Position};

/// Like [`game::perft`], but fast for the boards that this engine plays.
pub(crate) fn perft(position: &Position, depth: u32) -> u64 {
    if Rule::of(position.variant()).is_none() {
        return game::perft(position, depth);
    }
    with_fastest_kernel!(kernel => count(kernel, Board::of(position), depth))
}

#[inline(always)]
fn count<K: Kernel>(kernel: K, board: Board, depth: u32) -> u64 {
    kernel.compiled(
        #[inline(always)]
        move || {
            let moves = kernel.moves(board);
            if depth == 0 || moves == 0 {
                let passes = depth > 0 && kernel.moves(board.passed()) != 0;
                return if passes { count(kernel, board.passed(), depth - 1) } else { 1 };
            }
            let mut leaves = 0;
            for square in Squares(moves) {
                let child = board.placed(kernel, square);
                // Without a move there is one leaf, whether it is a pass or the end.
                leaves += match depth {
                    2 => kernel.moves(child).count_ones().max(1).into(),
                    _ => count(kernel, child, depth - 1),
                };
            }
            leaves
        },
    )
}
