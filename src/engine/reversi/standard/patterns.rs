//! The groups of squares that the early network looks at, and their contents as numbers in base 3.

use super::board::{Board, square_image};
use super::kernel::Kernel;
use super::layers::{Lanes, SquareSums};

/// A group of squares, and the symmetries that give its distinct places on the board. They share
/// one table of weights. In octal, the digits of a square are the row and the column.
type Shape = (&'static [u8], &'static [u8]);

const ROTATIONS: &[u8] = &[0, 3, 5, 6];

/// For each rule. The largest come last, which keeps the padding after the tables small.
const SHAPES: [&[Shape]; 3] = [&USUAL_SHAPES, &REVERSED_SHAPES, &SIX_SHAPES];

const USUAL_SHAPES: [Shape; 11] = [
    // The diagonals of five to eight squares.
    (&[0o03, 0o14, 0o25, 0o36, 0o47], ROTATIONS),
    (&[0o02, 0o13, 0o24, 0o35, 0o46, 0o57], ROTATIONS),
    (&[0o01, 0o12, 0o23, 0o34, 0o45, 0o56, 0o67], ROTATIONS),
    (&[0o00, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77], &[0, 1]),
    // The second, third and fourth rows.
    (&[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17], ROTATIONS),
    (&[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27], ROTATIONS),
    (&[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37], ROTATIONS),
    // The 3×3 corner, the corner's triangle, the edge with its X-squares, and the 2×5 corner.
    (&[0o00, 0o01, 0o10, 0o11, 0o02, 0o20, 0o12, 0o21, 0o22], ROTATIONS),
    (&[0o00, 0o01, 0o10, 0o11, 0o02, 0o20, 0o12, 0o21, 0o03, 0o30], ROTATIONS),
    (&[0o03, 0o04, 0o02, 0o05, 0o01, 0o06, 0o11, 0o16, 0o00, 0o07], ROTATIONS),
    (&[0o14, 0o13, 0o12, 0o04, 0o03, 0o02, 0o11, 0o10, 0o01, 0o00], &[0, 1, 2, 3, 4, 5, 6, 7]),
];

/// The bare edge takes the place of the largest three, which keeps the file small.
const REVERSED_SHAPES: [Shape; 9] = {
    let [a, b, c, d, e, f, g, corner, ..] = USUAL_SHAPES;
    [a, b, c, d, e, f, g, (&[0o00, 0o01, 0o02, 0o03, 0o04, 0o05, 0o06, 0o07], ROTATIONS), corner]
};

const SIX_SHAPES: [Shape; 8] = [
    // The diagonals of four to six squares, and the second and third rows.
    (&[0o13, 0o24, 0o35, 0o46], ROTATIONS),
    (&[0o12, 0o23, 0o34, 0o45, 0o56], ROTATIONS),
    (&[0o11, 0o22, 0o33, 0o44, 0o55, 0o66], &[0, 1]),
    (&[0o21, 0o22, 0o23, 0o24, 0o25, 0o26], ROTATIONS),
    (&[0o31, 0o32, 0o33, 0o34, 0o35, 0o36], ROTATIONS),
    // The middle of the two outer rows, the edge with its X-squares, and the 3×3 corner.
    (&[0o12, 0o13, 0o14, 0o15, 0o22, 0o23, 0o24, 0o25], ROTATIONS),
    (&[0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o22, 0o25], ROTATIONS),
    (&[0o11, 0o12, 0o13, 0o21, 0o22, 0o23, 0o31, 0o32, 0o33], ROTATIONS),
];

/// Whole vectors, with a lane for each place of each shape.
pub(super) const LANES: usize = 48;

/// More moves than this count as this many.
const MOST_MOVES: usize = 23;
/// The first table has an entry for each pair of the two sides' numbers of moves.
const MOBILITY_ENTRIES: usize = (MOST_MOVES + 1) * (MOST_MOVES + 1);

/// Where the table of each place starts, with all tables in one row, and how many places there are.
pub(super) const fn starts(rule: usize) -> ([usize; LANES], usize) {
    let (mut starts, mut start) = ([0; LANES], MOBILITY_ENTRIES);
    let (mut lane, mut shapes) = (0, SHAPES[rule]);
    while let [(squares, places), later @ ..] = shapes {
        let end = lane + places.len();
        while lane < end {
            starts[lane] = start;
            lane += 1;
        }
        start += 3usize.pow(squares.len() as u32);
        shapes = later;
    }
    (starts, lane)
}

pub(super) struct Patterns(SquareSums<LANES>);

impl Patterns {
    pub(super) fn new(rule: usize) -> Patterns {
        let mut units = [[0; LANES]; 64];
        let places = SHAPES[rule]
            .iter()
            .flat_map(|&(squares, places)| places.iter().map(move |&symmetry| (squares, symmetry)));
        for (lane, (squares, symmetry)) in places.enumerate() {
            for (digit, &square) in (0..).zip(squares) {
                units[usize::from(square_image(square, symmetry))][lane] = 3u16.pow(digit);
            }
        }
        Patterns(SquareSums::new(&units))
    }

    /// For each place of a shape, its entry in the shape's table. The digit of a square is 0 for the
    /// enemy, 1 if it is empty and 2 for the side to move.
    #[inline(always)]
    pub(super) fn entries(&self, kernel: impl Kernel, board: Board) -> Lanes<LANES> {
        kernel.weigh(&self.0, [board.own, board.empty()])
    }
}

#[inline(always)]
pub(super) fn mobility_entry(own_moves: u64, enemy_moves: u64) -> usize {
    let count = |moves: u64| (moves.count_ones() as usize).min(MOST_MOVES);
    count(own_moves) * (MOST_MOVES + 1) + count(enemy_moves)
}

/// For each entry the number of its row of weights. The two entries that are mirror images within a
/// symmetric shape share one.
pub(super) fn row_numbers(rule: usize) -> Vec<u32> {
    let mut count = MOBILITY_ENTRIES as u32;
    let mut numbers = Vec::from_iter(0..count);
    for (squares, _) in SHAPES[rule] {
        let start = numbers.len();
        for (entry, twin) in mirrored_entries(squares).into_iter().map(usize::from).enumerate() {
            numbers.push(if twin < entry { numbers[start + twin] } else { count });
            count += u32::from(twin >= entry);
        }
    }
    numbers
}

/// For each entry, that of its mirror image. A shape without symmetry is its own image.
fn mirrored_entries(squares: &[u8]) -> Vec<u16> {
    let digits_under = |symmetry| {
        let digit = |&square| squares.iter().position(|&to| to == square_image(square, symmetry));
        squares.iter().map(digit).collect::<Option<Vec<usize>>>()
    };
    let moves_a_square = |digits: &Vec<usize>| !digits.is_sorted();
    let digits = (1..8).filter_map(digits_under).find(moves_a_square);
    let mut entries = vec![0];
    for digit in digits.unwrap_or_else(|| (0..squares.len()).collect()) {
        let unit = 3u16.pow(digit as u32);
        let shifted = |by: u16| entries.iter().map(move |entry| entry + by * unit);
        entries = shifted(0).chain(shifted(1)).chain(shifted(2)).collect();
    }
    entries
}
