//! Fitting a network to labelled positions, by stochastic gradient descent. Values are in discs.

use std::ops::{Range, RangeInclusive};

use rand::Rng;
use rand::seq::SliceRandom;

use super::calibration::Calibration;
use super::samples::Sample;
use crate::engine::reversi::standard::board::Board;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::weights::{DISC, ErrorModels};

/// The step of a row that few positions use. It shrinks once about this share of them does.
const RARE_RATE: f32 = 0.022;
const COMMON_SHARE: f32 = 1e-4;
/// So many positions show how common each row is.
const COUNTED_SAMPLES: usize = 100_000;
/// A larger error counts as this one, so that wild positions do not outweigh the others.
const LARGEST_ERROR: f32 = 10.0;
/// For the order of siblings, a move is e times less likely with each so many discs that it loses.
const TEMPERATURE: f32 = 2.0;
/// How much their order counts, and their values, against the value of a game's own position.
const ORDER_WEIGHT: f32 = 3.0;
const SIBLING_WEIGHT: f32 = 0.3;

/// The weights of a network as numbers that can take small steps.
pub(super) trait Model {
    /// The positions that it values.
    const EMPTIES: RangeInclusive<u32>;
    /// The labels of a game begin at any of these empty squares.
    const FIRST_LABEL: Range<u32>;
    /// What an estimate leaves for the step that corrects it.
    type Pass;

    fn random(random: &mut impl Rng) -> Self;
    /// The engine's own weights, as far as their rounding has left them.
    fn embedded() -> Self;
    fn row_count(&self) -> usize;
    fn numbers(&mut self) -> impl Iterator<Item = &mut f32>;
    /// The file that the engine reads.
    fn file(&self, calibration: Calibration, errors: ErrorModels) -> Vec<u8>;
    /// The engine's evaluation, with such a file in place of its own.
    fn evaluation(file: Vec<u8>) -> Evaluation;
    /// With its own file, which new weights must beat.
    fn champion() -> &'static Evaluation;
    fn estimate(&self, kernel: impl Kernel, board: Board) -> (f32, Self::Pass);
    /// Adds to the count of each row that the position uses.
    fn count_uses(pass: &Self::Pass, uses: &mut [u32]);
    /// Steps toward an estimate that is higher by `push`. Each row has its own rate.
    fn learn(&mut self, pass: &Self::Pass, push: f32, rates: &[f32], pace: f32);
}

/// Learns from each sample once, and from the order of each family of siblings. Returns the root of
/// the mean squared error, each taken before its step. `pace` scales the steps.
pub(super) fn fit<M: Model>(
    model: &mut M,
    kernel: impl Kernel,
    samples: &[Sample],
    pace: f32,
    random: &mut impl Rng,
) -> f64 {
    let mut families: Vec<&[Sample]> = samples.chunk_by(|_, next| next.is_sibling).collect();
    families.shuffle(random);
    let rates = rates(model, kernel, &families, pace);
    let mut squares = 0.0;
    let (mut labels, mut estimates, mut passes) = (Vec::new(), Vec::new(), Vec::new());
    kernel.compiled(
        #[inline(always)]
        || {
            for family in families {
                for sample in family {
                    let (estimate, pass) = model.estimate(kernel, sample.board);
                    labels.push(f32::from(sample.label) / DISC as f32);
                    estimates.push(estimate);
                    passes.push(pass);
                }
                for (pass, push) in passes.iter().zip(pushes(&labels, &estimates)) {
                    model.learn(pass, push, &rates, pace);
                }
                for (label, estimate) in labels.drain(..).zip(estimates.drain(..)) {
                    squares += f64::from(label - estimate).powi(2);
                }
                passes.clear();
            }
        },
    );
    (squares / samples.len().max(1) as f64).sqrt()
}

/// Down the gradient of each squared error, and of the cross-entropy between the parent's choices
/// by the labels and by the estimates.
fn pushes(labels: &[f32], estimates: &[f32]) -> impl Iterator<Item = f32> {
    let weight = if labels.len() > 1 { SIBLING_WEIGHT } else { 1.0 };
    let chances = chances(labels).zip(chances(estimates));
    labels.iter().zip(estimates).zip(chances).map(move |((label, estimate), (due, given))| {
        let error = (label - estimate).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        weight * error + ORDER_WEIGHT * TEMPERATURE * (given - due)
    })
}

/// That the parent picks each child. It wants the lowest value.
fn chances(values: &[f32]) -> impl Iterator<Item = f32> {
    let least = values.iter().copied().fold(f32::MAX, f32::min);
    let odds = move |value: &f32| ((least - value) / TEMPERATURE).exp();
    let sum: f32 = values.iter().map(odds).sum();
    values.iter().map(move |value| odds(value) / sum)
}

/// A common row takes small steps, which leaves the large ones to the rare.
fn rates<M: Model>(model: &M, kernel: impl Kernel, families: &[&[Sample]], pace: f32) -> Vec<f32> {
    let mut uses = vec![0; model.row_count()];
    let mut common = 0.0;
    for sample in families.iter().copied().flatten().take(COUNTED_SAMPLES) {
        M::count_uses(&model.estimate(kernel, sample.board).1, &mut uses);
        common += COMMON_SHARE;
    }
    uses.into_iter().map(|uses| pace * RARE_RATE / (1.0 + uses as f32 / common).sqrt()).collect()
}

/// What one pattern adds to a hidden layer. The engine stores `SCALE` times each weight in a byte.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<const WIDTH: usize, const SCALE: u8>(pub(super) [f32; WIDTH]);

impl<const WIDTH: usize, const SCALE: u8> Row<WIDTH, SCALE> {
    pub(super) const SCALE: f32 = SCALE as f32;
    pub(super) const LARGEST: f32 = i8::MAX as f32 / Self::SCALE;

    pub(super) fn random(random: &mut impl Rng) -> Self {
        Row(std::array::from_fn(|_| random.random_range(-0.03..0.03)))
    }

    pub(super) fn of_bytes(bytes: &[u8; WIDTH]) -> Self {
        Row(bytes.map(|byte| f32::from(byte.cast_signed()) / Self::SCALE))
    }

    pub(super) fn bytes(&self) -> [u8; WIDTH] {
        self.0.map(|weight| ((weight * Self::SCALE).round() as i8).cast_unsigned())
    }

    #[inline(always)]
    pub(super) fn step(&mut self, gradient: &[f32; WIDTH], rate: f32) {
        let mut row = self.0;
        add(&mut row, gradient, rate);
        self.0 = within(row, -Self::LARGEST, Self::LARGEST);
    }
}

#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// Unlike `clamp`, it becomes two vector instructions.
#[inline(always)]
pub(super) fn within<const N: usize>(mut values: [f32; N], least: f32, most: f32) -> [f32; N] {
    for value in &mut values {
        let raised = if *value > least { *value } else { least };
        *value = if raised < most { raised } else { most };
    }
    values
}

#[test]
fn the_order_of_siblings_counts_beside_their_values() {
    let push = |labels: &[f32], estimates: &[f32]| Vec::from_iter(pushes(labels, estimates));
    assert_eq!(push(&[3.0], &[1.0]), [2.0]);
    assert_eq!(push(&[1.0, 2.0], &[0.0, 1.0]), [SIBLING_WEIGHT; 2]);
    // The first has the right value, but the wrong place.
    let swapped = push(&[0.0, 2.0], &[0.0, -2.0]);
    assert!(swapped[0] < -1.0 && swapped[1] > 4.0 * SIBLING_WEIGHT + 1.0, "{swapped:?}");
}
