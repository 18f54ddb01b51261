//! `flipfour analyse`: the best move of each position in a list, with its value and its line.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::Args;
use itertools::Itertools;
use serde::Serialize;
use serde_json::Number;

use super::engines::Engines;
use super::output::Failure;
use super::positions::{Answers, PositionArguments, Question, answer_all};
use super::setup::Setup;
use super::values::{checked, within};
use super::words::words;
use crate::engine::{Engine, EngineOptions, MoveValue, Score, SearchError, Stop};
use crate::formats::Heading;
use crate::formats::json::escape_controls;
use crate::game::Position;
use crate::settings::Seconds;
use crate::text::Text;

#[derive(Args)]
pub(super) struct AnalyseArguments {
    #[command(flatten)]
    positions: PositionArguments,
    #[arg(long, value_name = "N", value_parser = within(1..=999_u32), help = words().about_analyse_depth())]
    depth: Option<u32>,
    #[arg(long, value_name = "SECONDS", value_parser = checked::<Seconds>, conflicts_with = "depth", help = words().about_analyse_time())]
    time: Option<Seconds>,
}

#[derive(Serialize)]
struct Answer<'a> {
    position: &'a str,
    best: Option<String>,
    value: Number,
    exact: bool,
    depth: u32,
    line: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Valued>>,
}

#[derive(Serialize)]
struct Valued {
    #[serde(rename = "move")]
    mv: String,
    value: Number,
    exact: bool,
}

struct Analyst<'a> {
    text: Text,
    arguments: &'a PositionArguments,
    limit: Limit,
}

type Moves = Vec<MoveValue>;

enum Limit {
    /// Each position gets a new engine with these options, so that no answer depends on another.
    Depth(u32, EngineOptions),
    Time(Duration, Engines),
}

pub(super) fn run(mut setup: Setup, arguments: &AnalyseArguments) -> Result<(), Failure> {
    setup.preferences.hold(arguments.time, |all, time| all.computer.move_time = time);
    let options = setup.preferences.effective().engine_options();
    let mut threads = options.threads.get();
    let limit = match arguments.depth {
        Some(depth) => {
            let memory_mb = megabytes_for(depth).min(options.memory_mb);
            threads = threads.min(options.memory_mb / memory_mb.max(1)).max(1);
            Limit::Depth(depth, EngineOptions { threads: NonZeroUsize::MIN, memory_mb, ..options })
        }
        None => Limit::Time(options.move_time, Engines::new(options)),
    };
    let positions = &arguments.positions;
    let analyst = Analyst { text: setup.text(), arguments: positions, limit };
    answer_all(&setup, positions, threads, &analyst)
}

/// A larger table would take longer to set up than it saves.
fn megabytes_for(depth: u32) -> usize {
    match depth {
        ..=8 => 0,
        9..=14 => 4,
        _ => 32,
    }
}

impl Analyst<'_> {
    /// The moves, best first, and the depth. A finished game has no move.
    fn search(&self, position: &Position, stop: &Stop) -> Result<(Moves, u32), SearchError> {
        if position.outcome().is_some() {
            return Ok((Vec::new(), 0));
        }
        let empty_squares = position.empty_squares();
        let analysis = match &self.limit {
            &Limit::Depth(depth, options) => {
                let is_exact = depth >= empty_squares;
                // The book's estimates are not those of the depth that was asked for.
                let options = EngineOptions { use_book: is_exact, ..options };
                let memory_mb =
                    options.memory_mb.min(megabytes_for(empty_squares.saturating_sub(6)));
                let mut engine = Engine::new(EngineOptions { memory_mb, ..options });
                match (self.arguments.all, is_exact) {
                    (true, _) => engine.analyse_to_depth(position, depth, stop, &mut |_| {}),
                    (false, false) => engine.best_line(position, Duration::MAX, depth, stop),
                    (false, true) => {
                        return Ok((perfect_play(&mut engine, position, stop)?, empty_squares));
                    }
                }
            }
            Limit::Time(time, engines) => {
                engines.beside_others(|engine| match self.arguments.all {
                    true => engine.analyse(position, *time, stop, &mut |_| {}),
                    false => engine.best_line(position, *time, u32::MAX, stop),
                })
            }
        }?;
        Ok((analysis.moves, analysis.depth))
    }

    fn columns(&self) -> Vec<&'static str> {
        let all: &[_] = if self.arguments.all { &["move_values"] } else { &[] };
        [&["best", "value", "exact", "depth", "line"], all, &["error"]].concat()
    }
}

/// The best move alone, which is several times quicker than the exact value of each.
fn perfect_play(engine: &mut Engine, start: &Position, stop: &Stop) -> Result<Moves, SearchError> {
    let mut position = *start;
    let mut solution = engine.solve(&position, stop, &mut |_| {})?;
    let score = Score::Exact(solution.score);
    let mut line = Vec::new();
    while let Some(best) = solution.best
        && position.play(best).is_ok()
    {
        line.push(best);
        solution = engine.solve(&position, stop, &mut |_| {})?;
    }
    let best = line.split_first().map(|(&mv, line)| MoveValue { mv, score, line: line.to_vec() });
    Ok(Vec::from_iter(best))
}

/// An estimate keeps two decimals.
fn number(score: Score) -> Number {
    match score {
        Score::Exact(score) => score.into(),
        _ => Number::from_f64((f64::from(score.value()) * 100.0).round() / 100.0 + 0.0)
            .unwrap_or(0.into()),
    }
}

impl Answers for Analyst<'_> {
    fn header(&self, heading: &Heading) -> Option<String> {
        (!self.arguments.json).then(|| heading.written_with(&self.columns()))
    }

    fn answer(&self, question: &Question, position: &Position, stop: &Stop) -> Option<String> {
        let (moves, depth) = self.search(position, stop).ok()?;
        let write = |mv| self.arguments.reading.write(mv);
        let is_exact = |value: &MoveValue| matches!(value.score, Score::Exact(_));
        let valued = |value: &MoveValue| Valued {
            mv: write(value.mv),
            value: number(value.score),
            exact: is_exact(value),
        };
        let best = moves.first();
        let line = best.into_iter().flat_map(|best| [&best.mv].into_iter().chain(&best.line));
        // An estimate may yet overtake a proven move, but not the quickest four in a row.
        let exact = moves.iter().all(is_exact)
            || (position.variant().game().has_gravity()
                && best.is_some_and(|best| is_exact(best) && best.score.value() > 0.0));
        let score = best.map(|best| best.score).or(position.final_score().map(Score::Exact))?;
        let answer = Answer {
            position: &question.written,
            best: best.map(|best| write(best.mv)),
            value: number(score),
            exact,
            depth,
            line: line.map(|&mv| write(mv)).collect(),
            moves: self.arguments.all.then(|| moves.iter().map(valued).collect()),
        };
        if self.arguments.json {
            return serde_json::to_string(&answer).ok().map(escape_controls);
        }
        let Answer { best, value, line, moves, .. } = answer;
        let each =
            moves.map(|all| all.iter().map(|it| format!("{}:{}", it.mv, it.value)).join(" "));
        let (best, value) = (best.unwrap_or_default(), value.to_string());
        if let Some(row) = &question.row {
            let cells = [best, value, exact.to_string(), depth.to_string(), line.join(" ")];
            return Some(row.written_with(cells.into_iter().chain(each).chain([String::new()])));
        }
        let sureness = if exact { "exact".to_owned() } else { depth.to_string() };
        let [best, line] =
            [best, line.join(",")].map(|it| if it.is_empty() { "-".into() } else { it });
        Some([question.label(self.text), value, best, sureness, line].iter().chain(&each).join(" "))
    }

    fn refusal(&self, question: &Question, reason: &str) -> Option<String> {
        let blanks = vec![String::new(); self.columns().len() - 1];
        Some(question.row.as_ref()?.written_with(blanks.into_iter().chain([reason.to_owned()])))
    }
}
