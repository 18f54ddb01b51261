//! `flipfour solve`: the exact score of each position in a list.

use std::time::Instant;

use clap::Args;
use indicatif::HumanCount;
use serde::Serialize;

use super::engines::Engines;
use super::output::Failure;
use super::positions::{Answers, PositionArguments, Question, answer_all};
use super::progress::Progress;
use super::setup::Setup;
use super::words::words;
use crate::engine::{Engine, EngineOptions, Solution, SolveProgress, Stop};
use crate::formats::json::escape_controls;
use crate::game::{Position, Variant};
use crate::text::Text;

#[derive(Args)]
pub(super) struct SolveArguments {
    #[command(flatten)]
    positions: PositionArguments,
    #[arg(long, help = words().about_no_book())]
    no_book: bool,
    #[arg(long, help = words().about_cold())]
    cold: bool,
}

#[derive(Serialize)]
struct Solved<'a> {
    position: &'a str,
    score: i32,
    best: Option<String>,
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<serde_json::Map<String, serde_json::Value>>,
}

struct Solver<'a> {
    text: Text,
    arguments: &'a SolveArguments,
    engines: Engines,
}

pub(super) fn run(setup: &Setup, arguments: &SolveArguments) -> Result<(), Failure> {
    let options = setup.preferences.effective().engine_options();
    let engines = Engines::new(EngineOptions { use_book: !arguments.no_book, ..options });
    let solver = Solver { text: setup.text(), arguments, engines };
    answer_all(setup, &arguments.positions, options.threads.get(), &solver)
}

impl Solver<'_> {
    /// Whether the search may be long enough to need all the memory and to keep every thread busy.
    fn is_long(&self, position: &Position) -> bool {
        let variant = position.variant();
        let most_empty_squares =
            match (variant.game().has_gravity(), variant == Variant::standard(variant.game())) {
                (true, true) if !self.arguments.no_book => u32::MAX,
                (true, _) => 30,
                (false, true) => 22,
                (false, false) => 18,
            };
        position.empty_squares() > most_empty_squares
    }
}

impl Answers for Solver<'_> {
    fn answer(&self, question: &Question, position: &Position, stop: &Stop) -> Option<String> {
        let PositionArguments { all, json, ref reading, .. } = self.arguments.positions;
        let is_long = self.is_long(position);
        let solve = |engine: &mut Engine| {
            if self.arguments.cold {
                engine.clear();
            }
            let bar = Progress::new();
            let started = Instant::now();
            let mut widest = 0;
            // The bar fills as the bounds close in.
            let mut report = |&SolveProgress { nodes, lower, upper }: &SolveProgress| {
                widest = widest.max(upper.abs_diff(lower));
                if is_long {
                    let nodes = HumanCount(nodes).to_string();
                    let words = self.text.solving(question.line, lower, upper, &nodes);
                    bar.show((widest - upper.abs_diff(lower)).into(), widest.into(), words);
                }
            };
            let moves = if all {
                engine.solve_moves(position, stop, &mut report).ok()?
            } else {
                Vec::new()
            };
            let nodes = moves.iter().map(|(_, solved)| solved.nodes).sum();
            let solution = match moves.iter().rev().max_by_key(|(_, solved)| solved.score) {
                Some((mv, solved)) => Solution { score: solved.score, best: Some(*mv), nodes },
                None => engine.solve(position, stop, &mut report).ok()?,
            };
            Some((solution, moves, started.elapsed().as_secs_f64()))
        };
        let (solution, moves, seconds) =
            if is_long { self.engines.alone(solve) } else { self.engines.beside_others(solve) }?;

        let Solution { score, nodes, .. } = solution;
        let best = solution.best.map(|mv| reading.write(mv));
        let moves = moves.iter().map(|(mv, solved)| (reading.write(*mv), solved.score));
        if json {
            let moves = all.then(|| moves.map(|(mv, score)| (mv, score.into())).collect());
            let solved = Solved { position: &question.written, score, best, nodes, seconds, moves };
            return serde_json::to_string(&solved).ok().map(escape_controls);
        }
        let each: String = moves.map(|(mv, score)| format!(" {mv}:{score}")).collect();
        let best = best.as_deref().unwrap_or("-");
        Some(format!("{} {score} {best}{each}", question.label(self.text)))
    }
}
