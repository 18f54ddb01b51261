//! A guess at the final score. The solver only orders its moves by it.
//!
//! Each place of a pattern looks up a row of weights, as do both sides' mobility and the stage of
//! the game. Their sum is the hidden layer, and each stage has its own output layer.

use super::board::{Board, SIDE, image};
use crate::engine::reversi::standard::Rules;

/// One disc, in the units of an estimate.
pub(super) const DISC: i32 = 64;
pub(super) const UNITS: usize = 16;
/// One for each number of empty squares.
pub(super) const STAGES: usize = 33;
/// The output layer's sum is an estimate times this.
pub(super) const OUTPUT_DIVISOR: i32 = 128;

const FOUR_TURNS: &[u8] = &[0, 1, 6, 7];
/// The squares of each pattern, and the symmetries that give its places.
const PATTERNS: [(u64, &[u8]); 8] = [
    (0x0000_0000_0e0e_0e00, FOUR_TURNS), // a corner's nine squares
    (0x0000_0000_0024_7e00, FOUR_TURNS), // an edge and its X-squares
    (0x0000_0000_003c_3c00, FOUR_TURNS), // the middle of the two outer rows
    (0x0000_0000_007e_0000, FOUR_TURNS), // the second row
    (0x0000_0000_7e00_0000, FOUR_TURNS), // the third row
    (0x0040_2010_0804_0200, &[0, 2]),    // diagonals of six, five and four
    (0x0000_4020_1008_0400, FOUR_TURNS),
    (0x0000_0040_2010_0800, FOUR_TURNS),
];
const PLACES: usize = 30;
/// The places, then both mobilities.
pub(super) const INPUTS: usize = PLACES + 2;
const MOBILITIES: usize = 16;

/// How the discs on a board number the rows of weights.
struct Layout {
    /// For each row of the board and each set of discs in it, what they add to each input.
    digits: [[[u16; INPUTS]; 1 << SIDE]; SIDE as usize],
    /// The first row of weights for each input.
    starts: [u16; INPUTS],
    rows: usize,
}

static LAYOUT: Layout = layout();
/// A row for each stage follows those of the inputs.
pub(super) const STAGE_ROWS: usize = layout().rows;
pub(super) const ROWS: usize = STAGE_ROWS + STAGES;

const fn layout() -> Layout {
    let mut layout =
        Layout { digits: [[[0; INPUTS]; 1 << SIDE]; SIDE as usize], starts: [0; INPUTS], rows: 0 };
    let mut input = 0;
    let mut pattern = 0;
    while pattern < PATTERNS.len() {
        let (squares, symmetries) = PATTERNS[pattern];
        let mut place = 0;
        while place < symmetries.len() {
            layout.add_place(input, squares, symmetries[place]);
            input += 1;
            place += 1;
        }
        layout.rows += 3usize.pow(squares.count_ones());
        pattern += 1;
    }
    while input < INPUTS {
        layout.starts[input] = layout.rows as u16;
        layout.rows += MOBILITIES;
        input += 1;
    }
    layout
}

impl Layout {
    const fn add_place(&mut self, input: usize, mut squares: u64, symmetry: u8) {
        self.starts[input] = self.rows as u16;
        let mut digit = 1;
        while squares != 0 {
            let square = image(1 << squares.trailing_zeros(), symmetry).trailing_zeros() as usize;
            let mut discs = 0;
            while discs < 1 << SIDE {
                let has_disc = discs >> (square % 8 - 1) & 1;
                self.digits[square / 8 - 1][discs][input] += digit * has_disc as u16;
                discs += 1;
            }
            digit *= 3;
            squares &= squares - 1;
        }
    }
}

/// The rows of weights that a position looks up, besides that of its stage.
#[inline(always)]
pub(super) fn inputs(rules: impl Rules, board: Board, moves: u64) -> [u16; INPUTS] {
    let mut inputs = LAYOUT.starts;
    for (row, digits) in LAYOUT.digits.iter().enumerate() {
        let digits = |discs: u64| &digits[(discs >> (8 * row + 9)) as usize % (1 << SIDE)];
        let own = digits(board.own);
        let enemy = digits(board.enemy);
        for input in 0..INPUTS {
            inputs[input] += own[input] + 2 * enemy[input];
        }
    }
    let mobility = |moves: u64| (moves.count_ones() as u16).min(MOBILITIES as u16 - 1);
    inputs[PLACES] += mobility(moves);
    inputs[PLACES + 1] += mobility(board.passed().moves(rules));
    inputs
}

#[inline(always)]
pub(super) fn stage(board: Board) -> usize {
    (board.empties() as usize).min(STAGES - 1)
}

/// The rows as signed bytes. Then, for each stage, each unit's weight and what is added to that
/// where the unit is positive, as little-endian `i16`.
pub(super) const BYTES: usize = ROWS * UNITS + STAGES * HEAD_BYTES;
const HEAD_BYTES: usize = 4 * UNITS;

#[derive(Clone, Copy)]
pub(super) struct Network<'a>(pub(super) &'a [u8; BYTES]);

impl Network<'_> {
    pub(super) fn embedded() -> Network<'static> {
        /// So that no row lies across two cache lines.
        #[repr(align(64))]
        struct Aligned([u8; BYTES]);
        static EMBEDDED: Aligned = Aligned(*include_bytes!("network.bin"));
        Network(&EMBEDDED.0)
    }

    /// `moves` are those of the side to move.
    #[inline(always)]
    pub(super) fn estimate(self, rules: impl Rules, board: Board, moves: u64) -> i32 {
        let (rows, heads) = self.0.split_at(ROWS * UNITS);
        let rows = rows.as_chunks::<UNITS>().0;
        let mut hidden = rows[STAGE_ROWS + stage(board)].map(|byte| i16::from(byte.cast_signed()));
        for input in inputs(rules, board, moves) {
            let row = &rows[usize::from(input)];
            for unit in 0..UNITS {
                hidden[unit] += i16::from(row[unit].cast_signed());
            }
        }
        let head = heads.as_chunks::<HEAD_BYTES>().0[stage(board)].as_chunks().0;
        let weight = |index: usize| i32::from(i16::from_le_bytes(head[index]));
        let mut sum = 0;
        for (unit, value) in hidden.into_iter().enumerate() {
            sum += i32::from(value) * weight(unit) + i32::from(value.max(0)) * weight(UNITS + unit);
        }
        sum / OUTPUT_DIVISOR
    }
}
