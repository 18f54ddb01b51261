//! One thread's search for whether a position reaches a target score.

use std::hint::select_unpredictable;

use super::children::{Children, LANES, Question, kind};
use super::follow_up;
use super::order::{History, Queue};
use super::shape::{Kernel, Shape, Width};
use super::table::{Bounds, Table, TablePair};
use crate::engine::connect4::bits::Bits;
use crate::engine::connect4::board::Node;
use crate::engine::race::{Poll, Team};
use crate::engine::searchable::Step;
use crate::engine::stop::Stop;
use crate::engine::timing::next_poll;

/// With more discs than this, a position's mirror image seldom turns up in the same search.
const MIRROR_DISCS: i32 = 16;
/// With fewer empty cells than this, a search is too short to share.
const TEAM_EMPTY_CELLS: u32 = 18;
/// Positions with no more empty cells than this go into the thread's small table.
const CACHED_EMPTY_CELLS: u32 = 19;
/// A move that forces the reply is cheap to try, even if it fails. The network learns only from
/// moves that succeed.
const FORCING_BONUS: i32 = 4000;
const NODES_BETWEEN_POLLS: u64 = 512;

/// Why a search was left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Abort {
    /// The whole search is to end.
    All,
    /// Another thread has settled a position on this thread's path.
    Overtaken,
}

/// A bound on the score, as in [`Verdict::value`].
type Outcome = Result<i32, Abort>;

/// The answer to whether a position reaches a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// A lower bound on the score if it is at least the target, and otherwise an upper bound.
    pub(super) value: i32,
    /// A move that keeps a lower bound.
    pub(super) column: Step,
}

/// A costly result from inside a search, for the trainer and the book builder.
#[cfg(feature = "train")]
#[derive(Clone, Copy)]
pub(super) struct Finding<B> {
    pub(super) node: Node<B>,
    pub(super) target: i32,
    pub(super) value: i32,
    pub(super) nodes: u64,
}

pub(super) struct Search<'a, 'b, S: Shape, T: Table<'a>, C> {
    pub(super) nodes: u64,
    /// The cell of the move that last reached its target.
    best: S::Bits,
    pub(super) poll: Option<Poll<'b>>,
    pub(super) team: Option<&'b Team>,
    /// Results that took at least so many nodes are kept in `findings`.
    #[cfg(feature = "train")]
    pub(super) least_finding: u64,
    #[cfg(feature = "train")]
    pub(super) findings: Vec<Finding<S::Bits>>,
    shape: S,
    tables: TablePair<T>,
    cpu: C,
    stop: &'b Stop,
    next_poll: u64,
    history: History,
    /// The positions that lead here and that a teammate may settle, with their targets.
    path: Vec<(T::Slot, i32)>,
}

impl<'a, 'b, S: Shape, T: Table<'a, Key = S::Bits>, C: Kernel> Search<'a, 'b, S, T, C> {
    pub(super) fn new(shape: S, tables: TablePair<T>, cpu: C, stop: &'b Stop) -> Self {
        Search {
            nodes: 0,
            best: S::Bits::NONE,
            poll: None,
            team: None,
            #[cfg(feature = "train")]
            least_finding: u64::MAX,
            #[cfg(feature = "train")]
            findings: Vec::new(),
            shape,
            tables,
            cpu,
            stop,
            next_poll: 0,
            history: History::new(),
            path: Vec::new(),
        }
    }

    /// Searches a position that the next two moves do not decide.
    pub(super) fn run(&mut self, root: &Node<S::Bits>, target: i32) -> Option<Verdict> {
        loop {
            let before = self.nodes;
            self.best = self.shape.board().safe(root);
            match self.value(root, target) {
                Ok(value) => {
                    T::add(self.slot(root), Bounds::proven_by(value, target), self.nodes - before);
                    let column = self.shape.board().column_of(self.best);
                    return Some(Verdict { value, column });
                }
                Err(Abort::Overtaken) => {}
                Err(Abort::All) => return None,
            }
        }
    }

    fn value(&mut self, node: &Node<S::Bits>, target: i32) -> Outcome {
        self.cpu.compiled(
            #[inline(always)]
            move || self.visit(node, target),
        )
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node<S::Bits>, target: i32) -> Outcome {
        self.nodes += 1;
        let shape = self.shape;
        let board = shape.board();

        // 1. The rules may settle it.
        if -node.win_in(4) >= target {
            return Ok(-node.win_in(4));
        }

        // 2. Ask for the entries of all children, and use the wait to look ahead.
        let mut children = Children::new(board, node);
        let moves = 0..children.count.min(LANES);
        let mut slots = [self.slot(&children.child(node, 0)); LANES];
        for index in moves.clone().skip(1) {
            slots[index] = self.slot(&children.child(node, index));
        }
        Width::look_ahead(self.cpu, Question { board, node, target }, &mut children);
        if children.traps != 0 {
            return self
                .found(children.cells[children.traps.trailing_zeros() as usize], node.win_in(3));
        }
        if node.win_in(5) < target {
            return Ok(node.win_in(5));
        }

        // 3. Following the enemy up may reach the target without a search.
        let mut hopefuls = children.hopefuls;
        while hopefuls != 0 {
            let index = hopefuls.trailing_zeros() as usize;
            if let Some(value) = follow_up::refute(board, &children.child(node, index), 1 - target)
            {
                return self.found(children.cells[index], -value);
            }
            hopefuls &= hopefuls - 1;
        }

        // 4. So may a child's entry, or it may spare that child its search.
        let mut highest = -node.win_in(4);
        let mut queue = Queue::default();
        for index in moves {
            let known = T::get(slots[index]).and(shape.look_up(&children.child(node, index)));
            if -known.upper >= target {
                return self.found(children.cells[index], -known.upper);
            }
            let hopeless = -known.lower < target;
            highest = highest.max(select_unpredictable(hopeless, -known.lower, highest));
            queue.push_if(!hopeless, index);
        }

        // 5. Search the others, the most promising first.
        self.check_limits()?;
        if queue.has_choice() {
            let ranking = shape.ranking(self.cpu, node, target);
            queue.rank(
                #[inline(always)]
                |index| {
                    let cell = children.cells[index];
                    let kind = children.kinds[index].low_byte();
                    ranking(cell, kind)
                        + self.history.bonus(node.turn, cell)
                        + i32::from(kind & kind::FORCING != 0) * FORCING_BONUS
                },
            );
        }
        let team = if node.empty_cells >= TEAM_EMPTY_CELLS { self.team } else { None };
        let mut first = true;
        while let Some((index, put_off)) = queue.pop() {
            let child = children.child(node, index);
            let slot = slots[index];
            let value = match team {
                Some(team) if !first && !put_off && team.is_busy(child.key().hash(0)) => {
                    queue.put_off(index);
                    continue;
                }
                Some(team) => -self.descend_in_team(team, &child, slot, 1 - target)?,
                None => -self.descend(&child, slot, 1 - target)?,
            };
            if value >= target {
                self.history.reward(node.turn, &children, index);
                return self.found(children.cells[index], value);
            }
            highest = highest.max(value);
            first = false;
        }
        Ok(highest)
    }

    #[inline(always)]
    fn found(&mut self, cell: S::Bits, value: i32) -> Outcome {
        self.best = cell;
        Ok(value)
    }

    /// Searches a child, and remembers the result.
    #[inline(always)]
    fn descend(&mut self, node: &Node<S::Bits>, slot: T::Slot, target: i32) -> Outcome {
        let before = self.nodes;
        let value = self.value(node, target)?;
        let nodes = self.nodes - before;
        T::add(slot, Bounds::proven_by(value, target), nodes);
        #[cfg(feature = "train")]
        if nodes >= self.least_finding {
            self.findings.push(Finding { node: *node, target, value, nodes });
        }
        Ok(value)
    }

    fn descend_in_team(
        &mut self,
        team: &Team,
        node: &Node<S::Bits>,
        slot: T::Slot,
        target: i32,
    ) -> Outcome {
        let hash = node.key().hash(0);
        let marked = team.enter(hash);
        self.path.push((slot, target));
        let outcome = match T::get(slot).settle(target) {
            Some(value) => Ok(value),
            None => self.descend(node, slot, target),
        };
        self.path.pop();
        if marked {
            team.leave(hash);
        }
        match outcome {
            // If the entry is gone by now, the search unwinds to the root, which starts again.
            Err(Abort::Overtaken) => T::get(slot).settle(target).ok_or(Abort::Overtaken),
            outcome => outcome,
        }
    }

    #[inline(always)]
    fn slot(&self, node: &Node<S::Bits>) -> T::Slot {
        let board = self.shape.board();
        let key = node.key();
        let early = node.empty_cells as i32 >= board.cells.count() - MIRROR_DISCS;
        let TablePair { cached, shared } = self.tables;
        let table = if node.empty_cells <= CACHED_EMPTY_CELLS { cached } else { shared };
        table.slot(if early { key.min(board.mirror(key)) } else { key })
    }

    #[inline(always)]
    fn check_limits(&mut self) -> Result<(), Abort> {
        // The flag is read every time, because a node that maps new pages is slow.
        if self.stop.is_raised() {
            return Err(Abort::All);
        }
        if self.nodes >= self.next_poll { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Abort> {
        self.next_poll = next_poll(self.nodes, NODES_BETWEEN_POLLS);
        if self.poll.as_mut().is_some_and(|poll| !poll(self.nodes)) {
            return Err(Abort::All);
        }
        let overtaken =
            self.path.iter().any(|&(slot, target)| T::get(slot).settle(target).is_some());
        if overtaken { Err(Abort::Overtaken) } else { Ok(()) }
    }
}
