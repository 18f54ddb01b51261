//! Valuing every legal move.

use std::cmp::Reverse;
use std::time::Instant;

use super::report::{Analysis, MoveValue, SearchError};
use super::root_search::{Resources, RootSearch};
use super::searchable::{INFINITY, Searchable, Step, Task, Value};
use super::timing::Halt;

pub(super) struct Analyse<'a> {
    pub(super) resources: Resources<'a>,
    pub(super) deadline: Option<Instant>,
    /// It ends once it has finished this depth.
    pub(super) last_depth: u32,
    pub(super) progress: &'a mut dyn FnMut(&Analysis),
}

/// A legal move, its value, and the play that follows it.
struct Line {
    step: Step,
    value: Value,
    replies: Vec<Step>,
}

impl Task for Analyse<'_> {
    type Output = Result<Analysis, SearchError>;

    fn run<G: Searchable>(self, game: &G, root: &G::Node) -> Self::Output {
        let value = Value { units: 0, proven: false };
        let unsearched = |step| Line { step, value, replies: Vec::new() };
        let mut lines: Vec<Line> = game.legal_steps(root).into_iter().map(unsearched).collect();
        let mut search = RootSearch::new(game, self.resources);
        let mut finished_depth = 0;
        let mut depth = 1;
        while finished_depth < self.last_depth && lines.iter().any(|line| !line.value.proven) {
            let result = deepen(&mut search, root, &mut lines, depth);
            lines.sort_by_key(|line| Reverse(line.value.units));
            match result {
                Ok(()) => finished_depth = depth,
                Err(Halt::BudgetSpent) => break,
                Err(Halt::Stopped) => return Err(SearchError::Stopped),
            }
            (self.progress)(&report(&search, &lines, depth));
            depth = game.next_depth(root, depth);
            search.deadline = self.deadline;
        }
        Ok(report(&search, &lines, finished_depth))
    }
}

/// If it is cut short it keeps only proofs, because estimates from different depths compare badly.
fn deepen<G: Searchable>(
    search: &mut RootSearch<G>,
    root: &G::Node,
    lines: &mut [Line],
    depth: u32,
) -> Result<(), Halt> {
    let mut estimates = Vec::new();
    for line in lines.iter_mut().filter(|line| !line.value.proven) {
        let step = line.step;
        let value = search.ask(&|it| it.step_value(root, step, depth, -INFINITY, INFINITY))?;
        let replies = best_play(search, search.game.play(root, step), depth - 1, -value)?;
        let deeper = Line { step, value, replies };
        if value.proven { *line = deeper } else { estimates.push((line, deeper)) }
    }
    for (line, deeper) in estimates {
        *line = deeper;
    }
    Ok(())
}

/// Moves that keep `value`. The table suggests each, and a search confirms it, because an entry
/// may be a mere bound or be gone.
fn best_play<G: Searchable>(
    search: &mut RootSearch<G>,
    mut node: G::Node,
    mut depth: u32,
    mut value: Value,
) -> Result<Vec<Step>, Halt> {
    let game = search.game;
    let mut line = Vec::new();
    'line: while depth > 0 || value.proven {
        let mut steps = game.legal_steps(&node);
        let remembered = search.remembered_step(&node);
        steps.sort_by_key(|&step| Some(step) != remembered);
        for step in steps {
            let beta = value.units;
            let found = search.ask(&|it| it.step_value(&node, step, depth, beta - 1, beta))?;
            if found.units >= value.units && (found.proven || !value.proven) {
                let child = game.play(&node, step);
                depth = depth.saturating_sub(game.moves_left(&node) - game.moves_left(&child));
                node = child;
                value = -value;
                line.push(step);
                continue 'line;
            }
        }
        break;
    }
    Ok(line)
}

fn report<G: Searchable>(search: &RootSearch<G>, lines: &[Line], depth: u32) -> Analysis {
    let game = search.game;
    let move_value = |line: &Line| MoveValue {
        mv: game.to_move(line.step),
        score: line.value.score(),
        line: line.replies.iter().map(|&step| game.to_move(step)).collect(),
    };
    Analysis {
        moves: lines.iter().map(move_value).collect(),
        depth,
        winning: None,
        is_from_book: false,
        nodes: search.nodes(),
    }
}
