//! A set of squares on a board of up to 16×16.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::moves::Square;
use super::variant::Variant;

/// The first column of the four rows in a word.
const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

/// One number of 256 bits, lowest word first, with 16 bits a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid(pub(crate) [u64; 4]);

impl Grid {
    pub(crate) const EMPTY: Grid = Grid([0; 4]);

    /// Every square of a board.
    #[inline(always)]
    pub(crate) fn board(variant: Variant) -> Grid {
        static ROWS: [Grid; 17] = {
            let mut grids = [Grid::EMPTY; 17];
            let mut row = 0;
            while row < 16 {
                grids[row + 1] = grids[row];
                grids[row + 1].0[row / 4] |= 0xffff << (row % 4 * 16);
                row += 1;
            }
            grids
        };
        ROWS[usize::from(variant.rows())] & Grid([FIRST_COLUMN * ((1 << variant.columns()) - 1); 4])
    }

    #[inline(always)]
    pub(crate) fn column(column: u8) -> Grid {
        Grid([FIRST_COLUMN << column; 4])
    }

    /// `square` must lie within 16×16.
    #[inline(always)]
    pub(crate) fn only(square: Square) -> Grid {
        let word = usize::from(square.row / 4);
        Grid(array::from_fn(|index| u64::from(index == word) << bit(square)))
    }

    #[inline(always)]
    pub(crate) fn contains(&self, square: Square) -> bool {
        (square.column | square.row) < 16
            && self.0[usize::from(square.row / 4)] >> bit(square) & 1 == 1
    }

    /// `square` must lie within 16×16.
    #[inline(always)]
    pub(crate) fn insert(&mut self, square: Square) {
        *self = *self | Grid::only(square);
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Every square moved by up to three columns and rows. Those that leave 16×16 are lost.
    #[inline(always)]
    pub(crate) fn shifted(self, (right, down): (i8, i8)) -> Grid {
        let by = (16 * down + right).unsigned_abs();
        let kept = match right {
            0.. => FIRST_COLUMN * u64::from(u16::MAX << right),
            _ => FIRST_COLUMN * u64::from(u16::MAX >> -right),
        };
        let [a, b, c, d] = self.0.map(u128::from);
        let shifted = match 16 * down + right {
            0.. => [a << 64, b << 64 | a, c << 64 | b, d << 64 | c].map(|two| two << by >> 64),
            _ => [b << 64 | a, c << 64 | b, d << 64 | c, d].map(|two| two >> by),
        };
        Grid(shifted.map(|word| word as u64 & kept))
    }

    /// With 8 bits a row. The squares must lie within 8×8.
    #[inline(always)]
    pub(crate) fn word(self) -> u64 {
        let packed = |rows: u64| {
            let pairs = (rows | rows >> 8) & 0x0000_ffff_0000_ffff;
            (pairs | pairs >> 16) & 0xffff_ffff
        };
        packed(self.0[0]) | packed(self.0[1]) << 32
    }

    #[inline(always)]
    pub(crate) fn of_word(word: u64) -> Grid {
        let spread = |rows: u64| {
            let pairs = (rows | rows << 16) & 0x0000_ffff_0000_ffff;
            (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ff
        };
        Grid([spread(word & 0xffff_ffff), spread(word >> 32), 0, 0])
    }

    /// The last square in reading order.
    #[inline(always)]
    pub(crate) fn last(self) -> Option<Square> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(square(word, self.0[word].ilog2()))
    }

    /// The squares in reading order.
    #[inline(always)]
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                bits = *self.0.get(word + 1)?;
                word += 1;
            }
            let first = square(word, bits.trailing_zeros());
            bits &= bits - 1;
            Some(first)
        })
    }
}

/// Within the square's word.
#[inline(always)]
fn bit(square: Square) -> u8 {
    square.row % 4 * 16 + square.column
}

#[inline(always)]
fn square(word: usize, bit: u32) -> Square {
    Square::new(bit as u8 % 16, 4 * word as u8 + bit as u8 / 16)
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Grid {
            type Output = Grid;

            #[inline(always)]
            fn $method(self, other: Grid) -> Grid {
                Grid(array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Grid {
    type Output = Grid;

    #[inline(always)]
    fn not(self) -> Grid {
        Grid(self.0.map(|word| !word))
    }
}
