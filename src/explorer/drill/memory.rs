//! How well the learner knows each line, kept from one drill to the next.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::explorer::lines::Line;
use crate::game::{Position, Side, Symmetry, UnknownFields};
use crate::storage::{FileError, Folders, Notebook};

/// The days that a line rests, after each further day on which it was right.
const DAYS_OF_REST: [u32; 5] = [1, 3, 7, 21, 60];
/// Somebody who drills every day comes a little earlier on some.
const DAY: Duration = Duration::from_hours(20);

/// How one line went.
#[derive(Debug)]
pub(crate) struct LineResult {
    key: String,
    was_right: bool,
}

impl LineResult {
    pub(super) fn new(line: &Line, side: Side, was_right: bool) -> LineResult {
        LineResult { key: key(line, side), was_right }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// How often in a row each line was played without a mistake. A line that was missed has 0.
    streaks: BTreeMap<String, u32>,
    /// The lines that were right when they were last played.
    #[serde(default)]
    rests: BTreeMap<String, Rest>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Notebook for Memory {
    const VERSION: u64 = 1;
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Rest {
    since: Timestamp,
    /// The days in a row, beyond the first, on which it was right.
    step: usize,
}

impl Rest {
    fn has_lasted(self, days: f64, now: SystemTime) -> bool {
        now.duration_since(self.since.into()).is_ok_and(|rested| rested >= DAY.mul_f64(days))
    }
}

impl Memory {
    pub(crate) fn read(folders: &Folders) -> Result<Memory, FileError> {
        Ok(Memory::read_from(&folders.drill_file()?)?.unwrap_or_default())
    }

    pub(crate) fn note(
        folders: &Folders,
        result: &LineResult,
        now: SystemTime,
    ) -> Result<(), FileError> {
        let count = |memory: &mut Memory| {
            let streak = memory.streaks.entry(result.key.clone()).or_default();
            *streak = if result.was_right { streak.saturating_add(1) } else { 0 };
            let rest = memory.rests.remove(&result.key);
            if result.was_right
                && let Ok(since) = Timestamp::try_from(now)
            {
                let rest = match rest {
                    Some(rest) if !rest.has_lasted(1.0, now) => rest,
                    _ => Rest { since, step: rest.map_or(0, |rest| rest.step.saturating_add(1)) },
                };
                memory.rests.insert(result.key.clone(), rest);
            }
        };
        Memory::change_in(&folders.drill_file()?, count).map(drop)
    }

    /// Whether a line has had its rest, which is `stretch` times the usual one.
    pub(super) fn is_due(&self, line: &Line, side: Side, stretch: f64, now: SystemTime) -> bool {
        self.rests.get(&key(line, side)).is_none_or(|rest| {
            let days = DAYS_OF_REST[rest.step.min(DAYS_OF_REST.len() - 1)];
            rest.has_lasted(f64::from(days) * stretch, now)
        })
    }

    /// `None` for a line that has never been played.
    pub(super) fn streak(&self, line: &Line, side: Side) -> Option<u32> {
        self.streaks.get(&key(line, side)).copied()
    }
}

/// Such as `reversi 8x8 first c4e3f6`, whichever file and orientation the line comes in.
fn key(line: &Line, side: Side) -> String {
    let variant = line.start.variant();
    let written = |symmetry: Symmetry| -> String {
        line.moves.iter().map(|&mv| symmetry.of_move(variant, mv).to_string()).collect()
    };
    let moves = Symmetry::keeping(line.start).map(written).min().unwrap_or_default();
    let side = if side == Side::First { "first" } else { "second" };
    let mut key = format!("{} {} {side} {moves}", variant.game(), variant.size_id());
    if variant.is_reversed() {
        key += " reversed";
    }
    if line.start != Position::new(variant) {
        key.push(' ');
        key.extend(variant.squares().map(|square| match line.start.disc(square) {
            Some(Side::First) => 'X',
            Some(Side::Second) => 'O',
            None => '-',
        }));
    }
    key
}

#[test]
fn copies_that_drill_at_once_all_count() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let result = LineResult { key: "line".to_owned(), was_right: true };
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| Memory::note(&folders, &result, SystemTime::now()).unwrap());
        }
    });
    assert_eq!(Memory::read(&folders).unwrap().streaks["line"], 8);
}
