//! A small network that ranks the moves on the standard board by how quickly each is likely to
//! prove a target. It only orders the search, so no score depends on it.
//!
//! The hidden layer is a sum of rows of weights, cut off at zero. A move's priority is the dot
//! product of that layer with the sum of a row for its cell and a row for its kind.

use super::children::kind;
use crate::engine::connect4::bits::{Bits, Lanes};
use crate::engine::connect4::board::Node;

pub(super) const HIDDEN: usize = 64;
pub(super) const COLUMNS: usize = 7;

const CELL_BITS: usize = 49;
const COLUMN_STATES: usize = 128;
const FARTHEST_TARGET: i32 = 10;

const OWN_THREATS: usize = COLUMNS * COLUMN_STATES;
const ENEMY_THREATS: usize = OWN_THREATS + 2 * CELL_BITS;
const EMPTY_CELLS: usize = ENEMY_THREATS + 2 * CELL_BITS;
const TARGETS: usize = EMPTY_CELLS + 43;
/// The rows from here on make priorities. Each role has its own: either side, out to win or not.
pub(super) const OUTPUTS: usize = TARGETS + 2 * (2 * FARTHEST_TARGET as usize + 1);
const ROWS_OF_A_ROLE: usize = CELL_BITS + kind::COUNT;
pub(super) const ROWS: usize = OUTPUTS + 4 * ROWS_OF_A_ROLE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; HIDDEN]);

pub(super) static WEIGHTS: [Row; ROWS] = {
    let bytes: &[u8; ROWS * HIDDEN] = include_bytes!("network.bin");
    let mut rows = [Row([0; HIDDEN]); ROWS];
    let mut index = 0;
    while index < bytes.len() {
        rows[index / HIDDEN].0[index % HIDDEN] = bytes[index] as i8 as i16;
        index += 1;
    }
    rows
};

/// Names each row of the hidden layer's sum.
#[inline(always)]
pub(super) fn inputs(node: &Node<u64>, target: i32, mut add: impl FnMut(usize)) {
    let side = node.empty_cells as usize % 2;
    for column in 0..COLUMNS {
        add(column * COLUMN_STATES + (node.key() >> (7 * column)) as usize % COLUMN_STATES);
    }
    add(EMPTY_CELLS + node.empty_cells as usize);
    let target = target.clamp(-FARTHEST_TARGET, FARTHEST_TARGET) + FARTHEST_TARGET;
    add(TARGETS + 2 * target as usize + side);
    for (first, mut threats) in
        [(OWN_THREATS, node.own_threats), (ENEMY_THREATS, node.enemy_threats)]
    {
        while threats.any() {
            add(first + 2 * threats.first_index() as usize + side);
            threats = threats.rest();
        }
    }
}

/// The two rows of a move.
#[inline(always)]
pub(super) fn outputs(node: &Node<u64>, target: i32, cell: u64, kind: u8) -> [usize; 2] {
    let role = node.empty_cells as usize % 2 * 2 + usize::from(target > 0);
    let first = OUTPUTS + role * ROWS_OF_A_ROLE;
    [first + cell.first_index() as usize, first + CELL_BITS + usize::from(kind) % kind::COUNT]
}
