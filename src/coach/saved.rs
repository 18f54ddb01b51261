//! The values behind a review, in the form that is saved with a game.
//!
//! The judgements are not saved, so an old review gains from every later idea.

use std::collections::HashMap;
use std::iter::once;

use serde::{Deserialize, Serialize};

use super::review::choices_in;
use crate::engine::{Analysis, MoveValue, Score};
use crate::game::{Move, Position, Record};

const VERSION: u32 = 1;
const PROVEN: char = '=';

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    /// One for each move of the main line but the passes.
    choices: Vec<SavedChoice>,
}

#[derive(Serialize, Deserialize)]
struct SavedChoice {
    played: String,
    /// Best first, each as its score, the move and its line: `-1.5 f5 d6`, or `=4 h8` if proven.
    values: Vec<String>,
}

/// For `GameInfo::review`. `None` unless `valued` has every position of the main line.
pub(crate) fn values_to_save(
    record: &Record,
    valued: &HashMap<Position, Analysis>,
) -> Option<serde_json::Value> {
    let choice = |(position, node)| {
        let values = valued.get(&position)?.moves.iter().map(write_value).collect();
        Some(SavedChoice { played: record.move_at(node)?.to_string(), values })
    };
    let choices = choices_in(record).into_iter().map(choice).collect::<Option<_>>()?;
    serde_json::to_value(Saved { version: VERSION, choices }).ok()
}

/// The positions that are still on the main line. Whatever is damaged is left to be valued again.
pub(crate) fn saved_values(record: &Record) -> HashMap<Position, Analysis> {
    let saved = record.info().review.as_ref().and_then(|saved| Saved::deserialize(saved).ok());
    let saved = saved.filter(|saved| saved.version == VERSION);
    let saved = saved.into_iter().flat_map(|saved| saved.choices);
    choices_in(record)
        .into_iter()
        .zip(saved)
        .take_while(|((_, node), choice)| record.move_at(*node) == choice.played.parse().ok())
        .filter_map(|((position, _), choice)| {
            Some((position, read_values(&position, &choice.values)?))
        })
        .collect()
}

fn write_value(value: &MoveValue) -> String {
    let score = match value.score {
        Score::Exact(score) => format!("{PROVEN}{score}"),
        Score::Estimate(estimate) => estimate.to_string(),
    };
    let moves = once(&value.mv).chain(&value.line).map(Move::to_string);
    once(score).chain(moves).collect::<Vec<_>>().join(" ")
}

pub(super) fn read_values(position: &Position, values: &[String]) -> Option<Analysis> {
    let values = values.iter().map(|value| read_value(position, value));
    let moves: Vec<MoveValue> = values.collect::<Option<_>>()?;
    let legal = position.legal_moves();
    let is_whole = moves.len() == legal.len()
        && legal.iter().all(|&mv| moves.iter().any(|value| value.mv == mv))
        && moves.is_sorted_by(|a, b| a.score.value() >= b.score.value());
    is_whole.then_some(Analysis { moves, depth: 0, winning: None, is_from_book: false, nodes: 0 })
}

fn read_value(position: &Position, text: &str) -> Option<MoveValue> {
    let (score, moves) = text.split_once(' ')?;
    let score = match score.strip_prefix(PROVEN) {
        Some(exact) => Score::Exact(exact.parse().ok()?),
        None => Score::Estimate(score.parse().ok()?),
    };
    let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
    let (&mv, line) = moves.split_first()?;
    let is_possible = score.value().abs() <= 2.0 * position.variant().area() as f32;
    is_possible.then(|| MoveValue { mv, score, line: line.to_vec() })
}
