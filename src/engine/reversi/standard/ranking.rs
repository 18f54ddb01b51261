//! The order of moves near the end. Fastest first: the move that leaves the fewest replies.

use super::board::{Board, CORNERS, around};
use super::parity::odd_quadrants;
use super::rule::Rule;

/// A move costs this for each reply, where one in a corner counts twice, and this for each empty
/// square that it leaves beside our discs.
pub(super) const REPLY_COST: u16 = 16;
pub(super) const FRONTIER_COST: u16 = 3;

/// Any further moves are left out.
pub(super) const MOST_MOVES: usize = 16;
/// A key holds the cost of a move above its index, so that picking one moves only small numbers.
pub(super) const INDEX_BITS: u32 = MOST_MOVES.ilog2();
pub(super) const NO_KEY: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) struct Preferences {
    pub(super) corners: u64,
    /// Sets of squares, and what a move costs if it is outside them: the quadrants of odd parity,
    /// the corners, the squares with no empty neighbour, and the table's move. A reversed game
    /// shuns the first three.
    pub(super) sets: [(u64, u16); 4],
}

impl Preferences {
    /// `hint` is a move to try first, if it is legal.
    #[inline(always)]
    pub(super) fn new(rule: Rule, board: Board, hint: u8) -> Preferences {
        let sets = [
            (rule.favoured(odd_quadrants(board.empty())), 8),
            if rule.sign > 0 { (rule.corners, 8) } else { (!CORNERS, 16) },
            (rule.favoured(!around(board.empty())), 4),
            (1u64.unbounded_shl(hint.into()), 1000),
        ];
        Preferences { corners: rule.corners, sets }
    }
}

/// That of the move on `square`, which leads to `child`.
#[inline(always)]
pub(super) fn cost(square: u8, child: Board, replies: u64, preferences: Preferences) -> u16 {
    let count = |squares: u64| squares.count_ones() as u16;
    let mut cost = (count(replies) + count(replies & preferences.corners)) * REPLY_COST
        + count(around(child.enemy) & child.empty()) * FRONTIER_COST;
    for (preferred, outside) in preferences.sets {
        cost += (!preferred >> square & 1) as u16 * outside;
    }
    cost
}

/// The moves of a position. An index that no key names has no meaning.
#[repr(C, align(64))]
pub(super) struct Ranking {
    pub(super) flips: [u64; MOST_MOVES],
    pub(super) replies: [u64; MOST_MOVES],
    pub(super) keys: [u16; MOST_MOVES],
    pub(super) squares: [u8; MOST_MOVES],
    /// The moves with lower keys are taken.
    pub(super) floor: u16,
}

impl Ranking {
    pub(super) const EMPTY: Ranking = Ranking {
        flips: [0; MOST_MOVES],
        replies: [0; MOST_MOVES],
        keys: [NO_KEY; MOST_MOVES],
        squares: [0; MOST_MOVES],
        floor: 0,
    };

    /// The square, the flips and the replies of the move with this key, the least that is left.
    #[inline(always)]
    pub(super) fn take(&mut self, key: u16) -> (u8, u64, u64) {
        self.floor = key + 1;
        let index = usize::from(key) % MOST_MOVES;
        (self.squares[index], self.flips[index], self.replies[index])
    }
}
