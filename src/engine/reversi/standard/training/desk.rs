//! A player for the trainer.

use crate::engine::memory::Memory;
use crate::engine::reversi::standard::board::Board;
use crate::engine::reversi::standard::confidence::Confidence;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::root::exact;
use crate::engine::reversi::standard::search::{Search, Shared};
use crate::engine::reversi::standard::table::{Draft, INFINITY, Table};
use crate::engine::reversi::standard::team::Team;
use crate::engine::stop::Stop;

/// What a player needs beside its evaluation.
pub(super) struct Desk(Memory, Shared);

impl Desk {
    pub(super) fn new() -> Desk {
        Desk::with_memory(1)
    }

    pub(super) fn with_memory(megabytes: usize) -> Desk {
        Desk(Memory::new(megabytes.saturating_mul(1 << 20)), Shared::new(&Stop::new()))
    }

    pub(super) fn player<'a, K: Kernel>(&'a self, kernel: K, uses: &'a Evaluation) -> Team<'a, K> {
        Team::new(Search::new(kernel, uses, Table::new(self.0.words(), 0), &self.1), 1)
    }
}

/// A position's value at this depth, or its score if that reaches the end.
pub(super) fn value(player: &mut Team<impl Kernel>, board: Board, depth: u32) -> i32 {
    let guess = player.leader.node(board).estimate;
    let midgame = Draft { depth: depth as u8, confidence: Confidence::MIDGAME };
    let draft = if depth < board.empties() { midgame } else { exact(board) };
    player.value(board, draft, (-INFINITY, INFINITY), guess).unwrap_or(guess)
}
