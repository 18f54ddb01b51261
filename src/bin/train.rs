//! Makes the engines' networks and books, from the engines' own games and searches.

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use clap::{Args, Parser, value_parser};
use flipfour::engine::reversi_training::{self as reversi, Network, Step};
use flipfour::engine::{EngineOptions, connect4_training as connect4, training_files as files};

const SAVE_INTERVAL: Duration = Duration::from_secs(60);
const POSITIONS_BETWEEN_SAVES: usize = 50;

/// Makes the engines' networks and books, from the engines' own games and searches.
///
/// The books and the networks of Reversi can be interrupted, and go on from what their files hold.
#[derive(Parser)]
enum Task {
    /// The opening book of Connect Four
    Connect4Book(Book),
    /// The network that orders the moves of the Connect Four solver
    Connect4Network {
        /// The file to write
        file: PathBuf,
        /// How many positions to learn from
        #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u32).range(100..))]
        lessons: u32,
        /// How often to go through them
        #[arg(long, default_value_t = 12)]
        epochs: u32,
        /// Decides the openings that are searched
        #[arg(long, default_value_t = 1)]
        seed: u32,
        /// How many openings to search at a time
        #[arg(long, default_value_t = EngineOptions::default().threads)]
        threads: NonZeroUsize,
    },
    /// The opening book of 8×8 Reversi, up to 1 MB
    ReversiBook {
        /// The book to make or to grow
        file: PathBuf,
        /// How many more positions get a value for each of their moves
        #[arg(long, default_value_t = 1000)]
        positions: usize,
    },
    /// A network of Reversi
    ReversiNetwork {
        /// Which one
        network: Network,
        /// The folder for the checkpoint and the games, about 1 kB a game
        folder: PathBuf,
        #[command(subcommand)]
        step: Step,
    },
    /// The book of 6×6 Reversi
    SixBook(Book),
}

#[derive(Args)]
struct Book {
    /// The book to make or to finish
    file: PathBuf,
    /// The size of the hash table
    #[arg(long, value_name = "MB", default_value_t = 4096)]
    memory: usize,
    /// How many threads search
    #[arg(long, default_value_t = EngineOptions::default().threads)]
    threads: NonZeroUsize,
}

fn main() -> ExitCode {
    if let Err(error) = run(Task::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(task: Task) -> io::Result<()> {
    match task {
        Task::Connect4Book(book) => book.finish_connect4()?,
        Task::Connect4Network { file, lessons, epochs, seed, threads } => {
            // Before the work, it shows whether the file can be written.
            AtomicWriteFile::open(&file).map_err(files::at(&file))?.discard()?;
            let progress = |count| eprint!("\r{count} of {lessons} positions");
            let lessons = connect4::gather(lessons as usize, seed.into(), threads.get(), &progress);
            let report = &mut |seen, unseen| {
                eprintln!("\rloss {seen:.4}, and {unseen:.4} on positions held back");
            };
            files::write(&file, &connect4::fit(lessons, epochs, report))?;
        }
        Task::ReversiBook { file, positions } => {
            let mut builder = reversi::BookBuilder::open(&file)?;
            for done in (0..positions).step_by(POSITIONS_BETWEEN_SAVES) {
                let (values, opened) =
                    builder.grow(POSITIONS_BETWEEN_SAVES.min(positions - done))?;
                eprintln!("{values} values, and all moves of {opened} positions");
            }
        }
        Task::ReversiNetwork { network, folder, step } => {
            network.train(&folder, step, &mut |line| eprintln!("{line}"))?;
        }
        Task::SixBook(book) => book.finish_six().map_err(files::at(&book.file))?,
    }
    Ok(())
}

impl Book {
    fn options(&self) -> EngineOptions {
        let mut options = EngineOptions::default();
        options.memory_mb = self.memory;
        options.threads = self.threads;
        options
    }

    fn finish_connect4(&self) -> io::Result<()> {
        let draft = connect4::Draft::from_bytes(&files::read(&self.file)?.unwrap_or_default());
        let draft = draft.ok_or_else(|| files::damaged(&self.file, "openings"))?;
        let mut next_save = Instant::now();
        let draft =
            connect4::build_book(draft, &self.options(), &mut |snapshot, solved, total| {
                if Instant::now() >= next_save {
                    next_save += SAVE_INTERVAL;
                    files::write(&self.file, &snapshot().into_bytes())?;
                    eprintln!("{solved} of {total} positions");
                }
                io::Result::Ok(())
            })?;
        files::write(&self.file, &draft.into_bytes())
    }

    fn finish_six(&self) -> io::Result<()> {
        let mut file = File::options().read(true).append(true).create(true).open(&self.file)?;
        let bad_line = |line| format!("line {line} is no position with a move and a score");
        let lines = reversi::six_book_lines(&io::read_to_string(&file)?, self.options());
        for line in lines.map_err(bad_line).map_err(io::Error::other)? {
            // One write, so that an interruption leaves no half line.
            file.write_all(format!("{line}\n").as_bytes())?;
            eprintln!("{line}");
        }
        Ok(())
    }
}
