//! A thread's own table for positions near the end.

use super::table::Key;

const NEAR_END_SLOTS: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub(super) check: u64,
    pub(super) lower: i8,
    pub(super) upper: i8,
    pub(super) best: u8,
}

/// It is small enough to stay in the cache.
#[derive(Default)]
pub(super) struct NearEndTable(Option<Box<[Slot; NEAR_END_SLOTS]>>);

impl NearEndTable {
    #[inline(always)]
    pub(super) fn slot(&mut self, key: Key) -> &mut Slot {
        &mut self.0.get_or_insert_with(NearEndTable::allocate)[key.place as usize % NEAR_END_SLOTS]
    }

    #[cold]
    fn allocate() -> Box<[Slot; NEAR_END_SLOTS]> {
        let slots = vec![Slot::default(); NEAR_END_SLOTS];
        slots.try_into().unwrap_or_else(|_| unreachable!("it was given that length"))
    }
}
