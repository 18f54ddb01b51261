//! A legal move of the position that was asked about.

use super::board::{Board, NO_SQUARE};
use super::table::Draft;
use crate::game::Move;

#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub(super) square: u8,
    pub(super) board: Board,
    /// For the side that plays it. It may be a mere bound, except for the best move.
    pub(super) value: i32,
    /// Counts for the move when it is compared with others, short of the end of the game.
    pub(super) bonus: i32,
}

impl RootMove {
    pub(super) fn new(parent: Board, square: u8, value: i32) -> RootMove {
        RootMove { square, board: parent.after(square), value, bonus: 0 }
    }

    pub(super) fn to_move(self) -> Move {
        self.board.to_move(self.square)
    }

    /// The draft of the search below the move, when its parent has `draft`.
    pub(super) fn below(&self, draft: Draft) -> Draft {
        Draft { depth: draft.depth - u8::from(self.square != NO_SQUARE), ..draft }
    }
}
