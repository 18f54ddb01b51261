//! Fitting the network to labelled positions, by stochastic gradient descent. Values are in discs.

use std::f32::consts::PI;

use rand_pcg::Pcg64Mcg;

use super::games::{Sample, shuffle};
use crate::engine::cpu::Portable;
use crate::engine::plan::random_below;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::patterns::{self, Features, PLACES, STARTS};
use crate::engine::reversi::standard::weights::{
    self, BIASES, DISC, FRACTION_BITS, Head, ROWS, STAGES, UNITS, Weights,
};

/// The stored units in 1: of the hidden layer, and of a slope or a bend.
const HIDDEN_SCALE: f32 = 12.0;
const FACTOR_SCALE: f32 = (DISC << FRACTION_BITS) as f32 / HIDDEN_SCALE;
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / HIDDEN_SCALE;

const EPOCHS: usize = 3;
/// The step of a row that few samples use. It shrinks once there are about so many.
const RARE_RATE: f32 = 0.03;
const COMMON_USES: f32 = 500.0;
/// The steps of what every sample uses.
const BIAS_RATE: f32 = 1e-3;
const FACTOR_RATE: f32 = 2e-6;
/// A larger error counts as this one, so that wild positions do not outweigh the others.
const LARGEST_ERROR: f32 = 16.0;

/// A whole cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; UNITS]);

/// The numbers of the rows that a position uses.
type Used = [u32; PLACES + 1];

/// The weights as numbers that can take small steps.
pub(super) struct Model {
    rows: Vec<Row>,
    heads: [Head<f32>; STAGES],
    biases: [f32; BIASES],
    numbers: Vec<u32>,
}

impl Model {
    /// Weights that know nothing get a random start.
    pub(super) fn new(weights: &Weights, random: &mut Pcg64Mcg) -> Model {
        let numbers = patterns::weight_numbers().0;
        if weights.head(0).slopes == [0; UNITS] {
            let mut weight = |_| (random_below(random, 1001) - 500) as f32 * 5e-5;
            let rows = (0..ROWS).map(|_| Row(std::array::from_fn(&mut weight))).collect();
            return Model {
                rows,
                heads: std::array::from_fn(first_head),
                biases: [0.0; BIASES],
                numbers,
            };
        }
        let row = |number| {
            Row(weights.row(number).map(|weight| f32::from(weight.cast_signed()) / HIDDEN_SCALE))
        };
        Model {
            rows: (0..ROWS).map(row).collect(),
            heads: std::array::from_fn(|stage| {
                convert(weights.head(stage), |stored, scale| f32::from(stored) / scale)
            }),
            biases: weights.biases().map(|bias| f32::from(bias) / DISC as f32),
            numbers,
        }
    }

    pub(super) fn write(&self, weights: &mut Weights) {
        weights.set_biases(self.biases.map(|bias| (bias * DISC as f32).round() as i16));
        for (stage, &head) in self.heads.iter().enumerate() {
            weights.set_head(stage, convert(head, |value, scale| (value * scale).round() as i16));
        }
        for (number, row) in self.rows.iter().enumerate() {
            weights.set_row(
                number,
                row.0.map(|weight| ((weight * HIDDEN_SCALE).round() as i8).cast_unsigned()),
            );
        }
    }

    /// The root of the mean squared error.
    pub(super) fn deviation(&self, samples: &[Sample]) -> f64 {
        let square =
            |sample| f64::from(self.error(sample, &self.used_by(Portable, sample)).0).powi(2);
        (samples.iter().map(square).sum::<f64>() / samples.len().max(1) as f64).sqrt()
    }

    /// Goes through the samples a few times, with steps that shrink to nothing.
    pub(super) fn fit(
        &mut self,
        kernel: impl Kernel,
        samples: &mut [Sample],
        random: &mut Pcg64Mcg,
    ) {
        shuffle(samples, random);
        let rates = self.rates(samples);
        let steps = EPOCHS * samples.len();
        kernel.compiled(
            #[inline(always)]
            || {
                for (step, sample) in samples.iter().cycle().take(steps).enumerate() {
                    self.learn(kernel, sample, 1.0 - step as f32 / steps as f32, &rates);
                }
            },
        );
    }

    /// A common row takes small steps, which leaves the large ones to the rare.
    fn rates(&self, samples: &[Sample]) -> Vec<f32> {
        let mut uses = vec![0; ROWS];
        let stride = 1 + samples.len() / 2_000_000;
        for number in
            samples.iter().step_by(stride).flat_map(|sample| self.used_by(Portable, sample))
        {
            uses[number as usize] += stride;
        }
        uses.into_iter().map(|uses| RARE_RATE / (1.0 + uses as f32 / COMMON_USES).sqrt()).collect()
    }

    #[inline(always)]
    fn learn(&mut self, kernel: impl Kernel, sample: &Sample, pace: f32, rates: &[f32]) {
        let used = self.used_by(kernel, sample);
        let empties = sample.board.empties();
        let (error, hidden) = self.error(sample, &used);
        let push = pace * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let head = &mut self.heads[weights::stage(empties)];
        let mut gradient = [0.0; UNITS];
        for unit in 0..UNITS {
            let bend = if hidden[unit] > 0.0 { head.bends[unit] } else { 0.0 };
            gradient[unit] = push * (head.slopes[unit] + bend);
            head.offsets[unit] += BIAS_RATE * gradient[unit];
            head.slopes[unit] += FACTOR_RATE / 2.0 * push * hidden[unit];
            head.bends[unit] += FACTOR_RATE * push * positive(hidden[unit]);
        }
        self.biases[empties as usize] += BIAS_RATE * push;
        for number in used.map(|number| number as usize) {
            for (weight, gradient) in self.rows[number].0.iter_mut().zip(gradient) {
                *weight =
                    (*weight + rates[number] * gradient).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }

    #[inline(always)]
    fn used_by(&self, kernel: impl Kernel, sample: &Sample) -> Used {
        let board = sample.board;
        let features = Features::of(sample.board);
        let mobility = patterns::mobility_entry(kernel.moves(board), kernel.moves(board.passed()));
        let mut used = [self.numbers[mobility]; PLACES + 1];
        for place in 0..PLACES {
            used[place] = self.numbers[STARTS[place] + usize::from(features.0[place])];
        }
        used
    }

    /// What the label is above the estimate, and the hidden layer.
    #[inline(always)]
    fn error(&self, sample: &Sample, used: &Used) -> (f32, [f32; UNITS]) {
        let empties = sample.board.empties();
        let head = &self.heads[weights::stage(empties)];
        let mut hidden = head.offsets;
        for &number in used {
            for (sum, weight) in hidden.iter_mut().zip(self.rows[number as usize].0) {
                *sum += weight;
            }
        }
        let term = |unit: usize| {
            head.slopes[unit] * hidden[unit] + head.bends[unit] * positive(hidden[unit])
        };
        let estimate = self.biases[empties as usize] + (0..UNITS).map(term).sum::<f32>();
        (f32::from(sample.label) / DISC as f32 - estimate, hidden)
    }
}

#[inline(always)]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

/// `change` is also told the stored units in 1.
fn convert<A, B>(head: Head<A>, change: impl Fn(A, f32) -> B) -> Head<B> {
    Head {
        offsets: head.offsets.map(|offset| change(offset, HIDDEN_SCALE)),
        slopes: head.slopes.map(|slope| change(slope, FACTOR_SCALE)),
        bends: head.bends.map(|bend| change(bend, FACTOR_SCALE)),
    }
}

/// Three straight units give a pattern a worth that changes slowly in a game, and a fourth one by
/// who moves last. The others start as V shapes, half of them upside down.
fn first_head(stage: usize) -> Head<f32> {
    let earliness = (stage / 2) as f32 / (STAGES / 2 - 1) as f32;
    let parity = if stage.is_multiple_of(2) { 0.3 } else { -0.3 } * (1.0 - 0.8 * earliness);
    let straight = [1.4, 0.8 * (PI * earliness).cos(), 0.45 * (2.0 * PI * earliness).cos(), parity];
    let bends =
        std::array::from_fn(|unit| if unit < straight.len() { 0.0 } else { [0.5, -0.5][unit % 2] });
    let slopes =
        std::array::from_fn(|unit| straight.get(unit).copied().unwrap_or(-bends[unit] / 2.0));
    Head { offsets: [0.0; UNITS], slopes, bends }
}
