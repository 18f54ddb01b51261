//! The questions that the solver answers about a position.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::book::Book;
use super::search::{Search, Verdict};
use super::shape::{Kernel, Shape, Standard};
use super::table::{Bounds, Narrow, Table, TablePair, Wide};
use crate::engine::connect4::bits::Bits;
use crate::engine::connect4::board::{Board, Node, STANDARD};
use crate::engine::cpu::with_best_cpu;
use crate::engine::options::EngineOptions;
use crate::engine::race::Race;
use crate::engine::report::{Solution, SolveProgress};
use crate::engine::searchable::Step;
use crate::engine::solving::REPORT_INTERVAL;
use crate::engine::stop::Stop;
use crate::engine::timing::{Halt, is_ahead};
use crate::game::{Game, Move, Position, Variant};

/// A search may visit so many nodes whatever its deadline, unless the options set a time limit.
const GRACE_NODES: u64 = 512;

/// Solves positions of one size. A search that passes its deadline gives up.
pub(in crate::engine::connect4) struct Solver<'a> {
    words: &'a [AtomicU64],
    book: Book<'a>,
    threads: usize,
    grace_nodes: u64,
    stop: &'a Stop,
    nodes: AtomicU64,
}

impl<'a> Solver<'a> {
    /// `words` must hold nothing but what earlier solvers of the same size left there.
    pub(in crate::engine::connect4) fn new(
        words: &'a [AtomicU64],
        options: &EngineOptions,
        stop: &'a Stop,
    ) -> Self {
        let book = if options.use_book { Book::embedded() } else { Book::EMPTY };
        let grace_nodes = if options.time_limit.is_some() { 0 } else { GRACE_NODES };
        let threads = options.threads.get();
        Solver { words, book, threads, grace_nodes, stop, nodes: AtomicU64::new(0) }
    }

    pub(in crate::engine::connect4) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(in crate::engine::connect4) fn has_book_for(&self, position: &Position) -> bool {
        position.variant() == Variant::standard(Game::ConnectFour) && !self.book.0.is_empty()
    }

    pub(in crate::engine::connect4) fn solve(
        &self,
        position: &Position,
        deadline: Option<Instant>,
        progress: &mut dyn FnMut(&SolveProgress),
    ) -> Result<Solution, Halt> {
        if let Some(score) = position.final_score() {
            return Ok(Solution { score, best: None, nodes: self.nodes() });
        }
        let (bounds, column) = self.at_sight(position);
        let mut reported = Instant::now();
        let probe = |target, Bounds { lower, upper }| {
            self.probe(position, target, deadline, &mut || {
                if reported.elapsed() >= REPORT_INTERVAL {
                    reported = Instant::now();
                    progress(&SolveProgress { nodes: self.nodes(), lower, upper });
                }
            })
        };
        let (score, column) = match column {
            Some(column) => (bounds.lower, column),
            None => close_in(bounds, probe)?,
        };
        Ok(Solution { score, best: Some(Move::Drop(column as u8)), nodes: self.nodes() })
    }

    /// Whether the score is at least `target`.
    pub(in crate::engine::connect4) fn reaches(
        &self,
        position: &Position,
        target: i32,
        deadline: Option<Instant>,
    ) -> Result<bool, Halt> {
        match position.final_score() {
            Some(score) => Ok(score >= target),
            None if self.at_sight(position).0.lower >= target => Ok(true),
            None => Ok(self.move_reaching(position, target, deadline)?.is_some()),
        }
    }

    /// A move that scores at least `target`, if there is one. The game must not be over.
    pub(in crate::engine::connect4) fn move_reaching(
        &self,
        position: &Position,
        target: i32,
        deadline: Option<Instant>,
    ) -> Result<Option<Move>, Halt> {
        let column = match self.at_sight(position) {
            (bounds, _) if bounds.upper < target => None,
            (_, Some(best)) => Some(best),
            (_, None) => {
                let verdict = self.probe(position, target, deadline, &mut || {})?;
                (verdict.value >= target).then_some(verdict.column)
            }
        };
        Ok(column.map(|column| Move::Drop(column as u8)))
    }

    /// What the rules and the book say of the score, and a best move if they name one.
    fn at_sight(&self, position: &Position) -> (Bounds, Option<Step>) {
        if position.variant() != Variant::standard(Game::ConnectFour) {
            let board = Board::<u128>::new(position.variant());
            return by_rules(&board, &board.node(position));
        }
        let node = STANDARD.node(position);
        let (bounds, obvious) = by_rules(&STANDARD, &node);
        (bounds.and(self.book.bounds(&node)), obvious.or_else(|| self.book.best_column(&node)))
    }

    /// Searches a position that the next two moves do not decide. `tick` is called now and then.
    fn probe(
        &self,
        position: &Position,
        target: i32,
        deadline: Option<Instant>,
        tick: &mut dyn FnMut(),
    ) -> Result<Verdict, Halt> {
        let grace_ends = self.nodes() + self.grace_nodes;
        let has_time = &|| is_ahead(deadline) || self.nodes() < grace_ends;
        let race =
            Race { threads: self.threads, stop: self.stop, nodes: &self.nodes, has_time, tick };
        let probe = Probe { position, target, race };
        let variant = position.variant();
        let words = self.words;
        let key_bits = u32::from(variant.columns() * (variant.rows() + 1));
        let narrow = |thread| TablePair::<Narrow>::new(words, key_bits, thread);
        let verdict = with_best_cpu!(cpu => match narrow(0) {
            Some(first) if variant == Variant::standard(Game::ConnectFour) => {
                probe.run(Standard(self.book), |thread| narrow(thread).unwrap_or(first), cpu)
            }
            Some(first) => {
                probe.run(Board::<u64>::new(variant), |thread| narrow(thread).unwrap_or(first), cpu)
            }
            None => {
                let wide = |thread| TablePair::<Wide>::new(words, key_bits, thread).expect("every key fits");
                probe.run(Board::<u128>::new(variant), wide, cpu)
            }
        });
        verdict.ok_or(Halt::of(self.stop))
    }
}

/// The scores that the next two moves leave possible. Where that is only one, it comes with a best
/// move: a win, or else a block, even a vain one.
fn by_rules<B: Bits>(board: &Board<B>, node: &Node<B>) -> (Bounds, Option<Step>) {
    let (lower, upper) = board.score_range(node);
    let playable = board.playable(node);
    let choices = [playable & node.own_threats, board.safe(node), playable & node.enemy_threats];
    let best = choices.into_iter().find(|cells| cells.any()).unwrap_or(playable);
    (Bounds { lower, upper }, (lower == upper).then(|| board.column_of(best)))
}

/// Whether a position reaches a target.
struct Probe<'a> {
    position: &'a Position,
    target: i32,
    race: Race<'a>,
}

impl Probe<'_> {
    /// `tables` gives each thread its tables. There is no verdict if the search was told to end.
    fn run<'t, S: Shape, T: Table<'t, Key = S::Bits>>(
        self,
        shape: S,
        tables: impl Fn(usize) -> TablePair<T> + Sync,
        cpu: impl Kernel,
    ) -> Option<Verdict> {
        let stop = self.race.stop;
        let root = &shape.board().node(self.position);
        self.race.run(|thread, team, poll| {
            let mut search = Search::new(shape, tables(thread), cpu, stop);
            search.team = team;
            search.poll = Some(poll);
            (search.run(root, self.target), search.nodes)
        })
    }
}

/// Halves `bounds` down to the score, and gives it with a move that keeps it. `probe` searches for
/// a target, and is also told the bounds so far.
pub(super) fn close_in<E>(
    mut bounds: Bounds,
    mut probe: impl FnMut(i32, Bounds) -> Result<Verdict, E>,
) -> Result<(i32, Step), E> {
    let mut best = None;
    while bounds.lower < bounds.upper {
        let target = (bounds.lower + bounds.upper + 1).div_euclid(2);
        let verdict = probe(target, bounds)?;
        bounds = bounds.and(Bounds::proven_by(verdict.value, target));
        if verdict.value >= target {
            best = Some(verdict.column);
        }
    }
    match best {
        Some(column) => Ok((bounds.lower, column)),
        None => Ok((bounds.lower, probe(bounds.lower, bounds)?.column)),
    }
}
