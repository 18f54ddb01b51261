//! The rules of Reversi on sets of squares.

use super::squares::Squares;
use crate::engine::searchable::{Step, salt};
use crate::game::{Position, Square, Variant};

pub(super) const PASS: Step = 256;

/// The masks of one size of board.
pub(super) struct Board<S> {
    pub(super) salt: u64,
    /// See [`Variant::disc_sign`].
    pub(super) disc_sign: i32,
    pub(super) side: i32,
    pub(super) area: i32,
    pub(super) squares: S,
    pub(super) corners: S,
    /// For each axis of [`Squares::beside`], the squares at which a line ends.
    pub(super) line_ends: [S; 4],
    /// How good each square usually is to play.
    pub(super) merit: [i8; PASS as usize],
}

/// A position.
#[derive(Clone, Copy)]
pub(super) struct Node<S> {
    pub(super) own: S,
    pub(super) enemy: S,
    pub(super) placements: S,
    pub(super) empty_squares: u32,
}

impl<S: Squares> Board<S> {
    pub(super) fn new(variant: Variant) -> Board<S> {
        let last = variant.rows() - 1;
        let from_edge = |line: u8| line.min(last - line);
        let those = |wanted: &dyn Fn(Square) -> bool| {
            S::gather(variant.squares().filter(|&square| wanted(square)))
        };
        let flanks = those(&|square| from_edge(square.column) == 0);
        let top_and_bottom = those(&|square| from_edge(square.row) == 0);
        let rim = flanks | top_and_bottom;
        let mut merit = [0; PASS as usize];
        for square in variant.squares() {
            let across = from_edge(square.column);
            let down = from_edge(square.row);
            let usual = match (across.min(down), across.max(down)) {
                (0, 0) => 8,
                (0, 1) => -3,
                (1, 1) => -6,
                (0, _) => 1,
                (1, _) => -1,
                _ => 0,
            };
            merit[usize::from(S::step(square))] = usual * variant.disc_sign() as i8;
        }
        Board {
            salt: salt(variant),
            disc_sign: variant.disc_sign(),
            side: variant.rows().into(),
            area: variant.area() as i32,
            squares: S::gather(variant.squares()),
            corners: flanks & top_and_bottom,
            line_ends: [flanks, top_and_bottom, rim, rim],
            merit,
        }
    }

    pub(super) fn node(&self, position: &Position) -> Node<S> {
        let discs = |side| S::gather(position.discs(side).squares());
        self.node_of(discs(position.turn()), discs(!position.turn()), position.empty_squares())
    }

    #[inline]
    pub(super) fn after(&self, node: &Node<S>, step: Step) -> Node<S> {
        if step == PASS {
            return self.node_of(node.enemy, node.own, node.empty_squares);
        }
        let flips = S::flips(node.own, node.enemy, step);
        self.node_of(node.enemy ^ flips, node.own | flips | S::only(step), node.empty_squares - 1)
    }

    #[inline]
    pub(super) fn enemy_placements(&self, node: &Node<S>) -> S {
        S::placements(node.enemy, node.own, self.squares)
    }

    #[inline]
    pub(super) fn is_over(&self, node: &Node<S>) -> bool {
        node.empty_squares == 0
            || node.placements == S::NONE && self.enemy_placements(node) == S::NONE
    }

    #[inline(always)]
    fn node_of(&self, own: S, enemy: S, empty_squares: u32) -> Node<S> {
        let placements = match empty_squares {
            0 => S::NONE,
            _ => S::placements(own, enemy, self.squares),
        };
        Node { own, enemy, placements, empty_squares }
    }
}
