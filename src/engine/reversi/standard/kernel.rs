//! Finding moves and flips, and running the network, in a version for any processor.

use super::board::{Board, NO_SQUARE, Squares};
use super::layers::{self, HEAD_WIDTH, Lanes, LateHead, LateRow, SquareSums, WIDTH};
use super::ranking::{self, INDEX_BITS, MOST_MOVES, Preferences, Ranking};
use super::weights::{Head, Row, UNITS};
use crate::engine::cpu::{Cpu, Portable};
use crate::game::word;

/// The operations that have a vector version. All versions give the same results.
pub(super) trait Kernel: Cpu {
    /// The network's hidden layer.
    type Hidden: Copy;

    /// The squares that the side to move can play.
    fn moves(self, board: Board) -> u64;

    /// The discs that playing the empty `square` would flip.
    fn flips(self, board: Board, square: u8) -> u64;

    fn hidden(self, units: &[i16; UNITS]) -> Self::Hidden;

    fn add(self, hidden: Self::Hidden, row: &Row) -> Self::Hidden;

    fn output(self, hidden: Self::Hidden, head: &Head<i16>) -> i32;

    #[inline(always)]
    fn weigh<const COUNT: usize, const SETS: usize>(
        self,
        sums: &SquareSums<COUNT>,
        sets: [u64; SETS],
    ) -> Lanes<COUNT> {
        sums.weigh(sets)
    }

    #[inline(always)]
    fn pool<'a, const LAYERS: usize, const ROWS: usize>(
        self,
        common: [&LateRow; 2],
        row: impl Fn(usize, usize) -> &'a LateRow,
    ) -> [f32; WIDTH] {
        layers::pool::<LAYERS, ROWS>(common, row)
    }

    #[inline(always)]
    fn units(self, head: &LateHead, pooled: &[f32; WIDTH]) -> [f32; HEAD_WIDTH] {
        head.units(pooled)
    }

    /// The ranking must be empty.
    #[inline(always)]
    fn rank_by_replies(
        self,
        board: Board,
        moves: u64,
        preferences: Preferences,
        ranking: &mut Ranking,
    ) {
        for (index, square) in Squares(moves).take(MOST_MOVES).enumerate() {
            let flips = self.flips(board, square);
            let child = board.flipped(square, flips);
            let replies = self.moves(child);
            let cost = ranking::cost(square, child, replies, preferences);
            ranking.flips[index] = flips;
            ranking.replies[index] = replies;
            ranking.keys[index] = cost << INDEX_BITS | index as u16;
            ranking.squares[index] = square;
        }
    }

    /// The square, the flips and the replies of the cheapest move that is left. There must be one.
    #[inline(always)]
    fn take_next(self, ranking: &mut Ranking) -> (u8, u64, u64) {
        ranking.take(self.least(&ranking.keys, ranking.floor))
    }

    /// The least of the `keys` that are at least `floor`. There must be one.
    #[inline(always)]
    fn least(self, keys: &[u16; MOST_MOVES], floor: u16) -> u16 {
        keys.iter().map(|key| key.wrapping_sub(floor)).fold(u16::MAX, u16::min) + floor
    }
}

impl Board {
    /// The square must be a legal move.
    #[inline(always)]
    pub(super) fn placed(self, kernel: impl Kernel, square: u8) -> Board {
        self.flipped(square, kernel.flips(self, square))
    }

    /// Like [`Board::placed`], but [`NO_SQUARE`] passes.
    pub(super) fn after(self, square: u8) -> Board {
        if square == NO_SQUARE { self.passed() } else { self.placed(Portable, square) }
    }

    /// The legal moves. A pass is [`NO_SQUARE`], and a finished game has none.
    pub(super) fn legal(self) -> Vec<u8> {
        match Portable.moves(self) {
            0 if Portable.moves(self.passed()) != 0 => vec![NO_SQUARE],
            moves => Squares(moves).collect(),
        }
    }
}

impl Kernel for Portable {
    type Hidden = [i16; UNITS];

    #[inline(always)]
    fn hidden(self, units: &[i16; UNITS]) -> Self::Hidden {
        *units
    }

    #[inline(always)]
    fn add(self, hidden: Self::Hidden, row: &Row) -> Self::Hidden {
        std::array::from_fn(|unit| hidden[unit] + i16::from(row[unit].cast_signed()))
    }

    #[inline(always)]
    fn output(self, hidden: Self::Hidden, head: &Head<i16>) -> i32 {
        let term = |unit: usize| {
            let value = i32::from(hidden[unit]);
            value * i32::from(head.slopes[unit]) + value.max(0) * i32::from(head.bends[unit])
        };
        (0..UNITS).map(term).sum()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        word::placements(board.anchors(), board.enemy)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        word::flips(board.anchors(), board.enemy, square)
    }
}
