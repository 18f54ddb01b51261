//! A guess at the final disc difference in Reversi.

use super::board::{Board, Node};
use super::squares::Squares;
use crate::engine::searchable::POINT;

#[derive(Clone, Copy)]
struct Weights {
    /// Having every move, for each square along the board's side.
    mobility: i32,
    frontier_disc: i32,
    stable_disc: i32,
    // These three are for the start of a game. They fade as the board fills.
    corner: i32,
    /// The square diagonally beside an empty corner.
    x_square: i32,
    /// An edge square beside an empty corner.
    c_square: i32,
    /// Any disc. It counts only in the last quarter of the game, and in full only at the end.
    disc: i32,
}

const MOST_DISCS: Weights = Weights {
    mobility: 2500,
    frontier_disc: -450,
    stable_disc: 900,
    corner: 9000,
    x_square: -7000,
    c_square: -2200,
    disc: 600,
};

/// Having a choice of moves still counts. Whatever keeps discs is a burden.
const FEWEST_DISCS: Weights = Weights {
    mobility: 2500,
    frontier_disc: -1000,
    stable_disc: -1200,
    corner: -6500,
    x_square: -400,
    c_square: -200,
    disc: -600,
};

pub(super) fn evaluate<S: Squares>(board: &Board<S>, node: &Node<S>) -> i32 {
    let weights = if board.disc_sign > 0 { MOST_DISCS } else { FEWEST_DISCS };
    let lead = |squares: S| (squares & node.own).len() - (squares & node.enemy).len();
    let empty = board.squares & !(node.own | node.enemy);
    let empty_count = node.empty_squares as i32;

    // One more move matters most to the side that has few.
    let own_moves = node.placements.len();
    let enemy_moves = board.enemy_placements(node).len();
    let mut value =
        weights.mobility * board.side * (own_moves - enemy_moves) / (own_moves + enemy_moves + 4);

    let [row, column, falling, rising] = empty.beside();
    value += weights.frontier_disc * lead(row | column | falling | rising);

    let [row, column, falling, rising] = (board.corners & empty).beside();
    let mut corners =
        weights.x_square * lead(falling | rising) + weights.c_square * lead(row | column);
    if board.corners & !empty != S::NONE {
        corners += weights.corner * lead(board.corners);
        value +=
            weights.stable_disc * (stable(board, node.own).len() - stable(board, node.enemy).len());
    }
    // A corner is worth more on a larger board.
    value += corners * (empty_count + board.area / 4) / board.area * board.side / 8;

    let lateness = board.area - 4 * empty_count;
    if lateness > 0 {
        value += weights.disc * lead(board.squares) * lateness / board.area;
    }

    // Even with the noise of full strength, no guess rivals taking every disc.
    let limit = (board.area - 2) * POINT;
    value.clamp(-limit, limit)
}

/// Discs that can never flip: on each axis, they have the rim or another such disc beside them.
fn stable<S: Squares>(board: &Board<S>, discs: S) -> S {
    let mut stable = discs & board.corners;
    while stable != S::NONE {
        let beside = stable.beside();
        let ends = &board.line_ends;
        let grown = (0..4).fold(discs, |held, axis| held & (beside[axis] | ends[axis]));
        if grown == stable {
            break;
        }
        stable = grown;
    }
    stable
}
