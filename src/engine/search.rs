//! Alpha-beta search of any game, which keeps track of what it has proven.

use std::ops::Neg;

use super::race::{Poll, Team};
use super::searchable::{Candidate, INFINITY, Searchable, Step, Value};
use super::stop::Stop;
use super::table::{Bound, Entry, Table};
use super::timing::next_poll;

/// Nearer to the end of the game than this, searching is quicker than the table.
const TABLE_MOVES_LEFT: u32 = 6;
const NODES_BETWEEN_POLLS: u64 = 256;
/// With less depth or fewer moves left, a search is too short to share.
const TEAM_DEPTH: u32 = 4;
const TEAM_MOVES_LEFT: u32 = 10;
/// The priority of a move that waits because a teammate has it.
const PUT_OFF: i32 = i32::MIN;

/// The search was cut short.
pub(super) struct Abort;

/// What is asked about one position.
#[derive(Clone, Copy)]
struct Question {
    depth: u32,
    alpha: i32,
    beta: i32,
}

/// One thread's search.
pub(super) struct Search<'a, G: Searchable> {
    game: &'a G,
    table: Table<'a>,
    stop: &'a Stop,
    team: Option<&'a Team>,
    poll: Poll<'a>,
    pub(super) nodes: u64,
    most_nodes: u64,
    next_poll: u64,
    /// The moves of every position on the current line, as one stack.
    candidates: Vec<Candidate>,
    /// The keys and open questions that a teammate may answer first, from the root down.
    path: Vec<(u64, Question)>,
    /// The place in `path` of such an answer, and its value, while the search unwinds to it.
    overtaken: Option<(usize, Value)>,
}

impl<'a, G: Searchable> Search<'a, G> {
    pub(super) fn new(
        game: &'a G,
        table: Table<'a>,
        stop: &'a Stop,
        most_nodes: u64,
        team: Option<&'a Team>,
        poll: Poll<'a>,
    ) -> Self {
        Search {
            game,
            table,
            stop,
            team,
            poll,
            nodes: 0,
            most_nodes,
            next_poll: 0,
            candidates: Vec::new(),
            path: Vec::new(),
            overtaken: None,
        }
    }

    /// The value of a move for the side that plays it, `depth` moves deep with that one.
    pub(super) fn step_value(
        &mut self,
        node: &G::Node,
        step: Step,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<Value, Abort> {
        let child = self.game.play(node, step);
        let depth = depth.saturating_sub(self.game.moves_left(node) - self.game.moves_left(&child));
        self.value(&child, depth, -beta, -alpha).map(Value::neg)
    }

    /// As [`Search::step_value`], but quicker for a move that is probably no better than `alpha`.
    pub(super) fn challenger_value(
        &mut self,
        node: &G::Node,
        step: Step,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<Value, Abort> {
        let value = self.step_value(node, step, depth, alpha, alpha + 1)?;
        if value.units <= alpha || value.units >= beta {
            return Ok(value);
        }
        self.step_value(node, step, depth, alpha, beta)
    }

    fn value(&mut self, node: &G::Node, depth: u32, alpha: i32, beta: i32) -> Result<Value, Abort> {
        self.count_node()?;

        // 1. The rules alone may settle it. This also proves that no shorter win exists.
        let (lowest, highest) = self.game.bounds(node);
        if highest <= alpha || highest == lowest {
            return Ok(Value::proven(highest));
        }
        if lowest >= beta {
            return Ok(Value::proven(lowest));
        }
        if depth == 0 {
            let units = self.game.evaluate(node).clamp(lowest, highest);
            return Ok(Value { units, proven: false });
        }
        let beta = beta.min(highest);

        // 2. So may an earlier search.
        let moves_left = self.game.moves_left(node);
        let depth = depth.min(moves_left);
        let key = (depth > 1 && moves_left >= TABLE_MOVES_LEFT).then(|| self.game.key(node));
        let known = key.and_then(|key| self.table.get(key));
        let question = Question { depth, alpha, beta };
        if let Some(value) = known.and_then(|entry| question.answer(entry)) {
            return Ok(value);
        }

        // 3. Search the moves, starting with the one that was best before.
        let first = self.candidates.len();
        self.game.add_candidates(node, depth, &mut self.candidates);
        if let Some(entry) = known
            && let Some(best) = self.candidates[first..].iter_mut().find(|c| c.step == entry.best)
        {
            best.priority = i32::MAX;
        }
        let is_shared = depth >= TEAM_DEPTH && moves_left >= TEAM_MOVES_LEFT;
        let result = match self.team.zip(key) {
            Some((team, key)) if is_shared => self.best_in_team(team, key, node, first, question),
            _ => self.best_candidate(node, first, question, None),
        };
        self.candidates.truncate(first);
        if let Some((_, value)) = self.overtaken.take_if(|(level, _)| *level == self.path.len()) {
            return Ok(value);
        }
        let (best, mut value) = result?;
        value.units = value.units.clamp(lowest, highest);

        // 4. Remember the result.
        if let Some(key) = key {
            let bound = match value.units {
                units if units >= beta => Bound::Lower,
                units if units <= alpha => Bound::Upper,
                _ => Bound::Both,
            };
            let depth = u8::try_from(depth).unwrap_or(u8::MAX);
            self.table.insert(key, Entry { value, bound, depth, best });
        }
        Ok(value)
    }

    /// Searches the candidates where the team can see it.
    fn best_in_team(
        &mut self,
        team: &Team,
        key: u64,
        node: &G::Node,
        first: usize,
        question: Question,
    ) -> Result<(Step, Value), Abort> {
        let marked = team.enter(key);
        self.path.push((key, question));
        let result = self.best_candidate(node, first, question, Some(team));
        self.path.pop();
        if marked {
            team.leave(key);
        }
        result
    }

    /// Searches the candidates from index `first` on. Those that a teammate has come last.
    fn best_candidate(
        &mut self,
        node: &G::Node,
        first: usize,
        Question { depth, mut alpha, beta }: Question,
        team: Option<&Team>,
    ) -> Result<(Step, Value), Abort> {
        let mut best_step = 0;
        let mut best = Value::proven(-INFINITY);
        for index in first..self.candidates.len() {
            let mut step = take_most_promising(&mut self.candidates[index..]);
            while let Some(team) = team
                && index > first
                && self.candidates[index].priority != PUT_OFF
                && team.is_busy(self.game.key(&self.game.play(node, step)))
            {
                self.candidates[index].priority = PUT_OFF;
                step = take_most_promising(&mut self.candidates[index..]);
            }
            let value = match index == first || depth == 1 {
                true => self.step_value(node, step, depth, alpha, beta)?,
                false => self.challenger_value(node, step, depth, alpha, beta)?,
            };
            // One move proves a lower bound, but an upper bound takes them all.
            if value.units >= beta {
                return Ok((step, value));
            }
            best.proven &= value.proven;
            if value.units > best.units {
                best_step = step;
                best.units = value.units;
                alpha = alpha.max(value.units);
            }
        }
        Ok((best_step, best))
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Abort> {
        if self.stop.is_raised()
            || self.nodes >= self.most_nodes
            || (self.nodes >= self.next_poll && !self.may_go_on())
        {
            return Err(Abort);
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn may_go_on(&mut self) -> bool {
        self.next_poll = next_poll(self.nodes, NODES_BETWEEN_POLLS);
        if !(self.poll)(self.nodes) {
            return false;
        }
        self.overtaken = self.path.iter().enumerate().find_map(|(level, &(key, question))| {
            Some((level, question.answer(self.table.get(key)?)?))
        });
        self.overtaken.is_none()
    }
}

impl Question {
    /// The value of an entry that makes the search needless.
    #[inline]
    fn answer(self, entry: Entry) -> Option<Value> {
        let is_deep_enough = entry.value.proven || u32::from(entry.depth) >= self.depth;
        let is_decisive = match entry.bound {
            Bound::Lower => entry.value.units >= self.beta,
            Bound::Upper => entry.value.units <= self.alpha,
            Bound::Both => true,
        };
        (is_deep_enough && is_decisive).then_some(entry.value)
    }
}

/// Brings the highest priority to the front. Most positions need only one or two moves, so this
/// is quicker than sorting.
#[inline]
fn take_most_promising(candidates: &mut [Candidate]) -> Step {
    let mut best = 0;
    for index in 1..candidates.len() {
        if candidates[index].priority > candidates[best].priority {
            best = index;
        }
    }
    candidates.swap(0, best);
    candidates[0].step
}
