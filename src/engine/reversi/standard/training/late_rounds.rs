//! Training the late network: rounds of its own games and fits, and then the file for the engine.

use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::calibration::Calibration;
use super::games::{Desk, Sample, shuffle};
use super::late_fit::LateModel;
use super::store::{self, FileError};
use super::{errors, late_games};
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::fastest::with_fastest_kernel;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::late::{EMBEDDED_FILE, LATE_EMPTIES, LateNetwork};
use crate::engine::reversi::standard::weights::{DISC, ErrorModels, Weights};
use crate::engine::searchable::mix;

/// The early network plays so many rounds for a new one.
const TAUGHT_ROUNDS: u32 = 3;
const CHECKPOINT: &str = "late.checkpoint";
const GAMES_PREFIX: &str = "late-";
/// The calibration takes the positions in which no side leads by as much.
const CONTESTED: i32 = 24 * DISC;
/// Of all positions of the measuring games, one in so many serves the error models.
const MEASURED_STRIDE: usize = 31;

/// How the network plays the games that it learns from.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlay {
    /// The games of self-play.
    pub count: usize,
    /// The depth of their searches. It should be even.
    pub depth: u32,
    /// Decides the games. Runs that share a folder need different ones.
    pub seed: u64,
}

/// The late network while it learns.
pub struct LateTraining {
    folder: PathBuf,
    model: LateModel,
}

impl LateTraining {
    /// The folder holds the checkpoint and the games. Without those, training starts from nothing.
    pub fn open(folder: &Path) -> Result<LateTraining, FileError> {
        let checkpoint = folder.join(CHECKPOINT);
        let mut model = LateModel::random(&mut Pcg64Mcg::seed_from_u64(0));
        if let Some(bytes) = store::read(&checkpoint)? {
            model = model.resume(&bytes).ok_or_else(|| store::damaged(&checkpoint, "training"))?;
        }
        Ok(LateTraining { folder: folder.into(), model })
    }

    /// Starts a checkpoint from the engine's own weights, unless the folder has one.
    pub fn adopt(folder: &Path) -> Result<(), FileError> {
        let checkpoint = folder.join(CHECKPOINT);
        if store::read(&checkpoint)?.is_some() {
            return Ok(());
        }
        store::write(&checkpoint, &LateModel::of_file(&EMBEDDED_FILE.0, TAUGHT_ROUNDS).checkpoint())
    }

    /// Adds a file of games to the folder, and returns how many positions it holds.
    pub fn play(&self, games: SelfPlay) -> Result<usize, FileError> {
        let name = format!("{GAMES_PREFIX}{:05}-{}", self.model.rounds, games.seed);
        let (path, number) = store::next_path(&self.folder, &name);
        let random = &mut self.random(mix(games.seed, number));
        let own = self.evaluation(Calibration::NONE);
        let player = if self.model.rounds < TAUGHT_ROUNDS { Evaluation::released() } else { &own };
        let samples = with_fastest_kernel!(kernel => play(kernel, player, games, random));
        store::write_samples(&path, &samples)?;
        Ok(samples.len())
    }

    /// Fits the newest `files` of games and saves the checkpoint. `pace` scales the steps, and
    /// should fall toward 0 over a training. Returns the rounds so far, and the error in discs.
    pub fn fit(&mut self, files: usize, pace: f32) -> Result<(u32, f64), FileError> {
        let mut samples = Vec::new();
        for path in store::paths(&self.folder, GAMES_PREFIX)?.iter().rev().take(files) {
            samples.extend(store::read_samples(path)?);
        }
        samples.retain(|sample| LATE_EMPTIES.contains(&sample.board.empties()));
        shuffle(&mut samples, &mut self.random(0));
        let deviation = with_fastest_kernel!(kernel => self.model.fit(kernel, &samples, pace));
        self.model.rounds += 1;
        store::write(&self.folder.join(CHECKPOINT), &self.model.checkpoint())?;
        Ok((self.model.rounds, deviation))
    }

    /// Calibrates the network on new games, measures its errors, and writes the engine's file.
    pub fn finish(&self, games: SelfPlay, weights: &Path) -> Result<(), FileError> {
        let (calibration, errors) = with_fastest_kernel!(kernel => self.measure(kernel, games));
        store::write(weights, &self.model.file(calibration, errors))
    }

    fn measure(&self, kernel: impl Kernel, games: SelfPlay) -> (Calibration, ErrorModels) {
        let plain = self.evaluation(Calibration::NONE);
        let samples = play(kernel, &plain, games, &mut self.random(games.seed));
        let contested = samples.iter().filter(|sample| i32::from(sample.label).abs() < CONTESTED);
        let calibration = Calibration::measure(kernel, &plain, contested.map(|it| it.board));

        let calibrated = self.evaluation(calibration);
        let measure = |sample: &Sample| {
            errors::measure(&mut Desk::new().player(kernel, &calibrated, 0), sample.board)
        };
        let misses: Vec<_> = samples.iter().step_by(MEASURED_STRIDE).flat_map(measure).collect();
        (calibration, errors::fit(&misses))
    }

    fn random(&self, seed: u64) -> Pcg64Mcg {
        Pcg64Mcg::seed_from_u64(mix(seed, self.model.rounds.into()))
    }

    /// Until its own errors are measured, it prunes by those of the early network.
    fn evaluation(&self, calibration: Calibration) -> Evaluation {
        let file = self.model.file(calibration, Weights::embedded().errors());
        Evaluation::released().with(LateNetwork::new(file.into()))
    }
}

fn play(
    kernel: impl Kernel,
    evaluation: &Evaluation,
    SelfPlay { count, depth, .. }: SelfPlay,
    random: &mut Pcg64Mcg,
) -> Vec<Sample> {
    let desk = Desk::new();
    let player = &mut desk.player(kernel, evaluation, 0);
    (0..count).flat_map(|_| late_games::play(player, depth, random)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_adopted_checkpoint_gives_the_engines_file_back() {
        let folder = tempfile::tempdir().unwrap();
        LateTraining::adopt(folder.path()).unwrap();
        let model = LateTraining::open(folder.path()).unwrap().model;
        let file = model.file(Calibration::NONE, LateNetwork::embedded().errors);
        assert!(file == EMBEDDED_FILE.0);
    }

    #[test]
    #[ignore = "needs a release build"]
    fn training_goes_on_from_its_folder_and_learns() {
        let folder = tempfile::tempdir().unwrap();
        let open = || LateTraining::open(folder.path()).unwrap();
        let games = SelfPlay { count: 2000, depth: 2, seed: 1 };
        let rounds = [(); 3].map(|()| {
            open().play(games).unwrap();
            open().fit(2, 1.0).unwrap()
        });
        let [(1, first), _, (3, last)] = rounds else { panic!("{rounds:?}") };
        assert!(last < 0.8 * first, "{rounds:?}");

        let weights = folder.path().join("late.bin");
        open().finish(SelfPlay { count: 10, ..games }, &weights).unwrap();
        let network = LateNetwork::new(std::fs::read(weights).unwrap().into());
        assert_ne!(network.errors, Weights::embedded().errors());
    }
}
