//! The network for the second half of the game.
//!
//! Each octant has a hidden layer of its own, the sum of its rows, so a unit can tell what meets
//! at one corner. The eight layers are rectified and added, which makes mirror images equal, and
//! a head for the number of empty squares turns that into a value.
//!
//! The file holds the rows, which are read where they lie in the program, and then the error
//! models and the heads as little-endian floats.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::board::Board;
use super::kernel::Kernel;
use super::layers::{Aligned, HEAD_NUMBERS, LateHead, LateRow, WIDTH};
use super::octants::{OCTANTS, ROWS, SHAPE_COUNT, Viewer};
use super::weights::{DISC, ERROR_TERMS, ErrorModels};

pub(super) const LATE_EMPTIES: RangeInclusive<u32> = 7..=38;
pub(super) const HEADS: usize = (*LATE_EMPTIES.end() - *LATE_EMPTIES.start() + 1) as usize;

const FILE_NUMBERS: usize = 2 * ERROR_TERMS + HEADS * HEAD_NUMBERS;
/// The whole file, counted in rows.
const FILE_ROWS: usize = ROWS + FILE_NUMBERS * size_of::<f32>() / WIDTH;

pub(super) static EMBEDDED_FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("late.bin"));

pub(super) struct LateNetwork {
    viewer: Viewer,
    file: Cow<'static, [u8]>,
    heads: Vec<(LateHead, LateRow)>,
    pub(super) errors: ErrorModels,
}

impl LateNetwork {
    pub(super) fn embedded() -> LateNetwork {
        LateNetwork::new(Cow::Borrowed(&EMBEDDED_FILE.0))
    }

    pub(super) fn new(file: Cow<'static, [u8]>) -> LateNetwork {
        let (errors, heads) = errors_and_heads(&file[ROWS * WIDTH..]);
        let with_offsets = |head: LateHead| {
            (head, head.offsets.map(|offset| (offset.round() as i8).cast_unsigned()))
        };
        let heads = heads.into_iter().map(with_offsets).collect();
        LateNetwork { viewer: Viewer::new(), file, heads, errors }
    }

    /// The empty squares must be among [`LATE_EMPTIES`].
    #[inline(always)]
    pub(super) fn value(
        &self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        enemy_moves: u64,
    ) -> i32 {
        let (head, offsets) = &self.heads[(board.empties() - LATE_EMPTIES.start()) as usize];
        let rows: &[LateRow; FILE_ROWS] =
            self.file.as_chunks().0.first_chunk().expect("it has that length");
        let view = self.viewer.view(kernel, board, moves, enemy_moves);
        // Reading the entries from memory is faster than taking them out of vector registers.
        let view = std::hint::black_box(&view);
        let pooled = kernel.pool::<OCTANTS, { SHAPE_COUNT + 1 }>(
            [offsets, &rows[view.mobility]],
            #[inline(always)]
            |octant, shape| &rows[view.row(shape, octant)],
        );
        (head.value(&kernel.units(head, &pooled)) * DISC as f32) as i32
    }
}

/// Reads what follows the rows in the file.
pub(super) fn errors_and_heads(bytes: &[u8]) -> (ErrorModels, Vec<LateHead>) {
    let mut numbers = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
    let mut errors = ErrorModels::default();
    errors.as_flattened_mut().fill_with(|| numbers.next().unwrap_or_default());
    let mut heads = vec![LateHead::default(); HEADS];
    let places = heads.iter_mut().flat_map(LateHead::numbers);
    for (place, number) in places.zip(numbers) {
        *place = number;
    }
    (errors, heads)
}
