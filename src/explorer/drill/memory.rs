//! How well the learner knows each line, kept from one drill to the next.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::explorer::lines::Line;
use crate::game::{Position, Side, Symmetry};
use crate::storage::files::{SAVE_LIMIT_MB, read_existing, write_atomic};
use crate::storage::{FileError, Folders, Lock};

/// Raise this with any change that an older release would misread.
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MemoryError {
    File(FileError),
    /// It is damaged or from a later release, and is left as it is.
    Unreadable(PathBuf),
}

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
    version: u64,
    /// How often in a row each line was played without a mistake. A line that was missed has 0.
    streaks: BTreeMap<String, u32>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Memory {
    pub(crate) fn read(folders: &Folders) -> Result<Memory, MemoryError> {
        let file = folders.drill_file().map_err(MemoryError::File)?;
        let Some(bytes) = read_existing(&file, SAVE_LIMIT_MB).map_err(MemoryError::File)? else {
            return Ok(Memory::default());
        };
        let memory = serde_json::from_slice::<Memory>(&bytes).ok();
        memory.filter(|memory| memory.version <= VERSION).ok_or(MemoryError::Unreadable(file))
    }

    /// Adds to the file as it is now, since another window may have drilled in the meantime.
    pub(crate) fn note(folders: &Folders, result: &LineResult) -> Result<(), MemoryError> {
        let file = folders.drill_file().map_err(MemoryError::File)?;
        let _lock = Lock::of_file(&file).map_err(MemoryError::File)?;
        let mut memory = Memory { version: VERSION, ..Memory::read(folders)? };
        let streak = memory.streaks.entry(result.key.clone()).or_default();
        *streak = if result.was_right { streak.saturating_add(1) } else { 0 };
        let text = serde_json::to_string_pretty(&memory).expect("every key is text") + "\n";
        write_atomic(&file, text.as_bytes()).map_err(MemoryError::File)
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
