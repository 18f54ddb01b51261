//! The trainer's files: the weights, the labelled positions of each round, and the stock of solved
//! positions.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use atomic_write_file::AtomicWriteFile;

use super::games::Sample;
use crate::engine::reversi::standard::board::Board;
use crate::engine::reversi::standard::weights::Weights;

const SAMPLE_BYTES: usize = 18;
pub(super) const STOCK_PREFIX: &str = "solved-";

/// A file of the trainer could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    path: PathBuf,
    cause: io::Error,
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> FileError {
    move |cause| FileError { path: path.into(), cause }
}

pub(super) fn damaged(path: &Path, what: &str) -> FileError {
    at(path)(io::Error::new(io::ErrorKind::InvalidData, format!("not a file of {what}")))
}

pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some).map_err(at(path)),
    }
}

/// An interrupted write leaves the old file.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(at(path))
}

/// Without a file, training starts from nothing.
pub(super) fn read_weights(path: &Path) -> Result<Weights, FileError> {
    let Some(bytes) = read(path)? else { return Ok(Weights::zero()) };
    Weights::from_bytes(bytes).ok_or_else(|| damaged(path, "weights"))
}

pub(super) fn write_weights(path: &Path, weights: &Weights) -> Result<(), FileError> {
    write(path, weights.bytes())
}

pub(super) fn round_path(folder: &Path, round: u16) -> PathBuf {
    folder.join(format!("round-{round:05}.samples"))
}

/// The first file with this `name` that is still to be made, and its number.
pub(super) fn next_path(folder: &Path, name: &str) -> (PathBuf, u64) {
    let path = |number| folder.join(format!("{name}-{number:05}.samples"));
    let number = (0..u64::MAX).take_while(|&number| path(number).exists()).count() as u64;
    (path(number), number)
}

/// Every file with this `prefix`, in an order that is the same on every machine.
pub(super) fn paths(folder: &Path, prefix: &str) -> Result<Vec<PathBuf>, FileError> {
    let entries: io::Result<Vec<fs::DirEntry>> = fs::read_dir(folder).and_then(Iterator::collect);
    let mut entries = entries.map_err(at(folder))?;
    entries.retain(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

/// A round that was played elsewhere has none.
pub(super) fn read_samples(path: &Path) -> Result<Vec<Sample>, FileError> {
    let bytes = read(path)?.unwrap_or_default();
    let sample = |&[ref discs @ .., low, high]: &[u8; SAMPLE_BYTES]| {
        let discs = u128::from_le_bytes(*discs);
        let board = Board { own: discs as u64, enemy: (discs >> 64) as u64 };
        (board.own & board.enemy == 0)
            .then_some(Sample { board, label: i16::from_le_bytes([low, high]) })
    };
    let (records, rest) = bytes.as_chunks();
    let samples: Option<Vec<Sample>> = records.iter().map(sample).collect();
    samples.filter(|_| rest.is_empty()).ok_or_else(|| damaged(path, "samples"))
}

pub(super) fn write_samples(path: &Path, samples: &[Sample]) -> Result<(), FileError> {
    let mut bytes = Vec::with_capacity(samples.len() * SAMPLE_BYTES);
    for sample in samples {
        bytes.extend(sample.board.own.to_le_bytes());
        bytes.extend(sample.board.enemy.to_le_bytes());
        bytes.extend(sample.label.to_le_bytes());
    }
    write(path, &bytes)
}
