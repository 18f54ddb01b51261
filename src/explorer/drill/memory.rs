//! How well the learner knows each line, kept from one drill to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::explorer::lines::Line;
use crate::game::{Position, Side, Symmetry};
use crate::storage::{FileError, Folders, Notebook};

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
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Notebook for Memory {
    const VERSION: u64 = 1;
}

impl Memory {
    pub(crate) fn read(folders: &Folders) -> Result<Memory, FileError> {
        Ok(Memory::read_from(&folders.drill_file()?)?.unwrap_or_default())
    }

    pub(crate) fn note(folders: &Folders, result: &LineResult) -> Result<(), FileError> {
        let count = |memory: &mut Memory| {
            let streak = memory.streaks.entry(result.key.clone()).or_default();
            *streak = if result.was_right { streak.saturating_add(1) } else { 0 };
        };
        Memory::change_in(&folders.drill_file()?, count).map(drop)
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
            scope.spawn(|| Memory::note(&folders, &result).unwrap());
        }
    });
    assert_eq!(Memory::read(&folders).unwrap().streaks["line"], 8);
}
