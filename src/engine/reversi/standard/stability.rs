//! Discs that can never be flipped.

use std::hint::black_box;

use super::board::{Board, WIPEOUT, around};
use crate::game::word::{INNER_COLUMNS, STRIDES};

const FLANKS: u64 = !INNER_COLUMNS;
const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;
const LEFT: u64 = 0x0101_0101_0101_0101;

/// A score below `alpha` that the enemy's stable discs keep the side to move from passing.
#[inline(always)]
pub(super) fn ceiling(board: Board, walls: u64, alpha: i32) -> Option<i32> {
    let needed = (WIPEOUT - alpha + 1) / 2;
    // Discs beside an empty square are seldom stable, and counting the others is cheap.
    if ((board.enemy & !around(board.empty()) | walls).count_ones() as i32) < needed + 1 {
        return None;
    }
    let stable = stable_enemies(board, needed).count_ones() as i32;
    (stable >= needed).then_some(WIPEOUT - 2 * stable)
}

/// A disc is stable if each of its four lines is full, ends at it, or has a stable neighbour.
/// It may stop when it has found `enough`.
#[inline(always)]
pub(super) fn stable_enemies(board: Board, enough: i32) -> u64 {
    let empty = board.empty();
    let mut rows = empty | empty >> 4;
    rows |= rows >> 2;
    rows |= rows >> 1;
    let mut columns = empty | empty.rotate_left(32);
    columns |= columns.rotate_left(16);
    columns |= columns.rotate_left(8);
    let mut falling = empty;
    let mut rising = empty;
    for (steps, leftmost) in [(1, LEFT), (2, LEFT * 3), (4, LEFT * 15)] {
        let to_right = !leftmost;
        let to_left = !(leftmost << (8 - steps));
        falling |= (falling << (9 * steps) & to_right) | (falling >> (9 * steps) & to_left);
        rising |= (rising << (7 * steps) & to_left) | (rising >> (7 * steps) & to_right);
    }
    let safe = [
        !((rows & LEFT) * 0xff) | FLANKS,
        !columns | TOP_AND_BOTTOM,
        !falling | Board::RIM,
        !rising | Board::RIM,
    ];
    let mut stable = board.enemy & safe[0] & safe[1] & safe[2] & safe[3];
    loop {
        let before = stable;
        for _ in 0..2 {
            let along =
                |axis: usize| safe[axis] | stable << STRIDES[axis] | stable >> STRIDES[axis];
            // Left to itself, the compiler moves the four into a vector and back, which is slower.
            stable = black_box(board.enemy & along(0) & along(1)) & black_box(along(2) & along(3));
        }
        if (stable == before) | (stable.count_ones() as i32 >= enough) {
            return stable;
        }
    }
}
