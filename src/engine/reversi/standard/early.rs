//! The network for the opening and for the solver, and the only one of the other rules. Its hidden
//! layer is the sum of one row for each pattern on the board, and one for the two sides' mobility.

use super::board::Board;
use super::kernel::Kernel;
use super::layers::Lanes;
use super::patterns::{self, LANES, Patterns, starts};
use super::rule::USUAL;
use super::weights::{self, BIASES, ErrorModels, FRACTION_BITS, Head, Row, STAGES, UNITS, Weights};

/// Any 16-bit entry of any table lies within this, so a look-up needs no bounds check.
const PADDED_ENTRIES: usize = starts(USUAL).0[starts(USUAL).1 - 1] + (1 << 16);

/// Weights, with a row of its own for each mirror image.
pub(super) struct EarlyNetwork {
    patterns: Patterns,
    /// The tables of all patterns, one after the other.
    tables: Box<[Row; PADDED_ENTRIES]>,
    heads: [Head<i16>; STAGES],
    biases: [i16; BIASES],
    pub(super) errors: ErrorModels,
}

impl EarlyNetwork {
    pub(super) fn new(rule: usize, weights: &Weights) -> EarlyNetwork {
        // Huge pages are no faster here, and mapping one can take longer than a short move.
        let mut tables = vec![[0; UNITS]; PADDED_ENTRIES];
        for (row, number) in tables.iter_mut().zip(patterns::row_numbers(rule)) {
            *row = weights.row(number as usize);
        }
        EarlyNetwork {
            patterns: Patterns::new(rule),
            tables: tables.try_into().expect("it has that length"),
            heads: std::array::from_fn(|stage| weights.head(stage)),
            biases: weights.biases(),
            errors: weights.errors(),
        }
    }

    /// `RULE` must be the one that it was made for.
    #[inline(always)]
    pub(super) fn value<K: Kernel, const RULE: usize>(
        &self,
        kernel: K,
        board: Board,
        [moves, enemy_moves]: [u64; 2],
    ) -> i32 {
        let empties = board.empties();
        let head = &self.heads[weights::stage(empties)];
        let entries = self.patterns.entries(kernel, board);
        // Reading the entries from memory is faster than taking them out of vector registers.
        let entries = std::hint::black_box(&entries);
        let mut hidden = kernel.hidden(&head.offsets);
        hidden = self.add_twelve::<K, RULE, 36>(kernel, hidden, entries);
        hidden = self.add_twelve::<K, RULE, 24>(kernel, hidden, entries);
        hidden = self.add_twelve::<K, RULE, 12>(kernel, hidden, entries);
        hidden = self.add_twelve::<K, RULE, 0>(kernel, hidden, entries);
        hidden = kernel.add(hidden, &self.tables[patterns::mobility_entry(moves, enemy_moves)]);
        i32::from(self.biases[empties as usize]) + (kernel.output(hidden, head) >> FRACTION_BITS)
    }

    /// The compiler unrolls only short loops, and only then are the tables' starts constants.
    #[inline(always)]
    fn add_twelve<K: Kernel, const RULE: usize, const FROM: usize>(
        &self,
        kernel: K,
        mut hidden: K::Hidden,
        entries: &Lanes<LANES>,
    ) -> K::Hidden {
        let (starts, places) = const { &starts(RULE) };
        for place in FROM..(FROM + 12).min(*places) {
            hidden = kernel.add(hidden, &self.tables[starts[place] + usize::from(entries[place])]);
        }
        hidden
    }
}
