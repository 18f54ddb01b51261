//! Ranking moves by the work that their proofs will take.
//!
//! A proof needs one move of the prover and every reply to it. So this search follows the prover's
//! most promising move, and adds up the efforts of the replies. Efforts compare only at one depth.

use std::cmp::Reverse;

use super::board::{Board, NO_SQUARE, Squares};
use super::children::Children;
use super::kernel::Kernel;
use super::ranking::{Preferences, Ranking};
use super::search::{Halt, Search};
use super::table::Key;
use super::weights::DISC;

/// Beyond this lead over the target, so many sixteenths of a move's value are ignored.
const AMPLE_LEAD: i32 = 8 * DISC;
const SURPLUS_IGNORED: i32 = 5;
/// What each reply takes from a move's value, and what one in a corner takes on top.
const REPLY_COST: i32 = DISC * 15 / 8;
const CORNER_REPLY_COST: i32 = REPLY_COST / 4;
/// So much more promise halves the effort.
const HALVING_PROMISE: i32 = DISC * 32 / 9;
/// That of a position that the table has proven. It keeps each sum above zero.
const LEAST_EFFORT: f32 = 1e-9;

/// The moves that are ranked by their effort at the first depth. Each further one has half as
/// many, down to the fewest.
const MOST_CANDIDATES: usize = 6;
const FEWEST_CANDIDATES: usize = 3;
/// Further down, the prover chooses among so many of the moves that leave the fewest replies.
const LATER_CANDIDATES: u32 = 4;

/// Weighs how likely a move is to succeed against the size of the tree below it. `value` is the
/// move's, and `alpha` the target in discs.
#[inline(always)]
pub(super) fn promise(value: i32, replies: u64, corners: u64, alpha: i32) -> i32 {
    let lead = value - alpha * DISC;
    lead - (lead - AMPLE_LEAD).max(0) * SURPLUS_IGNORED / 16
        - replies.count_ones() as i32 * REPLY_COST
        - (replies & corners).count_ones() as i32 * CORNER_REPLY_COST
}

/// The bits of a float rise with its logarithm. That is close enough, and the same on all machines.
#[inline(always)]
fn effort_of(promise: i32) -> f32 {
    const DOUBLING: i32 = 1 << (f32::MANTISSA_DIGITS - 1);
    f32::from_bits(1f32.to_bits().wrapping_add_signed(-promise * (DOUBLING / HALVING_PROMISE)))
}

impl<K: Kernel> Search<'_, K> {
    /// Gives the highest priority to the move that seems to prove a score above `alpha` soonest,
    /// by what is left after `depth` replies.
    pub(super) fn rank_by_effort(
        &mut self,
        children: &mut Children,
        alpha: i32,
        depth: u32,
    ) -> Result<(), Halt> {
        for child in children.iter_mut() {
            child.priority = self.promise_of(child.board, child.moves, alpha);
        }
        for depth in 1..=depth {
            children.sort_by_key(|child| Reverse(child.priority));
            let candidates = (MOST_CANDIDATES >> (depth - 1)).max(FEWEST_CANDIDATES);
            let mut least = f32::INFINITY;
            for (index, child) in children.iter_mut().enumerate() {
                child.priority = if index < candidates {
                    let effort =
                        self.effort_of_all(child.board, child.moves, alpha, depth, least)?;
                    least = least.min(effort);
                    f32::INFINITY.to_bits().cast_signed() - effort.to_bits().cast_signed()
                } else {
                    -(index as i32)
                };
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn promise_of(&mut self, child: Board, replies: u64, alpha: i32) -> i32 {
        self.nodes += 1;
        promise(-self.quick_estimate(child, replies), replies, self.rule.corners, alpha)
    }

    /// With the prover's enemy to move. Once the sum passes `limit`, the replies that are left are
    /// taken to be like the others.
    fn effort_of_all(
        &mut self,
        board: Board,
        replies: u64,
        alpha: i32,
        depth: u32,
        limit: f32,
    ) -> Result<f32, Halt> {
        self.poll()?;
        self.kernel.compiled(
            #[inline(always)]
            || {
                if replies == 0 {
                    return Ok(self.effort_of_one(board.passed(), alpha, depth - 1, limit)? / 2.0);
                }
                let mut sum = 0.0;
                for (index, square) in Squares(replies).enumerate() {
                    let next = board.placed(self.kernel, square);
                    sum += self.effort_of_one(next, alpha, depth - 1, limit - sum)?;
                    if sum > limit {
                        return Ok(sum * replies.count_ones() as f32 / (index + 1) as f32);
                    }
                }
                Ok(sum)
            },
        )
    }

    /// With the prover to move.
    #[inline(always)]
    fn effort_of_one(
        &mut self,
        board: Board,
        alpha: i32,
        depth: u32,
        limit: f32,
    ) -> Result<f32, Halt> {
        let known = self.table.get(Key::of(board));
        let window = ((alpha - 1) * DISC, (alpha + 1) * DISC);
        let value = known.settles(self.draft(board.empties()), window.0, window.1);
        if value.is_some_and(|value| value > alpha * DISC) {
            return Ok(LEAST_EFFORT);
        }
        let (promise, child, replies) = self.most_promising(board, alpha);
        match depth {
            0 => Ok(effort_of(promise)),
            _ => self.effort_of_all(child, replies, alpha, depth, limit),
        }
    }

    /// The promise of that move, the position after it, and the replies there.
    #[inline(always)]
    fn most_promising(&mut self, board: Board, alpha: i32) -> (i32, Board, u64) {
        let moves = self.kernel.moves(board);
        if moves == 0 {
            let replies = self.kernel.moves(board.passed());
            return (self.promise_of(board.passed(), replies, alpha), board.passed(), replies);
        }
        let mut ranking = Ranking::EMPTY;
        let preferences = Preferences::new(self.rule, board, NO_SQUARE);
        self.kernel.rank_by_replies(board, moves, preferences, &mut ranking);
        let mut best = (i32::MIN, board, 0);
        for _ in 0..moves.count_ones().min(LATER_CANDIDATES) {
            let (square, flips, replies) = self.kernel.take_next(&mut ranking);
            let child = board.flipped(square, flips);
            let promise = self.promise_of(child, replies, alpha);
            if promise > best.0 {
                best = (promise, child, replies);
            }
        }
        best
    }
}
