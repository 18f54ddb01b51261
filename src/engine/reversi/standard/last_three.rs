//! The last three empty squares.

use std::hint::select_unpredictable;

use super::board::{Board, NO_SCORE};
use super::kernel::Kernel;
use super::parity::{odd_quadrants, prefer};
use super::rule::RULES;
use crate::game::word::RAYS;

/// A bound on the final score, on the same side of the odd `alpha` as the score itself.
#[inline(always)]
pub(super) fn last_three<const RULE: usize>(
    kernel: impl Kernel,
    mut board: Board,
    mut alpha: i32,
) -> i32 {
    let mut moves = kernel.moves(board);
    let mut sign = 1;
    if moves == 0 {
        moves = kernel.moves(board.passed());
        if moves == 0 {
            return RULES[RULE].final_score(board);
        }
        (board, alpha, sign) = (board.passed(), -alpha, -1);
    }
    let odd = odd_quadrants(board.empty());
    let mut best = NO_SCORE;
    loop {
        let square = prefer(moves, odd).trailing_zeros() as u8;
        moves ^= 1 << square;
        best = best.max(-last_two::<RULE>(kernel, board.placed(kernel, square)));
        if (best > alpha) | (moves == 0) {
            return sign * best;
        }
    }
}

#[inline(always)]
pub(super) fn last_two<const RULE: usize>(kernel: impl Kernel, board: Board) -> i32 {
    match best_of_two::<RULE>(kernel, board) {
        NO_SCORE => match best_of_two::<RULE>(kernel, board.passed()) {
            NO_SCORE => RULES[RULE].final_score(board),
            score => -score,
        },
        score => score,
    }
}

/// Trying both squares costs less than a branch that is mispredicted.
#[inline(always)]
fn best_of_two<const RULE: usize>(kernel: impl Kernel, board: Board) -> i32 {
    let empty = board.empty();
    let first = empty.trailing_zeros() as u8;
    let second = (empty | 1).ilog2() as u8;
    let mut best = NO_SCORE;
    for (square, last) in [(first, second), (second, first)] {
        let flips = kernel.flips(board, square);
        let score = -last_one::<RULE>(board.flipped(square, flips), last);
        best = best.max(select_unpredictable(flips != 0, score, NO_SCORE));
    }
    best
}

/// By the place of the move in a line that is otherwise full, and the mover's discs in it: the
/// flips if the mover plays there, and in the high byte the flips if the enemy does.
static LAST_FLIPS: [[u16; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let place = index / 256;
        let own = index % 256;
        counts[place][own] = line_flips(place, own as u8) | line_flips(place, !own as u8) << 8;
        index += 1;
    }
    counts
};

const fn line_flips(place: usize, own: u8) -> u16 {
    let above = own >> place >> 1;
    let below = own << (7 - place) << 1;
    let up = if above == 0 { 0 } else { above.trailing_zeros() };
    let down = if below == 0 { 0 } else { below.leading_zeros() };
    (up + down) as u16
}

/// How many discs a move to the only empty square flips, for the side to move and for the enemy.
#[inline(always)]
fn last_flips(own: u64, square: u8) -> (i32, i32) {
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    let row = usize::from(square >> 3 & 7);
    let column = usize::from(square & 7);
    let by_row = (own >> column & COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let straight = LAST_FLIPS[column][usize::from((own >> (8 * row)) as u8)]
        + LAST_FLIPS[row][by_row as usize];
    let mut own_flips = straight & 0xff;
    let mut enemy_flips = straight >> 8;
    // A diagonal can be shorter than eight, so each side needs a look-up of its own.
    for line in DIAGONALS[usize::from(square & 63)] {
        let flips = |discs: u64| {
            LAST_FLIPS[column][((discs & line).wrapping_mul(COLUMN) >> 56) as usize] & 0xff
        };
        own_flips += flips(own);
        enemy_flips += flips(!own);
    }
    (own_flips.into(), enemy_flips.into())
}

static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut square = 0;
    while square < 64 {
        let rays = &RAYS[square];
        diagonals[square] = [rays.up[2] | rays.down[2], rays.up[3] | rays.down[3]];
        square += 1;
    }
    diagonals
};

/// The exact score with one empty square. It has no branch, as none could be predicted.
#[inline(always)]
pub(super) fn last_one<const RULE: usize>(board: Board, square: u8) -> i32 {
    let rule = RULES[RULE];
    let lead = 2 * (board.own & !rule.walls).count_ones() as i32 + 1 - rule.wipeout();
    // Without walls, the two are one call.
    let (own_flips, _) = last_flips(board.own & !rule.walls, square);
    let (_, enemy_flips) = last_flips(board.own, square);
    let enemy_takes_it = (enemy_flips != 0) | (lead < 0);
    let after_a_pass = select_unpredictable(enemy_takes_it, lead - 1 - 2 * enemy_flips, lead + 1);
    rule.sign * select_unpredictable(own_flips != 0, lead + 1 + 2 * own_flips, after_a_pass)
}
