//! The late network while it learns. Its rows take a step after every position, and a head one of
//! Adam after every few.

use std::array::from_fn;
use std::hint::black_box;
use std::ops::{Range, RangeInclusive};

use rand::Rng;

use super::calibration::Calibration;
use super::fit::{self, Model, add, within};
use crate::engine::reversi::standard::board::Board;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::late::{
    EMBEDDED_FILE, HEADS, LATE_EMPTIES, LateNetwork, errors_and_heads,
};
use crate::engine::reversi::standard::layers::{FLOORS, HEAD_WIDTH, LateHead, WIDTH};
use crate::engine::reversi::standard::octants::{OCTANTS, ROWS, SHAPE_COUNT, Viewer};
use crate::engine::reversi::standard::rule::USUAL;
use crate::engine::reversi::standard::weights::ErrorModels;

type Row = fit::Row<WIDTH, 32>;
/// Adam's step, the positions between two, and how fast it forgets the size of the gradient.
const HEAD_RATE: f32 = 3e-4;
const HEAD_BATCH: u32 = 128;
const FORGETTING: f32 = 0.01;
/// Keeps the steps of an idle unit finite.
const LEAST_SQUARE: f32 = 1e-3;

pub(super) struct LateModel {
    rows: Vec<Row>,
    heads: Vec<LateHead>,
    descents: Vec<Descent>,
    viewer: Viewer,
}

/// What is gathered for a head's next step.
#[derive(Clone, Default)]
struct Descent {
    /// The head's inputs, by unit.
    transposed: [[f32; WIDTH]; HEAD_WIDTH],
    gradient: LateHead,
    mean_square: LateHead,
    positions: u32,
}

#[derive(Default)]
pub(super) struct Pass {
    stage: usize,
    /// The rows that each octant adds up, and the one that all share.
    octants: [[u32; SHAPE_COUNT + 1]; OCTANTS],
    mobility: usize,
    hidden: [[f32; WIDTH]; OCTANTS],
    pooled: [f32; WIDTH],
    units: [f32; HEAD_WIDTH],
}

impl Model for LateModel {
    const EMPTIES: RangeInclusive<u32> = LATE_EMPTIES;
    /// The cheap last moves get more labels.
    const FIRST_LABEL: Range<u32> = 22..44;
    type Pass = Pass;

    fn random(random: &mut impl Rng) -> LateModel {
        let mut head = LateHead { offsets: [0.2; WIDTH], ..LateHead::default() };
        head.inputs.as_flattened_mut().fill_with(|| random.random_range(-0.2..0.2));
        head.outputs = from_fn(|unit| [1.0, -1.0][unit % 2]);
        let rows = (0..ROWS).map(|_| Row::random(random)).collect();
        LateModel { rows, heads: vec![head; HEADS], ..Self::embedded() }
    }

    fn embedded() -> LateModel {
        let (rows, numbers) = EMBEDDED_FILE.0.split_at(ROWS * WIDTH);
        let rows = rows.as_chunks().0.iter().map(Row::of_bytes).collect();
        let (_, heads) = errors_and_heads(numbers);
        let heads = heads.into_iter().map(|head| for_rows(head, 1.0 / Row::SCALE)).collect();
        LateModel { rows, heads, descents: vec![Descent::default(); HEADS], viewer: Viewer::new() }
    }

    fn row_count(&self) -> usize {
        ROWS
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = self.rows.iter_mut().flat_map(|row| &mut row.0);
        self.heads.iter_mut().flat_map(LateHead::numbers).chain(rows)
    }

    fn file(&self, Calibration { scale, tempos }: Calibration, errors: ErrorModels) -> Vec<u8> {
        let mut numbers = errors.as_flattened().to_vec();
        for (&head, empties) in self.heads.iter().zip(LATE_EMPTIES) {
            let mut head = for_rows(head, Row::SCALE);
            head.outputs = head.outputs.map(|output| output * scale);
            head.bias = head.bias * scale + tempos[empties as usize];
            numbers.extend(head.numbers().map(|number| *number));
        }
        let rows = self.rows.iter().flat_map(Row::bytes);
        rows.chain(numbers.into_iter().flat_map(f32::to_le_bytes)).collect()
    }

    fn evaluation(file: Vec<u8>) -> Evaluation {
        Evaluation::early(USUAL).with(LateNetwork::new(file.into()))
    }

    fn champion() -> &'static Evaluation {
        Evaluation::embedded(USUAL)
    }

    #[inline(always)]
    fn estimate(&self, kernel: impl Kernel, board: Board) -> (f32, Pass) {
        let enemy_moves = kernel.moves(board.passed());
        let view = self.viewer.view(kernel, board, kernel.moves(board), enemy_moves);
        let stage = (board.empties() - LATE_EMPTIES.start()) as usize;
        let mut pass = Pass { stage, mobility: view.mobility, ..Pass::default() };
        let head = &self.heads[stage];
        for octant in 0..OCTANTS {
            let mut sum: Row = fit::Row(head.offsets);
            sum.step(&self.rows[view.mobility].0, 1.0);
            for (shape, number) in pass.octants[octant].iter_mut().enumerate() {
                *number = black_box(&view).row(shape, octant) as u32;
                // Each term saturates, as in the engine.
                sum.step(&self.rows[*number as usize].0, 1.0);
            }
            add(&mut pass.pooled, &within(sum.0, 0.0, Row::LARGEST), 1.0);
            pass.hidden[octant] = sum.0;
        }
        pass.units = kernel.units(head, &pass.pooled);
        (head.value(&pass.units), pass)
    }

    fn count_uses(pass: &Pass, uses: &mut [u32]) {
        uses[pass.mobility] += (OCTANTS * OCTANTS) as u32;
        for &number in pass.octants.as_flattened() {
            uses[number as usize] += 1;
        }
    }

    #[inline(always)]
    fn learn(&mut self, pass: &Pass, push: f32, rates: &[f32], pace: f32) {
        let head = &mut self.heads[pass.stage];
        let descent = &mut self.descents[pass.stage];
        let pushes = descent.gather(head, pass, push);
        let mut all = [0.0; WIDTH];
        for (sums, numbers) in pass.hidden.iter().zip(&pass.octants) {
            let mut gradient = [0.0; WIDTH];
            for unit in 0..WIDTH {
                let is_active = (sums[unit] > 0.0) & (sums[unit] < Row::LARGEST);
                gradient[unit] = if is_active { pushes[unit] } else { 0.0 };
            }
            let gradient = *black_box(&gradient);
            add(&mut all, &gradient, 1.0);
            for &number in numbers {
                self.rows[number as usize].step(&gradient, rates[number as usize]);
            }
        }
        self.rows[pass.mobility].step(&all, rates[pass.mobility]);
        add(&mut descent.gradient.offsets, &all, 1.0);
        if descent.positions.is_multiple_of(HEAD_BATCH) {
            descent.step(head, pace);
        }
    }
}

/// The head for rows that are `scale` times as large.
fn for_rows(head: LateHead, scale: f32) -> LateHead {
    let inputs = head.inputs.map(|inputs| inputs.map(|input| input / scale));
    LateHead { inputs, offsets: head.offsets.map(|offset| offset * scale), ..head }
}

impl Descent {
    /// Takes in one position's gradient, and returns that of the head's inputs.
    #[inline(always)]
    fn gather(&mut self, head: &LateHead, pass: &Pass, push: f32) -> [f32; WIDTH] {
        if self.positions.is_multiple_of(HEAD_BATCH) {
            self.transposed = from_fn(|unit| head.inputs.map(|inputs| inputs[unit]));
        }
        let is_active = |unit: usize| pass.units[unit] > FLOORS[unit];
        let pushes = from_fn(|unit| if is_active(unit) { push * head.outputs[unit] } else { 0.0 });
        let pushes = *black_box(&pushes);
        self.positions += 1;
        self.gradient.bias += push;
        add(&mut self.gradient.outputs, &pass.units, push);
        add(&mut self.gradient.biases, &pushes, 1.0);
        for (gradient, input) in self.gradient.inputs.iter_mut().zip(pass.pooled) {
            add(gradient, &pushes, input);
        }
        let mut below = [0.0; WIDTH];
        for (inputs, push) in self.transposed.iter().zip(pushes) {
            add(&mut below, inputs, push);
        }
        below
    }

    fn step(&mut self, head: &mut LateHead, pace: f32) {
        let share = FORGETTING.max(HEAD_BATCH as f32 / self.positions as f32);
        let numbers = head.numbers().zip(self.gradient.numbers()).zip(self.mean_square.numbers());
        for ((weight, gradient), mean_square) in numbers {
            *mean_square += share * (*gradient * *gradient + LEAST_SQUARE - *mean_square);
            *weight += pace * HEAD_RATE * *gradient / mean_square.sqrt();
            *gradient = 0.0;
        }
    }
}
