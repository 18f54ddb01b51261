//! The winning squares of Connect Four.

use crate::game::connect4::discs_in_fours;
use crate::game::{Position, Side, Square};

const UP: (i8, i8) = (0, -1);

/// Whether `side` would make four on the empty `square`.
pub(super) fn wins_on(position: &Position, side: Side, square: Square) -> bool {
    let is_empty = position.variant().contains(square) && position.disc(square).is_none();
    if !is_empty || position.outcome().is_some() {
        return false;
    }
    let mut discs = position.discs(side);
    discs.insert(square);
    !discs_in_fours(discs).is_empty()
}

/// Whether they can be played yet or not.
pub(super) fn winning_squares(position: &Position, side: Side) -> Vec<Square> {
    let empty = position.variant().squares().filter(|&square| position.disc(square).is_none());
    empty.filter(|&square| wins_on(position, side, square)).collect()
}

/// The squares where `side` would make four if it were to move.
pub(in crate::coach) fn open_wins(position: &Position, side: Side) -> Vec<Square> {
    let playable = position.legal_moves().into_iter().filter_map(|mv| position.target(mv));
    playable.filter(|&square| wins_on(position, side, square)).collect()
}

/// The square above the empty `square`, if `side` would make four there.
pub(super) fn win_above(position: &Position, side: Side, square: Square) -> Option<Square> {
    Some(square.step(UP)).filter(|&above| wins_on(position, side, above))
}

/// Two winning squares of the side that has just moved, which cannot both be stopped: side by side,
/// or one and the square above it. `None` if the other side can make four first.
pub(super) fn pair(position: &Position) -> Option<[Square; 2]> {
    let attacker = !position.turn();
    let pair = match open_wins(position, attacker)[..] {
        [] => return None,
        [lower] => [lower, win_above(position, attacker, lower)?],
        [left, right, ..] => [left, right],
    };
    open_wins(position, !attacker).is_empty().then_some(pair)
}
