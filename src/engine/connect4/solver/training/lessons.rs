//! Fitting the network to lessons: positions out of the solver's own searches, with the cost of
//! each move there.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::thread;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::super::book::Book;
use super::super::children::{Children, Question};
use super::super::follow_up;
use super::super::network::{self, COLUMNS, HIDDEN, OUTPUTS, ROWS};
use super::super::root::close_in;
use super::super::search::{Finding, Search};
use super::super::shape::{Kernel, Shape, Standard};
use super::super::table::{Bounds, Narrow, Table, TablePair};
use crate::engine::connect4::bits::{Bits, Lanes};
use crate::engine::connect4::board::{Node, STANDARD};
use crate::engine::cpu::{Cpu, with_best_cpu};
use crate::engine::memory::Memory;
use crate::engine::stop::Stop;
use crate::game::Side;

pub(super) const KEY_BITS: u32 = STANDARD.columns as u32 * STANDARD.height;
/// The most nodes that the search of one random opening gets, so that there are many openings.
const OPENING_NODES: u64 = 400_000;
/// A move that takes so many times the nodes of the best is as bad as one that fails.
const PATIENCE: u64 = 4;

/// A weight is stored as a byte, in these parts of 1.
const SCALE: f32 = 64.0;
const LARGEST_WEIGHT: f32 = 127.0 / SCALE;

const FIRST_RATE: f32 = 0.02;
/// A move that takes twice the nodes of another is wanted a quarter as much.
const COST_POWER: f32 = -2.0;

type Row = [f32; HIDDEN];

/// A position that reaches a target.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    node: Node<u64>,
    target: i32,
    /// The nodes that each column takes to prove that, or 0 if it does not.
    costs: [u32; COLUMNS],
}

impl Lesson {
    fn mirrored(mut self) -> Lesson {
        self.costs.reverse();
        let Node { own, filled, turn, .. } = self.node;
        self.node = STANDARD.node_of(STANDARD.mirror(own), STANDARD.mirror(filled), turn);
        self
    }
}

/// Draws at least `count` lessons from the searches of random openings, and tells `progress` how
/// many there are so far.
pub fn gather(
    count: usize,
    seed: u64,
    threads: usize,
    progress: &(dyn Fn(usize) + Sync),
) -> Vec<Lesson> {
    let all = Mutex::new(Vec::new());
    let openings = AtomicUsize::new(0);
    let work = || {
        let mut memory = Memory::new(4 << 20);
        loop {
            let mut random =
                Pcg64Mcg::seed_from_u64(seed << 32 | openings.fetch_add(1, Relaxed) as u64);
            let lessons = with_best_cpu!(cpu => from_opening(cpu, &mut memory, &mut random));
            let mut all = all.lock().expect("no thread has panicked");
            all.extend(lessons);
            progress(all.len());
            if all.len() >= count {
                return;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(work);
        }
    });
    all.into_inner().expect("no thread has panicked")
}

fn from_opening(cpu: impl Kernel, memory: &mut Memory, random: &mut Pcg64Mcg) -> Vec<Lesson> {
    let Some(root) = random_opening(random) else { return Vec::new() };
    memory.clear();
    let stop = Stop::new();
    let mut poll = below(OPENING_NODES);
    let mut search = Search::new(Standard(Book::EMPTY), table(memory.words()), cpu, &stop);
    search.least_finding = 3;
    search.poll = Some(&mut poll);
    let (lower, upper) = STANDARD.score_range(&root);
    let _ = close_in(Bounds { lower, upper }, |target, _| search.run(&root, target).ok_or(()));

    // Costly positions are rare and matter more, but they also take longer to study.
    let mut findings = search.findings;
    findings.retain(|finding| {
        finding.value >= finding.target
            && STANDARD.safe(&finding.node).rest().any()
            && random.random::<f32>() < (finding.nodes as f32).powf(0.4) / 150.0
    });
    findings
        .iter()
        .map(|finding| study(cpu, memory, finding))
        .filter(|lesson| lesson.costs != [0; COLUMNS])
        .collect()
}

fn random_opening(random: &mut Pcg64Mcg) -> Option<Node<u64>> {
    let mut node = STANDARD.node_of(0, 0, Side::First);
    for _ in 0..random.random_range(3..=14) {
        let cell = STANDARD.safe(&node) & STANDARD.column(random.random_range(0..STANDARD.columns));
        if cell.any() {
            node = STANDARD.drop_disc(&node, cell);
        }
    }
    let (lower, upper) = STANDARD.score_range(&node);
    (lower < upper).then_some(node)
}

/// Searches each move with an empty table, so that none gains from another.
fn study(cpu: impl Kernel, memory: &Memory, finding: &Finding<u64>) -> Lesson {
    let &Finding { node, target, nodes, .. } = finding;
    let mut children = Children::new(&STANDARD, &node);
    children.look_ahead(Question { board: &STANDARD, node: &node, target });
    let ranking = Standard(Book::EMPTY).ranking(cpu, &node, target);
    let mut moves: Vec<usize> = (0..children.count).collect();
    moves.sort_by_key(|&index| -ranking(children.cells[index], children.kinds[index].low_byte()));

    let mut costs = [0; COLUMNS];
    let mut limit = 10 * PATIENCE * nodes;
    let stop = Stop::new();
    let words = &memory.words()[..(nodes as usize * 16).clamp(512, memory.words().len())];
    for index in moves {
        let child = children.child(&node, index);
        let mut cost = 1;
        if follow_up::refute(&STANDARD, &child, 1 - target).is_none() {
            for word in words.iter() {
                word.store(0, Relaxed);
            }
            let mut poll = below(limit);
            let mut search = Search::new(Standard(Book::EMPTY), table(words), cpu, &stop);
            search.poll = Some(&mut poll);
            if search.run(&child, 1 - target).is_none_or(|verdict| -verdict.value < target) {
                continue;
            }
            cost += search.nodes;
        }
        costs[usize::from(STANDARD.column_of(children.cells[index]))] = cost as u32;
        limit = limit.min(PATIENCE * cost);
    }
    Lesson { node, target, costs }
}

/// A poll that ends a search at so many nodes.
fn below(limit: u64) -> impl FnMut(u64) -> bool {
    let mut nodes = 0;
    move |new_nodes| {
        nodes += new_nodes;
        nodes < limit
    }
}

fn table(words: &[AtomicU64]) -> TablePair<Narrow<'_>> {
    let table =
        Narrow::new(words, KEY_BITS).expect("a few buckets are enough for the standard board");
    TablePair { shared: table, cached: table }
}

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
