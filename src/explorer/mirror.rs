//! Moves that are mirror images of each other in a symmetric position.

use crate::game::{Move, Position, Symmetry};

/// The one that stands for `mv` and its mirror images. It is the one that books print: f5 in
/// Reversi, and the left column in Connect Four.
pub(crate) fn customary(position: &Position, mv: Move) -> Move {
    let images =
        Symmetry::keeping(*position).map(|symmetry| symmetry.of_move(position.variant(), mv));
    let preference = |image: &Move| match *image {
        Move::Place(square) => (square.column, square.row),
        Move::Drop(column) => (u8::MAX - column, 0),
        Move::Pass => (0, 0),
    };
    images.max_by_key(preference).unwrap_or(mv)
}

/// The legal moves, with one for each set of mirror images.
pub(crate) fn distinct_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| customary(position, mv) == mv);
    moves
}

/// Mirrors a `line` from `position` so that its first move `fits`, and says whether it can be.
pub(super) fn mirror_to_fit(
    position: Position,
    line: &mut [Move],
    fits: impl Fn(Move) -> bool,
) -> bool {
    let variant = position.variant();
    let fitting = Symmetry::keeping(position).find(|it| fits(it.of_move(variant, line[0])));
    let Some(symmetry) = fitting else { return false };
    for mv in line {
        *mv = symmetry.of_move(variant, *mv);
    }
    true
}
