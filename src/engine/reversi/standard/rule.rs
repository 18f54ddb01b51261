//! The three games that this engine plays.
//!
//! The board of 6×6 lies in the middle of the word, within a rim of walls. Most of the search reads
//! its rule at run time. Where that would cost time, a function has the rule's number as a constant.

use super::board::{Board, CORNERS, WIPEOUT};
use super::stability;
use crate::game::{Game, Variant};

pub(super) const USUAL: usize = 0;
pub(super) const REVERSED: usize = 1;
pub(super) const SIX: usize = 2;

pub(super) const RULES: [Rule; 3] = [
    Rule { number: USUAL, walls: 0, corners: CORNERS, sign: 1, near_end: 11 },
    Rule { number: REVERSED, walls: 0, corners: 0, sign: -1, near_end: 8 },
    Rule { number: SIX, walls: Board::RIM, corners: 0x0042_0000_0000_4200, sign: 1, near_end: 11 },
];

#[derive(Clone, Copy)]
pub(in crate::engine) struct Rule {
    pub(super) number: usize,
    pub(super) walls: u64,
    /// Those that are worth having.
    pub(super) corners: u64,
    /// What a lead in discs is multiplied by to give a score.
    pub(super) sign: i32,
    /// With no more empty squares than this, moves are ranked without the network.
    pub(super) near_end: u32,
}

impl Rule {
    pub(in crate::engine) fn of(variant: Variant) -> Option<Rule> {
        match (variant.game(), variant.rows(), variant.is_reversed()) {
            (Game::Reversi, 8, false) => Some(RULES[USUAL]),
            (Game::Reversi, 8, true) => Some(RULES[REVERSED]),
            (Game::Reversi, 6, false) => Some(RULES[SIX]),
            _ => None,
        }
    }

    #[cfg(any(test, feature = "train"))]
    pub(super) const fn start(self) -> Board {
        Board { own: 0x0008_1000_0000 | self.walls, enemy: 0x0010_0800_0000 | self.walls }
    }

    /// Squares that are good to play where discs count for their owner, and bad where they do not.
    #[inline(always)]
    pub(super) const fn favoured(self, usually_good: u64) -> u64 {
        if self.sign > 0 { usually_good } else { !usually_good }
    }

    /// The largest final score.
    #[inline(always)]
    pub(super) const fn wipeout(self) -> i32 {
        WIPEOUT - self.walls.count_ones() as i32
    }

    /// The score if the game ended here: the empty squares go to the side with more discs.
    #[inline(always)]
    pub(super) fn final_score(self, board: Board) -> i32 {
        let lead = board.own.count_ones() as i32 - board.enemy.count_ones() as i32;
        self.sign * (lead + lead.signum() * board.empties() as i32)
    }

    /// A score below `alpha` that stable discs keep the side to move from passing: the enemy's, or
    /// in a reversed game its own. Walls count among them, and then are taken off again.
    #[inline(always)]
    pub(super) fn ceiling(self, board: Board, alpha: i32) -> Option<i32> {
        let board = if self.sign > 0 { board } else { board.passed() };
        let walls = self.walls.count_ones() as i32;
        Some(stability::ceiling(board, self.walls, alpha - walls)? + walls)
    }
}

/// Evaluates `$work` with `$number` as a constant for the rule's number.
macro_rules! with_constant {
    ($rule:expr, $number:ident => $work:expr) => {
        with_constant!($rule, $number => $work; USUAL REVERSED SIX)
    };
    ($rule:expr, $number:ident => $work:expr; $($name:ident)*) => {
        match $rule.number {
            $(super::rule::$name => {
                const $number: usize = super::rule::$name;
                $work
            })*
            _ => unreachable!("there is no other rule"),
        }
    };
}
pub(super) use with_constant;
