//! Discs that can never be flipped.

use super::board::{Board, SQUARES, WIPEOUT};
use crate::engine::reversi::standard::around;

/// The distance in bits between neighbours along each axis.
const STRIDES: [u32; 4] = [1, 7, 8, 9];

/// A score below `alpha` that the enemy's stable discs keep the side to move from passing.
#[inline(always)]
pub(super) fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    let needed = (WIPEOUT - alpha + 1) as u32 / 2;
    // Inner discs beside an empty square are seldom stable, and counting the others is cheap.
    let exposed = around(board.empty()) & !around(!SQUARES);
    if (board.enemy & !exposed).count_ones() <= needed {
        return None;
    }
    let stable = stable_enemies(board).count_ones();
    (stable >= needed).then_some(WIPEOUT - 2 * stable as i32)
}

/// A disc is stable if each of its four lines is full, or has the rim or a stable disc beside it.
#[inline(always)]
pub(super) fn stable_enemies(board: Board) -> u64 {
    let mut full = [0; 4];
    for (full, stride) in full.iter_mut().zip(STRIDES) {
        let mut open = board.empty();
        // The squares that have so many more of their line above them.
        let mut within = SQUARES & SQUARES >> stride;
        for distance in [stride, 2 * stride, 4 * stride] {
            open |= (open & within) << distance | (open >> distance) & within;
            within &= within >> distance;
        }
        *full = !open;
    }
    let mut stable = 0;
    loop {
        let firm = stable | !SQUARES;
        let mut grown = board.enemy;
        for (full, stride) in full.into_iter().zip(STRIDES) {
            grown &= full | firm << stride | firm >> stride;
        }
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}
