//! The weights of the early network, as they are stored.
//!
//! The file starts with little-endian 16-bit numbers: a spare one, the terms of
//! the two error models, a bias for each number of empty squares, and a [`Head`] for each stage.
//! Then comes a [`Row`] for each content of each pattern.

use std::borrow::Cow;

/// The units of a value in one disc.
pub(super) const DISC: i32 = 128;

/// The width of the network's hidden layer.
pub(super) const UNITS: usize = 16;
/// Spans of four moves, each with a head for either parity.
const SPANS: usize = 12;
pub(super) const STAGES: usize = 2 * SPANS;
/// The output of a head has this many bits below the units of a value.
pub(super) const FRACTION_BITS: u32 = 6;

pub(super) const ERROR_TERMS: usize = 5;
/// The factors of the error model for the midgame, and those for searches to the end.
pub(super) type ErrorModels = [[f32; ERROR_TERMS]; 2];
/// The units of an error term in one disc.
pub(super) const ERROR_SCALE: f32 = 512.0;
pub(super) const BIASES: usize = 65;

const ERRORS_AT: usize = 1;
const BIASES_AT: usize = ERRORS_AT + 2 * ERROR_TERMS;
const HEADS_AT: usize = BIASES_AT + BIASES;
const ROWS_AT: usize = HEADS_AT + STAGES * 3 * UNITS;

/// What one pattern adds to the hidden layer, as signed bytes.
pub(super) type Row = [u8; UNITS];

/// Turns the hidden layer into a value. Each unit counts with its slope, and where it is positive
/// also with its bend.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Head<T> {
    pub(super) offsets: [T; UNITS],
    pub(super) slopes: [T; UNITS],
    pub(super) bends: [T; UNITS],
}

#[inline(always)]
pub(super) fn stage(empties: u32) -> usize {
    (empties as usize / 4).clamp(1, SPANS) * 2 - 2 + empties as usize % 2
}

/// The bytes of a file of weights.
pub(super) struct Weights(pub(super) Cow<'static, [u8]>);

impl Weights {
    pub(super) fn embedded(rule: usize) -> Weights {
        static FILES: [&[u8]; 3] = [
            include_bytes!("weights.bin"),
            include_bytes!("reversed.bin"),
            include_bytes!("six.bin"),
        ];
        Weights(Cow::Borrowed(FILES[rule]))
    }

    fn numbers<const COUNT: usize>(&self, start: usize) -> [i16; COUNT] {
        std::array::from_fn(|index| i16::from_le_bytes(self.0.as_chunks().0[start + index]))
    }

    pub(super) fn errors(&self) -> ErrorModels {
        let model = |start| self.numbers(start).map(|term| f32::from(term) / ERROR_SCALE);
        [ERRORS_AT, ERRORS_AT + ERROR_TERMS].map(model)
    }

    pub(super) fn biases(&self) -> [i16; BIASES] {
        self.numbers(BIASES_AT)
    }

    pub(super) fn head(&self, stage: usize) -> Head<i16> {
        let [offsets, slopes, bends] =
            [0, 1, 2].map(|part| self.numbers(HEADS_AT + (3 * stage + part) * UNITS));
        Head { offsets, slopes, bends }
    }

    pub(super) fn row(&self, number: usize) -> Row {
        self.0[2 * ROWS_AT..].as_chunks().0[number]
    }
}
