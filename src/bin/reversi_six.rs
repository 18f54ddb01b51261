//! Makes the network and the book of 6×6 Reversi.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use flipfour::engine::EngineOptions;
use flipfour::engine::reversi_six_training::{BookBuilder, train_network};

/// Makes the network and the book of 6×6 Reversi.
#[derive(Parser)]
enum Task {
    /// Trains the network that orders the solver's moves
    Network {
        /// The file to write
        file: PathBuf,
        /// How many rounds of games to play and fit
        #[arg(long, value_name = "N", default_value_t = 60)]
        rounds: u32,
        /// The seed of the games
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Computes the book. It saves each position at once, and goes on from what the file holds
    Book {
        /// The book to make or to finish
        file: PathBuf,
        /// The size of the hash table
        #[arg(long, value_name = "MB", default_value_t = 4096)]
        memory: usize,
        /// How many threads search [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZeroUsize>,
    },
}

fn main() -> ExitCode {
    let task = Task::parse();
    let (Task::Network { file, .. } | Task::Book { file, .. }) = &task;
    let result = match task {
        Task::Network { rounds, seed, .. } => {
            let report = &mut |error| eprintln!("The fit is off by {error:.2} discs.");
            fs::write(file, train_network(rounds, seed, report)).map_err(Box::from)
        }
        Task::Book { memory, threads, .. } => {
            let mut options = EngineOptions::default();
            options.memory_mb = memory;
            options.threads = threads.unwrap_or(options.threads);
            finish_book(file, &options)
        }
    };
    if let Err(error) = &result {
        eprintln!("{}: {error}", file.display());
    }
    ExitCode::from(u8::from(result.is_err()))
}

fn finish_book(path: &Path, options: &EngineOptions) -> Result<(), Box<dyn Error>> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let builder = BookBuilder::new(&io::read_to_string(&file)?, options)
        .map_err(|number| format!("line {number} is no position with a move and a score"))?;
    for line in builder {
        // One write, so that an interruption leaves no half line.
        file.write_all(format!("{}\n", line.text).as_bytes())?;
        eprintln!("{}: {} empty squares, {} nodes", line.text, line.empties, line.nodes);
    }
    eprintln!("The book is complete.");
    Ok(())
}
