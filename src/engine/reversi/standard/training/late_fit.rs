//! Fitting the late network by gradient descent: a step for its rows after every position, and
//! one of Adam for a head after every few.

use rand_pcg::Pcg64Mcg;

use super::calibration::Calibration;
use super::games::Sample;
use crate::engine::memory::prefetch;
use crate::engine::plan::random_below;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::late::{HEADS, LATE_EMPTIES, errors_and_heads};
use crate::engine::reversi::standard::layers::{FLOORS, HEAD_NUMBERS, HEAD_WIDTH, LateHead, WIDTH};
use crate::engine::reversi::standard::octants::{OCTANTS, ROWS, SHAPE_COUNT, Viewer};
use crate::engine::reversi::standard::weights::{DISC, ErrorModels};

/// The stored units of a row in 1, and the most that a byte holds.
const ROW_SCALE: f32 = 32.0;
const LARGEST: f32 = i8::MAX as f32 / ROW_SCALE;

/// The step of a row that few positions use. It shrinks once about this share of them does.
const RARE_RATE: f32 = 0.022;
const COMMON_SHARE: f32 = 1e-4;
/// So many positions show how common each row is.
const COUNTED_SAMPLES: usize = 100_000;
/// Adam's step, the positions between two, and how fast it forgets the size of the gradient.
const HEAD_RATE: f32 = 3e-4;
const HEAD_BATCH: u32 = 128;
const FORGETTING: f32 = 0.01;
/// Keeps the steps of an idle unit finite.
const LEAST_SQUARE: f32 = 1e-3;
/// A larger error counts as this one, so that wild positions do not outweigh the others.
const LARGEST_ERROR: f32 = 10.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

/// The numbers of the rows that each octant adds up, and of the one that all share.
#[derive(Clone, Copy, Default)]
struct Used {
    octants: [[u32; SHAPE_COUNT + 1]; OCTANTS],
    mobility: u32,
}

/// What is gathered for a head's next step.
#[derive(Default)]
struct Descent {
    /// The head's inputs, by unit.
    transposed: [[f32; WIDTH]; HEAD_WIDTH],
    gradient: LateHead,
    mean_square: LateHead,
    positions: u32,
}

/// The weights as numbers that can take small steps.
pub(super) struct LateModel {
    pub(super) rounds: u32,
    rows: Vec<Row>,
    heads: Vec<LateHead>,
    viewer: Viewer,
}

impl LateModel {
    pub(super) fn random(random: &mut Pcg64Mcg) -> LateModel {
        let mut within = |limit: f32| (random_below(random, 2001) - 1000) as f32 * limit / 1000.0;
        let mut head = LateHead { offsets: [0.2; WIDTH], ..LateHead::default() };
        head.inputs.as_flattened_mut().fill_with(|| within(0.2));
        head.outputs = std::array::from_fn(|unit| [1.0, -1.0][unit % 2]);
        let rows = (0..ROWS).map(|_| Row(std::array::from_fn(|_| within(0.03)))).collect();
        LateModel { rounds: 0, rows, heads: vec![head; HEADS], viewer: Viewer::new() }
    }

    /// The weights of the engine's file, as far as its rounding has left them.
    pub(super) fn of_file(file: &[u8], rounds: u32) -> LateModel {
        let (rows, numbers) = file.split_at(ROWS * WIDTH);
        let weight = |stored: u8| f32::from(stored.cast_signed()) / ROW_SCALE;
        let rows = rows.as_chunks().0.iter().map(|row| Row(row.map(weight))).collect();
        let (_, mut heads) = errors_and_heads(numbers);
        for head in &mut heads {
            head.offsets = head.offsets.map(|offset| offset / ROW_SCALE);
            head.inputs = head.inputs.map(|inputs| inputs.map(|input| input * ROW_SCALE));
        }
        LateModel { rounds, rows, heads, viewer: Viewer::new() }
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = self.rows.iter_mut().flat_map(|row| &mut row.0);
        self.heads.iter_mut().flat_map(LateHead::numbers).chain(rows)
    }

    /// Everything that training needs to go on.
    pub(super) fn checkpoint(&mut self) -> Vec<u8> {
        let mut bytes = self.rounds.to_le_bytes().to_vec();
        self.numbers().for_each(|number| bytes.extend(number.to_le_bytes()));
        bytes
    }

    pub(super) fn resume(mut self, checkpoint: &[u8]) -> Option<LateModel> {
        let (rounds, numbers) = checkpoint.split_first_chunk()?;
        self.rounds = u32::from_le_bytes(*rounds);
        for (number, bytes) in self.numbers().zip(numbers.as_chunks().0) {
            *number = f32::from_le_bytes(*bytes);
        }
        (numbers.len() == (HEADS * HEAD_NUMBERS + ROWS * WIDTH) * size_of::<f32>()).then_some(self)
    }

    /// The file that the engine reads.
    pub(super) fn file(&self, calibration: Calibration, errors: ErrorModels) -> Vec<u8> {
        let mut numbers = errors.as_flattened().to_vec();
        for (mut head, tempo) in self.heads.iter().copied().zip(calibration.tempos) {
            head.offsets = head.offsets.map(|offset| offset * ROW_SCALE);
            head.inputs = head.inputs.map(|inputs| inputs.map(|input| input / ROW_SCALE));
            head.outputs = head.outputs.map(|output| output * calibration.scale);
            head.bias = head.bias * calibration.scale + tempo;
            numbers.extend(head.numbers().map(|number| *number));
        }
        let mut file = Vec::new();
        let stored = |weight: f32| ((weight * ROW_SCALE).round() as i8).cast_unsigned();
        self.rows.iter().for_each(|row| file.extend(row.0.map(stored)));
        file.extend(numbers.into_iter().flat_map(f32::to_le_bytes));
        file
    }

    /// Learns from each sample once. Returns the root of the mean squared error, each taken before
    /// its step. `pace` scales the steps.
    pub(super) fn fit(&mut self, kernel: impl Kernel, samples: &[Sample], pace: f32) -> f64 {
        let start = |head| Descent { transposed: transposed(head), ..Descent::default() };
        let mut descents: Vec<Descent> = self.heads.iter().map(start).collect();
        let mut squares = 0.0;
        kernel.compiled(
            #[inline(always)]
            || {
                let rates = self.rates(kernel, samples, pace);
                let mut next = Used::default();
                // Each position's rows are fetched while the one before it is learned.
                for (index, coming) in samples.iter().chain(samples.last()).enumerate() {
                    let used = std::mem::replace(&mut next, self.used_by(kernel, coming));
                    let Some(sample) = index.checked_sub(1).map(|last| &samples[last]) else {
                        continue;
                    };
                    let stage = (sample.board.empties() - LATE_EMPTIES.start()) as usize;
                    let descent = &mut descents[stage];
                    let label = f32::from(sample.label) / DISC as f32;
                    let error = self.learn(kernel, stage, [&used, &next], label, &rates, descent);
                    squares += f64::from(error * error);
                    descent.step(&mut self.heads[stage], pace);
                }
            },
        );
        (squares / samples.len().max(1) as f64).sqrt()
    }

    /// A common row takes small steps, which leaves the large ones to the rare.
    #[inline(always)]
    fn rates(&self, kernel: impl Kernel, samples: &[Sample], pace: f32) -> Vec<f32> {
        let counted = &samples[..samples.len().min(COUNTED_SAMPLES)];
        let mut uses = vec![0u32; ROWS];
        for sample in counted {
            let used = self.used_by(kernel, sample);
            uses[used.mobility as usize] += (OCTANTS * OCTANTS) as u32;
            used.octants.as_flattened().iter().for_each(|&number| uses[number as usize] += 1);
        }
        let common = COMMON_SHARE * counted.len() as f32;
        let rare = pace * RARE_RATE;
        uses.into_iter().map(|uses| rare / (1.0 + uses as f32 / common).sqrt()).collect()
    }

    #[inline(always)]
    fn used_by(&self, kernel: impl Kernel, &Sample { board, .. }: &Sample) -> Used {
        let view =
            self.viewer.view(kernel, board, kernel.moves(board), kernel.moves(board.passed()));
        let view = std::hint::black_box(&view);
        let mut used = Used { mobility: view.mobility as u32, ..Used::default() };
        for (octant, numbers) in used.octants.iter_mut().enumerate() {
            for (shape, number) in numbers[..SHAPE_COUNT].iter_mut().enumerate() {
                *number = view.row(shape, octant) as u32;
            }
            numbers[SHAPE_COUNT] = view.quadrants[octant % 4] as u32;
        }
        used
    }

    /// Returns what the label is above the estimate.
    #[inline(always)]
    fn learn(
        &mut self,
        kernel: impl Kernel,
        stage: usize,
        [used, next]: [&Used; 2],
        label: f32,
        rates: &[f32],
        descent: &mut Descent,
    ) -> f32 {
        let head = &self.heads[stage];
        let mut common = head.offsets;
        add(&mut common, &self.rows[used.mobility as usize].0, 1.0);
        let mut hidden = [common; OCTANTS];
        let mut pooled = [0.0; WIDTH];
        for (hidden, numbers) in hidden.iter_mut().zip(&used.octants) {
            let mut sum = common;
            for &number in numbers {
                add(&mut sum, &self.rows[number as usize].0, 1.0);
            }
            add(&mut pooled, &within(sum, 0.0, LARGEST), 1.0);
            *hidden = sum;
        }
        let units = kernel.units(head, &pooled);
        let estimate = head.value(&units);
        let push = (label - estimate).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let pushes = descent.gather(head, &pooled, &units, push);

        let mut all = [0.0; WIDTH];
        for (octant, sums) in hidden.iter().enumerate() {
            let mut gradient = [0.0; WIDTH];
            for unit in 0..WIDTH {
                let sum = sums[unit];
                gradient[unit] = if (sum > 0.0) & (sum < LARGEST) { pushes[unit] } else { 0.0 };
            }
            let gradient = *std::hint::black_box(&gradient);
            add(&mut all, &gradient, 1.0);
            for (&number, &coming) in used.octants[octant].iter().zip(&next.octants[octant]) {
                prefetch(&self.rows[coming as usize].0[0]);
                prefetch(&self.rows[coming as usize].0[WIDTH / 2]);
                self.rows[number as usize].step(&gradient, rates[number as usize]);
            }
        }
        self.rows[used.mobility as usize].step(&all, rates[used.mobility as usize]);
        add(&mut descent.gradient.offsets, &all, 1.0);
        label - estimate
    }
}

impl Row {
    #[inline(always)]
    fn step(&mut self, gradient: &[f32; WIDTH], rate: f32) {
        let mut row = self.0;
        add(&mut row, gradient, rate);
        self.0 = within(row, -LARGEST, LARGEST);
    }
}

impl Descent {
    /// Takes in one position's gradient, and returns that of the head's inputs.
    #[inline(always)]
    fn gather(
        &mut self,
        head: &LateHead,
        pooled: &[f32; WIDTH],
        units: &[f32; HEAD_WIDTH],
        push: f32,
    ) -> [f32; WIDTH] {
        let mut pushes = [0.0; HEAD_WIDTH];
        for unit in 0..HEAD_WIDTH {
            let active = push * head.outputs[unit];
            pushes[unit] = if units[unit] > FLOORS[unit] { active } else { 0.0 };
        }
        let pushes = *std::hint::black_box(&pushes);
        self.positions += 1;
        self.gradient.bias += push;
        add(&mut self.gradient.outputs, units, push);
        add(&mut self.gradient.biases, &pushes, 1.0);
        for (gradient, &input) in self.gradient.inputs.iter_mut().zip(pooled) {
            add(gradient, &pushes, input);
        }
        let mut below = [0.0; WIDTH];
        for (unit, &push) in pushes.iter().enumerate() {
            add(&mut below, &self.transposed[unit], push);
        }
        below
    }

    #[inline(always)]
    fn step(&mut self, head: &mut LateHead, pace: f32) {
        if !self.positions.is_multiple_of(HEAD_BATCH) {
            return;
        }
        let share = FORGETTING.max(HEAD_BATCH as f32 / self.positions as f32);
        let parts =
            head.parts().into_iter().zip(self.gradient.parts()).zip(self.mean_square.parts());
        for ((weights, gradients), mean_squares) in parts {
            for ((weight, gradient), mean_square) in
                weights.iter_mut().zip(gradients).zip(mean_squares)
            {
                *mean_square += share * (*gradient * *gradient + LEAST_SQUARE - *mean_square);
                *weight += pace * HEAD_RATE * *gradient / mean_square.sqrt();
                *gradient = 0.0;
            }
        }
        self.transposed = transposed(head);
    }
}

fn transposed(head: &LateHead) -> [[f32; WIDTH]; HEAD_WIDTH] {
    std::array::from_fn(|unit| head.inputs.map(|inputs| inputs[unit]))
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// Unlike `clamp`, it becomes two vector instructions.
#[inline(always)]
fn within(mut values: [f32; WIDTH], least: f32, most: f32) -> [f32; WIDTH] {
    for value in &mut values {
        let raised = if *value > least { *value } else { least };
        *value = if raised < most { raised } else { most };
    }
    values
}
