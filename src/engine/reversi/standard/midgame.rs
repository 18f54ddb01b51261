//! Principal-variation search to a fixed depth. A pass costs no depth.

use super::board::{NO_SQUARE, Squares, around};
use super::children::{Child, Children};
use super::confidence::Confidence;
use super::endgame::close_in;
use super::evaluation::Node;
use super::kernel::Kernel;
use super::parity::prefer;
use super::search::{Halt, Question, Search};
use super::table::{Draft, Entry, INFINITY, Key};
use super::weights::DISC;

/// Threads share out the moves of positions with at least this depth.
const SHARED_DEPTH: u32 = 5;
/// From this depth on, all but the first few ranked moves are tried two moves shallower first,
/// and dropped if they stay this far below the best.
const REDUCED_DEPTH: u32 = 3;
const UNREDUCED_MOVES: u32 = 2;
const REDUCTION_MARGIN: i32 = DISC;
/// What each reply takes from a move's priority.
const MIDGAME_REPLY_COST: i32 = DISC / 4;
/// Every three moves of depth beyond this add one to the search that ranks the moves.
const GLANCE_START: u32 = 5;
/// That search does not tell apart moves that are further than this below the best.
const RANKED_BELOW: i32 = 8 * DISC;
/// An extension that would stop within so many moves of the end goes to the end.
const SOLVED_BEYOND_THE_EXTENSION: u32 = 9;

impl<K: Kernel> Search<'_, K> {
    /// The value of a position, or a bound outside the window. `depth` must not reach the end.
    #[inline(always)]
    pub(super) fn midgame(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        if depth == 0 {
            let extends = self.extends(alpha, beta);
            return if extends { self.extend(node, alpha, beta) } else { Ok(node.estimate) };
        }
        self.kernel.compiled(
            #[inline(always)]
            move || self.visit(node, depth, alpha, beta),
        )
    }

    /// A search that only guides another one, so it need not be as sure as that.
    #[inline(always)]
    pub(super) fn glance(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        let confidence = self.confidence;
        self.confidence = confidence.min(Confidence(1));
        let extension = std::mem::take(&mut self.extension);
        let value = self.midgame(node, depth, alpha, beta);
        self.extension = extension;
        self.confidence = confidence;
        value
    }

    /// Only the lines that may be the best have a window with values inside it.
    #[inline(always)]
    fn extends(&self, alpha: i32, beta: i32) -> bool {
        beta > alpha + 1 && self.extension > 0
    }

    /// Looks beyond the end of such a line. It is the best partly because its estimate is too
    /// good, and few lines need the test.
    #[inline(never)]
    fn extend(&mut self, node: &Node, alpha: i32, beta: i32) -> Result<i32, Halt> {
        if node.board.empties() > self.extension + SOLVED_BEYOND_THE_EXTENSION {
            return self.glance(node, self.extension, alpha, beta);
        }
        let test = |threshold| self.endgame(node.board, node.moves, threshold);
        close_in((alpha, beta), node.estimate, test)
    }

    #[inline(always)]
    fn child_node(&mut self, node: &Node, square: u8) -> Node {
        self.nodes += 1;
        self.node(node.board.placed(self.kernel, square))
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, depth: u32, alpha: i32, beta: i32) -> Result<i32, Halt> {
        if node.moves == 0 {
            let passed = self.node(node.board.passed());
            let depth = if passed.moves == 0 { 0 } else { depth };
            return Ok(-self.midgame(&passed, depth, -beta, -alpha)?);
        }
        let may_predict = beta == alpha + 1 && alpha.abs() < (self.rule.wipeout() - 2) * DISC;
        if depth == 1 && !self.extends(alpha, beta) {
            if may_predict && let Some(above) = self.predict(node, depth, alpha)? {
                return Ok(if above { beta } else { alpha });
            }
            return Ok(self.best_estimate(node, beta));
        }
        self.poll()?;
        let question = Question { key: Key::of(node.board), draft: self.draft(depth), alpha, beta };
        let known = self.table.get(question.key);
        // The entry may come from a search that extended nothing.
        if !self.extends(alpha, beta)
            && let Some(value) = known.settles(question.draft, alpha, beta)
        {
            return Ok(value);
        }
        if may_predict && let Some(above) = self.predict(node, depth, alpha)? {
            return Ok(if above { beta } else { alpha });
        }
        let share = self.in_company && depth >= SHARED_DEPTH;
        if share {
            // For that reason too, no entry may overtake a line that is extended.
            let depth = if self.extends(alpha, beta) { u8::MAX } else { question.draft.depth };
            self.enter(Question { draft: Draft { depth, ..question.draft }, ..question });
        }
        // A prediction that failed may still have found a good move.
        let hint =
            if known.best == NO_SQUARE { self.table.get(question.key).best } else { known.best };
        let value = self.try_moves(node, question, hint, share);
        if share { self.leave(value) } else { value }
    }

    /// A search of depth 1, which tries corners first and their neighbours last.
    #[inline(always)]
    fn best_estimate(&mut self, node: &Node, beta: i32) -> i32 {
        let risky = around(self.rule.corners & node.board.empty());
        let mut left = node.moves;
        let mut best = -INFINITY;
        while left != 0 && best < beta {
            let choice = prefer(prefer(left, !risky), self.rule.corners);
            let square = choice.trailing_zeros() as u8;
            left ^= 1 << square;
            best = best.max(-self.child_node(node, square).estimate);
        }
        best
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        question: Question,
        hint: u8,
        share: bool,
    ) -> Result<i32, Halt> {
        let Question { key, draft, mut alpha, beta } = question;
        let depth = u32::from(draft.depth);
        let mut best = -INFINITY;
        let mut best_square = NO_SQUARE;
        let mut moves = node.moves;
        if hint != NO_SQUARE && moves >> hint & 1 != 0 {
            moves ^= 1 << hint;
            let child = self.child_node(node, hint);
            best = -self.midgame(&child, depth - 1, -beta, -alpha)?;
            best_square = hint;
            alpha = alpha.max(best);
        }
        if best < beta {
            let mut children = Children::new();
            let mut tried = 0;
            self.rank_midgame(node, moves, depth, alpha, &mut children)?;
            while let Some(child) = self.next_child(&mut children, share && best > -INFINITY) {
                let Child { board, moves, estimate, .. } = child;
                let next = Node { board, moves, estimate: estimate.into() };
                let scout_beta = if best == -INFINITY { beta } else { alpha + 1 };
                tried += 1;
                let is_unpromising =
                    depth >= REDUCED_DEPTH && best > -INFINITY && tried > UNREDUCED_MOVES;
                if is_unpromising && self.confidence < Confidence::CERTAIN {
                    let threshold = alpha - REDUCTION_MARGIN;
                    if -self.midgame(&next, depth - 3, -threshold - 1, -threshold)? <= threshold {
                        best = best.max(threshold);
                        continue;
                    }
                }
                let mut value = -self.midgame(&next, depth - 1, -scout_beta, -alpha)?;
                if value >= scout_beta && value < beta {
                    value = -self.midgame(&next, depth - 1, -beta, -alpha)?;
                }
                if value > best {
                    best = value;
                    best_square = child.square;
                    alpha = alpha.max(value);
                    if best >= beta {
                        break;
                    }
                }
            }
        }
        self.table.put(key, Entry::new(draft, question.alpha, beta, best, best_square));
        Ok(best)
    }

    #[inline(always)]
    fn rank_midgame(
        &mut self,
        node: &Node,
        moves: u64,
        depth: u32,
        alpha: i32,
        children: &mut Children,
    ) -> Result<(), Halt> {
        let glance_depth = depth.saturating_sub(GLANCE_START) / 3;
        for square in Squares(moves) {
            let child = self.child_node(node, square);
            if depth > 2 {
                self.table.prefetch(Key::of(child.board));
            }
            let value = -self.glance(&child, glance_depth, -INFINITY, RANKED_BELOW - alpha)?;
            let priority = value - child.moves.count_ones() as i32 * MIDGAME_REPLY_COST;
            let Node { board, moves, estimate, .. } = child;
            children.push(Child { board, moves, priority, estimate: estimate as i16, square });
        }
        Ok(())
    }
}
