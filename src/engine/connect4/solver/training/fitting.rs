//! Fitting the network to lessons.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::super::children::{Children, Question};
use super::super::network::{self, COLUMNS, HIDDEN, OUTPUTS, ROWS};
use super::lessons::Lesson;
use crate::engine::connect4::bits::Bits;
use crate::engine::connect4::board::STANDARD;
use crate::engine::cpu::{Cpu, with_best_cpu};

/// A weight is stored as a byte, in these parts of 1.
const SCALE: f32 = 64.0;
const LARGEST_WEIGHT: f32 = 127.0 / SCALE;

const FIRST_RATE: f32 = 0.02;
/// A move that takes twice the nodes of another is wanted a quarter as much.
const COST_POWER: f32 = -2.0;

type Row = [f32; HIDDEN];

/// The contents of `network.bin`, by stochastic gradient descent. After each epoch, `progress` is
/// told the mean loss on the lessons, and that on others which are held back.
pub fn fit(mut lessons: Vec<Lesson>, epochs: u32, progress: &mut dyn FnMut(f32, f32)) -> Vec<u8> {
    let mut random = Pcg64Mcg::seed_from_u64(0);
    let mut initial = |row| {
        [0; HIDDEN].map(|_| (random.random::<f32>() - 0.5) * if row < OUTPUTS { 0.1 } else { 0.2 })
    };
    let mut rows: Vec<Row> = (0..ROWS).map(&mut initial).collect();
    let held_back = lessons.split_off(lessons.len() - lessons.len() / 20);
    let steps = epochs as f32 * lessons.len() as f32;
    for epoch in 0..epochs as usize {
        lessons.shuffle(&mut random);
        let mut loss = 0.0;
        for (index, lesson) in lessons.iter().enumerate() {
            let rate = FIRST_RATE * (1.0 - (epoch * lessons.len() + index) as f32 / steps);
            let lesson = if random.random() { lesson.mirrored() } else { *lesson };
            loss += f64::from(
                with_best_cpu!(cpu => cpu.compiled(#[inline(always)] || learn(&mut rows, &lesson, rate))),
            );
        }
        let unseen: f32 = held_back.iter().map(|lesson| learn(&mut rows, lesson, 0.0)).sum();
        progress(loss as f32 / lessons.len() as f32, unseen / held_back.len() as f32);
    }
    rows.as_flattened().iter().map(|weight| (weight * SCALE).round() as i8 as u8).collect()
}

/// Moves the priorities' softmax toward the cheap moves, and returns the cross-entropy before.
#[inline(always)]
fn learn(rows: &mut [Row], lesson: &Lesson, rate: f32) -> f32 {
    let Lesson { node, target, costs } = lesson;
    let mut children = Children::new(&STANDARD, node);
    children.look_ahead(Question { board: &STANDARD, node, target: *target });
    let mut hidden = [0.0; HIDDEN];
    network::inputs(
        node,
        *target,
        #[inline(always)]
        |row| add(&mut hidden, &rows[row], 1.0),
    );
    let hidden = hidden.map(|sum| sum.max(0.0));

    let outputs = |index: usize| {
        network::outputs(node, *target, children.cells[index], children.kinds[index].low_byte())
    };
    let mut guessed = [0.0; COLUMNS];
    let mut wanted = [0.0; COLUMNS];
    for index in 0..children.count {
        let [cell, kind] = outputs(index);
        guessed[index] =
            (dot(&hidden, &rows[cell]) + dot(&hidden, &rows[kind])).clamp(-40.0, 40.0).exp();
        let cost = costs[usize::from(STANDARD.column_of(children.cells[index]))];
        wanted[index] = if cost == 0 { 0.0 } else { (cost as f32 + 1.0).powf(COST_POWER) };
    }
    let all_guessed: f32 = guessed.iter().sum();
    let all_wanted: f32 = wanted.iter().sum();

    let mut loss = 0.0;
    let mut back = [0.0; HIDDEN];
    for index in 0..children.count {
        let guessed = guessed[index] / all_guessed;
        let wanted = wanted[index] / all_wanted;
        loss -= wanted * guessed.ln();
        for row in outputs(index) {
            add(&mut back, &rows[row], wanted - guessed);
            adjust(&mut rows[row], &hidden, 0.25 * rate * (wanted - guessed));
        }
    }
    for (back, hidden) in back.iter_mut().zip(hidden) {
        *back = if hidden > 0.0 { *back } else { 0.0 };
    }
    network::inputs(
        node,
        *target,
        #[inline(always)]
        |row| adjust(&mut rows[row], &back, rate),
    );
    loss
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row, factor: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}

#[inline(always)]
fn adjust(weights: &mut Row, direction: &Row, step: f32) {
    for (weight, direction) in weights.iter_mut().zip(direction) {
        *weight = (*weight + step * direction).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
    }
}

/// Eight sums side by side let the compiler use vectors.
#[inline(always)]
fn dot(left: &Row, right: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}
