//! Null-window search to the end of the game.
//!
//! Scores are in discs here. They are all even, so an odd `alpha` is a null window by itself.

use super::board::{Board, CORNERS, NO_SQUARE, Squares, WIPEOUT, around};
use super::children::{Child, Children};
use super::confidence::Confidence;
use super::kernel::Kernel;
use super::last_squares::{NO_SCORE, odd_quadrants, quadrant};
use super::near_end_table::Slot;
use super::search::{Halt, Question, Search};
use super::stability;
use super::table::{Entry, INFINITY, Key};
use super::weights::DISC;
use crate::engine::memory::prefetch;

/// Threads share out the moves of positions with at least this many empty squares.
const SHARED_EMPTIES: u32 = 13;
/// With no more empty squares than this, moves are ranked without the evaluation.
const NEAR_END_EMPTIES: u32 = 11;

/// What counts for a move there: being the table's move, the parity of its quadrant, and being a
/// corner or a square with no empty neighbour.
const REMEMBERED_BONUS: i32 = 1000;
const ODD_QUADRANT_BONUS: i32 = 8;
const CORNER_BONUS: i32 = 8;
const LONELY_BONUS: i32 = 4;
/// What counts against it: each empty square that it leaves beside our discs, and each reply. A
/// reply in a corner counts twice.
const FRONTIER_COST: i32 = 3;
const NEAR_END_REPLY_COST: i32 = 16;
/// Keeps every priority above zero, which marks a move as taken.
const BASE_PRIORITY: i32 = 1000;

/// The search that ranks moves has this share of the empty squares beyond so many as its depth.
const RANKING_SIXTEENTHS: u32 = 6;
const RANKING_EMPTIES: u32 = 13;
/// It is shallower where the estimate is this far below or above the target.
const HOPELESS_DISCS: i32 = 8;
const SAFE_DISCS: i32 = 10;
const LOPSIDED_DEPTH_SAVED: u32 = 2;
/// Its window, in discs from the target.
const RANKED_BELOW: i32 = 8;
const RANKED_ABOVE: i32 = 16;
/// Beyond this lead over the target, so many sixteenths of a move's value are ignored.
const AMPLE_LEAD: i32 = 4;
const SURPLUS_IGNORED: i32 = 6;
/// What each reply takes from a move's value, and what one in a corner takes on top.
const REPLY_COST: i32 = DISC * 9 / 4;
const CORNER_REPLY_COST: i32 = REPLY_COST / 4;

impl<K: Kernel> Search<'_, K> {
    /// A bound on the final score, on the same side of the odd `alpha` as the score itself.
    #[inline(always)]
    pub(super) fn endgame(&mut self, board: Board, moves: u64, alpha: i32) -> Result<i32, Halt> {
        if board.empties() <= NEAR_END_EMPTIES {
            return Ok(self.near_end(board, moves, alpha));
        }
        self.kernel.compiled(
            #[inline(always)]
            move || self.visit_far(board, moves, alpha),
        )
    }

    #[inline(always)]
    fn near_end(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            move || self.visit_near(board, moves, alpha),
        )
    }

    /// Fastest first: the move that leaves the fewest replies.
    #[inline(always)]
    fn visit_near(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        let empties = board.empties();
        if empties <= 5 {
            return self.last_squares(board, moves, alpha);
        }
        if moves == 0 {
            return match self.kernel.moves(board.passed()) {
                0 => board.final_score(),
                replies => -self.near_end(board.passed(), replies, -alpha),
            };
        }
        let key = Key::of(board);
        prefetch(self.near_end.slot(key));
        if let Some(ceiling) = stability::ceiling(board, alpha) {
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
        let odd = odd_quadrants(board.empty());
        // The keys hold the priority above the square, so that picking moves only small numbers.
        let mut keys = [0i32; 16];
        let mut children = [(0u64, 0u64); 16];
        let lonely = !around(board.empty());
        for (index, square) in Squares(moves).enumerate() {
            let flips = self.kernel.flips(board, square);
            let board = board.flipped(square, flips);
            let moves = self.kernel.moves(board);
            let priority = BASE_PRIORITY
                + i32::from(square == slot.best) * REMEMBERED_BONUS
                + (odd >> square & 1) as i32 * ODD_QUADRANT_BONUS
                + (CORNERS >> square & 1) as i32 * CORNER_BONUS
                + (lonely >> square & 1) as i32 * LONELY_BONUS
                - (around(board.enemy) & board.empty()).count_ones() as i32 * FRONTIER_COST
                - (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
                    * NEAR_END_REPLY_COST;
            keys[index & 15] = priority << 10 | i32::from(square) << 4 | index as i32;
            children[index & 15] = (flips, moves);
        }
        let mut best = NO_SCORE;
        for _ in 0..moves.count_ones() {
            let first = keys.into_iter().fold(0, i32::max);
            keys = keys.map(|key| if key == first { 0 } else { key });
            let square = (first >> 4 & 63) as u8;
            let (flips, replies) = children[first as usize & 15];
            let child = board.flipped(square, flips);
            self.nodes += 1;
            best = best.max(-if empties == 6 {
                self.last_five(child, replies, -alpha, odd ^ quadrant(square))
            } else {
                self.near_end(child, replies, -alpha)
            });
            if best > alpha {
                *self.near_end.slot(key) = Slot { lower: best as i8, best: square, ..slot };
                return best;
            }
        }
        *self.near_end.slot(key) = Slot { upper: best as i8, ..slot };
        best
    }

    #[inline(always)]
    fn visit_far(&mut self, board: Board, moves: u64, alpha: i32) -> Result<i32, Halt> {
        if moves == 0 {
            return match self.kernel.moves(board.passed()) {
                0 => Ok(board.final_score()),
                replies => Ok(-self.endgame(board.passed(), replies, -alpha)?),
            };
        }
        self.poll()?;
        if let Some(ceiling) = stability::ceiling(board, alpha) {
            return Ok(ceiling);
        }
        let empties = board.empties();
        let key = Key::of(board);
        let draft = self.draft(empties);
        let question = Question { key, draft, alpha: (alpha - 1) * DISC, beta: (alpha + 1) * DISC };
        let known = self.table.get(key);
        if let Some(value) = known.settles(draft, question.alpha, question.beta) {
            return Ok(value / DISC);
        }
        if self.confidence < Confidence::CERTAIN
            && alpha.abs() < WIPEOUT - 2
            && let Some(above) = self.predict(&self.node(board), empties, alpha * DISC)?
        {
            return Ok(if above { alpha + 1 } else { alpha - 1 });
        }
        let share = self.in_company && empties >= SHARED_EMPTIES;
        if share {
            self.enter(question);
        }
        let result = self.try_to_the_end(board, moves, question, known, share);
        let value = result.map(|(score, square)| {
            self.table
                .put(key, Entry::new(draft, question.alpha, question.beta, score * DISC, square));
            score * DISC
        });
        Ok(if share { self.leave(value) } else { value }? / DISC)
    }

    /// The best score, and the move that gave it.
    #[inline(always)]
    fn try_to_the_end(
        &mut self,
        board: Board,
        moves: u64,
        question: Question,
        known: Entry,
        share: bool,
    ) -> Result<(i32, u8), Halt> {
        let alpha = question.alpha / DISC + 1;
        let empties = board.empties();
        let mut best = (NO_SCORE, NO_SQUARE);
        let mut children = Children::new();
        let children_in_table = empties > NEAR_END_EMPTIES + 1;
        for square in Squares(moves) {
            let board = board.placed(self.kernel, square);
            if children_in_table {
                self.table.prefetch(Key::of(board));
            }
            let moves = self.kernel.moves(board);
            children.push(Child { board, moves, priority: 0, estimate: 0, square });
        }

        // A child that the table knows may settle the question, or needs no search.
        if children_in_table {
            let draft = self.draft(empties - 1);
            for index in (0..children.len()).rev() {
                let entry = self.table.get(Key::of(children[index].board));
                if let Some(value) = entry.settles(draft, -question.beta, -question.alpha) {
                    best = best.max((-value / DISC, children.swap_remove(index).square));
                }
            }
            if best.0 > alpha {
                return Ok(best);
            }
        }

        // The best move of a shallow search takes no account of what a proof costs.
        let mut eldest_done = false;
        if known.draft.depth == question.draft.depth
            && let Some(index) = children.iter().position(|child| child.square == known.best)
        {
            let child = children.swap_remove(index);
            self.nodes += 1;
            best = best.max((-self.endgame(child.board, child.moves, -alpha)?, child.square));
            if best.0 > alpha {
                return Ok(best);
            }
            eldest_done = true;
        }

        if children.len() > 1 {
            self.rank_endgame(board, alpha, &mut children)?;
        }
        while let Some(child) = self.next_child(&mut children, share && eldest_done) {
            self.nodes += 1;
            best = best.max((-self.endgame(child.board, child.moves, -alpha)?, child.square));
            if best.0 > alpha {
                break;
            }
            eldest_done = true;
        }
        Ok(best)
    }

    /// Weighs how likely a move is to succeed against the size of the tree below it.
    #[inline(always)]
    fn rank_endgame(
        &mut self,
        board: Board,
        alpha: i32,
        children: &mut Children,
    ) -> Result<(), Halt> {
        let mut depth = board.empties().saturating_sub(RANKING_EMPTIES) * RANKING_SIXTEENTHS / 16;
        // Most rankings are by estimates alone, where a better one saves less time than it takes.
        let is_quick = depth == 0;
        let estimate =
            if is_quick { self.quick_estimate(board) } else { self.node(board).estimate };
        // Where every move will fail, or most will do, their order matters little.
        let is_hopeless = estimate < (alpha - HOPELESS_DISCS) * DISC;
        if is_hopeless || estimate > (alpha + SAFE_DISCS) * DISC {
            depth = depth.saturating_sub(LOPSIDED_DEPTH_SAVED);
        }
        let floor = (alpha - RANKED_BELOW) * DISC;
        let cap = (alpha + RANKED_ABOVE) * DISC;
        for child in children {
            let value = if is_hopeless && depth == 0 {
                floor
            } else if is_quick {
                self.nodes += 1;
                -self.quick_estimate(child.board)
            } else {
                self.nodes += 1;
                let next = self.node(child.board);
                -self.glance(&next, depth, (-cap).max(-INFINITY), (-floor).min(INFINITY))?
            };
            let replies = child.moves.count_ones() as i32 * REPLY_COST
                + (child.moves & CORNERS).count_ones() as i32 * CORNER_REPLY_COST;
            let over = (value - (alpha + AMPLE_LEAD) * DISC).max(0);
            child.priority = value - over * SURPLUS_IGNORED / 16 - replies;
        }
        Ok(())
    }
}
