//! The rules of Connect Four.

use super::ending::Outcome;
use super::grid::Grid;
use super::moves::{SetupError, Square};
use super::side::{BySide, Side};
use super::variant::Variant;

const LINES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Where a disc dropped in `column` comes to rest, unless the column is full.
#[inline(always)]
pub(super) fn landing(variant: Variant, filled: Grid, column: u8) -> Option<Square> {
    (Grid::board(variant) & Grid::column(column) & !filled).last()
}

/// The top square of each column that has room, unless the game is over.
#[inline(always)]
pub(super) fn entries(variant: Variant, own: Grid, enemy: Grid) -> Grid {
    let top_row = (1 << variant.columns()) - 1;
    Grid([if has_four(enemy) { 0 } else { top_row & !(own | enemy).0[0] }, 0, 0, 0])
}

/// The last disc of each line of four along one direction.
#[inline(always)]
fn ends_of_fours(discs: Grid, (right, down): (i8, i8)) -> Grid {
    let pairs = discs & discs.shifted((right, down));
    pairs & pairs.shifted((2 * right, 2 * down))
}

#[inline(always)]
fn has_four(Grid([top, middle, bottom, _]): Grid) -> bool {
    // No board has more than 9 rows, and saying so saves a quarter of the work.
    let discs = Grid([top, middle, bottom, 0]);
    let [a, b, c, d] = LINES;
    let ends = ends_of_fours(discs, a) | ends_of_fours(discs, b) | ends_of_fours(discs, c);
    !(ends | ends_of_fours(discs, d)).is_empty()
}

/// Every disc that is part of four or more in a line.
pub(crate) fn discs_in_fours(discs: Grid) -> Grid {
    let mut found = Grid::EMPTY;
    for (right, down) in LINES {
        let mut ends = ends_of_fours(discs, (right, down));
        for _ in 0..4 {
            found = found | ends;
            ends = ends.shifted((-right, -down));
        }
    }
    found
}

/// Only the side that has just moved can have four.
pub(crate) fn outcome(variant: Variant, discs: BySide<Grid>, turn: Side) -> Option<Outcome> {
    if has_four(discs[!turn]) {
        return Some(Outcome::Win(!turn));
    }
    ((discs.first | discs.second) == Grid::board(variant)).then_some(Outcome::Draw)
}

/// The engines and the exact score rely on gravity and on strict turns.
pub(crate) fn validate(
    variant: Variant,
    discs: BySide<Grid>,
    turn: Side,
) -> Result<(), SetupError> {
    let filled = discs.first | discs.second;
    let holes = Grid::board(variant) & !filled;
    if let Some(square) = (filled & holes.shifted((0, -1))).squares().next() {
        return Err(SetupError::Floating(square));
    }
    let ahead = u32::from(turn == Side::Second);
    if discs.first.count() != discs.second.count() + ahead || has_four(discs[turn]) {
        return Err(SetupError::WrongTurn);
    }
    Ok(())
}
