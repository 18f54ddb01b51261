//! Null-window search of the last dozen empty squares, with no network and no shared table.

use super::board::{Board, NO_SCORE, NO_SQUARE, WIPEOUT};
use super::kernel::Kernel;
use super::last_squares::Gaps;
use super::near_end_table::Slot;
use super::ranking::{Preferences, Ranking};
use super::rule::RULES;
use super::search::Search;
use super::table::Key;
use crate::engine::memory::prefetch;

impl<K: Kernel> Search<'_, K> {
    /// A bound on the final score, on the same side of the odd `alpha` as the score itself.
    #[inline(always)]
    pub(super) fn near_end<const RULE: usize>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
    ) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || self.visit_near::<RULE>(board, moves, alpha),
        )
    }

    /// Fastest first: the move that leaves the fewest replies.
    #[inline(always)]
    fn visit_near<const RULE: usize>(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        let empties = board.empties();
        if empties <= 5 {
            return self.last_squares::<RULE>(board, moves, alpha);
        }
        if moves == 0 {
            return match self.kernel.moves(board.passed()) {
                0 => RULES[RULE].final_score(board),
                replies => -self.near_end::<RULE>(board.passed(), replies, -alpha),
            };
        }
        let key = Key::of(board);
        prefetch(self.near_end.slot(key));
        if let Some(ceiling) = RULES[RULE].ceiling(board, alpha) {
            return ceiling;
        }
        let mut slot = *self.near_end.slot(key);
        if slot.check != key.check {
            slot = Slot {
                check: key.check,
                lower: -WIPEOUT as i8,
                upper: WIPEOUT as i8,
                best: NO_SQUARE,
            };
        } else if i32::from(slot.lower) > alpha {
            return slot.lower.into();
        } else if i32::from(slot.upper) < alpha {
            return slot.upper.into();
        }
        let gaps = Gaps::of(board);
        let mut best = NO_SCORE;
        let mut ranking = Ranking::EMPTY;
        let preferences = Preferences::new(RULES[RULE], board, slot.best);
        self.kernel.rank_by_replies(board, moves, preferences, &mut ranking);
        for _ in 0..moves.count_ones() {
            let (square, flips, replies) = self.kernel.take_next(&mut ranking);
            let child = board.flipped(square, flips);
            self.nodes += 1;
            best = best.max(-if empties == 6 {
                self.last_five::<RULE>(child, replies, -alpha, gaps.without(square))
            } else {
                self.near_end::<RULE>(child, replies, -alpha)
            });
            if best > alpha {
                *self.near_end.slot(key) = Slot { lower: best as i8, best: square, ..slot };
                return best;
            }
        }
        *self.near_end.slot(key) = Slot { upper: best as i8, ..slot };
        best
    }
}
