//! The rules of Reversi.

use super::ending::Outcome;
use super::grid::Grid;
use super::moves::Square;
use super::side::{BySide, Side};
use super::variant::Variant;
use super::word;

pub(crate) const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Of the four centre squares, the first side has the upper right and the lower left.
pub(crate) fn start(variant: Variant) -> BySide<Grid> {
    let high = variant.rows() / 2;
    let low = variant.rows() / 2 - 1;
    let at = |column, row| Grid::only(Square::new(column, row));
    BySide::new(at(high, low) | at(low, high), at(low, low) | at(high, high))
}

/// The squares of `board` where the owner of `own` may place a disc.
pub(crate) fn placements(own: Grid, enemy: Grid, board: Grid) -> Grid {
    if fits_a_word(board) {
        return Grid::of_word(word::placements(own.word(), enemy.word())) & board;
    }
    // Spelt out, so that each direction compiles to fixed shifts.
    let ends = run_ends::<-1, -1>(own, enemy)
        | run_ends::<0, -1>(own, enemy)
        | run_ends::<1, -1>(own, enemy)
        | run_ends::<-1, 0>(own, enemy)
        | run_ends::<1, 0>(own, enemy)
        | run_ends::<-1, 1>(own, enemy)
        | run_ends::<0, 1>(own, enemy)
        | run_ends::<1, 1>(own, enemy);
    ends & board & !(own | enemy)
}

#[inline(always)]
fn fits_a_word(board: Grid) -> bool {
    !board.contains(Square::new(8, 8))
}

/// The squares just past any stretch of enemy discs that begins beside an own disc.
#[inline(always)]
fn run_ends<const RIGHT: i8, const DOWN: i8>(own: Grid, enemy: Grid) -> Grid {
    let mut ends = Grid::EMPTY;
    let mut front = own.shifted((RIGHT, DOWN)) & enemy;
    while !front.is_empty() {
        let next = front.shifted((RIGHT, DOWN));
        ends = ends | next;
        front = next & enemy;
    }
    ends
}

/// The discs that turn over when the owner of `own` plays the empty `square` of `board`.
pub(crate) fn flips(own: Grid, enemy: Grid, board: Grid, square: Square) -> Grid {
    if fits_a_word(board) {
        let bit = 8 * square.row + square.column;
        return Grid::of_word(word::flips(own.word(), enemy.word(), bit));
    }
    let mut flipped = Grid::EMPTY;
    for (right, down) in DIRECTIONS {
        let mut end = square.step((right, down));
        while enemy.contains(end) {
            end = end.step((right, down));
        }
        if own.contains(end) {
            let mut disc = end.step((-right, -down));
            while disc != square {
                flipped.insert(disc);
                disc = disc.step((-right, -down));
            }
        }
    }
    flipped
}

pub(crate) fn outcome(variant: Variant, discs: BySide<Grid>) -> Option<Outcome> {
    let board = Grid::board(variant);
    if Side::BOTH.iter().any(|&side| !placements(discs[side], discs[!side], board).is_empty()) {
        return None;
    }
    let order = discs.first.count().cmp(&discs.second.count());
    Some(Outcome::by_points(if variant.is_reversed() { order.reverse() } else { order }))
}
