//! What the late network sees: the same few groups of squares in each of the board's eight images.
//! An octant is the view from one corner along one of its two edges.

use std::array::from_fn;

use super::board::{Board, QUADRANTS, square_image};
use super::kernel::Kernel;
use super::layers::{Lanes, SquareSums};

pub(super) const OCTANTS: usize = 8;

/// Seen from a1 along the first row. In octal, the digits are the row and the column.
const SHAPES: [&[u8]; 10] = [
    // The edge with its X-square, the corner, and three rows.
    &[0o03, 0o04, 0o02, 0o05, 0o01, 0o06, 0o11, 0o00, 0o07],
    &[0o22, 0o21, 0o12, 0o20, 0o02, 0o11, 0o10, 0o01, 0o00],
    &[0o13, 0o14, 0o12, 0o15, 0o11, 0o16, 0o10, 0o17],
    &[0o23, 0o24, 0o22, 0o25, 0o21, 0o26, 0o20, 0o27],
    &[0o33, 0o34, 0o32, 0o35, 0o31, 0o36, 0o30, 0o37],
    // The diagonals.
    &[0o33, 0o44, 0o22, 0o55, 0o11, 0o66, 0o00, 0o77],
    &[0o34, 0o23, 0o45, 0o12, 0o56, 0o01, 0o67, 0o00],
    &[0o24, 0o35, 0o25, 0o13, 0o14, 0o46, 0o36, 0o02, 0o03],
    // These two also tell which sides can play each empty square.
    &[0o02, 0o11, 0o10, 0o01, 0o00],
    &[0o13, 0o12, 0o04, 0o03, 0o02],
];
const SHAPES_OF_DISCS: usize = 8;
pub(super) const SHAPE_COUNT: usize = SHAPES.len();

/// There is a lane for each shape in each octant.
const DISC_LANES: usize = SHAPES_OF_DISCS * OCTANTS;
const MOVE_LANES: usize = (SHAPE_COUNT - SHAPES_OF_DISCS) * OCTANTS;

/// The most moves of a side that are told apart: on the board, and of one kind in a quadrant.
const MOST_MOVES: usize = 15;
const MOST_LOCAL_MOVES: usize = 3;
const MOST_LOCAL_EMPTIES: usize = 15;
const MOBILITY_ROWS: usize = (MOST_MOVES + 1).pow(2);
const QUADRANT_ROWS: usize = (MOST_LOCAL_EMPTIES + 1) * (MOST_LOCAL_MOVES + 1).pow(3);

/// The digit of a square is 0 for the enemy, 1 if it is empty and 2 for the side to move. Where
/// moves count, an empty square is 3 if we can play it, 4 if the enemy can, and 5 if both can.
const fn base(shape: usize) -> usize {
    if shape < SHAPES_OF_DISCS { 3 } else { 6 }
}

/// The first row of each shape, and the end of the last.
const STARTS: [usize; SHAPE_COUNT + 1] = {
    let mut starts = [MOBILITY_ROWS + QUADRANT_ROWS; SHAPE_COUNT + 1];
    let mut shape = 0;
    while shape < SHAPE_COUNT {
        starts[shape + 1] = starts[shape] + base(shape).pow(SHAPES[shape].len() as u32);
        shape += 1;
    }
    starts
};
pub(super) const ROWS: usize = STARTS[SHAPE_COUNT];

const MASKS: [usize; SHAPE_COUNT] = {
    let mut masks = [0; SHAPE_COUNT];
    let mut shape = 0;
    while shape < SHAPE_COUNT {
        masks[shape] = (STARTS[shape + 1] - STARTS[shape]).next_power_of_two() - 1;
        shape += 1;
    }
    masks
};

/// The rows of weights that a position uses.
pub(super) struct View {
    /// For every octant.
    pub(super) mobility: usize,
    /// For octants `n` and `n + 4`, which have the same corner.
    quadrants: [usize; 4],
    discs: Lanes<DISC_LANES>,
    moves: Lanes<MOVE_LANES>,
}

impl View {
    /// The octant's quadrant counts as one more shape.
    #[inline(always)]
    pub(super) fn row(&self, shape: usize, octant: usize) -> usize {
        if shape == SHAPE_COUNT {
            return self.quadrants[octant % 4];
        }
        let lane = shape * OCTANTS + octant;
        let entry =
            if lane < DISC_LANES { self.discs[lane] } else { self.moves[lane - DISC_LANES] };
        // The mask changes nothing, but shows the compiler that the row needs no bounds check.
        STARTS[shape] + (usize::from(entry) & MASKS[shape])
    }
}

/// Turns boards into views.
pub(super) struct Viewer {
    discs: SquareSums<DISC_LANES>,
    moves: SquareSums<MOVE_LANES>,
}

impl Viewer {
    pub(super) fn new() -> Viewer {
        Viewer { discs: digit_units(0), moves: digit_units(SHAPES_OF_DISCS) }
    }

    #[inline(always)]
    pub(super) fn view(
        &self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        enemy_moves: u64,
    ) -> View {
        let shared = moves & enemy_moves;
        let count = |squares: u64, most: usize| (squares.count_ones() as usize).min(most);
        let mut quadrants = [0; 4];
        for (row, quadrant) in quadrants.iter_mut().zip(QUADRANTS) {
            *row = count(board.empty() & quadrant, MOST_LOCAL_EMPTIES);
            for kind in [moves ^ shared, enemy_moves ^ shared, shared] {
                *row = *row * (MOST_LOCAL_MOVES + 1) + count(kind & quadrant, MOST_LOCAL_MOVES);
            }
            *row += MOBILITY_ROWS;
        }
        // The digits are built from their three bits.
        let ones = board.empty() & !(enemy_moves ^ shared);
        let twos = board.own | (moves ^ shared);
        View {
            mobility: count(moves, MOST_MOVES) * (MOST_MOVES + 1) + count(enemy_moves, MOST_MOVES),
            quadrants,
            discs: kernel.weigh(&self.discs, [board.own, board.empty()]),
            moves: kernel.weigh(&self.moves, [enemy_moves, twos, ones]),
        }
    }
}

/// What one more in the digit of a square adds to each lane, for the shapes from `first` on.
fn digit_units<const LANES: usize>(first: usize) -> SquareSums<LANES> {
    let unit = |square: usize, lane: usize| {
        let shape = first + lane / OCTANTS;
        let corner = (lane % 4) as u8;
        let turn = (lane % OCTANTS) as u8 - corner;
        let is_here =
            |&own: &u8| usize::from(square_image(square_image(own, turn), corner)) == square;
        let digit = SHAPES[shape].iter().position(is_here);
        digit.map_or(0, |digit| base(shape).pow(digit as u32) as u16)
    };
    SquareSums::new(&from_fn(|square| from_fn(|lane| unit(square, lane))))
}
