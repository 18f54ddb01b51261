//! Choosing a move at a level.

use std::sync::atomic::AtomicU64;
use std::time::Instant;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::plan::{Plan, random_below};
use super::report::{Progress, SearchError};
use super::root_search::{Resources, RootSearch};
use super::searchable::{INFINITY, POINT, Searchable, Step, Task, Value, mix};
use super::stop::Stop;
use super::table::Table;
use super::timing::Halt;
use crate::game::{Level, Move};

/// The most that the table of a level below master takes.
const SMALL_TABLE_WORDS: u64 = 1 << 17;

pub(super) struct Choice<'a> {
    pub(super) level: Level,
    pub(super) seed: u64,
    /// At full strength only. Any other level gets one thread and a new table, so that neither
    /// chance nor anything earlier sways it.
    pub(super) resources: Option<Resources<'a>>,
    pub(super) deadline: Option<Instant>,
    pub(super) stop: &'a Stop,
    pub(super) progress: &'a mut dyn FnMut(&Progress),
}

/// A legal move, and its share of the noise in thousandths.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub(super) step: Step,
    pub(super) luck: i32,
}

impl Task for Choice<'_> {
    type Output = Result<Move, SearchError>;

    fn run<G: Searchable>(self, game: &G, root: &G::Node) -> Self::Output {
        let mut random = Pcg64Mcg::seed_from_u64(mix(game.key(root), self.seed));
        let step = match game.plan(self.level) {
            Some(plan) => self.by_search(game, root, plan, &mut random),
            None => self.at_first_sight(game, root, &mut random),
        };
        step.map(|step| game.to_move(step))
    }
}

impl Choice<'_> {
    fn at_first_sight<G: Searchable>(
        self,
        game: &G,
        root: &G::Node,
        random: &mut Pcg64Mcg,
    ) -> Result<Step, SearchError> {
        let mut steps = game.legal_steps(root);
        let nodes = steps.len() as u64;
        prefer(&mut steps, |step| wins_at_once(game, root, step));
        let best = steps.into_iter().max_by_key(|&step| game.appeal(root, step, random));
        let best = best.ok_or(SearchError::GameOver)?;
        let child = game.play(root, best);
        let (lowest, highest) = game.bounds(&child);
        let units = if lowest == highest { lowest } else { game.evaluate(&child) };
        let score = Value { units: -units, proven: false }.score();
        (self.progress)(&Progress { depth: 1, nodes, best: game.to_move(best), score });
        Ok(best)
    }

    fn by_search<G: Searchable>(
        self,
        game: &G,
        root: &G::Node,
        plan: Plan,
        random: &mut Pcg64Mcg,
    ) -> Result<Step, SearchError> {
        let moves_left = game.moves_left(root);
        let to_the_end = moves_left <= plan.depth.max(plan.endgame);
        let mut steps = game.legal_steps(root);
        // Noise of a point or more could outweigh the end of the game.
        if plan.noise >= POINT && !to_the_end {
            prefer(&mut steps, |step| wins_at_once(game, root, step));
            prefer(&mut steps, |step| !loses_at_once(game, root, step));
        }
        let contender = |step| Contender { step, luck: random_below(random, 1000) };
        let mut contenders: Vec<Contender> = steps.into_iter().map(contender).collect();

        let small_table: Vec<AtomicU64>;
        let resources = match self.resources {
            Some(resources) => resources,
            None => {
                small_table =
                    (0..(plan.nodes / 2).min(SMALL_TABLE_WORDS)).map(|_| 0.into()).collect();
                Resources { table: Table::new(&small_table, 1), threads: 1, stop: self.stop }
            }
        };
        let mut search = RootSearch::new(game, resources);
        let mut depth = 1;
        loop {
            // With the end in sight, luck only breaks ties.
            let noise = if depth >= moves_left { POINT - 1 } else { plan.noise };
            let value = match find_best(&mut search, root, &mut contenders, depth, noise) {
                Ok(value) => value,
                Err(Halt::BudgetSpent) => break,
                Err(Halt::Stopped) => return Err(SearchError::Stopped),
            };
            let best = game.to_move(contenders[0].step);
            (self.progress)(&Progress { depth, nodes: search.nodes(), best, score: value.score() });
            if value.proven || contenders.len() == 1 || (depth >= plan.depth && !to_the_end) {
                break;
            }
            depth = match depth >= plan.depth {
                true => moves_left,
                false if to_the_end => game.next_depth(root, depth),
                false => depth + 1,
            };
            // However short the time, it sees the reply to its move.
            if depth > 2 {
                search.most_nodes = plan.nodes;
                search.deadline = self.deadline;
            }
        }
        Ok(contenders[0].step)
    }
}

/// Brings the move with the best sum of value and noise to the front, even if it is cut short.
/// The value is proven only if it is that of the position too.
pub(super) fn find_best<G: Searchable>(
    search: &mut RootSearch<G>,
    root: &G::Node,
    contenders: &mut [Contender],
    depth: u32,
    noise: i32,
) -> Result<Value, Halt> {
    let bonus = |contender: Contender| contender.luck * noise / 1000;
    let first = contenders[0].step;
    let mut best = search.ask(&|it| it.step_value(root, first, depth, -INFINITY, INFINITY))?;
    best.proven &= noise < POINT;
    for index in 1..contenders.len() {
        let to_beat = best.units + bonus(contenders[0]) - bonus(contenders[index]);
        let step = contenders[index].step;
        let value = search.ask(&|it| it.challenger_value(root, step, depth, to_beat, INFINITY))?;
        best.proven &= value.proven;
        if value.units > to_beat {
            best.units = value.units;
            contenders[..=index].rotate_right(1);
        }
    }
    Ok(best)
}

/// Keeps only the wanted moves, if there are any.
fn prefer(steps: &mut Vec<Step>, wanted: impl Fn(Step) -> bool) {
    if steps.iter().any(|&step| wanted(step)) {
        steps.retain(|&step| wanted(step));
    }
}

fn wins_at_once<G: Searchable>(game: &G, node: &G::Node, step: Step) -> bool {
    let child = game.play(node, step);
    game.bounds(&child).1 < 0 && game.legal_steps(&child).is_empty()
}

fn loses_at_once<G: Searchable>(game: &G, node: &G::Node, step: Step) -> bool {
    let child = game.play(node, step);
    game.bounds(&child).0 > 0
        || game.legal_steps(&child).into_iter().any(|reply| wins_at_once(game, &child, reply))
}
