//! Connect Four at full strength: the solver where it can finish, and else the general search.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU64;
use std::time::{Duration, Instant};

use super::general::ConnectFourBoards;
use super::solver::Solver;
use crate::engine::master::{General, Master};
use crate::engine::options::EngineOptions;
use crate::engine::report::{
    Analysis, MoveValue, Progress, Score, SearchError, Searched, Solution, SolveProgress, Watcher,
};
use crate::engine::root_search::Resources;
use crate::engine::searchable::mix;
use crate::engine::stop::Stop;
use crate::engine::table::Table;
use crate::engine::timing::{Allowance, Halt};
use crate::game::{Move, Position};

/// With more empty cells, the solver has no hope of finishing while a player waits.
const MOST_SOLVABLE_CELLS: u32 = 44;
/// The solver takes this much of the memory, and the general search the rest.
const SOLVER_EIGHTHS: usize = 7;
/// A move may take this long without anybody noticing.
const SPARE_TIME: Duration = Duration::from_millis(120);
/// The depth of the estimates that an analysis shows until the solver is done, with the book and
/// without it.
const GLANCE_WITH_BOOK: u32 = 6;
const GLANCE: u32 = 12;

pub(in crate::engine) struct ConnectFourMaster<'a> {
    general: General<'a, ConnectFourBoards>,
    solver: Solver<'a>,
    position: &'a Position,
}

impl<'a> ConnectFourMaster<'a> {
    /// `words` must be zero, or as a search of the same size left them.
    pub(in crate::engine) fn new(
        position: &'a Position,
        words: &'a [AtomicU64],
        age: u8,
        options: &EngineOptions,
        stop: &'a Stop,
    ) -> Self {
        let (solver_words, general_words) = words.split_at(words.len() / 8 * SOLVER_EIGHTHS);
        let threads = options.threads.get();
        let resources = Resources { table: Table::new(general_words, age), threads, stop };
        ConnectFourMaster {
            general: General { boards: ConnectFourBoards, position, resources },
            solver: Solver::new(solver_words, options, stop),
            position,
        }
    }

    /// Of the moves that are as good as `best`, one that is hardest to answer, as far as there is
    /// time to find out.
    fn trickiest(&self, (best, score): (Move, i32), seed: u64, deadline: Option<Instant>) -> Move {
        let mut children: Vec<_> = (0..).zip(children(self.position)).collect();
        let seed = mix(seed, self.position.empty_squares().into());
        children.sort_by_key(|&(index, _)| mix(seed, index));
        children.retain(|(_, (mv, child))| {
            *mv == best || self.solver.reaches(child, 1 - score, deadline) == Ok(false)
        });
        // An opponent who is lost anyway cannot go wrong.
        let room = |child| match score > 0 || children.len() == 1 {
            true => 0,
            false => self.percent_of_errors(child, score, deadline).unwrap_or(0),
        };
        let trickiest = children.iter().min_by_key(|(_, (_, child))| Reverse(room(child)));
        trickiest.map_or(best, |&(_, (mv, _))| mv)
    }

    /// How many replies turn our loss into a draw or better, or our draw into a win. Those that
    /// allow four at once do not count, because people see them.
    fn percent_of_errors(
        &self,
        position: &Position,
        our_score: i32,
        deadline: Option<Instant>,
    ) -> Result<u32, Halt> {
        let mut replies = 0;
        let mut errors = 0;
        for (_, child) in children(position) {
            if children(&child).all(|(_, next)| next.final_score().is_none_or(|score| score == 0)) {
                replies += 1;
                errors +=
                    u32::from(self.solver.reaches(&child, our_score.signum() + 1, deadline)?);
            }
        }
        Ok(100 * errors / replies.max(1))
    }

    /// A move that an unfinished solve has proven to win, or else to draw.
    fn sure_move(&self) -> Option<(Move, i32)> {
        let (position, now) = (self.position, Some(Instant::now()));
        let sure = |target| Some((self.solver.move_reaching(position, target, now).ok()??, target));
        sure(1).or_else(|| sure(0))
    }

    fn solve_move(&self, value: &mut MoveValue, deadline: Option<Instant>) -> Result<(), Halt> {
        let child = self.position.after(value.mv).expect("the move is legal");
        let reply = self.solver.solve(&child, deadline, &mut |_| {})?;
        value.score = Score::Exact(-reply.score);
        value.line = reply.best.into_iter().collect();
        Ok(())
    }

    /// Carries the line of a proven move on toward the end of the game.
    fn extend_line(&self, value: &mut MoveValue, deadline: Option<Instant>) {
        let Score::Exact(mut score) = value.score else { return };
        let mut position = *self.position;
        let mut known = [&[value.mv], value.line.as_slice()].concat().into_iter();
        while position.outcome().is_none() {
            let Some(mv) = known.next().or_else(|| {
                let mv = self.solver.move_reaching(&position, score, deadline).ok()??;
                value.line.push(mv);
                Some(mv)
            }) else {
                return;
            };
            position = position.after(mv).expect("the move is legal");
            score = -score;
        }
    }

    fn unless_stopped<T>(&self, answer: T) -> Searched<T> {
        if self.general.resources.stop.is_raised() { Err(SearchError::Stopped) } else { Ok(answer) }
    }
}

impl Master for ConnectFourMaster<'_> {
    fn choose(&self, time: Allowance, seed: u64, progress: Watcher<Progress>) -> Searched<Move> {
        let (position, started) = (self.position, Instant::now());
        let spare_time = time.usual().min(SPARE_TIME);
        // The book makes every position quick enough to solve, so only a limit may cause a mistake.
        let time = if self.solver.has_book_for(position) { time.longest() } else { time.usual() };
        if position.empty_squares() <= MOST_SOLVABLE_CELLS {
            let mut play = |best, score| {
                let (depth, nodes) = (position.empty_squares(), self.solver.nodes());
                progress(&Progress { depth, nodes, best, score });
                self.unless_stopped(best)
            };
            let deadline = started.checked_add(time).map(|end| end - time / 3);
            if let Ok(Solution { score, best: Some(best), .. }) =
                self.solver.solve(position, deadline, &mut |_| {})
            {
                let best = self.trickiest((best, score), seed, Some(started + spare_time));
                return play(best, Score::Exact(score));
            }
            if let Some((best, least)) = self.sure_move() {
                return play(best, Score::Estimate(least as f32));
            }
        }
        self.general.choose_by(started.checked_add(time), seed, progress)
    }

    fn analyse(
        &self,
        time: Duration,
        depth: u32,
        progress: Watcher<Analysis>,
    ) -> Searched<Analysis> {
        let position = self.position;
        if position.empty_squares() > MOST_SOLVABLE_CELLS.min(depth) {
            return self.general.analyse(time, depth, progress);
        }
        let end = Instant::now().checked_add(time);
        let deadline = if self.solver.has_book_for(position) { None } else { end };
        let glance = if self.solver.has_book_for(position) { GLANCE_WITH_BOOK } else { GLANCE };
        let mut analysis = self.general.analyse(time / 3, glance, progress)?;
        let general_nodes = analysis.nodes;
        let is_open = |value: &MoveValue| !matches!(value.score, Score::Exact(_));
        if let Some(best) = analysis.moves.first().filter(|best| is_open(best))
            && let Ok(child) = position.after(best.mv)
            && self.solver.reaches(&child, 0, deadline) == Ok(false)
        {
            analysis.winning = Some(best.mv);
            progress(&analysis);
        }
        while let Some(value) = analysis.moves.iter_mut().find(|value| is_open(value))
            && self.solve_move(value, deadline).is_ok()
        {
            analysis.moves.sort_by(|a, b| b.score.value().total_cmp(&a.score.value()));
            analysis.nodes = general_nodes + self.solver.nodes();
            if !analysis.moves.iter().any(is_open) {
                analysis.depth = position.empty_squares();
            }
            progress(&analysis);
        }
        for value in &mut analysis.moves {
            self.extend_line(value, end);
        }
        self.unless_stopped(analysis)
    }

    fn solve(&self, progress: Watcher<SolveProgress>) -> Searched<Solution> {
        self.solver.solve(self.position, None, progress).map_err(|_| SearchError::Stopped)
    }
}

fn children(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().into_iter().filter_map(|mv| Some((mv, position.after(mv).ok()?)))
}
