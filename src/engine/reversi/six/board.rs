//! A position of 6×6. It lies in the middle of an 8×8 word, so that the kernel of 8×8 serves it,
//! and the unused rim marks where its lines end.

use crate::engine::reversi::standard::{Rules, Squares};
use crate::engine::searchable::mix;
use crate::game::{Move, Position, Square};

pub(super) const SIDE: u8 = 6;
pub(super) const SQUARES: u64 = 0x007e_7e7e_7e7e_7e00;
pub(super) const CORNERS: u64 = 0x0042_0000_0000_4200;
/// A square of the rim stands for a pass.
pub(super) const PASS: u8 = 0;
/// The largest final score.
pub(super) const WIPEOUT: i32 = 36;
/// Below every score.
pub(super) const NO_SCORE: i32 = -WIPEOUT - 1;
pub(super) const SYMMETRIES: u8 = 8;

/// The discs of the side to move, and those of the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Board {
    pub(super) own: u64,
    pub(super) enemy: u64,
}

impl Board {
    #[cfg(any(test, feature = "train"))]
    pub(super) const START: Board = Board { own: 0x0008_1000_0000, enemy: 0x0010_0800_0000 };

    /// The position must be one of 6×6 Reversi.
    pub(super) fn of(position: &Position) -> Board {
        let discs = |side| position.discs(side).squares().map(|square| 1 << bit(square)).sum();
        Board { own: discs(position.turn()), enemy: discs(!position.turn()) }
    }

    #[inline(always)]
    pub(super) fn empty(self) -> u64 {
        SQUARES ^ self.own ^ self.enemy
    }

    #[inline(always)]
    pub(super) fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub(super) fn moves(self, rules: impl Rules) -> u64 {
        rules.placements(self.own, self.enemy) & SQUARES
    }

    #[inline(always)]
    pub(super) fn flips(self, rules: impl Rules, square: u8) -> u64 {
        rules.flipped_by(self.own, self.enemy, square)
    }

    #[inline(always)]
    pub(super) fn passed(self) -> Board {
        Board { own: self.enemy, enemy: self.own }
    }

    #[inline(always)]
    pub(super) fn flipped(self, square: u8, flips: u64) -> Board {
        Board { own: self.enemy ^ flips, enemy: self.own | flips | 1 << (square & 63) }
    }

    /// The square must be a legal move.
    #[inline(always)]
    pub(super) fn placed(self, rules: impl Rules, square: u8) -> Board {
        self.flipped(square, self.flips(rules, square))
    }

    /// The legal moves, with the position after each. A finished game has none.
    pub(super) fn children(self, rules: impl Rules) -> Vec<(u8, Board)> {
        match self.moves(rules) {
            0 if self.passed().moves(rules) != 0 => vec![(PASS, self.passed())],
            moves => Squares(moves).map(|square| (square, self.placed(rules, square))).collect(),
        }
    }

    /// The score if the game ended here: the empty squares go to the winner.
    #[inline(always)]
    pub(super) fn final_score(self) -> i32 {
        let lead = self.lead();
        lead + lead.signum() * self.empties() as i32
    }

    #[inline(always)]
    pub(super) fn lead(self) -> i32 {
        self.own.count_ones() as i32 - self.enemy.count_ones() as i32
    }

    #[inline(always)]
    pub(super) fn key(self) -> u64 {
        mix(mix(0, self.own), self.enemy)
    }

    pub(super) fn image(self, symmetry: u8) -> Board {
        Board { own: image(self.own, symmetry), enemy: image(self.enemy, symmetry) }
    }

    /// The same board for all mirror images.
    pub(super) fn canonical(self) -> Board {
        (0..SYMMETRIES).map(|symmetry| self.image(symmetry)).fold(self, Board::min)
    }
}

/// A set of squares under one of the [`SYMMETRIES`].
pub(super) const fn image(mut squares: u64, symmetry: u8) -> u64 {
    if symmetry & 1 != 0 {
        squares = squares.reverse_bits();
    }
    if symmetry & 2 != 0 {
        squares = squares.swap_bytes();
    }
    if symmetry & 4 != 0 {
        squares = swap_bits(squares, 0x0000_0000_f0f0_f0f0, 28);
        squares = swap_bits(squares, 0x0000_cccc_0000_cccc, 14);
        squares = swap_bits(squares, 0x00aa_00aa_00aa_00aa, 7);
    }
    squares
}

/// Swaps each of the bits `lower` with the one `distance` above it.
const fn swap_bits(bits: u64, lower: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & lower;
    bits ^ differing ^ differing << distance
}

pub(super) fn bit(square: Square) -> u8 {
    8 * (square.row + 1) + square.column + 1
}

pub(super) fn to_move(square: u8) -> Move {
    match square {
        PASS => Move::Pass,
        _ => Move::Place(Square::new(square % 8 - 1, square / 8 - 1)),
    }
}
