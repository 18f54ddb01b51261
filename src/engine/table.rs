//! The hash table of the general search: what earlier searches found out about positions.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::memory::pick;
use super::searchable::{Step, Value};

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Both = 3,
}

/// The result of searching one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) value: Value,
    pub(super) bound: Bound,
    pub(super) depth: u8,
    pub(super) best: Step,
}

const AGE_SHIFT: u32 = 56;

impl Entry {
    #[inline]
    fn pack(self, age: u8) -> u64 {
        u64::from(self.value.units as u32)
            | u64::from(self.depth) << 32
            | u64::from(self.best) << 40
            | (self.bound as u64) << 49
            | u64::from(self.value.proven) << 51
            | u64::from(age) << AGE_SHIFT
    }

    /// A word that was never written holds no entry.
    #[inline]
    fn unpack(word: u64) -> Option<Entry> {
        let bound = match word >> 49 & 3 {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Both,
        };
        let value = Value { units: word as i32, proven: word >> 51 & 1 == 1 };
        Some(Entry { value, bound, depth: (word >> 32) as u8, best: (word >> 40) as Step & 511 })
    }
}

/// Two slots: the deepest result, then the latest.
type Bucket = [Slot; 2];

/// The XOR of a key and a packed entry, and that entry. So a slot that two threads write at once
/// matches no key.
type Slot = [AtomicU64; 2];

/// The key and the packed entry.
#[inline]
fn read([check, word]: &Slot) -> (u64, u64) {
    let word = word.load(Relaxed);
    (check.load(Relaxed) ^ word, word)
}

/// A view of memory as a hash table, for one search. Threads share it without locks.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    buckets: &'a [Bucket],
    age: u8,
}

impl<'a> Table<'a> {
    /// Entries that were stored with another `age` are still found, but are the first to give way.
    pub(super) fn new(words: &'a [AtomicU64], age: u8) -> Table<'a> {
        Table { buckets: words.as_chunks().0.as_chunks().0, age }
    }

    #[inline]
    pub(super) fn get(self, key: u64) -> Option<Entry> {
        let (_, word) = self.bucket(key).iter().map(read).find(|&(stored, _)| stored == key)?;
        Entry::unpack(word)
    }

    #[inline]
    pub(super) fn insert(self, key: u64, entry: Entry) {
        let [deepest, latest] = self.bucket(key);
        let (old_key, old) = read(deepest);
        let keep_deepest = old_key != key
            && (old >> AGE_SHIFT) as u8 == self.age
            && Entry::unpack(old).is_some_and(|old| old.depth > entry.depth);
        let slot = if keep_deepest { latest } else { deepest };
        let word = entry.pack(self.age);
        slot[0].store(key ^ word, Relaxed);
        slot[1].store(word, Relaxed);
    }

    #[inline]
    fn bucket(self, key: u64) -> &'a Bucket {
        pick(self.buckets, key)
    }
}
