//! Sets of squares: one word for boards up to 8×8, and a [`Grid`] for larger ones.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::engine::searchable::{Step, mix};
use crate::game::grid::Grid;
use crate::game::{Square, reversi, word};

pub(super) trait Squares:
    Copy
    + Sync
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const NONE: Self;
    /// A square's step is its row times this, plus its column.
    const WIDTH: Step;

    fn only(step: Step) -> Self;

    fn len(self) -> i32;

    fn for_each(self, visit: impl FnMut(Step));

    /// Every square moved one step. Those that leave the widest board are lost.
    fn moved<const RIGHT: i8, const DOWN: i8>(self) -> Self;

    fn hash(self, hash: u64) -> u64;

    /// The squares of `board` where the owner of `own` may place a disc.
    fn placements(own: Self, enemy: Self, board: Self) -> Self;

    /// The discs that turn over when the owner of `own` plays `step`.
    fn flips(own: Self, enemy: Self, step: Step) -> Self;

    fn square(step: Step) -> Square {
        Square::new((step % Self::WIDTH) as u8, (step / Self::WIDTH) as u8)
    }

    fn step(square: Square) -> Step {
        Step::from(square.row) * Self::WIDTH + Step::from(square.column)
    }

    fn gather(squares: impl Iterator<Item = Square>) -> Self {
        squares.fold(Self::NONE, |all, square| all | Self::only(Self::step(square)))
    }

    /// The squares beside these on one axis, on either side.
    #[inline(always)]
    fn beside(self) -> [Self; 4] {
        let left = self.moved::<-1, 0>();
        let right = self.moved::<1, 0>();
        [
            left | right,
            self.moved::<0, -1>() | self.moved::<0, 1>(),
            left.moved::<0, -1>() | right.moved::<0, 1>(),
            left.moved::<0, 1>() | right.moved::<0, -1>(),
        ]
    }
}

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

impl Squares for u64 {
    const NONE: u64 = 0;
    const WIDTH: Step = 8;

    #[inline(always)]
    fn only(step: Step) -> u64 {
        1 << step
    }

    #[inline(always)]
    fn len(self) -> i32 {
        self.count_ones() as i32
    }

    #[inline(always)]
    fn for_each(mut self, mut visit: impl FnMut(Step)) {
        while self != 0 {
            visit(self.trailing_zeros() as Step);
            self &= self - 1;
        }
    }

    #[inline(always)]
    fn moved<const RIGHT: i8, const DOWN: i8>(self) -> u64 {
        let sideways = match RIGHT {
            1 => self << 1 & !LEFT_COLUMN,
            -1 => self >> 1 & !RIGHT_COLUMN,
            _ => self,
        };
        match DOWN {
            1 => sideways << 8,
            -1 => sideways >> 8,
            _ => sideways,
        }
    }

    #[inline(always)]
    fn hash(self, hash: u64) -> u64 {
        mix(hash, self)
    }

    #[inline]
    fn placements(own: u64, enemy: u64, board: u64) -> u64 {
        word::placements(own, enemy) & board
    }

    #[inline]
    fn flips(own: u64, enemy: u64, step: Step) -> u64 {
        word::flips(own, enemy, step as u8)
    }
}

impl Squares for Grid {
    const NONE: Grid = Grid::EMPTY;
    const WIDTH: Step = 16;

    #[inline]
    fn only(step: Step) -> Grid {
        Grid::only(Grid::square(step))
    }

    #[inline]
    fn len(self) -> i32 {
        self.count() as i32
    }

    #[inline]
    fn for_each(self, mut visit: impl FnMut(Step)) {
        for (index, word) in (0..).zip(self.0) {
            word.for_each(|bit| visit(64 * index + bit));
        }
    }

    #[inline(always)]
    fn moved<const RIGHT: i8, const DOWN: i8>(self) -> Grid {
        self.shifted((RIGHT, DOWN))
    }

    #[inline]
    fn hash(self, hash: u64) -> u64 {
        self.0.into_iter().fold(hash, mix)
    }

    #[inline]
    fn placements(own: Grid, enemy: Grid, board: Grid) -> Grid {
        reversi::placements(own, enemy, board)
    }

    #[inline]
    fn flips(own: Grid, enemy: Grid, step: Step) -> Grid {
        reversi::flips(own, enemy, !Grid::EMPTY, Grid::square(step))
    }
}
