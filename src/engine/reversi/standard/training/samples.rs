//! Labelled positions, and their files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::engine::reversi::standard::board::Board;
use crate::engine::training_files::{self as files, at};

const SAMPLE_BYTES: usize = 19;
const EXTENSION: &str = "samples";

/// A position, and what it is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    pub(super) board: Board,
    pub(super) label: i16,
    /// It follows another move of the same position as the sample before it.
    pub(super) is_sibling: bool,
}

/// The first file with this `name` that is still to be made, and its number.
pub(super) fn next_path(folder: &Path, name: &str) -> (PathBuf, u64) {
    let path = |number| folder.join(format!("{name}-{number:05}.{EXTENSION}"));
    let number = (0..u64::MAX).take_while(|&number| path(number).exists()).count() as u64;
    (path(number), number)
}

/// The samples of the `count` files whose names come last.
pub(super) fn read_newest(folder: &Path, count: usize) -> io::Result<Vec<Sample>> {
    let paths = fs::read_dir(folder).map_err(at(folder))?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension() == Some(EXTENSION.as_ref()));
    paths.sort();
    let mut samples = Vec::new();
    for path in paths.iter().rev().take(count) {
        let bytes = fs::read(path).map_err(at(path))?;
        let (records, rest) = bytes.as_chunks::<SAMPLE_BYTES>();
        for &[ref discs @ .., low, high, sibling] in records {
            let discs = u128::from_le_bytes(*discs);
            let board = Board { own: discs as u64, enemy: (discs >> 64) as u64 };
            if ![0, Board::RIM].contains(&(board.own & board.enemy)) || !rest.is_empty() {
                return Err(files::damaged(path, EXTENSION));
            }
            let label = i16::from_le_bytes([low, high]);
            samples.push(Sample { board, label, is_sibling: sibling != 0 });
        }
    }
    Ok(samples)
}

pub(super) fn write(path: &Path, samples: &[Sample]) -> io::Result<()> {
    let mut bytes = Vec::with_capacity(samples.len() * SAMPLE_BYTES);
    for sample in samples {
        bytes.extend(sample.board.own.to_le_bytes());
        bytes.extend(sample.board.enemy.to_le_bytes());
        bytes.extend(sample.label.to_le_bytes());
        bytes.push(sample.is_sibling.into());
    }
    files::write(path, &bytes)
}
