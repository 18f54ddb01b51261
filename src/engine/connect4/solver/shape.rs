//! What the search is compiled for: each kind of board, and each kind of processor.

use super::book::Book;
use super::children::{Children, Question, kind};
use super::network::{self, HIDDEN, Row, WEIGHTS};
use super::table::Bounds;
use crate::engine::connect4::bits::Bits;
use crate::engine::connect4::board::{Board, Node, STANDARD};
use crate::engine::cpu::{Cpu, Portable};

/// The rule of thumb outweighs the history, which mostly breaks its ties.
const THUMB_SCALE: i32 = 1000;

/// A board, and the best way to look at its moves.
pub(super) trait Shape: Copy + Send + Sync {
    type Bits: Width;

    fn board(&self) -> &Board<Self::Bits>;

    /// Gives the priority of a move from its cell and its kind. The highest goes first.
    #[inline(always)]
    fn ranking(
        &self,
        _cpu: impl Kernel,
        _node: &Node<Self::Bits>,
        _target: i32,
    ) -> impl Fn(Self::Bits, u8) -> i32 {
        #[inline(always)]
        |cell, kind| by_rule_of_thumb(self.board(), cell, kind)
    }

    /// What the opening book says.
    #[inline(always)]
    fn look_up(&self, _node: &Node<Self::Bits>) -> Bounds {
        Bounds::UNKNOWN
    }
}

/// The standard board, whose masks are constants. Only it has a network and a book.
#[derive(Clone, Copy)]
pub(super) struct Standard<'a>(pub(super) Book<'a>);

impl Shape for Standard<'_> {
    type Bits = u64;

    #[inline(always)]
    fn board(&self) -> &Board<u64> {
        &STANDARD
    }

    #[inline(always)]
    fn ranking(&self, cpu: impl Kernel, node: &Node<u64>, target: i32) -> impl Fn(u64, u8) -> i32 {
        let hidden = cpu.hidden(node, target);
        #[inline(always)]
        move |cell, kind| cpu.priority(&hidden, network::outputs(node, target, cell, kind))
    }

    #[inline(always)]
    fn look_up(&self, node: &Node<u64>) -> Bounds {
        self.0.bounds(node)
    }
}

impl<B: Width> Shape for Board<B> {
    type Bits = B;

    #[inline(always)]
    fn board(&self) -> &Board<B> {
        self
    }
}

/// The integer that a board fits. Only the narrower one has vectors.
pub(super) trait Width: Bits {
    /// Fills in what each move leads to.
    #[inline(always)]
    fn look_ahead(_cpu: impl Kernel, question: Question<Self>, children: &mut Children<Self>) {
        children.look_ahead(question);
    }
}

impl Width for u128 {}

impl Width for u64 {
    #[inline(always)]
    fn look_ahead(cpu: impl Kernel, question: Question<u64>, children: &mut Children<u64>) {
        cpu.look_ahead(question, children);
    }
}

/// Threats first, and then the centre.
#[inline(always)]
fn by_rule_of_thumb<B: Bits>(board: &Board<B>, cell: B, kind: u8) -> i32 {
    let is = |flag| i32::from(kind & flag != 0);
    let off_centre = i32::from((2 * board.column_of(cell) + 1).abs_diff(board.columns));
    let threats = 10 * (is(kind::OWN_ROW) + is(kind::STACKED))
        + 6 * (is(kind::OTHER_ROW) + is(kind::FORCING))
        + 4 * is(kind::SEVERAL);
    THUMB_SCALE * (2 * threats - off_centre)
}

/// The operations that have a vector version. All versions give the same results.
pub(super) trait Kernel: Cpu {
    /// Fills in what each move leads to.
    #[inline(always)]
    fn look_ahead(self, question: Question<u64>, children: &mut Children<u64>) {
        children.look_ahead(question);
    }

    /// The network's hidden layer.
    #[inline(always)]
    fn hidden(self, node: &Node<u64>, target: i32) -> Row {
        let mut sums = [0; HIDDEN];
        network::inputs(node, target, |row| {
            for (sum, weight) in sums.iter_mut().zip(WEIGHTS[row].0) {
                *sum += weight;
            }
        });
        Row(sums.map(|sum| sum.max(0)))
    }

    /// The priority of a move with these [`network::outputs`].
    #[inline(always)]
    fn priority(self, hidden: &Row, outputs: [usize; 2]) -> i32 {
        let [cell, kind] = outputs.map(|row| &WEIGHTS[row].0);
        (0..HIDDEN).map(|i| i32::from(hidden.0[i]) * i32::from(cell[i] + kind[i])).sum()
    }
}

impl Kernel for Portable {}
