//! The network for the opening and the early midgame. Its hidden layer is the sum of one row for
//! each pattern on the board, and one for the two sides' mobility.

use super::board::Board;
use super::kernel::Kernel;
use super::patterns::{self, Features, PLACES, STARTS};
use super::weights::{
    self, BIASES, ErrorModels, FRACTION_BITS, Head, ROWS, Row, STAGES, UNITS, Weights,
};

/// Any 16-bit entry of any table lies within this, so a look-up needs no bounds check.
const PADDED_ENTRIES: usize = STARTS[PLACES - 1] + (1 << 16);

/// The tables of all patterns, one after the other.
type Tables = [Row; PADDED_ENTRIES];

/// Weights, with a row of its own for each mirror image.
pub(super) struct EarlyNetwork {
    tables: Box<Tables>,
    heads: [Head<i16>; STAGES],
    biases: [i16; BIASES],
    pub(super) errors: ErrorModels,
}

impl EarlyNetwork {
    pub(super) fn new(weights: &Weights) -> EarlyNetwork {
        let (numbers, count) = patterns::weight_numbers();
        assert_eq!(count, ROWS, "the shapes must fit the file of weights");
        // Huge pages are no faster here, and mapping one can take longer than a short move.
        let mut tables = vec![[0; UNITS]; PADDED_ENTRIES];
        for (row, number) in tables.iter_mut().zip(numbers) {
            *row = weights.row(number as usize);
        }
        EarlyNetwork {
            tables: tables.try_into().expect("it has that length"),
            heads: std::array::from_fn(|stage| weights.head(stage)),
            biases: weights.biases(),
            errors: weights.errors(),
        }
    }

    #[inline(always)]
    pub(super) fn value(
        &self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        enemy_moves: u64,
    ) -> i32 {
        let empties = board.empties();
        let head = &self.heads[weights::stage(empties)];
        let features = Features::of(board);
        // Reading the entries from memory is faster than taking them out of vector registers.
        let stored = std::hint::black_box(&features);
        let tables = &*self.tables;
        let mut hidden = kernel.hidden(&head.offsets);
        hidden = add::<_, 36, PLACES>(kernel, tables, hidden, stored);
        hidden = add::<_, 24, 36>(kernel, tables, hidden, stored);
        hidden = add::<_, 12, 24>(kernel, tables, hidden, stored);
        hidden = add::<_, 0, 12>(kernel, tables, hidden, stored);
        hidden = kernel.add(hidden, &tables[patterns::mobility_entry(moves, enemy_moves)]);
        i32::from(self.biases[empties as usize]) + (kernel.output(hidden, head) >> FRACTION_BITS)
    }
}

/// The compiler unrolls only short loops, and only then are the tables' starts constants.
#[inline(always)]
fn add<K: Kernel, const FROM: usize, const TO: usize>(
    kernel: K,
    tables: &Tables,
    mut hidden: K::Hidden,
    features: &Features,
) -> K::Hidden {
    for (start, entry) in STARTS[FROM..TO].iter().zip(&features.0[FROM..TO]) {
        hidden = kernel.add(hidden, &tables[start + usize::from(*entry)]);
    }
    hidden
}
