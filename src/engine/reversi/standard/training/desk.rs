//! A player for the trainer.

use crate::engine::memory::Memory;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::search::{Search, Shared};
use crate::engine::reversi::standard::table::Table;
use crate::engine::reversi::standard::team::Team;
use crate::engine::stop::Stop;

/// What a player needs beside its evaluation.
pub(super) struct Desk(Memory, Shared);

impl Desk {
    pub(super) fn new() -> Desk {
        Desk(Memory::new(1 << 20), Shared::new(&Stop::new()))
    }

    pub(super) fn player<'a, K: Kernel>(&'a self, kernel: K, uses: &'a Evaluation) -> Team<'a, K> {
        Team::new(Search::new(kernel, uses, Table::new(self.0.words(), 0), &self.1), 1)
    }
}
