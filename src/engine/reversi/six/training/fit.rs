//! The network in floating point, and gradient descent on it.

use rand::Rng;

use crate::engine::cpu::Portable;
use crate::engine::reversi::six::board::Board;
use crate::engine::reversi::six::network::{
    BYTES, DISC, OUTPUT_DIVISOR, ROWS, STAGE_ROWS, STAGES, UNITS, inputs, stage,
};

/// An output of 1 stands for so many discs.
const OUTPUT_DISCS: f32 = 16.0;
/// A weight of 1 in a row is stored as this.
const ROW_SCALE: f32 = 127.0;
/// The output layer sees every sample of its stage, so it takes smaller steps.
const HEAD_RATE: f32 = 0.25;

type Units = [f32; UNITS];

pub(super) struct Model {
    rows: Vec<Units>,
    /// For each stage, the units' weights and what is added to them where a unit is positive.
    heads: Vec<[Units; 2]>,
}

impl Model {
    pub(super) fn new(random: &mut impl Rng) -> Model {
        let mut units = |most: f32| std::array::from_fn(|_| random.random_range(-most..most));
        let mut rows = vec![[0.0; UNITS]; STAGE_ROWS];
        rows.resize(ROWS, units(0.1));
        Model { rows, heads: vec![[units(0.1), units(0.7)]; STAGES] }
    }

    /// Takes one step toward a position's `label`, and returns the error before it in discs.
    pub(super) fn learn(&mut self, board: Board, label: i32, rate: f32) -> f32 {
        let inputs = inputs(Portable, board, board.moves(Portable));
        let rows = inputs.into_iter().map(usize::from).chain([STAGE_ROWS + stage(board)]);
        let hidden = rows.clone().fold([0.0; UNITS], |sum: Units, row| {
            let row = &self.rows[row];
            std::array::from_fn(|unit| sum[unit] + row[unit])
        });
        let [slopes, bends] = &mut self.heads[stage(board)];
        let gains: Units =
            std::array::from_fn(|unit| slopes[unit] + bends[unit] * f32::from(hidden[unit] > 0.0));
        let output: f32 = hidden.iter().zip(gains).map(|(value, gain)| value * gain).sum();
        let error = label as f32 / DISC as f32 / OUTPUT_DISCS - output;
        let step = rate * error;
        for (unit, value) in hidden.into_iter().enumerate() {
            slopes[unit] += HEAD_RATE * step * value;
            bends[unit] += HEAD_RATE * step * value.max(0.0);
        }
        for row in rows {
            for (weight, gain) in self.rows[row].iter_mut().zip(gains) {
                *weight = (*weight + step * gain).clamp(-1.0, 1.0);
            }
        }
        error.abs() * OUTPUT_DISCS
    }

    pub(super) fn to_bytes(&self) -> Box<[u8; BYTES]> {
        let head_scale = OUTPUT_DISCS * (DISC * OUTPUT_DIVISOR) as f32 / ROW_SCALE;
        let rows = self.rows.as_flattened().iter();
        let heads = self.heads.as_flattened().as_flattened().iter();
        let bytes: Vec<u8> = rows
            .map(|weight| ((weight * ROW_SCALE).round() as i8).cast_unsigned())
            .chain(heads.flat_map(|weight| ((weight * head_scale).round() as i16).to_le_bytes()))
            .collect();
        bytes.try_into().expect("the model has the network's shape")
    }
}
