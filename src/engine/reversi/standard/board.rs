//! A position as two sets of squares. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

use crate::game::{Move, Position, Square};

/// Stands for a pass, or for no move at all, where a square is expected.
pub(super) const NO_SQUARE: u8 = 64;
/// The largest final score.
pub(super) const WIPEOUT: i32 = 64;
/// Below every score.
pub(super) const NO_SCORE: i32 = -WIPEOUT - 1;

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;
pub(super) const QUADRANTS: [u64; 4] =
    [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The discs of the side to move, and those of the other side. A square in both sets is a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Board {
    pub(super) own: u64,
    pub(super) enemy: u64,
}

impl Board {
    pub(super) const RIM: u64 = 0xff81_8181_8181_81ff;

    /// The position must be one of Reversi on 8×8 or 6×6.
    pub(super) fn of(position: &Position) -> Board {
        let discs = |side| match position.variant().rows() {
            8 => position.discs(side).word(),
            _ => position.discs(side).word() << 9 | Board::RIM,
        };
        Board { own: discs(position.turn()), enemy: discs(!position.turn()) }
    }

    pub(super) fn to_move(self, square: u8) -> Move {
        let margin = (self.own & self.enemy & 1) as u8;
        match square {
            NO_SQUARE => Move::Pass,
            _ => Move::Place(Square::new(square % 8 - margin, square / 8 - margin)),
        }
    }

    /// The squares that can close a run of enemy discs. A run that meets a wall stays open.
    #[inline(always)]
    pub(super) fn anchors(self) -> u64 {
        self.own & !self.enemy
    }

    #[inline(always)]
    pub(super) fn empty(self) -> u64 {
        !(self.own | self.enemy)
    }

    #[inline(always)]
    pub(super) fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub(super) fn passed(self) -> Board {
        Board { own: self.enemy, enemy: self.own }
    }

    #[inline(always)]
    pub(super) fn flipped(self, square: u8, flips: u64) -> Board {
        Board { own: self.enemy ^ flips, enemy: self.own ^ flips ^ 1 << (square & 63) }
    }

    pub(super) fn image(self, symmetry: u8) -> Board {
        Board { own: image(self.own, symmetry), enemy: image(self.enemy, symmetry) }
    }

    /// The same board for all mirror images.
    pub(super) fn canonical(self) -> Board {
        (1..8).map(|symmetry| self.image(symmetry)).fold(self, Board::min)
    }
}

/// Bit 0 of `symmetry` mirrors the columns, bit 1 the rows, and bit 2 then exchanges the two.
fn image(mut squares: u64, symmetry: u8) -> u64 {
    if symmetry & 1 != 0 {
        squares = squares.reverse_bits().swap_bytes();
    }
    if symmetry & 2 != 0 {
        squares = squares.swap_bytes();
    }
    if symmetry & 4 != 0 {
        for (by, lower) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0xcccc_0000_cccc), (28, 0xf0f0_f0f0)] {
            let differing = (squares ^ squares >> by) & lower;
            squares ^= differing | differing << by;
        }
    }
    squares
}

pub(super) fn square_image(square: u8, symmetry: u8) -> u8 {
    image(1 << square, symmetry).trailing_zeros() as u8
}

/// The squares of a set, from a1 on.
pub(super) struct Squares(pub(super) u64);

impl Iterator for Squares {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let square = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

/// The squares that touch one of `squares`.
#[inline(always)]
pub(super) const fn around(squares: u64) -> u64 {
    let beside = (squares << 1 & !0x0101_0101_0101_0101) | (squares >> 1 & !0x8080_8080_8080_8080);
    beside | (squares | beside) << 8 | (squares | beside) >> 8
}
