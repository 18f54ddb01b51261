//! The last two empty squares.

use std::hint::select_unpredictable;

use super::board::{Board, NO_SCORE};
use super::kernel::Kernel;
use super::rule::RULES;
use crate::game::word::RAYS;

/// A bound on the final score, on the same side of the odd `alpha` as the score itself.
#[inline(always)]
pub(super) fn last_two<const RULE: usize>(
    kernel: impl Kernel,
    board: Board,
    empty: u64,
    alpha: i32,
) -> i32 {
    match best_of_two::<RULE>(kernel, board, empty, alpha) {
        NO_SCORE => match best_of_two::<RULE>(kernel, board.passed(), empty, -alpha) {
            NO_SCORE => RULES[RULE].final_score(board),
            score => -score,
        },
        score => score,
    }
}

/// Scoring a square that cannot be played costs less than a branch that is mispredicted.
#[inline(always)]
fn best_of_two<const RULE: usize>(
    kernel: impl Kernel,
    board: Board,
    empty: u64,
    alpha: i32,
) -> i32 {
    let first = empty.trailing_zeros() as u8;
    let second = (empty | 1).ilog2() as u8;
    let mut best = NO_SCORE;
    for (square, last) in [(first, second), (second, first)] {
        let flips = kernel.flips(board, square);
        let score = -last_one::<RULE>(board.flipped(square, flips), last);
        best = best.max(select_unpredictable(flips != 0, score, NO_SCORE));
        if best > alpha {
            break;
        }
    }
    best
}

const COLUMN: u64 = 0x0101_0101_0101_0101;

/// One of the two through a square.
#[derive(Clone, Copy)]
struct Diagonal {
    squares: u64,
    first_column: u8,
    /// Where the part of [`LAST_FLIPS`] for its length and the square's place in it starts.
    start: u16,
}

static DIAGONALS: [[Diagonal; 2]; 64] = {
    let mut diagonals = [[Diagonal { squares: 0, first_column: 0, start: 0 }; 2]; 64];
    let mut index = 0;
    while index < 64 * 2 {
        let (square, axis) = (index / 2, 2 + index % 2);
        let squares = RAYS[square].up[axis] | RAYS[square].down[axis] | 1 << square;
        let first_column = (squares.wrapping_mul(COLUMN) >> 56).trailing_zeros() as u8;
        let start = start(squares.count_ones(), square % 8 - first_column as usize) as u16;
        diagonals[square][index % 2] = Diagonal { squares, first_column, start };
        index += 1;
    }
    diagonals
};

/// By the length of a line that is otherwise full, the place of the move in it, and the mover's
/// discs: the flips if the mover plays there, and in the high byte the flips if the enemy does.
static LAST_FLIPS: [u16; 1 << 12] = {
    let mut counts = [0; _];
    let mut length = 1;
    while length <= 8 {
        let mut index = 0;
        while index < (length as usize) << length {
            let (place, own) = (index >> length, (index % (1 << length)) as u8);
            let enemy = !own & u8::MAX >> (8 - length);
            counts[start(length, 0) + index] =
                line_flips(place, own) | line_flips(place, enemy) << 8;
            index += 1;
        }
        length += 1;
    }
    counts
};

/// It follows the parts of all shorter lines.
const fn start(length: u32, place: usize) -> usize {
    ((length as usize + place) << length) + 2 - (2 << length)
}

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
    let square = usize::from(square & 63);
    let (row, column) = (square / 8, square % 8);
    let by_row = (own >> column & COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let mut flips = LAST_FLIPS[start(8, column) + usize::from((own >> (8 * row)) as u8)]
        + LAST_FLIPS[start(8, row) + by_row as usize];
    for line in &DIAGONALS[square] {
        let discs = (own & line.squares).wrapping_mul(COLUMN) >> 56 >> (line.first_column & 7);
        flips += LAST_FLIPS[(usize::from(line.start) + discs as usize) % LAST_FLIPS.len()];
    }
    ((flips & 0xff).into(), (flips >> 8).into())
}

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
