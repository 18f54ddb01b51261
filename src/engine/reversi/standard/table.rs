//! The hash table that all threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::board::{Board, NO_SQUARE};
use super::confidence::Confidence;
use crate::engine::memory::{pick, prefetch};

/// Beyond every value.
pub(super) const INFINITY: i32 = 10_000;

/// So many buckets are enough to solve up to these empty squares. Each further one doubles them.
const LEAST_BUCKETS: usize = 1 << 10;
const SMALLEST_EMPTIES: u32 = 15;

/// Two hashes of a position. One picks the bucket, so all 64 bits of the other tell entries apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) place: u64,
    pub(super) check: u64,
}

impl Key {
    #[inline(always)]
    pub(super) fn of(board: Board) -> Key {
        let fold = |value: u64, factor: u64| {
            let product = u128::from(value) * u128::from(factor);
            product as u64 ^ (product >> 64) as u64
        };
        let own = fold(board.own ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
        let enemy = fold(board.enemy ^ 0x1319_8a2e_0370_7344, 0xbf58_476d_1ce4_e5b9);
        Key { place: own.wrapping_add(enemy), check: own ^ enemy.rotate_left(29) }
    }
}

/// How thorough a search is. A depth of all the empty squares is a search to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Draft {
    pub(super) depth: u8,
    pub(super) confidence: Confidence,
}

/// What a search found out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) lower: i32,
    pub(super) upper: i32,
    pub(super) draft: Draft,
    pub(super) best: u8,
}

impl Entry {
    pub(super) const UNKNOWN: Entry = Entry {
        lower: -INFINITY,
        upper: INFINITY,
        draft: Draft { depth: 0, confidence: Confidence::LOWEST },
        best: NO_SQUARE,
    };

    /// The result of a search with this window. If all moves fail, none is known to be the best.
    #[inline(always)]
    pub(super) fn new(draft: Draft, alpha: i32, beta: i32, value: i32, best: u8) -> Entry {
        Entry {
            lower: if value > alpha { value } else { -INFINITY },
            upper: if value < beta { value } else { INFINITY },
            draft,
            best: if value > alpha { best } else { NO_SQUARE },
        }
    }

    /// The result of a search with this draft and window, if the entry makes it needless.
    #[inline(always)]
    pub(super) fn settles(&self, draft: Draft, alpha: i32, beta: i32) -> Option<i32> {
        if self.draft.depth < draft.depth || self.draft.confidence < draft.confidence {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    #[inline(always)]
    fn updated(self, mut new: Entry) -> Entry {
        if new.draft < self.draft {
            return self;
        }
        if new.draft == self.draft && new.lower <= self.upper && self.lower <= new.upper {
            new.lower = new.lower.max(self.lower);
            new.upper = new.upper.min(self.upper);
        }
        if new.best == NO_SQUARE {
            new.best = self.best;
        }
        new
    }

    /// The top 16 bits are the age and the depth, which decide what is replaced.
    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let [a, b] = (self.lower as i16).to_le_bytes();
        let [c, d] = (self.upper as i16).to_le_bytes();
        u64::from_le_bytes([a, b, c, d, self.best, self.draft.confidence.0, self.draft.depth, age])
    }

    #[inline(always)]
    fn unpack(data: u64) -> Entry {
        let [_, _, _, _, best, confidence, depth, _] = data.to_le_bytes();
        let draft = Draft { depth, confidence: Confidence(confidence) };
        Entry { lower: (data as i16).into(), upper: ((data >> 16) as i16).into(), draft, best }
    }
}

/// Four entries in one cache line. Each is its data, after the XOR of the data and the key, so
/// that an entry which two threads wrote at once matches no key.
type Bucket = [AtomicU64; 8];

/// A view of memory as a hash table, for one search.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    buckets: &'a [Bucket],
    age: u8,
}

impl<'a> Table<'a> {
    /// Entries that were stored with another `age` are still found, but are the first to give way.
    pub(super) fn new(words: &'a [AtomicU64], age: u8) -> Table<'a> {
        let unaligned =
            words.as_ptr().addr().wrapping_neg() % size_of::<Bucket>() / size_of::<u64>();
        Table { buckets: words[unaligned..].as_chunks().0, age }
    }

    /// As much of it as solving a position can fill. The rest would only cost page faults and misses
    /// of the cache.
    pub(super) fn fitted_to(self, board: Board) -> Table<'a> {
        let count = LEAST_BUCKETS << board.empties().saturating_sub(SMALLEST_EMPTIES).min(20);
        Table { buckets: &self.buckets[..count.min(self.buckets.len())], ..self }
    }

    #[inline(always)]
    fn bucket(self, key: Key) -> &'a Bucket {
        pick(self.buckets, key.place)
    }

    #[inline(always)]
    pub(super) fn prefetch(self, key: Key) {
        prefetch(&self.bucket(key)[0]);
    }

    #[inline(always)]
    pub(super) fn get(self, key: Key) -> Entry {
        for [check, data] in self.bucket(key).as_chunks().0 {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key.check {
                return Entry::unpack(data);
            }
        }
        Entry::UNKNOWN
    }

    #[inline(always)]
    pub(super) fn put(self, key: Key, mut entry: Entry) {
        let slots = self.bucket(key).as_chunks::<2>().0;
        let mut victim = 0;
        let mut least_worth = u8::MAX;
        for (index, [check, data]) in slots.iter().enumerate() {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key.check {
                victim = index;
                entry = Entry::unpack(data).updated(entry);
                break;
            }
            let [.., depth, age] = data.to_le_bytes();
            let worth = depth | u8::from(age == self.age && depth > 0) << 6;
            if worth < least_worth {
                victim = index;
                least_worth = worth;
            }
        }
        let data = entry.pack(self.age);
        slots[victim][0].store(key.check ^ data, Relaxed);
        slots[victim][1].store(data, Relaxed);
    }
}
