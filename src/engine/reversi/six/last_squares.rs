//! The last empty squares, with no table and no network.
//!
//! Each function tells whether the final score is above `alpha`, by a bound on the right side.

use std::hint::select_unpredictable;

use super::board::{Board, CORNERS, NO_SCORE};
use super::search::Search;
use super::stability;
use crate::engine::reversi::standard::{Rules, Squares, odd_quadrants};

/// The most empty squares that [`Search::near_end`] takes.
pub(super) const MOST_EMPTIES: u32 = 8;

/// What a move gains by an odd quadrant and by a corner, and loses by each reply.
const ODD_QUADRANT_BONUS: u32 = 2;
const CORNER_BONUS: u32 = 3;
const REPLY_COST: u32 = 4;
/// Keeps every priority above zero, which marks a move as taken.
const BASE_PRIORITY: u32 = 100;

impl<R: Rules> Search<'_, R> {
    #[inline(always)]
    pub(super) fn near_end(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        self.rules.compiled(
            #[inline(always)]
            move || {
                if moves == 0 {
                    return match board.passed().moves(self.rules) {
                        0 => board.final_score(),
                        replies => -self.near_end(board.passed(), replies, -alpha),
                    };
                }
                match board.empties() {
                    1 => self.last_one(board),
                    2 => self.last_two(board, alpha),
                    3 => self.by_parity::<3>(board, moves, alpha),
                    4 => self.by_parity::<4>(board, moves, alpha),
                    _ => match stability::ceiling(board, alpha) {
                        Some(ceiling) => ceiling,
                        None if board.empties() == 5 => self.by_parity::<5>(board, moves, alpha),
                        None => self.fastest_first(board, moves, alpha),
                    },
                }
            },
        )
    }

    /// Tries the move that leaves the fewest replies first.
    #[inline(always)]
    fn fastest_first(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        const SLOTS: usize = MOST_EMPTIES as usize;
        let odd = odd_quadrants(board.empty());
        let mut ranks = [0; SLOTS];
        let mut children = [(board, 0); SLOTS];
        for (slot, square) in Squares(moves).enumerate() {
            let child = self.child(board, square);
            let replies = child.replies.count_ones() + (child.replies & CORNERS).count_ones();
            let priority = BASE_PRIORITY
                + (odd >> square & 1) as u32 * ODD_QUADRANT_BONUS
                + (CORNERS >> square & 1) as u32 * CORNER_BONUS
                - replies * REPLY_COST;
            ranks[slot % SLOTS] = priority * MOST_EMPTIES + slot as u32;
            children[slot % SLOTS] = (child.board, child.replies);
        }
        let mut best = NO_SCORE;
        for _ in 0..moves.count_ones() {
            let first = ranks.into_iter().fold(0, u32::max);
            ranks = ranks.map(|rank| if rank == first { 0 } else { rank });
            let (child, replies) = children[first as usize % SLOTS];
            self.nodes += 1;
            best = best.max(-self.near_end(child, replies, -alpha));
            if best > alpha {
                break;
            }
        }
        best
    }

    /// Tries the quadrants with an odd number of empty squares first. There must be a move.
    #[inline(always)]
    fn by_parity<const EMPTIES: u32>(&mut self, board: Board, mut moves: u64, alpha: i32) -> i32 {
        let narrowed = |all: u64, some: u64| select_unpredictable(all & some == 0, all, all & some);
        let odd = odd_quadrants(board.empty());
        let mut best = NO_SCORE;
        while (best < alpha) & (moves != 0) {
            let square = narrowed(narrowed(moves, odd), CORNERS).trailing_zeros() as u8;
            moves ^= 1 << square;
            self.nodes += 1;
            let child = board.placed(self.rules, square);
            let score = match EMPTIES {
                3 => self.last_two(child, -alpha),
                _ => match child.moves(self.rules) {
                    0 => self.near_end(child, 0, -alpha),
                    replies if EMPTIES == 4 => self.by_parity::<3>(child, replies, -alpha),
                    replies => self.by_parity::<4>(child, replies, -alpha),
                },
            };
            best = best.max(-score);
        }
        best
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, alpha: i32) -> i32 {
        match self.either_square(board) {
            NO_SCORE => self.near_end(board, 0, alpha),
            score => score,
        }
    }

    /// The better of the last two squares. Both are tried, because no branch could be predicted.
    #[inline(always)]
    fn either_square(&mut self, board: Board) -> i32 {
        self.nodes += 1;
        let empty = board.empty();
        let mut best = NO_SCORE;
        for square in [empty.trailing_zeros() as u8, (empty | 1).ilog2() as u8] {
            let flips = board.flips(self.rules, square);
            let score = -self.last_one(board.flipped(square, flips));
            best = select_unpredictable(flips == 0, best, best.max(score));
        }
        best
    }

    #[inline(always)]
    fn last_one(&self, board: Board) -> i32 {
        let square = board.empty().trailing_zeros() as u8;
        let gain = |board: Board| 2 * board.flips(self.rules, square).count_ones() as i32 + 1;
        let own_gain = gain(board);
        let enemy_gain = gain(board.passed());
        // If nobody can play it, the square goes to the leader.
        let unplayed = select_unpredictable(enemy_gain > 1, -enemy_gain, board.lead().signum());
        board.lead() + select_unpredictable(own_gain > 1, own_gain, unplayed)
    }
}
