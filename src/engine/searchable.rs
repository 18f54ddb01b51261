//! What the search needs to know of a game, and what it finds a position to be worth.

use std::ops::Neg;

use rand_pcg::Pcg64Mcg;

use super::plan::Plan;
use super::report::Score;
use crate::game::{Level, Move, Position, Variant};

/// One point of a final score, in the finer units that the search counts in.
pub(super) const POINT: i32 = 1000;

/// A move, numbered as its game sees fit. It is below 512.
pub(super) type Step = u16;

/// A move that is worth a search. The highest priority goes first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) step: Step,
    pub(super) priority: i32,
}

/// One game on one size of board. Values are for the side to move, in units of 1/[`POINT`].
pub(super) trait Searchable: Sync {
    /// A position.
    type Node: Copy + Sync;

    /// A hash of the position, the game and the size.
    fn key(&self, node: &Self::Node) -> u64;

    /// The depth that reaches the end of every line. A move that leaves it as it is, as a pass
    /// does, costs no depth.
    fn moves_left(&self, node: &Self::Node) -> u32;

    /// Every legal move. There are none once the game is over.
    fn legal_steps(&self, node: &Self::Node) -> Vec<Step>;

    /// Adds at least one best move of a position whose [`bounds`](Self::bounds) differ. A greater
    /// `depth` pays for more care over the priorities.
    fn add_candidates(&self, node: &Self::Node, depth: u32, candidates: &mut Vec<Candidate>);

    /// The position after a legal move.
    fn play(&self, node: &Self::Node, step: Step) -> Self::Node;

    /// The lowest and the highest value that is still possible. They are equal at the game's end.
    fn bounds(&self, node: &Self::Node) -> (i32, i32);

    /// A guess at the value of a position whose bounds differ.
    fn evaluate(&self, node: &Self::Node) -> i32;

    /// The move as the rules write it.
    fn to_move(&self, step: Step) -> Move;

    /// The depth to search after `depth`.
    fn next_depth(&self, _node: &Self::Node, depth: u32) -> u32 {
        depth + 1
    }

    /// How `level` searches, or nothing if it plays by [`appeal`](Self::appeal).
    fn plan(&self, level: Level) -> Option<Plan>;

    /// How much a newcomer likes a move at first sight.
    fn appeal(&self, node: &Self::Node, step: Step, random: &mut Pcg64Mcg) -> i32;
}

/// Work that can be done on any game.
pub(super) trait Task {
    type Output;

    fn run<G: Searchable>(self, game: &G, root: &G::Node) -> Self::Output;
}

/// The kinds of board of one game.
pub(super) trait Boards {
    /// Runs `task` on the kind that is best for the position's size.
    fn run<T: Task>(&self, position: &Position, task: T) -> T::Output;
}

/// Folds `word` into a hash, with the finaliser of SplitMix64.
#[inline(always)]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    let mut bits = (hash ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The start of every key of a variant, which gives each game and size its own random choices.
pub(super) fn salt(variant: Variant) -> u64 {
    variant.signature().fold(0, |hash, byte| mix(hash, byte.into()))
}

/// Beyond every value.
pub(super) const INFINITY: i32 = 1000 * POINT;

/// A value for the side to move, or a bound on it if it lies outside the search's window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Value {
    pub(super) units: i32,
    /// Whether it rests on final scores alone, and on no evaluation.
    pub(super) proven: bool,
}

impl Value {
    pub(super) fn proven(units: i32) -> Value {
        Value { units, proven: true }
    }

    pub(super) fn score(self) -> Score {
        match self.proven {
            true => Score::Exact(self.units / POINT),
            false => Score::Estimate(self.units as f32 / POINT as f32),
        }
    }
}

impl Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value { units: -self.units, ..self }
    }
}
