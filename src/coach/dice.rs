//! Random choices that a seed replays.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        Dice(Pcg64Mcg::seed_from_u64(seed))
    }

    pub(super) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Removes one of `items`.
    pub(crate) fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let index = self.seed().checked_rem(items.len() as u64)?;
        Some(items.swap_remove(index as usize))
    }
}
