//! A search of limited depth, which ranks moves for the solver. It proves nothing.

use super::board::{Board, WIPEOUT};
use super::network::DISC;
use super::search::{Children, Search, take_first};
use crate::engine::reversi::standard::{Rules, Squares};
use crate::engine::search::Abort;

/// Beyond every estimate.
pub(super) const INFINITY: i32 = (WIPEOUT + 1) * DISC;
/// A search that is so much shallower ranks the moves.
const RANKING_REDUCTION: u32 = 5;
/// A move that seems so far outside the window is taken to stay there. Depth adds to the doubt.
const MARGIN: i32 = 5 * DISC / 2;
const MARGIN_A_MOVE: i32 = DISC / 2;

impl<R: Rules> Search<'_, R> {
    /// An estimate, or a bound on it if it lies outside the window.
    #[inline(always)]
    pub(super) fn look_ahead(
        &mut self,
        board: Board,
        moves: u64,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Abort> {
        self.nodes += 1;
        if depth == 0 && moves != 0 {
            return Ok(self.estimate(board, moves));
        }
        self.rules.compiled(
            #[inline(always)]
            move || self.best_estimate(board, moves, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn estimate(&self, board: Board, moves: u64) -> i32 {
        // No guess rivals taking every disc.
        const LIMIT: i32 = WIPEOUT * DISC - 1;
        let rules = self.rules;
        let network = self.knowledge.network;
        rules.compiled(
            #[inline(always)]
            move || network.estimate(rules, board, moves).clamp(-LIMIT, LIMIT),
        )
    }

    #[inline(always)]
    fn best_estimate(
        &mut self,
        board: Board,
        moves: u64,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Abort> {
        if moves == 0 {
            return Ok(match board.passed().moves(self.rules) {
                0 => board.final_score() * DISC,
                replies => -self.look_ahead(board.passed(), replies, depth, (-beta, -alpha))?,
            });
        }
        self.poll()?;
        let margin = if depth == 1 { 0 } else { MARGIN + depth as i32 * MARGIN_A_MOVE };
        let shallow = depth.saturating_sub(RANKING_REDUCTION);
        let mut children = Children::new();
        for square in Squares(moves) {
            let mut child = self.child(board, square);
            let window = (-beta - margin, margin - alpha);
            child.priority = -self.look_ahead(child.board, child.replies, shallow, window)?;
            if child.priority >= beta + margin {
                return Ok(child.priority - margin);
            }
            children.push(child);
        }
        let mut best = -INFINITY;
        while best < beta
            && let Some(child) = take_first(&mut children)
        {
            let floor = alpha.max(best);
            if depth == 1 || child.priority + margin <= floor {
                return Ok(best.max(child.priority + margin));
            }
            let window = (-beta, -floor);
            best = best.max(-self.look_ahead(child.board, child.replies, depth - 1, window)?);
        }
        Ok(best)
    }
}
