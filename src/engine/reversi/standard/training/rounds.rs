//! Training a network: rounds of its own games and fits, and then the file for the engine.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Subcommand, ValueEnum, value_parser};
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
use crate::engine::cpu::with_best_cpu;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::rule::{REVERSED, SIX, USUAL};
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

/// The networks of Reversi.
#[derive(ValueEnum, Clone, Copy, Debug)]
pub enum Network {
    /// For the opening of 8×8, and for its solver
    Early,
    /// For the second half of a game of 8×8
    Late,
    /// For 8×8, where the fewest discs win
    Reversed,
    /// For 6×6
    Six,
}

impl Network {
    /// `folder` holds the checkpoint and the games. `report` gets a line for each result.
    pub fn train(
        self,
        folder: &Path,
        step: Step,
        report: &mut dyn FnMut(String),
    ) -> io::Result<()> {
        let run = match self {
            Network::Early => Training::<EarlyModel<USUAL>>::run,
            Network::Late => Training::<LateModel>::run,
            Network::Reversed => Training::<EarlyModel<REVERSED>>::run,
            Network::Six => Training::<EarlyModel<SIX>>::run,
        };
        run(folder, step, report)
    }
}

struct Training<'a, M> {
    folder: &'a Path,
    model: M,
    rounds: u32,
}

impl<'a, M: Model> Training<'a, M> {
    fn open(folder: &'a Path) -> io::Result<Self> {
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
        Ok(Training { folder, model, rounds })
    }

    fn save(&mut self) -> io::Result<()> {
        let mut bytes = self.rounds.to_le_bytes().to_vec();
        bytes.extend(self.model.numbers().flat_map(|number| number.to_le_bytes()));
        files::write(&self.folder.join(CHECKPOINT), &bytes)
    }

    fn run(folder: &'a Path, step: Step, report: &mut dyn FnMut(String)) -> io::Result<()> {
        let open = || Self::open(folder);
        match step {
            Step::Adopt if open()?.rounds > 0 => report("The folder has its own weights.".into()),
            Step::Adopt => Training { model: M::embedded(), ..open()? }.save()?,
            Step::Learn { rounds, games, files, pace } => {
                let pace = f32::from(pace) / 100.0;
                for _ in 0..rounds {
                    report(with_best_cpu!(kernel => open()?.round(kernel, games, files, pace))?);
                }
            }
            Step::Finish { weights, games, openings, nodes } => {
                let file = with_best_cpu!(kernel => open()?.measured_file(kernel, games as usize));
                files::write(&weights, &file)?;
                let sides = [&M::evaluation(file), M::champion()];
                let [won, drawn, lost] =
                    with_best_cpu!(kernel => games::play_match(kernel, sides, openings, nodes));
                report(format!("Against the old weights: {won} won, {drawn} drawn, {lost} lost"));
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

    fn random(&self, seed: u64) -> Pcg64Mcg {
        Pcg64Mcg::seed_from_u64(mix(seed, self.rounds.into()))
    }

    /// Until its own errors are measured, it prunes by those of the early network.
    fn evaluation(&self, calibration: Calibration) -> Evaluation {
        M::evaluation(self.model.file(calibration, Weights::embedded(USUAL).errors()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cpu::Portable;
    use crate::engine::reversi::standard::late::{EMBEDDED_FILE, LateNetwork};
    use crate::engine::reversi::standard::rule::RULES;
    use crate::engine::reversi::standard::tests::minimax;

    const GAMES: SelfPlay =
        SelfPlay { games: 1500, depth: 2, exact: 8, hindsight: 90, children: 5, seed: 1 };

    fn open<M: Model>(folder: &Path) -> Training<'_, M> {
        Training::open(folder).unwrap()
    }

    #[test]
    fn an_adopted_checkpoint_gives_the_engines_file_back() {
        fn adopted<M: Model>() -> M {
            let folder = tempfile::tempdir().unwrap();
            Training::<M>::run(folder.path(), Step::Adopt, &mut drop).unwrap();
            open(folder.path()).model
        }
        let late = adopted::<LateModel>().file(Calibration::NONE, LateNetwork::embedded().errors);
        assert!(late == EMBEDDED_FILE.0);
        let early = adopted::<EarlyModel<USUAL>>()
            .file(Calibration::NONE, Weights::embedded(USUAL).errors());
        assert!(early[2..] == Weights::embedded(USUAL).0[2..]);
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
            assert_eq!(i32::from(sample.label), minimax(RULES[USUAL], sample.board) * DISC);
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
                with_best_cpu!(kernel => open::<M>(folder.path()).round(kernel, GAMES, 2, 1.0))
                    .unwrap();
            }
            let training = open::<M>(folder.path());
            assert_eq!(training.rounds, 4);
            let trained =
                M::evaluation(with_best_cpu!(kernel => training.measured_file(kernel, 10)));
            let [won, _, lost] = with_best_cpu!(kernel => games::play_match(kernel, [&trained, &untrained], 20, 200));
            assert!(won > 2 * lost, "{won} to {lost}");
        }
        check::<EarlyModel<USUAL>>();
        check::<EarlyModel<SIX>>();
        check::<LateModel>();
    }
}
