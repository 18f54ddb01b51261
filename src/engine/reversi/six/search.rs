//! What one thread searches with.

use arrayvec::ArrayVec;

use super::board::Board;
use super::book::Book;
use super::network::Network;
use crate::engine::race::Poll;
use crate::engine::reversi::standard::Rules;
use crate::engine::search::Abort;
use crate::engine::table::Table;
use crate::engine::team::Team;
use crate::engine::timing::next_poll;

const NODES_BETWEEN_POLLS: u64 = 4096;

/// What all threads share.
#[derive(Clone, Copy)]
pub(super) struct Knowledge<'a> {
    pub(super) network: Network<'a>,
    pub(super) book: &'a Book,
    pub(super) table: Table<'a>,
}

/// A move, and the position after it.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) board: Board,
    pub(super) replies: u64,
    /// For the side that plays the move.
    pub(super) estimate: i32,
    pub(super) priority: i32,
    pub(super) square: u8,
}

/// Every move fills another square, and flips a disc against a third.
pub(super) type Children = ArrayVec<Child, 34>;

#[inline(always)]
pub(super) fn take_first(children: &mut Children) -> Option<Child> {
    let rank = |(index, child): (usize, &Child)| child.priority << 8 | index as i32;
    let first = children.iter().enumerate().map(rank).max()?;
    children.swap_pop(first as usize & 0xff)
}

pub(super) struct Search<'a, R> {
    pub(super) rules: R,
    pub(super) knowledge: Knowledge<'a>,
    pub(super) team: Option<&'a Team>,
    pub(super) nodes: u64,
    poll: Poll<'a>,
    polled_nodes: u64,
    next_poll: u64,
}

impl<'a, R: Rules> Search<'a, R> {
    pub(super) fn new(
        rules: R,
        knowledge: Knowledge<'a>,
        team: Option<&'a Team>,
        poll: Poll<'a>,
    ) -> Self {
        Search { rules, knowledge, team, nodes: 0, poll, polled_nodes: 0, next_poll: 0 }
    }

    pub(super) fn unpolled_nodes(&self) -> u64 {
        self.nodes - self.polled_nodes
    }

    #[inline(always)]
    pub(super) fn poll(&mut self) -> Result<(), Abort> {
        if self.nodes < self.next_poll {
            return Ok(());
        }
        let new_nodes = self.unpolled_nodes();
        self.polled_nodes = self.nodes;
        self.next_poll = next_poll(self.nodes, NODES_BETWEEN_POLLS);
        if (self.poll)(new_nodes) { Ok(()) } else { Err(Abort) }
    }

    #[inline(always)]
    pub(super) fn child(&self, board: Board, square: u8) -> Child {
        let board = board.placed(self.rules, square);
        Child { board, replies: board.moves(self.rules), estimate: 0, priority: 0, square }
    }
}
