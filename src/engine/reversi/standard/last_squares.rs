//! The last few empty squares, with no list of moves and no table.
//!
//! Each function tells whether the final score is above `alpha`, by a bound on the right side.

use super::board::{Board, NO_SCORE, around};
use super::kernel::Kernel;
use super::last_two::{last_one, last_two};
use super::parity::{odd_quadrants, prefer, quadrant};
use super::rule::RULES;
use super::search::Search;

/// What is known of a position before its last move's flips are, so that nothing waits for those.
#[derive(Clone, Copy)]
pub(super) struct Gaps {
    empty: u64,
    /// The quadrants with an odd number of them.
    odd: u64,
}

impl Gaps {
    #[inline(always)]
    pub(super) fn of(board: Board) -> Gaps {
        Gaps { empty: board.empty(), odd: odd_quadrants(board.empty()) }
    }

    #[inline(always)]
    pub(super) fn without(self, square: u8) -> Gaps {
        Gaps { empty: self.empty ^ 1 << (square & 63), odd: self.odd ^ quadrant(square) }
    }
}

impl<K: Kernel> Search<'_, K> {
    /// For five empty squares or fewer. `alpha` is odd, as everywhere in the endgame.
    #[inline(always)]
    pub(super) fn last_squares<const RULE: usize>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
    ) -> i32 {
        match board.empties() {
            0 => RULES[RULE].final_score(board),
            1 => last_one::<RULE>(board, board.empty().trailing_zeros() as u8),
            2 => last_two::<RULE>(self.kernel, board, board.empty(), alpha),
            3 => self.by_parity::<RULE, 3>(board, moves, alpha, Gaps::of(board)),
            4 => self.by_parity::<RULE, 4>(board, moves, alpha, Gaps::of(board)),
            _ => self.last_five::<RULE>(board, moves, alpha, Gaps::of(board)),
        }
    }

    #[inline(always)]
    pub(super) fn last_five<const RULE: usize>(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        gaps: Gaps,
    ) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || self.by_parity::<RULE, 5>(board, moves, alpha, gaps),
        )
    }

    /// Goes by the quadrants' parity. `candidates` must hold every legal move. Trying a square
    /// answers sooner than finding all moves would.
    #[inline(always)]
    fn by_parity<const RULE: usize, const EMPTIES: u32>(
        &mut self,
        mut board: Board,
        mut candidates: u64,
        mut alpha: i32,
        gaps: Gaps,
    ) -> i32 {
        let rule = RULES[RULE];
        if EMPTIES > 3
            && let Some(ceiling) = rule.ceiling(board, alpha)
        {
            return ceiling;
        }
        let lonely = !around(gaps.empty);
        let mut sign = 1;
        loop {
            let mut best = NO_SCORE;
            while (candidates != 0) & (best < alpha) {
                let mut choice = prefer(candidates, rule.favoured(gaps.odd));
                if EMPTIES > 3 {
                    choice = prefer(prefer(choice, lonely), rule.corners);
                }
                let square = choice.trailing_zeros() as u8;
                candidates ^= 1 << square;
                let flips = self.kernel.flips(board, square);
                if flips != 0 {
                    self.nodes += u64::from(EMPTIES > 3);
                    let (child, gaps) = (board.flipped(square, flips), gaps.without(square));
                    best = best.max(-match EMPTIES {
                        5 => self.by_parity::<RULE, 4>(child, gaps.empty, -alpha, gaps),
                        4 => self.by_parity::<RULE, 3>(child, gaps.empty, -alpha, gaps),
                        _ => last_two::<RULE>(self.kernel, child, gaps.empty, -alpha),
                    });
                }
            }
            if best != NO_SCORE {
                return sign * best;
            }
            if sign < 0 {
                return -rule.final_score(board);
            }
            (board, candidates, alpha, sign) = (board.passed(), gaps.empty, -alpha, -1);
        }
    }
}
