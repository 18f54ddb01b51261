//! The legal moves of the position that was asked about, and ever more thorough searches of them.

use super::board::Board;
use super::confidence::Confidence;
use super::kernel::Kernel;
use super::root_move::RootMove;
use super::search::Halt;
use super::table::{Draft, INFINITY};
use super::team::Team;
use super::weights::DISC;
use crate::engine::report::Score;

/// With this many empty squares or fewer, the exact search needs no preparation.
const TRIVIAL_EMPTIES: u32 = 12;
/// Midgame searches end so many moves short of the end, and at this share of the empty squares.
const MIDGAME_SHORTFALL: u32 = 10;
const MIDGAME_SIXTEENTHS: u32 = 10;
/// With fewer empty squares, a search at each confidence costs more than it saves the next.
const SELECTIVE_EMPTIES: [u32; 4] = [16, 23, 24, 28];
/// Half the width of the first window round the value of the search before.
const ASPIRATION: i32 = 2 * DISC;
/// From this depth on, the best lines are extended by this share of it.
const LEAST_EXTENDED_DEPTH: u32 = 7;
const EXTENSION_SIXTEENTHS: u32 = 10;

pub(super) fn score(value: i32, proven: bool) -> Score {
    if proven { Score::Exact(value / DISC) } else { Score::Estimate(value as f32 / DISC as f32) }
}

/// The draft whose results are proven.
pub(super) fn exact(board: Board) -> Draft {
    Draft { depth: board.empties() as u8, confidence: Confidence::CERTAIN }
}

/// How much deeper than the others the best lines are searched.
fn extension(draft: Draft) -> u32 {
    let depth = u32::from(draft.depth);
    if depth < LEAST_EXTENDED_DEPTH { 0 } else { depth * EXTENSION_SIXTEENTHS / 16 }
}

/// The searches that lead up to the exact one, each of which orders the moves for the next: ever
/// deeper ones, and then ones to the end with rising confidence.
pub(super) fn drafts(board: Board) -> impl Iterator<Item = Draft> {
    let empties = board.empties();
    let deepest = if empties <= TRIVIAL_EMPTIES {
        1
    } else {
        (empties - MIDGAME_SHORTFALL)
            .min(empties * MIDGAME_SIXTEENTHS / 16 + empties.saturating_sub(32))
    };
    let midgame = (1..=deepest)
        .filter(move |&depth| depth < empties)
        .map(|depth| Draft { depth: depth as u8, confidence: Confidence::MIDGAME });

    let selective = (0..Confidence::CERTAIN.0)
        .filter(move |&level| empties >= SELECTIVE_EMPTIES[usize::from(level)])
        .map(move |level| Draft { depth: empties as u8, confidence: Confidence(level) });
    midgame.chain(selective).chain([exact(board)])
}

impl<K: Kernel> Team<'_, K> {
    /// The legal moves, best first by their estimates.
    pub(super) fn root_moves(&self, board: Board) -> Vec<RootMove> {
        let estimate = |square| -self.leader.node(board.after(square)).estimate;
        let root_move = |square| RootMove::new(board, square, estimate(square));
        let mut moves: Vec<_> = board.legal().into_iter().map(root_move).collect();
        moves.sort_by_key(|root_move| -root_move.value);
        moves
    }

    /// Brings the best move to the front. If it is cut short, the best so far is there.
    pub(super) fn find_best(&mut self, moves: &mut [RootMove], draft: Draft) -> Result<(), Halt> {
        moves[0].value = self.move_value(&moves[0], draft)?;
        let to_the_end = u32::from(moves[0].below(draft).depth) >= moves[0].board.empties();
        for index in 1..moves.len() {
            let challenger = moves[index];
            let decided = moves[0].value.abs() >= (self.leader.rule.wipeout() - 4) * DISC;
            let handicap =
                if to_the_end || decided { 0 } else { moves[0].bonus - challenger.bonus };
            let to_beat = moves[0].value + handicap;
            let mut value = self.bounded(&challenger, draft, to_beat, to_beat + 1)?;
            // Short of the end, a closer look may take that back.
            if value > to_beat && !to_the_end {
                value = self.bounded(&challenger, draft, to_beat, INFINITY)?;
            }
            if value > to_beat {
                moves[index].value = value;
                moves[..=index].rotate_right(1);
                if to_the_end {
                    moves[0].value =
                        self.bounded(&moves[0], draft, to_beat, INFINITY)?.max(to_beat);
                }
            }
        }
        Ok(())
    }

    /// The value of one move. The search starts near the value that the move has.
    pub(super) fn move_value(&mut self, root_move: &RootMove, draft: Draft) -> Result<i32, Halt> {
        let mut root_move = *root_move;
        let mut width = ASPIRATION;
        if draft.depth < 4 || u32::from(draft.depth) > root_move.board.empties() {
            width = 2 * INFINITY;
        }
        loop {
            let alpha = (root_move.value - width).max(-INFINITY);
            let beta = (root_move.value + width).min(INFINITY);
            root_move.value = self.bounded(&root_move, draft, alpha, beta)?;
            if alpha < root_move.value && root_move.value < beta {
                return Ok(root_move.value);
            }
            width *= 2;
        }
    }

    /// The value of one move, or a bound outside the window.
    pub(super) fn bounded(
        &mut self,
        root_move: &RootMove,
        draft: Draft,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        self.leader.extension = extension(draft);
        let below = root_move.below(draft);
        let value = self.value(root_move.board, below, (-beta, -alpha), -root_move.value);
        self.leader.extension = 0;
        Ok(-value?)
    }
}
