//! Training either network: rounds of its own games and fits, and then the file for the engine.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Subcommand, value_parser};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::calibration::Calibration;
use super::desk::Desk;
use super::early_model::EarlyModel;
use super::fit::{Model, fit};
use super::games::{self, SelfPlay};
use super::late_model::LateModel;
use super::samples::Sample;
use super::{errors, samples};
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::fastest::with_fastest_kernel;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::weights::{DISC, Weights};
use crate::engine::searchable::mix;
use crate::engine::training_files as files;

const CHECKPOINT: &str = "checkpoint";
/// The calibration takes the positions in which no side leads by as much.
const CONTESTED: i32 = 24 * DISC;
/// Of all positions of the measuring games, one in so many serves the error models.
const MEASURED_STRIDE: usize = 31;

/// What to do for a network. Each step uses one thread, and can be interrupted at any time.
#[derive(Subcommand, Debug)]
pub enum Step {
    /// Start from the engine's own weights, and not from nothing
    Adopt,
    /// Play and fit in turn
    Learn {
        /// How many files of games to add
        #[arg(long, default_value_t = 1)]
        rounds: u32,
        /// How they are played
        #[command(flatten)]
        games: SelfPlay,
        /// How many of the newest files each fit uses. With 0 it only plays, as on a second core
        #[arg(long, default_value_t = 8)]
        files: usize,
        /// The size of the fit's steps in percent. Lower it toward the end of a training
        #[arg(long, default_value_t = 60, value_parser = value_parser!(u8).range(1..=100))]
        pace: u8,
    },
    /// Calibrate the network, measure its errors, write the engine's file, and play it against the
    /// engine's own weights
    Finish {
        /// The file to write
        weights: PathBuf,
        /// The games whose positions are measured
        #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(10..))]
        games: u32,
        /// The openings of the match, each played with both colours
        #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
        openings: u32,
        /// The nodes after which a move of the match goes no deeper
        #[arg(long, default_value_t = 20_000)]
        nodes: u64,
    },
}

/// `folder` holds the checkpoint and the games. `report` gets a line for each result.
pub fn train_early(folder: &Path, step: Step, report: &mut dyn FnMut(String)) -> io::Result<()> {
    let training = Training::<EarlyModel>::open(folder, Evaluation::early())?;
    with_fastest_kernel!(kernel => training.run(kernel, step, report))
}

/// Like [`train_early`].
pub fn train_late(folder: &Path, step: Step, report: &mut dyn FnMut(String)) -> io::Result<()> {
    let training = Training::<LateModel>::open(folder, Evaluation::embedded())?;
    with_fastest_kernel!(kernel => training.run(kernel, step, report))
}

struct Training<'a, M> {
    folder: &'a Path,
    /// What the new weights must beat.
    champion: &'static Evaluation,
    model: M,
    rounds: u32,
}

impl<'a, M: Model> Training<'a, M> {
    fn open(folder: &'a Path, champion: &'static Evaluation) -> io::Result<Self> {
        let mut model = M::random(&mut Pcg64Mcg::seed_from_u64(0));
        let mut rounds = 0;
        let path = folder.join(CHECKPOINT);
        if let Some(bytes) = files::read(&path)? {
            if bytes.len() != size_of::<f32>() * (1 + model.numbers().count()) {
                return Err(files::damaged(&path, "this network's training"));
            }
            let words = bytes.as_chunks().0;
            rounds = u32::from_le_bytes(words[0]);
            for (number, &word) in model.numbers().zip(&words[1..]) {
                *number = f32::from_le_bytes(word);
            }
        }
        Ok(Training { folder, champion, model, rounds })
    }

    fn save(&mut self) -> io::Result<()> {
        let mut bytes = self.rounds.to_le_bytes().to_vec();
        bytes.extend(self.model.numbers().flat_map(|number| number.to_le_bytes()));
        files::write(&self.folder.join(CHECKPOINT), &bytes)
    }

    fn run(
        mut self,
        kernel: impl Kernel,
        step: Step,
        report: &mut dyn FnMut(String),
    ) -> io::Result<()> {
        match step {
            Step::Adopt if self.rounds > 0 => report("The folder has its own weights.".into()),
            Step::Adopt => Training { model: M::embedded(), ..self }.save()?,
            Step::Learn { rounds, games, files, pace } => {
                for _ in 0..rounds {
                    report(self.round(kernel, games, files, f32::from(pace) / 100.0)?);
                    // Another process may be the one that fits.
                    self = Training::open(self.folder, self.champion)?;
                }
            }
            Step::Finish { weights, games, openings, nodes } => {
                let file = self.measured_file(kernel, games as usize);
                files::write(&weights, &file)?;
                let [won, drawn, lost] =
                    self.play_match(kernel, &M::evaluation(file), openings, nodes);
                report(format!(
                    "Against the engine's weights: {won} won, {drawn} drawn, {lost} lost"
                ));
            }
        }
        Ok(())
    }

    /// Adds a file of games, and fits the newest `files`.
    fn round(
        &mut self,
        kernel: impl Kernel,
        games: SelfPlay,
        files: usize,
        pace: f32,
    ) -> io::Result<String> {
        let name = format!("{:05}-{}", self.rounds, games.seed);
        let (path, number) = samples::next_path(self.folder, &name);
        let random = &mut self.random(mix(games.seed, number));
        let new = self.play(kernel, games, random);
        samples::write(&path, &new)?;
        if files == 0 {
            return Ok(format!("{} positions added", new.len()));
        }
        let mut samples = samples::read_newest(self.folder, files)?;
        samples.retain(|sample| M::EMPTIES.contains(&sample.board.empties()));
        let error = fit(&mut self.model, kernel, &samples, pace, random);
        self.rounds += 1;
        self.save()?;
        Ok(format!("round {}: {} positions, error {error:.3}", self.rounds, samples.len()))
    }

    fn play(&self, kernel: impl Kernel, games: SelfPlay, random: &mut Pcg64Mcg) -> Vec<Sample> {
        let (desk, evaluation) = (Desk::new(), self.evaluation(Calibration::NONE));
        let player = &mut desk.player(kernel, &evaluation);
        (0..games.games).flat_map(|_| games.game::<M>(player, random)).collect()
    }

    fn measured_file(&self, kernel: impl Kernel, games: usize) -> Vec<u8> {
        let games = SelfPlay { games, depth: 4, exact: 12, hindsight: 60, children: 0, seed: 0 };
        let samples = self.play(kernel, games, &mut self.random(0));
        let contested = samples.iter().filter(|sample| i32::from(sample.label).abs() < CONTESTED);
        let plain = self.evaluation(Calibration::NONE);
        let calibration = Calibration::measure(kernel, &plain, contested.map(|it| it.board));

        let calibrated = self.evaluation(calibration);
        let measure = |sample: &Sample| {
            errors::measure(&mut Desk::new().player(kernel, &calibrated), sample.board)
        };
        let misses: Vec<_> = samples.iter().step_by(MEASURED_STRIDE).flat_map(measure).collect();
        self.model.file(calibration, errors::fit(&misses))
    }

    /// The games that `new` wins, draws and loses.
    fn play_match<K: Kernel>(
        &self,
        kernel: K,
        new: &Evaluation,
        pairs: u32,
        nodes: u64,
    ) -> [usize; 3] {
        let random = &mut self.random(1);
        let pair = |_| {
            let desks = [Desk::new(), Desk::new()];
            let players = [desks[0].player(kernel, new), desks[1].player(kernel, self.champion)];
            games::pair(players, nodes, random).map(i32::signum)
        };
        let results: Vec<i32> = (0..pairs).flat_map(pair).collect();
        [1, 0, -1].map(|result| results.iter().filter(|&&it| it == result).count())
    }

    fn random(&self, seed: u64) -> Pcg64Mcg {
        Pcg64Mcg::seed_from_u64(mix(seed, self.rounds.into()))
    }

    /// Until its own errors are measured, it prunes by those of the early network.
    fn evaluation(&self, calibration: Calibration) -> Evaluation {
        M::evaluation(self.model.file(calibration, Weights::embedded().errors()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cpu::Portable;
    use crate::engine::reversi::standard::late::{EMBEDDED_FILE, LateNetwork};
    use crate::engine::reversi::standard::tests::minimax;

    const GAMES: SelfPlay =
        SelfPlay { games: 1500, depth: 2, exact: 8, hindsight: 90, children: 5, seed: 1 };

    fn open<M: Model>(folder: &Path) -> Training<'_, M> {
        Training::open(folder, Evaluation::early()).unwrap()
    }

    #[test]
    fn an_adopted_checkpoint_gives_the_engines_file_back() {
        fn adopted<M: Model>() -> M {
            let folder = tempfile::tempdir().unwrap();
            open::<M>(folder.path()).run(Portable, Step::Adopt, &mut drop).unwrap();
            open(folder.path()).model
        }
        let late = adopted::<LateModel>().file(Calibration::NONE, LateNetwork::embedded().errors);
        assert!(late == EMBEDDED_FILE.0);
        let early = adopted::<EarlyModel>().file(Calibration::NONE, Weights::embedded().errors());
        assert!(early[2..] == Weights::embedded().0[2..]);
    }

    #[test]
    fn each_file_has_new_games_with_whole_families_and_exact_last_labels() {
        let folder = tempfile::tempdir().unwrap();
        let games = SelfPlay { games: 2, children: 100, ..GAMES };
        let [first, second] = [(); 2].map(|()| {
            open::<LateModel>(folder.path()).round(Portable, games, 0, 1.0).unwrap();
            samples::read_newest(folder.path(), 1).unwrap()
        });
        assert_ne!(first, second);
        for sample in first.iter().filter(|sample| sample.board.empties() <= games.exact) {
            assert_eq!(i32::from(sample.label), minimax(sample.board) * DISC);
        }
        let families = first.chunk_by(|_, next| next.is_sibling).filter(|all| all.len() > 1);
        let is_family_of = |family: &[Sample], Sample { board, .. }: &Sample| {
            board.legal().iter().map(|&at| board.after(at)).eq(family.iter().map(|it| it.board))
        };
        assert!(families.clone().all(|all| first.iter().any(|parent| is_family_of(all, parent))));
        assert!(families.count() > 10);
    }

    #[test]
    #[ignore = "needs a release build"]
    fn training_from_nothing_goes_on_from_its_folder_and_learns() {
        fn check<M: Model>() {
            let folder = tempfile::tempdir().unwrap();
            let untrained = open::<M>(folder.path()).evaluation(Calibration::NONE);
            for _ in 0..4 {
                open::<M>(folder.path()).round(Portable, GAMES, 2, 1.0).unwrap();
            }
            let mut training = open::<M>(folder.path());
            assert_eq!(training.rounds, 4);
            training.champion = Box::leak(Box::new(untrained));
            let trained = M::evaluation(training.measured_file(Portable, 10));
            let [won, _, lost] = training.play_match(Portable, &trained, 20, 200);
            assert!(won > 2 * lost, "{won} to {lost}");
        }
        check::<EarlyModel>();
        check::<LateModel>();
    }
}
