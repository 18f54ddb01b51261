//! Grows the opening book of 8×8 Reversi from the engine's own searches.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use flipfour::engine::reversi_training::{BookBuilder, FileError};

const POSITIONS_BETWEEN_SAVES: usize = 50;

/// Grows the opening book of 8×8 Reversi from the engine's own searches, up to 1 MB.
///
/// It can be interrupted at any time, and goes on from what the file holds.
#[derive(Parser)]
struct Arguments {
    /// The book. Without that file, it starts empty
    #[arg(default_value = "src/engine/reversi/standard/book.bin")]
    book: PathBuf,
    /// How many more positions get a value for each of their moves
    #[arg(long, default_value_t = 1000)]
    positions: usize,
}

fn main() -> ExitCode {
    if let Err(error) = grow(&Arguments::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn grow(arguments: &Arguments) -> Result<(), FileError> {
    let mut builder = BookBuilder::open(&arguments.book)?;
    for done in (0..arguments.positions).step_by(POSITIONS_BETWEEN_SAVES) {
        let count = POSITIONS_BETWEEN_SAVES.min(arguments.positions - done);
        let (values, opened) = builder.grow(count)?;
        eprintln!("{values} values, and all moves of {opened} positions");
    }
    Ok(())
}
