//! Which lines of a repertoire to drill today, and in what order.

use std::collections::HashMap;
use std::time::SystemTime;

use super::memory::Memory;
use super::rounds::Drill;
use crate::explorer::library::Library;
use crate::explorer::lines::Line;
use crate::explorer::lookup::{Filter, Findings};
use crate::explorer::mirror::{customary, distinct_moves};
use crate::explorer::repertoire::Repertoire;
use crate::game::{Game, Move, Position, Side};
use crate::storage::{FileError, Folders};

/// A line that opponents seldom choose rests up to so many times as long as the others.
const LONGEST_STRETCH: f64 = 3.0;

impl Drill {
    /// The repertoire's lines that are due, or all if none is. `None` if it has no line.
    pub(crate) fn of_repertoire(
        folders: &Folders,
        game: Game,
        side: Side,
        now: SystemTime,
    ) -> Result<Option<Drill>, FileError> {
        let lines = Repertoire::read(folders, side)?.lines(game);
        // What cannot be read is reported when the first result is to be kept.
        let memory = Memory::read(folders).unwrap_or_default();
        let library = Library::open(folders).ok();
        let mut asked = HashMap::new();
        let mut share = |position: Position, reply| {
            let explore = || library.as_ref()?.explore(&position, &Filter::default()).ok();
            let findings = asked.entry(position).or_insert_with(|| explore().unwrap_or_default());
            share_of(findings, &position, reply)
        };
        let weigh = |line: Line| {
            let replies = line.positions().zip(&line.moves).filter(|(at, _)| at.turn() != side);
            (replies.map(|(position, &reply)| share(position, reply)).product(), line)
        };
        let weighted = lines.into_iter().map(weigh).collect();
        Ok(Drill::new(due_lines(weighted, side, &memory, now), side, &memory))
    }
}

/// Each reply counts one game more than it has, so that none is impossible.
fn share_of(findings: &Findings, position: &Position, reply: Move) -> f64 {
    let found = findings.moves.iter().find(|found| found.mv == customary(position, reply));
    let all: u32 = findings.moves.iter().map(|found| found.tally.games).sum();
    let games = found.map_or(0, |found| found.tally.games);
    (f64::from(games) + 1.0) / (f64::from(all) + distinct_moves(position).len() as f64)
}

/// Each line comes with the chance of meeting it. The likeliest is first.
pub(super) fn due_lines(
    mut lines: Vec<(f64, Line)>,
    side: Side,
    memory: &Memory,
    now: SystemTime,
) -> Vec<Line> {
    lines.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mean = lines.iter().map(|(chance, _)| chance).sum::<f64>() / lines.len() as f64;
    let is_due = |(chance, line): &(f64, Line)| {
        let stretch =
            if *chance < mean { (mean / chance).sqrt().min(LONGEST_STRETCH) } else { 1.0 };
        memory.is_due(line, side, stretch, now)
    };
    if lines.iter().any(is_due) {
        lines.retain(is_due);
    }
    lines.into_iter().map(|(_, line)| line).collect()
}
