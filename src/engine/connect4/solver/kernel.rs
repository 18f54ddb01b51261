//! The steps of the search that depend on the processor.

use super::children::{Children, Question};
use super::network::{self, Row};
use crate::engine::connect4::board::Node;
use crate::engine::cpu::{Cpu, Portable};

/// The operations that have a vector version. All versions give the same results.
pub(super) trait Kernel: Cpu {
    /// Fills in what each move leads to.
    #[inline(always)]
    fn look_ahead(self, question: Question<u64>, children: &mut Children<u64>) {
        children.look_ahead(question);
    }

    #[inline(always)]
    fn hidden(self, node: &Node<u64>, target: i32) -> Row {
        network::hidden(node, target)
    }

    #[inline(always)]
    fn priority(self, hidden: &Row, outputs: [usize; 2]) -> i32 {
        network::priority(hidden, outputs)
    }
}

impl Kernel for Portable {}
