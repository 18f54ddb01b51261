//! The opening book: the values of positions, up to mirroring.
//!
//! A record is 8 little-endian bytes: 48 bits of a position's hash, above its value for the side
//! to move. The records are sorted, and are searched where they lie in the program.

use super::board::Board;
use super::root_move::RootMove;
use super::table::Key;

/// The depth to which the moves near the best were searched, at the ends of the book's lines.
pub(super) const BOOK_DEPTH: u8 = 18;
pub(super) const VALUE_BITS: u32 = 16;

pub(super) type Record = [u8; 8];

#[derive(Clone, Copy)]
pub(super) struct Book<'a>(pub(super) &'a [Record]);

impl Book<'_> {
    pub(super) const EMPTY: Book<'static> = Book(&[]);
    pub(super) const EMBEDDED: Book<'static> = Book(include_bytes!("book.bin").as_chunks().0);

    /// The legal moves, best first, if the book has the value of each.
    pub(super) fn moves(self, board: Board) -> Option<Vec<RootMove>> {
        valued_moves(board, |key| {
            let found = self.0.binary_search_by_key(&key, |&record| unpack(record).0);
            Some(unpack(self.0[found.ok()?]).1)
        })
    }

    /// The best moves from here to the end of the book.
    pub(super) fn line(self, board: Board) -> impl Iterator<Item = u8> {
        let best = move |board| Some(self.moves(board)?[0]);
        std::iter::successors(best(board), move |last| best(last.board)).map(|best| best.square)
    }
}

/// The key and the value.
pub(super) fn unpack(record: Record) -> (u64, i16) {
    let bits = u64::from_le_bytes(record);
    (bits >> VALUE_BITS, bits as i16)
}

/// The legal moves, best first, if there are any and `value_of` knows the key after each.
pub(super) fn valued_moves(
    board: Board,
    value_of: impl Fn(u64) -> Option<i16>,
) -> Option<Vec<RootMove>> {
    let value = |square| Some(-i32::from(value_of(key(board.after(square)))?));
    let valued = |square| Some(RootMove::new(board, square, value(square)?));
    let mut moves: Vec<RootMove> = board.legal().into_iter().map(valued).collect::<Option<_>>()?;
    moves.sort_by_key(|root_move| -root_move.value);
    (!moves.is_empty()).then_some(moves)
}

/// It is the same for all mirror images.
pub(super) fn key(board: Board) -> u64 {
    Key::of(board.canonical()).check >> VALUE_BITS
}
