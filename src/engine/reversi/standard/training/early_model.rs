//! The early network while it learns.

use std::array::from_fn;
use std::f32::consts::PI;
use std::ops::{Range, RangeInclusive};

use arrayvec::ArrayVec;
use rand::Rng;

use super::calibration::Calibration;
use super::fit::{self, Model, add, within};
use crate::engine::reversi::standard::board::Board;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::patterns::{self, LANES, Patterns, starts};
use crate::engine::reversi::standard::rule::RULES;
use crate::engine::reversi::standard::weights::{
    BIASES, DISC, ERROR_SCALE, ErrorModels, FRACTION_BITS, Head, STAGES, UNITS, Weights, stage,
};

type Row = fit::Row<UNITS, 12>;
/// The stored units in a slope or a bend of 1.
const FACTOR_SCALE: f32 = (DISC << FRACTION_BITS) as f32 / Row::SCALE;
/// The steps of what every sample uses.
const BIAS_RATE: f32 = 1e-3;
const FACTOR_RATE: f32 = 2e-6;

pub(super) struct EarlyModel<const RULE: usize> {
    patterns: Patterns,
    rows: Vec<Row>,
    heads: [Head<f32>; STAGES],
    biases: [f32; BIASES],
    /// The row for each entry of each pattern.
    row_numbers: Vec<u32>,
}

pub(super) struct Pass {
    empties: u32,
    rows: ArrayVec<usize, LANES>,
    hidden: [f32; UNITS],
}

impl<const RULE: usize> Model for EarlyModel<RULE> {
    const EMPTIES: RangeInclusive<u32> = 4..=RULES[RULE].wipeout() as u32 - 4;
    /// The first moves repeat so often that few games need to label them.
    const FIRST_LABEL: Range<u32> = *Self::EMPTIES.end() - 10..*Self::EMPTIES.end() + 1;
    type Pass = Pass;

    fn random(random: &mut impl Rng) -> Self {
        let model = Self::embedded();
        let rows = model.rows.iter().map(|_| Row::random(random)).collect();
        EarlyModel { rows, heads: from_fn(first_head), biases: [0.0; BIASES], ..model }
    }

    fn embedded() -> Self {
        let weights = Weights::embedded(RULE);
        let row_numbers = patterns::row_numbers(RULE);
        let last_row = row_numbers.iter().fold(0, |last, &number| last.max(number as usize));
        let head = |Head { offsets, slopes, bends }: Head<i16>| Head {
            offsets: offsets.map(|offset| f32::from(offset) / Row::SCALE),
            slopes: slopes.map(|slope| f32::from(slope) / FACTOR_SCALE),
            bends: bends.map(|bend| f32::from(bend) / FACTOR_SCALE),
        };
        EarlyModel {
            patterns: Patterns::new(RULE),
            rows: (0..=last_row).map(|number| Row::of_bytes(&weights.row(number))).collect(),
            heads: from_fn(|stage| head(weights.head(stage))),
            biases: weights.biases().map(|bias| f32::from(bias) / DISC as f32),
            row_numbers,
        }
    }

    fn row_count(&self) -> usize {
        self.rows.len()
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let heads = self.heads.iter_mut();
        let heads = heads.flat_map(|Head { offsets, slopes, bends }| [offsets, slopes, bends]);
        heads.chain(self.rows.iter_mut().map(|row| &mut row.0)).flatten().chain(&mut self.biases)
    }

    fn file(&self, Calibration { scale, tempos }: Calibration, errors: ErrorModels) -> Vec<u8> {
        let mut numbers = vec![0.0];
        numbers.extend(errors.as_flattened().iter().map(|term| term * ERROR_SCALE));
        let biases = self.biases.iter().zip(tempos);
        numbers.extend(biases.map(|(bias, tempo)| (bias * scale + tempo) * DISC as f32));
        for head in &self.heads {
            numbers.extend(head.offsets.map(|offset| offset * Row::SCALE));
            let factors = head.slopes.iter().chain(&head.bends);
            numbers.extend(factors.map(|factor| factor * scale * FACTOR_SCALE));
        }
        let numbers = numbers.into_iter().flat_map(|number| (number.round() as i16).to_le_bytes());
        numbers.chain(self.rows.iter().flat_map(Row::bytes)).collect()
    }

    fn evaluation(file: Vec<u8>) -> Evaluation {
        Evaluation::new(RULE, &Weights(file.into()))
    }

    fn champion() -> &'static Evaluation {
        Evaluation::early(RULE)
    }

    #[inline(always)]
    fn estimate(&self, kernel: impl Kernel, board: Board) -> (f32, Pass) {
        let empties = board.empties();
        let head = &self.heads[stage(empties)];
        let (starts, places) = const { &starts(RULE) };
        let entries = starts[..*places].iter().zip(self.patterns.entries(kernel, board));
        let entries = entries.map(|(start, entry)| start + usize::from(entry));
        let mobility = patterns::mobility_entry(kernel.moves(board), kernel.moves(board.passed()));
        let rows: ArrayVec<_, _> =
            entries.chain([mobility]).map(|entry| self.row_numbers[entry] as usize).collect();
        let mut hidden = head.offsets;
        for &number in &rows {
            add(&mut hidden, &self.rows[number].0, 1.0);
        }
        let sum: f32 = hidden.iter().zip(gains(head, &hidden)).map(|(a, b)| a * b).sum();
        (self.biases[empties as usize] + sum, Pass { empties, rows, hidden })
    }

    fn count_uses(pass: &Pass, uses: &mut [u32]) {
        for &number in &pass.rows {
            uses[number] += 1;
        }
    }

    #[inline(always)]
    fn learn(&mut self, pass: &Pass, push: f32, rates: &[f32], pace: f32) {
        let head = &mut self.heads[stage(pass.empties)];
        let gradient = gains(head, &pass.hidden).map(|gain| push * gain);
        add(&mut head.offsets, &gradient, pace * BIAS_RATE);
        add(&mut head.slopes, &pass.hidden, pace * push * FACTOR_RATE / 2.0);
        add(&mut head.bends, &within(pass.hidden, 0.0, f32::MAX), pace * push * FACTOR_RATE);
        self.biases[pass.empties as usize] += pace * push * BIAS_RATE;
        for &number in &pass.rows {
            self.rows[number].step(&gradient, rates[number]);
        }
    }
}

/// What each unit counts with.
#[inline(always)]
fn gains(head: &Head<f32>, hidden: &[f32; UNITS]) -> [f32; UNITS] {
    from_fn(|unit| head.slopes[unit] + if hidden[unit] > 0.0 { head.bends[unit] } else { 0.0 })
}

/// Three straight units give a pattern a worth that changes slowly in a game, and a fourth one by
/// who moves last. The others start as V shapes, half of them upside down.
fn first_head(stage: usize) -> Head<f32> {
    let earliness = (stage / 2) as f32 / (STAGES / 2 - 1) as f32;
    let parity = if stage.is_multiple_of(2) { 0.3 } else { -0.3 } * (1.0 - 0.8 * earliness);
    let straight = [1.4, 0.8 * (PI * earliness).cos(), 0.45 * (2.0 * PI * earliness).cos(), parity];
    let bends = from_fn(|unit| if unit < straight.len() { 0.0 } else { [0.5, -0.5][unit % 2] });
    let slopes = from_fn(|unit| straight.get(unit).copied().unwrap_or(-bends[unit] / 2.0));
    Head { offsets: [0.0; UNITS], slopes, bends }
}
