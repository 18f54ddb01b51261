//! Putting one question to as many threads as it is worth.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::{mem, thread};

use super::stop::Stop;

/// A shorter search than this is not worth starting threads for.
const SOLO_NODES: u64 = 4_000;
const MARKS: usize = 1 << 10;

/// A thread tells it its nodes so far now and then, and it says whether to go on.
pub(super) type Poll<'a> = &'a mut dyn FnMut(u64) -> bool;

pub(super) struct Race<'a> {
    pub(super) threads: usize,
    pub(super) stop: &'a Stop,
    /// The count that the nodes of every thread are added to.
    pub(super) nodes: &'a AtomicU64,
    /// Every thread asks it, because the calling one may be waiting for a core.
    pub(super) has_time: &'a (dyn Fn() -> bool + Sync),
    /// The calling thread calls it now and then.
    pub(super) tick: &'a mut dyn FnMut(),
}

impl Race<'_> {
    /// The first answer of any thread, or none if the search was told to end. `search` is told the
    /// number of its thread, and gives its answer and all its nodes.
    pub(super) fn run<T: Send + Sync>(
        self,
        search: impl Fn(usize, Option<&Team>, Poll) -> (Option<T>, u64) + Sync,
    ) -> Option<T> {
        let Race { threads, stop, nodes, has_time, tick } = self;
        let work = |thread, team: Option<&Team>, go_on: &mut dyn FnMut() -> bool| {
            let mut counted = 0;
            let mut count = |own| nodes.fetch_add(own - mem::replace(&mut counted, own), Relaxed);
            let (answer, own_nodes) = search(thread, team, &mut |own_nodes| {
                count(own_nodes);
                go_on() && has_time()
            });
            count(own_nodes);
            answer
        };
        let solo_end = nodes.load(Relaxed) + SOLO_NODES;
        let answer = work(0, None, &mut || {
            tick();
            threads == 1 || nodes.load(Relaxed) < solo_end
        });
        if answer.is_some() || threads == 1 || stop.is_raised() || !has_time() {
            return answer;
        }

        // The first thread to finish ends the search for all.
        let team = Team::new();
        let end = OnceLock::new();
        let is_open = || end.get().is_none();
        let help = &|thread| end.set(work(thread, Some(&team), &mut || is_open())).is_ok();
        thread::scope(|scope| {
            let _ends_on_panic = EndOnDrop(&end);
            for thread in (1..threads).take_while(|_| is_open()) {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, move || help(thread));
            }
            let _ = end.set(work(0, Some(&team), &mut || {
                tick();
                is_open()
            }));
        });
        end.into_inner().flatten()
    }
}

/// Lets the other threads go if the caller's callback panics.
struct EndOnDrop<'a, T>(&'a OnceLock<Option<T>>);

impl<T> Drop for EndOnDrop<'_, T> {
    fn drop(&mut self) {
        let _ = self.0.set(None);
    }
}

/// What the threads of one search share, besides the table.
///
/// All of them search the same tree. Each puts off a move that another is busy with, unless it is
/// the first, and so they part wherever all moves need a search.
pub(super) struct Team {
    /// Hashes of positions that are being searched. A wrong one only changes the order of moves.
    marks: [AtomicU64; MARKS],
}

impl Team {
    fn new() -> Team {
        Team { marks: [const { AtomicU64::new(0) }; MARKS] }
    }

    pub(super) fn is_busy(&self, hash: u64) -> bool {
        self.mark(hash).load(Relaxed) == hash
    }

    /// Returns whether this thread is the first there, and so must [`leave`](Team::leave).
    pub(super) fn enter(&self, hash: u64) -> bool {
        self.mark(hash).compare_exchange(0, hash, Relaxed, Relaxed).is_ok()
    }

    pub(super) fn leave(&self, hash: u64) {
        self.mark(hash).store(0, Relaxed);
    }

    fn mark(&self, hash: u64) -> &AtomicU64 {
        &self.marks[hash as usize % MARKS]
    }
}
