//! Solving the book's last full layer.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use super::super::book::{Book, FULL_DISCS};
use super::super::kernel::Kernel;
use super::super::search::Search;
use super::super::shape::Standard;
use super::super::standard_board::STANDARD;
use super::super::table::{Bounds, Narrow, TablePair};
use super::super::window;
use super::draft::{self, Draft, LEAST_NODES};
use super::nodes::KEY_BITS;
use crate::engine::cpu::with_best_cpu;

use crate::engine::connect4::board::Node;
use crate::engine::memory::Memory;
use crate::engine::options::EngineOptions;
use crate::engine::stop::Stop;

const NO_PANIC: &str = "no thread has panicked";

/// Solves the positions that `draft` lacks, with one table for all threads. Once a second and at
/// the end, `watch` is told the draft, how many positions are solved, and how many there are.
/// Its error ends the work.
pub fn build_book<E>(
    draft: Draft,
    options: &EngineOptions,
    watch: &mut impl FnMut(&dyn Fn() -> Draft, usize, usize) -> Result<(), E>,
) -> Result<Draft, E> {
    let mut open = draft::layer(FULL_DISCS);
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
            let (score, best) = window::close_in(Bounds { lower, upper }, probe).ok()?;

            let mut draft = self.draft.lock().expect(NO_PANIC);
            draft.add_solved(node, score, best);
            for finding in search.findings.drain(..) {
                draft.add_finding(&finding);
            }
            self.solved.fetch_add(1, Relaxed);
        }
    }
}
