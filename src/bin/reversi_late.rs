//! Trains the late network of 8×8 Reversi on the engine's own games.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, value_parser};
use flipfour::engine::reversi_training::{FileError, LateTraining, SelfPlay};

/// Trains the late network of 8×8 Reversi on the engine's own games.
///
/// It uses one thread, can be interrupted at any time, and goes on from what its folder holds.
#[derive(Parser)]
struct Arguments {
    /// The folder for the checkpoint and the games, about 500 bytes a game
    #[arg(long, default_value = "target/reversi-late")]
    folder: PathBuf,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    /// Start from the engine's own weights, and not from nothing
    Adopt,
    /// Play and fit in turn
    Train {
        #[command(flatten)]
        rounds: Rounds,
        /// How many of the newest files of games each fit uses
        #[arg(long, default_value_t = 8)]
        files: usize,
        /// The size of the fit's steps in percent. Lower it toward the end of a training
        #[arg(long, default_value_t = 60, value_parser = value_parser!(u8).range(1..=100))]
        pace: u8,
    },
    /// Only play, on another core beside `train`. Give each such run its own seed
    Play(Rounds),
    /// Calibrate the network, measure its errors, and write the engine's file
    Finish {
        #[arg(default_value = "src/engine/reversi/standard/late.bin")]
        weights: PathBuf,
        /// The games whose positions are solved for that
        #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(10..))]
        games: u32,
    },
}

#[derive(Args)]
struct Rounds {
    /// How many files of games to add
    #[arg(long, default_value_t = 1)]
    rounds: u32,
    /// The games in each
    #[arg(long, default_value_t = 40_000)]
    games: usize,
    /// The depth of their searches. An odd one flatters the side to move
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u32).range(2..=8))]
    depth: u32,
    /// Decides the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The games that measure a network are of better quality than most that it learns from.
const MEASURING_DEPTH: u32 = 4;

impl Rounds {
    fn games(&self) -> SelfPlay {
        SelfPlay { count: self.games, depth: self.depth, seed: self.seed }
    }
}

fn main() -> ExitCode {
    if let Err(error) = run(Arguments::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(Arguments { folder, step }: Arguments) -> Result<(), FileError> {
    let open = || LateTraining::open(&folder);
    match step {
        Step::Adopt => LateTraining::adopt(&folder),
        Step::Train { rounds, files, pace } => (0..rounds.rounds).try_for_each(|_| {
            let mut training = open()?;
            training.play(rounds.games())?;
            let (round, error) = training.fit(files, f32::from(pace) / 100.0)?;
            eprintln!("round {round}: error {error:.3} discs");
            Ok(())
        }),
        Step::Play(rounds) => (0..rounds.rounds).try_for_each(|_| {
            eprintln!("{} positions added", open()?.play(rounds.games())?);
            Ok(())
        }),
        Step::Finish { weights, games } => {
            let games = SelfPlay { count: games as usize, depth: MEASURING_DEPTH, seed: 0 };
            open()?.finish(games, &weights)
        }
    }
}
