//! The searches behind a review.
//!
//! Each position gets a new engine of one thread, so its values depend on nothing but the position
//! and the effort. Threads share out the positions.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::effort::Effort;
use super::ideas::SHORT_LINE;
use super::review::Review;
use super::valuation::{Valuation, choices_in};
use super::values::{is_proven, lone_engine, value_to_depth};
use crate::engine::{Analysis, Engine, EngineOptions, SearchError, Stop};
use crate::game::{Move, Position, Record};

/// Of the searches that carry on a line where the first search left off.
const DEPTH_ALONG_A_LINE: u32 = 4;
/// On a larger board they would take longer than the first search.
const LARGEST_AREA_WITH_LONG_LINES: u32 = 64;

impl Review {
    /// Reviews the main line with [`Effort::Normal`], unless a review was saved with the game.
    /// `progress` is told how many positions are done, and how many there are.
    ///
    /// The engine's threads and memory only decide how long it takes.
    pub fn of_game(
        record: &Record,
        engine: &mut Engine,
        stop: &Stop,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Review, SearchError> {
        let saved = Valuation::saved_with(record).unwrap_or_default();
        complete(saved, record, engine.options(), stop, progress)
    }

    /// Like [`Review::of_game`], but it searches anew whatever was saved with the game.
    pub fn with_effort(
        record: &Record,
        effort: Effort,
        engine: &mut Engine,
        stop: &Stop,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Review, SearchError> {
        complete(Valuation::new(effort), record, engine.options(), stop, progress)
    }
}

fn complete(
    mut valuation: Valuation,
    record: &Record,
    options: EngineOptions,
    stop: &Stop,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Review, SearchError> {
    let all = choices_in(record).len();
    if let Some((effort, missing)) = valuation.wanted(record) {
        let mut done = all - missing.len();
        progress(done, all);
        appraise_all(&missing, effort, options, stop, &mut |position, analysis| {
            valuation.insert(position, analysis);
            done += 1;
            progress(done, all);
        })?;
    }
    Ok(Review::of(record, &valuation).expect("every position has been valued"))
}

/// Gives `take` the values of each position as they come, on as many threads as `options` have
/// memory for.
pub(crate) fn appraise_all(
    positions: &[Position],
    effort: Effort,
    options: EngineOptions,
    stop: &Stop,
    take: &mut dyn FnMut(Position, Analysis),
) -> Result<(), SearchError> {
    let begun = AtomicUsize::new(0);
    let appraise_next = || {
        let position = positions.get(begun.fetch_add(1, Ordering::Relaxed))?;
        Some((*position, appraise(position, effort, stop).ok()?))
    };
    let (sender, appraised) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 1..effort.threads(options).min(positions.len()) {
            let sender = sender.clone();
            let help = move || std::iter::from_fn(appraise_next).all(|it| sender.send(it).is_ok());
            // If the system has no thread to spare, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, help);
        }
        drop(sender);
        let next = || appraised.try_recv().ok().or_else(appraise_next);
        for (position, analysis) in std::iter::from_fn(next).chain(&appraised) {
            take(position, analysis);
        }
    });
    if stop.is_raised() { Err(SearchError::Stopped) } else { Ok(()) }
}

pub(super) fn appraise(
    position: &Position,
    effort: Effort,
    stop: &Stop,
) -> Result<Analysis, SearchError> {
    let mut engine = lone_engine(effort.memory_mb(), true);
    value_with_lines(&mut engine, position, effort.depth(position), stop)
}

/// The value of every move, each with a line that is long enough to show why.
pub(super) fn value_with_lines(
    engine: &mut Engine,
    position: &Position,
    depth: u32,
    stop: &Stop,
) -> Result<Analysis, SearchError> {
    let mut analysis = value_to_depth(engine, position, depth, stop)?;
    if position.variant().area() > LARGEST_AREA_WITH_LONG_LINES {
        return Ok(analysis);
    }
    // A search leaves an estimate's line short when it is shallow, or its table has lost the moves.
    let play = |position: Position, &mv: &Move| position.after(mv).expect("a line is legal");
    for value in analysis.moves.iter_mut().filter(|value| !is_proven(value.score)) {
        let mut end = value.line.iter().fold(play(*position, &value.mv), play);
        while end.outcome().is_none() && value.line.len() < SHORT_LINE {
            let onward = engine.analyse_to_depth(&end, DEPTH_ALONG_A_LINE, stop, &mut |_| {})?;
            value.line.push(onward.moves[0].mv);
            end = play(end, &onward.moves[0].mv);
        }
    }
    Ok(analysis)
}
