//! The quadrants' parity, by which the last moves are ordered.

use std::hint::select_unpredictable;

use super::board::QUADRANTS;

/// The quadrants with an odd number of empty squares. Who moves there first may also move last.
#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empty & quadrant).count_ones() & 1);
    }
    odd
}

#[inline(always)]
pub(super) fn quadrant(square: u8) -> u64 {
    QUADRANTS[0] << (square & 0o44)
}

/// The `wanted` moves, or all if none is.
#[inline(always)]
pub(super) fn prefer(moves: u64, wanted: u64) -> u64 {
    select_unpredictable(moves & wanted != 0, moves & wanted, moves)
}
