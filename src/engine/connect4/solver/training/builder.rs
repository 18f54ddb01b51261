//! Computing the opening book, by solving its last full layer.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use super::super::book::{self, Book, FULL_DISCS, MOST_DISCS, Record};
use super::super::root::close_in;
use super::super::search::{Finding, Search};
use super::super::shape::{Kernel, Standard};
use super::super::table::{Bounds, Narrow, TablePair};
use super::lessons::KEY_BITS;
use crate::engine::connect4::board::{Node, STANDARD};
use crate::engine::cpu::with_best_cpu;
use crate::engine::memory::Memory;
use crate::engine::options::EngineOptions;
use crate::engine::searchable::{Searchable, Step};
use crate::engine::stop::Stop;
use crate::game::Side;

const MOST_RECORDS: usize = 2_000_000 / 8;
/// A deeper result that took fewer nodes than this is not kept.
const LEAST_NODES: u64 = 1 << 16;
const NO_PANIC: &str = "no thread has panicked";

/// The records so far. The book's file holds all that is needed to go on with it.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    full: HashMap<u64, Record>,
    deeper: HashMap<u64, Record>,
}

impl Draft {
    /// Reads a book, finished or not.
    pub fn from_bytes(bytes: &[u8]) -> Option<Draft> {
        let (chunks, rest) = bytes.as_chunks();
        let records: Vec<Record> = chunks.iter().copied().map(Record::from_bytes).collect();
        let sound = |record: &Record| {
            record.bounds.lower <= record.bounds.upper && discs_of(record.key) <= MOST_DISCS
        };
        let is_sorted = records.is_sorted_by(|a, b| a.key < b.key);
        if !rest.is_empty() || !is_sorted || !records.iter().all(sound) {
            return None;
        }
        let keyed = records.into_iter().map(|record| (record.key, record));
        let (full, deeper) = keyed.partition(|&(key, _)| discs_of(key) <= FULL_DISCS);
        Some(Draft { full, deeper })
    }

    /// The book's file: with the earlier layers as far as they follow, and as many of the costliest
    /// deeper results as fit.
    pub fn into_bytes(mut self) -> Vec<u8> {
        for node in (0..FULL_DISCS).rev().flat_map(layer) {
            if let Some((score, column)) = self.minimax(&node) {
                self.add_solved(&node, score, column);
            }
        }
        let mut records: Vec<Record> = self.deeper.into_values().collect();
        records
            .sort_by_cached_key(|record| (Reverse(record.note), discs_of(record.key), record.key));
        records.truncate(MOST_RECORDS - self.full.len());
        records.extend(self.full.into_values());
        records.sort_by_key(|record| record.key);
        records.into_iter().flat_map(Record::to_bytes).collect()
    }

    fn score(&self, node: &Node<u64>) -> Option<i32> {
        match STANDARD.score_range(node) {
            (lower, upper) if lower == upper => Some(lower),
            _ => self.full.get(&book::key(node)).map(|record| record.bounds.lower),
        }
    }

    fn add_solved(&mut self, node: &Node<u64>, score: i32, best: Step) {
        let key = book::key(node);
        let note = book::orient(node, best) as u8;
        self.full.insert(key, Record { key, bounds: Bounds { lower: score, upper: score }, note });
    }

    fn add_finding(&mut self, finding: &Finding<u64>) {
        if (FULL_DISCS + 1..=MOST_DISCS).contains(&book::discs(&finding.node)) {
            let key = book::key(&finding.node);
            let record =
                self.deeper.entry(key).or_insert(Record { key, bounds: Bounds::UNKNOWN, note: 0 });
            record.bounds = record.bounds.and(Bounds::proven_by(finding.value, finding.target));
            record.note = record.note.max((finding.nodes / LEAST_NODES).ilog2().min(7) as u8);
        }
    }

    fn minimax(&self, node: &Node<u64>) -> Option<(i32, Step)> {
        let scored = |(column, child)| Some((-self.score(&child)?, column));
        children(node).map(scored).collect::<Option<Vec<_>>>()?.into_iter().max()
    }
}

/// Every position with so many discs that the next two moves do not decide, up to mirroring.
/// Neighbours in the list share most of their discs, and so most of their searches.
fn layer(discs: u32) -> Vec<Node<u64>> {
    let mut nodes = vec![STANDARD.node_of(0, 0, Side::First)];
    for _ in 0..discs {
        let mut seen = HashSet::new();
        let all = nodes.iter().flat_map(children).map(|(_, child)| child);
        nodes = all.filter(|child| !child.lost && seen.insert(book::key(child))).collect();
    }
    nodes.retain(|node| matches!(STANDARD.score_range(node), (lower, upper) if lower < upper));
    nodes
}

fn children(node: &Node<u64>) -> impl Iterator<Item = (Step, Node<u64>)> {
    STANDARD.legal_steps(node).into_iter().map(|column| (column, STANDARD.play(node, column)))
}

fn discs_of(key: u64) -> u32 {
    (0..7).map(|column| ((key >> (7 * column) & 127) + 1).ilog2()).sum()
}

/// Solves the positions that `draft` lacks, with one table for all threads. Once a second and at
/// the end, `watch` is told the draft, how many positions are solved, and how many there are.
/// Its error ends the work.
pub fn build_book<E>(
    draft: Draft,
    options: &EngineOptions,
    watch: &mut impl FnMut(&dyn Fn() -> Draft, usize, usize) -> Result<(), E>,
) -> Result<Draft, E> {
    let mut open = layer(FULL_DISCS);
    let total = open.len();
    open.retain(|node| draft.score(node).is_none());
    let job = Job {
        solved: AtomicUsize::new(total - open.len()),
        open,
        taken: AtomicUsize::new(0),
        draft: Mutex::new(draft),
        memory: Memory::new(options.memory_mb.saturating_mul(1 << 20)),
        stop: Stop::new(),
    };
    thread::scope(|scope| {
        let job = &job;
        let start = |thread| scope.spawn(move || with_best_cpu!(cpu => job.work(cpu, thread)));
        let threads: Vec<_> = (0..options.threads.get()).map(start).collect();
        let snapshot = || job.draft.lock().expect(NO_PANIC).clone();
        loop {
            let finished = threads.iter().all(|thread| thread.is_finished());
            watch(&snapshot, job.solved.load(Relaxed), total).inspect_err(|_| job.stop.raise())?;
            if finished {
                return Ok(());
            }
            thread::sleep(Duration::from_secs(1));
        }
    })?;
    Ok(job.draft.into_inner().expect(NO_PANIC))
}

struct Job {
    open: Vec<Node<u64>>,
    taken: AtomicUsize,
    solved: AtomicUsize,
    draft: Mutex<Draft>,
    memory: Memory,
    stop: Stop,
}

impl Job {
    fn work(&self, cpu: impl Kernel, thread: usize) -> Option<()> {
        let tables = TablePair::<Narrow>::new(self.memory.words(), KEY_BITS, thread);
        let tables = tables.expect("any memory is enough for the standard board");
        let mut search = Search::new(Standard(Book::EMPTY), tables, cpu, &self.stop);
        search.least_finding = LEAST_NODES;
        loop {
            let node = self.open.get(self.taken.fetch_add(1, Relaxed))?;
            let (lower, upper) = STANDARD.score_range(node);
            let probe = |target, _| search.run(node, target).ok_or(());
            let (score, best) = close_in(Bounds { lower, upper }, probe).ok()?;

            let mut draft = self.draft.lock().expect(NO_PANIC);
            draft.add_solved(node, score, best);
            for finding in search.findings.drain(..) {
                draft.add_finding(&finding);
            }
            self.solved.fetch_add(1, Relaxed);
        }
    }
}
