//! The values behind a review, and the form in which they are saved with a game.
//!
//! The judgements are not saved, so an old review gains from every later idea.

use std::collections::HashMap;
use std::iter::once;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::effort::Effort;
use crate::engine::{Analysis, MoveValue, Score};
use crate::game::{Move, NodeId, Position, Record};

const FORMAT: u32 = 1;
const RELEASE: &str = env!("CARGO_PKG_VERSION");
const PROVEN: char = '=';

/// The positions of the main line that a disc was played in, each with the node that this led to.
pub(crate) fn choices_in(record: &Record) -> Vec<(Position, NodeId)> {
    let mut position = record.position_at(NodeId::START);
    let choice = |node| {
        let before = position;
        let mv = record.move_at(node)?;
        position = position.after(mv).ok()?;
        (mv != Move::Pass).then_some((before, node))
    };
    record.onward_from(NodeId::START).filter_map(choice).collect()
}

/// The effort and the version of the program that made a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Maker {
    pub(crate) effort: Effort,
    pub(crate) version: String,
}

/// The value of every move in some of a game's positions.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Valuation {
    /// `None` for a saved review that does not say, as its searches were bounded by time.
    pub(crate) maker: Option<Maker>,
    values: HashMap<Position, Analysis>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    effort: Option<String>,
    made_by: Option<String>,
    /// One for each move of the main line but the passes.
    choices: Vec<SavedChoice>,
}

#[derive(Serialize, Deserialize)]
struct SavedChoice {
    played: String,
    /// Best first, each as its score, the move and its line: `-1.5 f5 d6`, or `=4 h8` if proven.
    values: Vec<String>,
}

impl Default for Valuation {
    fn default() -> Valuation {
        Valuation::new(Effort::default())
    }
}

impl Valuation {
    pub(crate) fn new(effort: Effort) -> Valuation {
        let maker = Some(Maker { effort, version: RELEASE.to_owned() });
        Valuation { maker, values: HashMap::new() }
    }

    /// Of the positions that are still on the main line. Whatever is damaged is left out.
    pub(crate) fn saved_with(record: &Record) -> Option<Valuation> {
        let saved = Saved::deserialize(record.info().review.as_ref()?).ok()?;
        let effort = saved.effort.and_then(|effort| effort.parse().ok());
        let maker = effort.zip(saved.made_by).map(|(effort, version)| Maker { effort, version });
        let values = choices_in(record)
            .into_iter()
            .zip(saved.choices)
            .take_while(|((_, node), choice)| record.move_at(*node) == choice.played.parse().ok())
            .filter_map(|((position, _), choice)| {
                Some((position, read_values(&position, &choice.values)?))
            });
        (saved.version == FORMAT).then(|| Valuation { maker, values: values.collect() })
    }

    /// For `GameInfo::review`. `None` unless it has every position of the main line.
    pub(crate) fn to_save(&self, record: &Record) -> Option<serde_json::Value> {
        let choice = |(position, node)| {
            let values = write_values(self.of(&position)?);
            Some(SavedChoice { played: record.move_at(node)?.to_string(), values })
        };
        let saved = Saved {
            version: FORMAT,
            effort: self.maker.as_ref().map(|maker| maker.effort.to_string()),
            made_by: self.maker.as_ref().map(|maker| maker.version.clone()),
            choices: choices_in(record).into_iter().map(choice).collect::<Option<_>>()?,
        };
        serde_json::to_value(saved).ok()
    }

    pub(crate) fn effort(&self) -> Effort {
        self.maker.as_ref().map_or(Effort::default(), |maker| maker.effort)
    }

    pub(crate) fn of(&self, position: &Position) -> Option<&Analysis> {
        self.values.get(position)
    }

    pub(crate) fn insert(&mut self, position: Position, analysis: Analysis) {
        self.values.insert(position, analysis);
    }

    /// The positions of the main line that it lacks, the last first.
    pub(crate) fn missing(&self, record: &Record) -> Vec<Position> {
        let positions = choices_in(record).into_iter().rev().map(|(position, _)| position);
        positions.filter(|position| self.of(position).is_none()).collect()
    }

    /// What is left to search, if anything. Another version's values are dropped then, since a
    /// mixture would be nobody's review.
    pub(crate) fn wanted(&mut self, record: &Record) -> Option<(Effort, Vec<Position>)> {
        if self.missing(record).is_empty() {
            return None;
        }
        if self.maker.as_ref().is_none_or(|maker| maker.version != RELEASE) {
            *self = Valuation::new(self.effort());
        }
        Some((self.effort(), self.missing(record)))
    }
}

pub(crate) fn write_values(analysis: &Analysis) -> Vec<String> {
    let write = |value: &MoveValue| {
        let moves = once(&value.mv).chain(&value.line).join(" ");
        match value.score {
            Score::Exact(score) => format!("{PROVEN}{score} {moves}"),
            Score::Estimate(estimate) => format!("{estimate} {moves}"),
        }
    };
    analysis.moves.iter().map(write).collect()
}

pub(crate) fn read_values(position: &Position, values: &[String]) -> Option<Analysis> {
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
