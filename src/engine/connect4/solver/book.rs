//! The opening book of the standard board: sorted records, searched where they lie.

use super::table::Bounds;
use crate::engine::connect4::board::{Node, STANDARD};

/// The book has the score and a best move of every position with up to so many discs, unless the
/// next two moves decide it.
pub(super) const FULL_DISCS: u32 = 8;
/// It has bounds for some costly positions with up to so many discs.
pub(super) const MOST_DISCS: u32 = 14;

const SCORE_OFFSET: i32 = 32;

/// What is known of a position, and so of its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Record {
    /// The lesser of the two keys.
    pub(super) key: u64,
    pub(super) bounds: Bounds,
    /// Three bits. Up to [`FULL_DISCS`] it is a best column, and beyond that a class of cost.
    pub(super) note: u8,
}

impl Record {
    /// A big-endian word: 49 bits of key, six for each bound, and the note.
    pub(super) fn from_bytes(bytes: [u8; 8]) -> Record {
        let word = u64::from_be_bytes(bytes);
        let score = |shift: u32| (word >> shift & 63) as i32 - SCORE_OFFSET;
        let bounds = Bounds { lower: score(9), upper: score(3) };
        Record { key: word >> 15, bounds, note: word as u8 & 7 }
    }

    #[cfg(feature = "train")]
    pub(super) fn to_bytes(self) -> [u8; 8] {
        let field = |score: i32| (score + SCORE_OFFSET).clamp(0, 63) as u64;
        let bounds = field(self.bounds.lower) << 9 | field(self.bounds.upper) << 3;
        (self.key << 15 | bounds | u64::from(self.note)).to_be_bytes()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Book<'a>(pub(super) &'a [[u8; 8]]);

static EMBEDDED: &[u8] = include_bytes!("book.bin");

impl Book<'_> {
    pub(super) const EMPTY: Book<'static> = Book(&[]);

    pub(super) fn embedded() -> Book<'static> {
        Book(EMBEDDED.as_chunks().0)
    }

    #[inline(always)]
    pub(super) fn bounds(self, node: &Node<u64>) -> Bounds {
        if discs(node) > MOST_DISCS || self.0.is_empty() {
            return Bounds::UNKNOWN;
        }
        self.find(node).map_or(Bounds::UNKNOWN, |record| record.bounds)
    }

    pub(super) fn best_column(self, node: &Node<u64>) -> Option<u16> {
        if discs(node) > FULL_DISCS {
            return None;
        }
        Some(orient(node, self.find(node)?.note.into()))
    }

    #[inline(never)]
    fn find(self, node: &Node<u64>) -> Option<Record> {
        let key = key(node);
        let index = self.0.binary_search_by_key(&key, |&bytes| Record::from_bytes(bytes).key);
        Some(Record::from_bytes(self.0[index.ok()?]))
    }
}

#[inline(always)]
pub(super) fn discs(node: &Node<u64>) -> u32 {
    42 - node.empty_cells
}

pub(super) fn key(node: &Node<u64>) -> u64 {
    node.key().min(STANDARD.mirror(node.key()))
}

/// Turns a column of `node` into that of its record, or back.
pub(super) fn orient(node: &Node<u64>, column: u16) -> u16 {
    if key(node) == node.key() { column } else { STANDARD.columns - 1 - column }
}
