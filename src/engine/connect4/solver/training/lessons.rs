//! Lessons for the network: positions out of the solver's own searches, with each move's cost.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::thread;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::super::book::Book;
use super::super::children::{Children, Question};
use super::super::follow_up;
use super::super::network::COLUMNS;
use super::super::root::close_in;
use super::super::search::{Finding, Search};
use super::super::shape::{Kernel, Shape, Standard};
use super::super::table::{Bounds, Narrow, Table, TablePair};
use crate::engine::connect4::bits::{Bits, Lanes};
use crate::engine::connect4::board::{Node, STANDARD};
use crate::engine::cpu::with_best_cpu;
use crate::engine::memory::Memory;
use crate::engine::stop::Stop;
use crate::game::Side;

pub(super) const KEY_BITS: u32 = STANDARD.columns as u32 * STANDARD.height;
/// The most nodes that the search of one random opening gets, so that there are many openings.
const OPENING_NODES: u64 = 400_000;
/// A move that takes so many times the nodes of the best is as bad as one that fails.
const PATIENCE: u64 = 4;

/// A position that reaches a target.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub(super) node: Node<u64>,
    pub(super) target: i32,
    /// The nodes that each column takes to prove that, or 0 if it does not.
    pub(super) costs: [u32; COLUMNS],
}

impl Lesson {
    pub(super) fn mirrored(mut self) -> Lesson {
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
    let mut poll = |nodes| nodes < OPENING_NODES;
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
            let mut poll = |nodes| nodes < limit;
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

fn table(words: &[AtomicU64]) -> TablePair<Narrow<'_>> {
    let table =
        Narrow::new(words, KEY_BITS).expect("a few buckets are enough for the standard board");
    TablePair { shared: table, cached: table }
}
