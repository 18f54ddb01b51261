//! The last few empty squares, with no list of moves and no table.
//!
//! Each function tells whether the final score is above `alpha`, by a bound on the right side.

use super::board::{Board, NO_SCORE, around};
use super::kernel::Kernel;
use super::last_three::{last_one, last_three, last_two};
use super::parity::{odd_quadrants, prefer, quadrant};
use super::rule::RULES;
use super::search::Search;

impl<K: Kernel> Search<'_, K> {
    /// For five empty squares or fewer. `alpha` is odd, as everywhere in the endgame.
    #[inline(always)]
    pub(super) fn last_squares<const RULE: usize>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
    ) -> i32 {
        let odd = odd_quadrants(board.empty());
        match board.empties() {
            0 => RULES[RULE].final_score(board),
            1 => last_one::<RULE>(board, board.empty().trailing_zeros() as u8),
            2 => last_two::<RULE>(self.kernel, board),
            3 => last_three::<RULE>(self.kernel, board, alpha),
            4 => self.last_four::<RULE>(board, alpha, odd),
            _ => self.last_five::<RULE>(board, moves, alpha, odd),
        }
    }

    #[inline(always)]
    pub(super) fn last_five<const RULE: usize>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        odd: u64,
    ) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || {
                if let Some(ceiling) = RULES[RULE].ceiling(board, alpha) {
                    return ceiling;
                }
                self.by_parity::<RULE, 5>(board, moves, alpha, odd)
            },
        )
    }

    #[inline(always)]
    fn last_four<const RULE: usize>(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        if let Some(ceiling) = RULES[RULE].ceiling(board, alpha) {
            return ceiling;
        }
        self.by_parity::<RULE, 4>(board, self.kernel.moves(board), alpha, odd)
    }

    /// Tries the moves in the `odd` quadrants first.
    #[inline(always)]
    fn by_parity<const RULE: usize, const EMPTIES: u32>(
        &mut self,
        mut board: Board,
        mut moves: u64,
        mut alpha: i32,
        odd: u64,
    ) -> i32 {
        let mut sign = 1;
        if moves == 0 {
            moves = self.kernel.moves(board.passed());
            if moves == 0 {
                return RULES[RULE].final_score(board);
            }
            board = board.passed();
            alpha = -alpha;
            sign = -1;
        }
        let mut best = NO_SCORE;
        let lonely = !around(board.empty());
        loop {
            let square = prefer(prefer(prefer(moves, odd), lonely), RULES[RULE].corners)
                .trailing_zeros() as u8;
            moves ^= 1 << square;
            self.nodes += 1;
            let child = board.placed(self.kernel, square);
            best = best.max(-match EMPTIES {
                5 => self.last_four::<RULE>(child, -alpha, odd ^ quadrant(square)),
                _ => last_three::<RULE>(self.kernel, child, -alpha),
            });
            if (best > alpha) | (moves == 0) {
                return sign * best;
            }
        }
    }
}
