//! `flipfour solve`: the exact score of each position in a list.

use std::io::{self, Cursor};
use std::path::Path;
use std::time::Instant;

use indicatif::HumanCount;
use serde::Serialize;
use serde_json::json;

use super::arguments::SolveArguments;
use super::output::{Failure, complain, print};
use super::progress::Progress;
use super::setup::Setup;
use crate::engine::{Engine, EngineOptions, SearchError, Solution, SolveProgress, Stop};
use crate::formats::json::escape_controls;
use crate::formats::{Counting, PositionLine, ReadError, decode, first_line_from_zero};
use crate::front::read_line;
use crate::game::{Move, Position, Variant};
use crate::storage::{self, Cause};
use crate::text::Text;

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

pub(super) fn run(setup: &Setup, arguments: &SolveArguments) -> Result<(), Failure> {
    let text = setup.text();
    let variant = setup.variant(arguments.game, arguments.size.as_deref())?;
    let variant = setup.with_rule(variant, arguments.reversed)?;
    let options = setup.preferences.effective().engine_options();
    let mut engine = Engine::new(EngineOptions { use_book: !arguments.no_book, ..options });
    let counting = Counting::from_flag(arguments.zero_based);
    // Standard input is answered line by line, so that another program can talk to us.
    let mut input: Box<dyn io::BufRead> =
        match arguments.file.as_deref().filter(|&file| file != Path::new("-")) {
            None => Box::new(io::stdin().lock()),
            Some(file) => Box::new(Cursor::new(read_file(text, file, variant, counting)?)),
        };
    let mut all_good = true;
    for number in 1.. {
        let Some(line) = read_line(&mut input, text)? else { break };
        if !is_position(&line) {
            continue;
        }
        let line = PositionLine::of(variant, &line);
        let written = line.written();
        let position = match line.read(variant, counting) {
            Ok(position) if position.variant() != variant => Err(text.wrong_board()),
            read => read.map_err(|error| text.read_error(&error)),
        };
        match position {
            Ok(position) => solve(&mut engine, text, arguments, (number, line), &position)?,
            Err(error) if arguments.json => {
                all_good = false;
                print(&escape_controls(
                    json!({ "position": written, "error": error }).to_string(),
                ))?;
            }
            Err(error) => {
                all_good = false;
                complain(&text.at_line(number, &error));
            }
        }
    }
    if all_good { Ok(()) } else { Err(Failure::Told) }
}

fn is_position(line: &str) -> bool {
    !line.is_empty() && !line.starts_with(['#', '%'])
}

/// A file whose columns count from 0 is refused whole, since its lines without a 0 would be misread.
fn read_file(
    text: Text,
    file: &Path,
    variant: Variant,
    counting: Counting,
) -> Result<String, Failure> {
    let failure = |error| Failure::Input(text.file_error(&error));
    let bytes = storage::read_input(file).map_err(failure)?;
    let lines = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    let positions = (1..).zip(lines.lines().map(str::trim)).filter(|(_, line)| is_position(line));
    let lists = positions.map(|(number, line)| (number, PositionLine::of(variant, line).written()));
    let lists = lists.filter(|(_, moves)| !moves.contains(char::is_alphabetic));
    let may_be_misread = variant.game().has_gravity() && counting == Counting::FromOne;
    match may_be_misread.then(|| first_line_from_zero(variant, lists)).flatten() {
        Some(line) => Err(failure(Cause::Game(ReadError::FileFromZero(line)).at(file))),
        None => Ok(lines),
    }
}

fn solve(
    engine: &mut Engine,
    text: Text,
    arguments: &SolveArguments,
    (number, line): (usize, PositionLine),
    position: &Position,
) -> Result<(), Failure> {
    if arguments.cold {
        engine.clear();
    }
    let bar = Progress::new();
    let started = Instant::now();
    let mut widest = 0;
    // The bar fills as the bounds close in.
    let mut report = |&SolveProgress { nodes, lower, upper }: &SolveProgress| {
        widest = widest.max(upper.abs_diff(lower));
        bar.show(
            (widest - upper.abs_diff(lower)).into(),
            widest.into(),
            text.solving(number, lower, upper, &HumanCount(nodes).to_string()),
        );
    };
    let solved = solve_as_asked(engine, position, arguments.all, &mut report);
    let (solution, moves) = solved.map_err(|error| Failure::Input(error.to_string()))?;
    let seconds = started.elapsed().as_secs_f64();
    drop(bar);

    let counting = Counting::from_flag(arguments.zero_based);
    let best = solution.best.map(|mv| counting.write(mv));
    if arguments.json {
        let moves = arguments.all.then(|| {
            moves.iter().map(|(mv, solved)| (counting.write(*mv), solved.score.into())).collect()
        });
        let solved = Solved {
            position: line.written(),
            score: solution.score,
            best,
            nodes: solution.nodes,
            seconds,
            moves,
        };
        return print(&serde_json::to_string(&solved).map_err(io::Error::from)?);
    }
    let each: String = moves
        .iter()
        .map(|(mv, solved)| format!(" {}:{}", counting.write(*mv), solved.score))
        .collect();
    // The score stays the second word of the answer to a list.
    let written = match line {
        PositionLine::Board(board) => board.to_owned(),
        PositionLine::Moves(moves) => moves.split_whitespace().collect(),
    };
    print(&format!(
        "{} {} {}{each}",
        text.verbatim(&written),
        solution.score,
        best.as_deref().unwrap_or("-")
    ))
}

type Moves = Vec<(Move, Solution)>;

fn solve_as_asked(
    engine: &mut Engine,
    position: &Position,
    all: bool,
    report: &mut dyn FnMut(&SolveProgress),
) -> Result<(Solution, Moves), SearchError> {
    let moves = if all { engine.solve_moves(position, &Stop::new(), report)? } else { Vec::new() };
    let nodes = moves.iter().map(|(_, solved)| solved.nodes).sum();
    let solution = match moves.iter().rev().max_by_key(|(_, solved)| solved.score) {
        Some((mv, solved)) => Solution { score: solved.score, best: Some(*mv), nodes },
        None => engine.solve(position, &Stop::new(), report)?,
    };
    Ok((solution, moves))
}
