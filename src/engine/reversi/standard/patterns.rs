//! The groups of squares that the early network looks at, and their contents as numbers in base 3.

use super::board::Board;

/// A group of squares. Its mirror images and rotations share one table of weights.
pub(super) struct Shape {
    /// In octal, the digits are the row and the column.
    pub(super) squares: &'static [u8],
    /// The symmetries that give its distinct places on the board.
    places: &'static [u8],
}

const ROTATIONS: &[u8] = &[0, 3, 5, 6];

/// The largest come last, which keeps the padding after the tables small.
pub(super) const SHAPES: [Shape; 11] = [
    // The diagonals of five to eight squares.
    Shape { squares: &[0o03, 0o14, 0o25, 0o36, 0o47], places: ROTATIONS },
    Shape { squares: &[0o02, 0o13, 0o24, 0o35, 0o46, 0o57], places: ROTATIONS },
    Shape { squares: &[0o01, 0o12, 0o23, 0o34, 0o45, 0o56, 0o67], places: ROTATIONS },
    Shape { squares: &[0o00, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77], places: &[0, 1] },
    // The second, third and fourth rows.
    Shape { squares: &[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17], places: ROTATIONS },
    Shape { squares: &[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27], places: ROTATIONS },
    Shape { squares: &[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37], places: ROTATIONS },
    // The 3×3 corner, the corner's triangle, the edge with its X-squares, and the 2×5 corner.
    Shape { squares: &[0o00, 0o01, 0o10, 0o11, 0o02, 0o20, 0o12, 0o21, 0o22], places: ROTATIONS },
    Shape {
        squares: &[0o00, 0o01, 0o10, 0o11, 0o02, 0o20, 0o12, 0o21, 0o03, 0o30],
        places: ROTATIONS,
    },
    Shape {
        squares: &[0o03, 0o04, 0o02, 0o05, 0o01, 0o06, 0o11, 0o16, 0o00, 0o07],
        places: ROTATIONS,
    },
    Shape {
        squares: &[0o14, 0o13, 0o12, 0o04, 0o03, 0o02, 0o11, 0o10, 0o01, 0o00],
        places: &[0, 1, 2, 3, 4, 5, 6, 7],
    },
];

/// How many places all shapes have on the board.
pub(super) const PLACES: usize = 46;
/// Whole vectors hold them.
const LANES: usize = PLACES.next_multiple_of(16);

/// More moves than this count as this many.
const MOST_MOVES: usize = 23;
/// The first table has an entry for each pair of the two sides' numbers of moves.
pub(super) const MOBILITY_ENTRIES: usize = (MOST_MOVES + 1) * (MOST_MOVES + 1);

impl Shape {
    pub(super) const fn entries(&self) -> usize {
        3usize.pow(self.squares.len() as u32)
    }
}

/// Bit 0 of `symmetry` mirrors the columns, bit 1 the rows, and bit 2 then exchanges the two.
pub(super) const fn image(square: u8, symmetry: u8) -> u8 {
    let mirrored = square ^ (0o07 * (symmetry & 1)) ^ (0o70 * (symmetry >> 1 & 1));
    if symmetry & 4 == 0 { mirrored } else { mirrored % 8 * 8 + mirrored / 8 }
}

/// For each place of a shape, its entry in the shape's table. The digit of a square is 0 for the
/// enemy, 1 if it is empty and 2 for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Features(pub(super) [u16; LANES]);

struct Layout {
    /// What one more in the digit of each square adds.
    units: [Features; 64],
    empty_board: Features,
    starts: [usize; PLACES],
    entries: usize,
}

const LAYOUT: Layout = {
    let zero = Features([0; LANES]);
    let mut layout = Layout {
        units: [zero; 64],
        empty_board: zero,
        starts: [0; PLACES],
        entries: MOBILITY_ENTRIES,
    };
    let mut index = 0;
    let mut lane = 0;
    while index < SHAPES.len() {
        let shape = &SHAPES[index];
        let mut place = 0;
        while place < shape.places.len() {
            let mut digit = 0;
            while digit < shape.squares.len() {
                let square = image(shape.squares[digit], shape.places[place]);
                layout.units[square as usize].0[lane] = 3u16.pow(digit as u32);
                digit += 1;
            }
            layout.empty_board.0[lane] = (shape.entries() / 2) as u16;
            layout.starts[lane] = layout.entries;
            place += 1;
            lane += 1;
        }
        layout.entries += shape.entries();
        index += 1;
    }
    assert!(lane == PLACES);
    layout
};

/// For each row and each set of its squares, the sum of their units.
static ROW_UNITS: [[Features; 256]; 8] = {
    let mut rows = [[Features([0; LANES]); 256]; 8];
    let units = LAYOUT.units;
    let mut index = 0;
    while index < 8 * 255 {
        let row = index / 255;
        let set = index % 255 + 1usize;
        let first = &units[8 * row + set.trailing_zeros() as usize];
        let mut sum = rows[row][set & (set - 1)];
        let mut lane = 0;
        while lane < PLACES {
            sum.0[lane] += first.0[lane];
            lane += 1;
        }
        rows[row][set] = sum;
        index += 1;
    }
    rows
};
const EMPTY_BOARD: Features = LAYOUT.empty_board;
/// Where the table of each place starts, with all tables in one row.
pub(super) const STARTS: [usize; PLACES] = LAYOUT.starts;
/// The length of that row.
pub(super) const ENTRIES: usize = LAYOUT.entries;

impl Features {
    #[inline(always)]
    pub(super) fn of(board: Board) -> Features {
        let own = Features::sum(board.own);
        let enemy = Features::sum(board.enemy);
        let mut features = EMPTY_BOARD;
        for lane in 0..LANES {
            features.0[lane] += own.0[lane];
            features.0[lane] -= enemy.0[lane];
        }
        features
    }

    #[inline(always)]
    fn sum(squares: u64) -> Features {
        let mut sum = Features([0; LANES]);
        for (row, set) in ROW_UNITS.iter().zip(squares.to_le_bytes()) {
            for lane in 0..LANES {
                sum.0[lane] += row[usize::from(set)].0[lane];
            }
        }
        sum
    }
}

#[inline(always)]
pub(super) fn mobility_entry(own_moves: u64, enemy_moves: u64) -> usize {
    let count = |moves: u64| (moves.count_ones() as usize).min(MOST_MOVES);
    count(own_moves) * (MOST_MOVES + 1) + count(enemy_moves)
}

/// For each entry the number of its weight, and how many weights there are. The two entries that
/// are mirror images within a symmetric shape share a weight.
pub(super) fn weight_numbers() -> (Vec<u32>, usize) {
    let mut numbers = Vec::with_capacity(ENTRIES);
    let mut count = MOBILITY_ENTRIES as u32;
    numbers.extend(0..count);
    for shape in &SHAPES {
        let start = numbers.len();
        for (entry, twin) in mirrored_entries(shape).into_iter().map(usize::from).enumerate() {
            numbers.push(if twin < entry { numbers[start + twin] } else { count });
            count += u32::from(twin >= entry);
        }
    }
    (numbers, count as usize)
}

/// For each entry, that of its mirror image. A shape without symmetry is its own image.
fn mirrored_entries(shape: &Shape) -> Vec<u16> {
    let digits_under = |symmetry| {
        let digit = |&square| shape.squares.iter().position(|&to| to == image(square, symmetry));
        shape.squares.iter().map(digit).collect::<Option<Vec<usize>>>()
    };
    let moves_a_square = |digits: &Vec<usize>| !digits.is_sorted();
    let digits = (1..8).filter_map(digits_under).find(moves_a_square);
    let mut entries = vec![0];
    for digit in digits.unwrap_or_else(|| (0..shape.squares.len()).collect()) {
        let unit = 3u16.pow(digit as u32);
        let shifted = |by: u16| entries.iter().map(move |entry| entry + by * unit);
        entries = shifted(0).chain(shifted(1)).chain(shifted(2)).collect();
    }
    entries
}
