//! The value of every move, steady enough to show.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::engine::{Analysis, Engine, EngineOptions, MoveValue, Score, SearchError, Stop};
use crate::game::{Position, Symmetry};

const SMALL_ENGINE_MB: usize = 4;

/// An engine of one thread and little memory, whose searches to a depth are the same everywhere.
pub(super) fn small_engine(use_book: bool) -> Engine {
    lone_engine(SMALL_ENGINE_MB, use_book)
}

pub(super) fn lone_engine(memory_mb: usize, use_book: bool) -> Engine {
    let threads = NonZeroUsize::MIN;
    Engine::new(EngineOptions { threads, memory_mb, use_book, ..EngineOptions::default() })
}

/// Like [`Engine::analyse`], but each estimate is the mean of the last two depths. A search tends
/// to favour the side that moved last in it, and the mean cancels that. Moves that are mirror
/// images get one value.
pub(crate) fn value_moves(
    engine: &mut Engine,
    position: &Position,
    time: Duration,
    stop: &Stop,
    progress: &mut dyn FnMut(&Analysis),
) -> Result<Analysis, SearchError> {
    steady(position, |report| engine.analyse(position, time, stop, report), progress)
}

/// Like [`value_moves`], limited by depth and not by time.
pub(super) fn value_to_depth(
    engine: &mut Engine,
    position: &Position,
    depth: u32,
    stop: &Stop,
) -> Result<Analysis, SearchError> {
    steady(position, |report| engine.analyse_to_depth(position, depth, stop, report), &mut |_| {})
}

fn steady(
    position: &Position,
    search: impl FnOnce(&mut dyn FnMut(&Analysis)) -> Result<Analysis, SearchError>,
    progress: &mut dyn FnMut(&Analysis),
) -> Result<Analysis, SearchError> {
    let mut depths: Vec<Analysis> = Vec::new();
    let last = search(&mut |analysis| {
        progress(&symmetric(position, steadied(analysis.clone(), &depths)));
        depths.push(analysis.clone());
    })?;
    Ok(symmetric(position, steadied(last, &depths)))
}

pub(super) fn is_proven(score: Score) -> bool {
    matches!(score, Score::Exact(_))
}

fn steadied(mut analysis: Analysis, depths: &[Analysis]) -> Analysis {
    let Some(before) = depths.iter().rfind(|before| before.depth + 1 == analysis.depth) else {
        return analysis;
    };
    for value in &mut analysis.moves {
        let earlier =
            before.moves.iter().find(|earlier| earlier.mv == value.mv).map(|earlier| earlier.score);
        if let (Score::Estimate(now), Some(Score::Estimate(earlier))) = (value.score, earlier) {
            value.score = Score::Estimate(now.midpoint(earlier));
        }
    }
    analysis
}

/// A search prunes by what it has seen before, so it values mirror images differently. Each gets
/// the proven value of any of them, or else the highest. The moves end up sorted, best first.
fn symmetric(position: &Position, mut analysis: Analysis) -> Analysis {
    let variant = position.variant();
    let best_first = |a: &MoveValue, b: &MoveValue| b.score.value().total_cmp(&a.score.value());
    analysis.moves.sort_by(best_first);
    let mut models = analysis.moves.clone();
    models.sort_by_key(|model| !is_proven(model.score));
    let images: Vec<(Position, Symmetry, &MoveValue)> = models
        .iter()
        .filter_map(|model| Some((position.after(model.mv).ok()?, model)))
        .flat_map(|(after, model)| {
            Symmetry::all(variant.game()).map(move |turn| (turn.of_position(&after), turn, model))
        })
        .collect();
    for value in &mut analysis.moves {
        let after = position.after(value.mv).ok();
        if let Some((_, turn, model)) = images.iter().find(|(image, ..)| Some(*image) == after) {
            value.score = model.score;
            value.line = model.line.iter().map(|&mv| turn.of_move(variant, mv)).collect();
        }
    }
    analysis.moves.sort_by(best_first);
    analysis
}

/// How far an analysis can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg(feature = "app")]
pub(crate) enum Certainty {
    Book,
    Estimate,
    /// The search reached the end of the game, but left out moves that seemed hopeless.
    Likely,
    Exact,
}

#[cfg(feature = "app")]
impl Certainty {
    #[cfg(test)]
    pub(crate) const ALL: [Certainty; 4] =
        [Certainty::Book, Certainty::Estimate, Certainty::Likely, Certainty::Exact];

    /// That of its least certain value.
    pub(crate) fn of(position: &Position, analysis: &Analysis) -> Certainty {
        if analysis.moves.iter().all(|value| is_proven(value.score)) {
            Certainty::Exact
        } else if analysis.is_from_book {
            Certainty::Book
        } else if analysis.depth >= position.empty_squares() {
            Certainty::Likely
        } else {
            Certainty::Estimate
        }
    }

    pub(crate) fn id(self) -> &'static str {
        ["book", "estimate", "likely", "exact"][self as usize]
    }
}
