//! Makes the engines' networks and books, from the engines' own games and searches.

use std::error::Error;
use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, Parser, value_parser};
use flipfour::engine::reversi_training::{self as reversi, Step};
use flipfour::engine::{
    EngineOptions, connect4_training as connect4, reversi_six_training as six,
    training_files as files,
};

const SAVE_INTERVAL: Duration = Duration::from_secs(60);
const POSITIONS_BETWEEN_SAVES: usize = 50;

/// Makes the engines' networks and books, from the engines' own games and searches.
///
/// The books and the networks of 8×8 can be interrupted, and go on from what their files hold.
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
    /// The network of 8×8 Reversi for the opening, and for the solver
    ReversiEarly(Network),
    /// The network of 8×8 Reversi for the second half of the game
    ReversiLate(Network),
    /// The book of 6×6 Reversi
    SixBook(Book),
    /// The network that orders the moves of the 6×6 solver
    SixNetwork {
        /// The file to write
        file: PathBuf,
        /// How many rounds of games to play and fit
        #[arg(long, default_value_t = 60)]
        rounds: u32,
        /// Decides the games
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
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

#[derive(Args)]
struct Network {
    /// The folder for the checkpoint and the games, about 1 kB a game
    folder: PathBuf,
    #[command(subcommand)]
    step: Step,
}

fn main() -> ExitCode {
    if let Err(error) = run(Task::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(task: Task) -> Result<(), Box<dyn Error>> {
    let report = &mut |line| eprintln!("{line}");
    match task {
        Task::Connect4Book(book) => book.finish_connect4()?,
        Task::Connect4Network { file, lessons, epochs, seed, threads } => {
            check_writable(&file)?;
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
        Task::ReversiEarly(Network { folder, step }) => {
            reversi::train_early(&folder, step, report)?
        }
        Task::ReversiLate(Network { folder, step }) => reversi::train_late(&folder, step, report)?,
        Task::SixBook(book) => book.finish_six().map_err(files::at(&book.file))?,
        Task::SixNetwork { file, rounds, seed } => {
            check_writable(&file)?;
            let report = &mut |error| eprintln!("The fit is off by {error:.2} discs.");
            files::write(&file, &six::train_network(rounds, seed, report))?;
        }
    }
    Ok(())
}

/// Before the work, and not after it.
fn check_writable(path: &Path) -> io::Result<()> {
    atomic_write_file::AtomicWriteFile::open(path).map_err(files::at(path))?.discard()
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
        let draft = draft.map_err(|_| files::damaged(&self.file, "openings"))?;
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
        let builder = six::BookBuilder::new(&io::read_to_string(&file)?, &self.options());
        for line in builder.map_err(bad_line).map_err(io::Error::other)? {
            // One write, so that an interruption leaves no half line.
            file.write_all(format!("{line}\n").as_bytes())?;
            eprintln!("{line}");
        }
        Ok(())
    }
}
