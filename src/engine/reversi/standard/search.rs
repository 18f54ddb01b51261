//! The state of one searching thread, and how it keeps out of the way of the others.
//!
//! All threads search the same tree. Each marks the positions that it is in, and puts off a
//! marked position until it has searched that position's siblings.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use super::board::Board;
use super::confidence::Confidence;
use super::evaluation::{Evaluation, Node};
use super::kernel::Kernel;
use super::near_end_table::NearEndTable;
use super::rule::Rule;
use super::six_book::SixBook;
use super::table::{Draft, Key, Table};
use crate::engine::report::SearchError;
use crate::engine::stop::Stop;
use crate::engine::timing::next_poll;

/// The most positions between two looks at the clock and at the other threads.
const POLL_INTERVAL: u64 = 1024;
const MARKS: usize = 1024;

/// The search was cut short.
#[derive(Clone, Copy, Debug)]
pub(super) struct Halt;

/// What the threads of one request share, beside the table.
pub(super) struct Shared {
    pub(super) stop: Stop,
    /// One thread has the answer to the question at hand.
    pub(super) answered: AtomicBool,
    /// Lags a little behind, and serves reports from another thread.
    pub(super) nodes: AtomicU64,
    marks: [AtomicU64; MARKS],
}

impl Shared {
    pub(super) fn unless_stopped(&self) -> Result<(), SearchError> {
        if self.stop.is_raised() { Err(SearchError::Stopped) } else { Ok(()) }
    }

    pub(super) fn new(stop: &Stop) -> Shared {
        let marks = [const { AtomicU64::new(0) }; MARKS];
        Shared { stop: stop.clone(), answered: false.into(), nodes: 0.into(), marks }
    }

    fn mark(&self, key: Key) -> &AtomicU64 {
        &self.marks[key.place as usize % MARKS]
    }
}

/// What is asked about one position.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) key: Key,
    pub(super) draft: Draft,
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

pub(super) struct Search<'a, K> {
    pub(super) kernel: K,
    pub(super) evaluation: &'a Evaluation,
    pub(super) rule: Rule,
    /// Exact scores that need no search.
    pub(super) solved: &'a SixBook,
    pub(super) table: Table<'a>,
    pub(super) near_end: NearEndTable,
    pub(super) shared: &'a Shared,
    pub(super) confidence: Confidence,
    /// How much deeper the best lines are searched.
    pub(super) extension: u32,
    pub(super) deadline: Option<Instant>,
    /// Whether other threads work on the same question.
    pub(super) in_company: bool,
    pub(super) nodes: u64,
    polled_nodes: u64,
    next_poll: u64,
    /// The open questions that other threads may answer first, from the root down.
    path: Vec<Question>,
    /// Such an answer, and the place of its question in `path`, while the search unwinds to it.
    overtaken: Option<(usize, i32)>,
}

impl<'a, K: Kernel> Search<'a, K> {
    pub(super) fn new(
        kernel: K,
        evaluation: &'a Evaluation,
        table: Table<'a>,
        shared: &'a Shared,
    ) -> Search<'a, K> {
        Search {
            kernel,
            evaluation,
            rule: evaluation.rule,
            solved: SixBook::EMPTY,
            table,
            near_end: NearEndTable::default(),
            shared,
            confidence: Confidence::CERTAIN,
            extension: 0,
            deadline: None,
            in_company: false,
            nodes: 0,
            polled_nodes: 0,
            next_poll: 0,
            path: Vec::new(),
            overtaken: None,
        }
    }

    pub(super) fn knowing(self, solved: &'a SixBook) -> Self {
        Search { solved, ..self }
    }

    #[inline(always)]
    pub(super) fn quick_estimate(&self, board: Board, moves: u64) -> i32 {
        self.evaluation.quick_estimate(self.kernel, board, moves)
    }

    #[inline(always)]
    pub(super) fn node(&self, board: Board) -> Node {
        self.evaluation.node(self.kernel, board)
    }

    #[inline(always)]
    pub(super) fn draft(&self, depth: u32) -> Draft {
        Draft { depth: depth as u8, confidence: self.confidence }
    }

    #[inline(always)]
    pub(super) fn poll(&mut self) -> Result<(), Halt> {
        if self.nodes < self.next_poll { Ok(()) } else { self.look_around() }
    }

    #[cold]
    fn look_around(&mut self) -> Result<(), Halt> {
        self.shared.nodes.fetch_add(self.nodes - self.polled_nodes, Relaxed);
        self.polled_nodes = self.nodes;
        self.next_poll = next_poll(self.nodes, POLL_INTERVAL);
        if self.shared.stop.is_raised()
            || self.shared.answered.load(Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Err(Halt);
        }
        self.overtaken = self.path.iter().enumerate().find_map(|(level, open)| {
            Some((level, self.table.get(open.key).settles(open.draft, open.alpha, open.beta)?))
        });
        if self.overtaken.is_some() { Err(Halt) } else { Ok(()) }
    }

    /// Whether another thread is in this position.
    #[inline(always)]
    pub(super) fn is_taken(&self, board: Board) -> bool {
        let key = Key::of(board);
        self.shared.mark(key).load(Relaxed) == key.check
    }

    /// Marks a position as being searched. [`Search::leave`] must follow.
    pub(super) fn enter(&mut self, question: Question) {
        self.shared.mark(question.key).store(question.key.check, Relaxed);
        self.path.push(question);
    }

    /// Gives the value of the position last entered, whichever thread found it.
    pub(super) fn leave(&mut self, result: Result<i32, Halt>) -> Result<i32, Halt> {
        if let Some(question) = self.path.pop() {
            self.shared.mark(question.key).store(0, Relaxed);
        }
        let answer = self.overtaken.take_if(|(level, _)| *level == self.path.len());
        answer.map_or(result, |(_, value)| Ok(value))
    }
}
