//! Null-window search to the end of the game.
//!
//! Scores are in discs here. They are all even, so an odd `alpha` is a null window by itself.

use super::board::{Board, NO_SCORE, NO_SQUARE, Squares, WIPEOUT};
use super::children::{Child, Children};
use super::confidence::Confidence;
use super::effort::promise;
use super::kernel::Kernel;
use super::rule::with_constant;
use super::search::{Halt, Question, Search};
use super::table::{Entry, Key};
use super::weights::DISC;

/// Threads share out the moves of positions with at least this many empty squares.
const SHARED_EMPTIES: u32 = 13;

/// From so many empty squares on, moves are ranked by the effort of their proofs. That search goes
/// one reply deeper with each step, up to the deepest.
const EFFORT_EMPTIES: u32 = 16;
const EFFORT_STEP: u32 = 4;
const DEEPEST_EFFORT: u32 = 4;
/// Where the estimate is this far below the target, all moves are expected to fail.
const HOPELESS_DISCS: i32 = 8;

/// The score as a value, or a bound outside the window. `test` gives a bound on the score's side
/// of an odd number, and the first is near the value `guess`.
pub(super) fn close_in(
    (alpha, beta): (i32, i32),
    guess: i32,
    mut test: impl FnMut(i32) -> Result<i32, Halt>,
) -> Result<i32, Halt> {
    let mut lower = -WIPEOUT;
    let mut upper = WIPEOUT;
    let mut guess = guess / DISC;
    // The even scores just outside the window.
    let floor = 2 * alpha.div_euclid(2 * DISC);
    let cap = -2 * (-beta).div_euclid(2 * DISC);
    while lower < upper && lower < cap && upper > floor {
        let threshold = (guess | 1).clamp(lower.max(floor) + 1, upper.min(cap) - 1);
        guess = test(threshold)?;
        if guess > threshold { lower = guess } else { upper = guess }
    }
    Ok(DISC * if upper <= floor { upper } else { lower })
}

impl<K: Kernel> Search<'_, K> {
    /// A bound on the final score, on the same side of the odd `alpha` as the score itself.
    #[inline(always)]
    pub(super) fn endgame(&mut self, board: Board, moves: u64, alpha: i32) -> Result<i32, Halt> {
        if board.empties() <= self.rule.near_end {
            return Ok(
                with_constant!(self.rule, RULE => self.near_end::<RULE>(board, moves, alpha)),
            );
        }
        self.kernel.compiled(
            #[inline(always)]
            move || self.visit_far(board, moves, alpha),
        )
    }

    #[inline(always)]
    fn visit_far(&mut self, board: Board, moves: u64, alpha: i32) -> Result<i32, Halt> {
        if moves == 0 {
            return match self.kernel.moves(board.passed()) {
                0 => Ok(self.rule.final_score(board)),
                replies => Ok(-self.endgame(board.passed(), replies, -alpha)?),
            };
        }
        self.poll()?;
        if let Some(bound) = self.rule.ceiling(board, alpha).or_else(|| self.solved.score(board)) {
            return Ok(bound);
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
            && alpha.abs() < self.rule.wipeout() - 2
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
        let children_in_table = empties > self.rule.near_end + 1;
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
            self.rank_endgame(board, moves, alpha, &mut children)?;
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

    #[inline(always)]
    fn rank_endgame(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        children: &mut Children,
    ) -> Result<(), Halt> {
        // Where every move will fail, their order matters little.
        let is_hopeless = self.quick_estimate(board, moves) < (alpha - HOPELESS_DISCS) * DISC;
        let depth = ((board.empties() + EFFORT_STEP).saturating_sub(EFFORT_EMPTIES) / EFFORT_STEP)
            .min(DEEPEST_EFFORT)
            .saturating_sub(is_hopeless.into());
        if depth > 0 {
            return self.rank_by_effort(children, alpha, depth);
        }
        for child in children {
            self.nodes += u64::from(!is_hopeless);
            let value = if is_hopeless {
                alpha * DISC
            } else {
                -self.quick_estimate(child.board, child.moves)
            };
            child.priority = promise(value, child.moves, self.rule.corners, alpha);
        }
        Ok(())
    }
}
