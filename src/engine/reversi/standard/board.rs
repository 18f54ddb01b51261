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

/// The discs of the side to move, and those of the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pub(super) own: u64,
    pub(super) enemy: u64,
}

impl Board {
    #[cfg(any(test, feature = "train"))]
    pub(super) const START: Board = Board { own: 0x0008_1000_0000, enemy: 0x0010_0800_0000 };

    /// The position must be one of 8×8 Reversi.
    pub(super) fn of(position: &Position) -> Board {
        let discs = |side| position.discs(side).word();
        Board { own: discs(position.turn()), enemy: discs(!position.turn()) }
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

    /// The score if the game ended here: the empty squares go to the winner.
    #[inline(always)]
    pub(super) fn final_score(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.enemy.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }
}

pub(super) fn to_move(square: u8) -> Move {
    if square == NO_SQUARE { Move::Pass } else { Move::Place(Square::new(square % 8, square / 8)) }
}

/// The squares of a set, from a1 on.
pub(in crate::engine::reversi) struct Squares(pub(in crate::engine::reversi) u64);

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
pub(in crate::engine::reversi) const fn around(squares: u64) -> u64 {
    let beside = (squares << 1 & !0x0101_0101_0101_0101) | (squares >> 1 & !0x8080_8080_8080_8080);
    beside | (squares | beside) << 8 | (squares | beside) >> 8
}
