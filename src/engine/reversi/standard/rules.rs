//! The kernel's moves and flips, for a smaller board that lies within this one.

use super::board::Board;
use super::kernel::Kernel;
use crate::engine::cpu::Cpu;

pub(in crate::engine::reversi) trait Rules: Cpu {
    /// The squares that the owner of `own` can play.
    fn placements(self, own: u64, enemy: u64) -> u64;

    /// The discs that playing the empty `square` would flip.
    fn flipped_by(self, own: u64, enemy: u64, square: u8) -> u64;
}

impl<K: Kernel> Rules for K {
    #[inline(always)]
    fn placements(self, own: u64, enemy: u64) -> u64 {
        self.moves(Board { own, enemy })
    }

    #[inline(always)]
    fn flipped_by(self, own: u64, enemy: u64, square: u8) -> u64 {
        self.flips(Board { own, enemy }, square)
    }
}
