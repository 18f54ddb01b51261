//! A round of training: games, a fit, and a match against the old weights.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Mutex;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::errors;
use super::fit::Model;
use super::games::{self, Desk, Effort, Sample};
use super::store::{self, FileError, STOCK_PREFIX};
use crate::engine::cpu::with_best_cpu;
use crate::engine::reversi::standard::confidence::Confidence;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::searchable::mix;

/// Games that share a hash table and a random stream, so that threads cannot change the result.
const BATCH: usize = 50;
/// At a fixed depth, cuts would favour the weights with the more cautious error model.
const MATCH_EFFORT: Effort = Effort { depth: 3, confidence: Confidence::CERTAIN, exact: 10 };
/// The most positions on which the errors of shallow searches are measured.
const MEASURED_POSITIONS: usize = 800;

/// Each use of the seed has its own random numbers.
const GAMES_STREAM: u64 = 0;
const FIT_STREAM: u64 = 1;
const MATCH_STREAM: u64 = 2;
const STOCK_STREAM: u64 = 3;

/// What a round does. The same settings and files give the same result on any number of threads.
#[derive(Clone, Debug)]
pub struct Training {
    /// The file of weights to improve.
    pub weights: PathBuf,
    /// The folder for labelled positions.
    pub samples: PathBuf,
    /// Decides the games, together with the number of the round.
    pub seed: u64,
    /// The games of self-play.
    pub games: usize,
    /// The depth of their searches. It is at least 2.
    pub depth: u8,
    /// The empty squares from which they are solved.
    pub exact: u32,
    /// The share of a label that comes from the rest of the game, and not from the move's own
    /// search. More carries results back to the opening in fewer rounds, but is noisier.
    pub hindsight: f32,
    /// How many rounds' positions the fit uses, the newest included.
    pub window: u16,
    /// The openings of the match. Each is played with both colours.
    pub match_openings: usize,
    /// The threads that play games.
    pub threads: NonZeroUsize,
}

/// What a round achieved.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// Counted from the first round that these weights ever had.
    pub number: u16,
    /// The positions that were fitted.
    pub positions: usize,
    /// The error of the old weights on the new positions, in discs.
    pub deviation: f64,
    /// The share of the match that the new weights won.
    pub score: f64,
    /// Their mean final score.
    pub discs: f64,
    /// Whether they replaced the old weights.
    pub kept: bool,
}

impl Training {
    /// Plays games, fits new weights, and keeps them if they win a match against the old.
    pub fn round(&self) -> Result<Round, FileError> {
        with_best_cpu!(kernel => self.round_with(kernel))
    }

    /// Plays games, and adds their solved positions to the stock that every later fit uses. Their
    /// labels are exact, so they suit any weights. Returns how many it added.
    pub fn add_to_stock(&self) -> Result<usize, FileError> {
        let evaluation = Evaluation::new(&store::read_weights(&self.weights)?);
        let name = format!("{STOCK_PREFIX}{}-{}", self.exact, self.seed);
        let (path, number) = store::next_path(&self.samples, &name);
        let seed = [self.seed, number, STOCK_STREAM, self.exact.into()].into_iter().fold(0, mix);
        let mut samples = with_best_cpu!(kernel => self.self_play(kernel, &evaluation, seed));
        samples.retain(|sample| sample.board.empties() <= self.exact);
        store::write_samples(&path, &samples)?;
        Ok(samples.len())
    }

    fn round_with(&self, kernel: impl Kernel) -> Result<Round, FileError> {
        let old = store::read_weights(&self.weights)?;
        let number = old.rounds().wrapping_add(1);
        let stream = |purpose| [self.seed, number.into(), purpose].into_iter().fold(0, mix);
        let champion = Evaluation::new(&old);

        let mut samples = self.self_play(kernel, &champion, stream(GAMES_STREAM));
        store::write_samples(&store::round_path(&self.samples, number), &samples)?;
        let stride = (samples.len() / MEASURED_POSITIONS).max(31);
        let measured: Vec<Sample> = samples.iter().step_by(stride).copied().collect();

        let random = &mut Pcg64Mcg::seed_from_u64(stream(FIT_STREAM));
        let mut model = Model::new(&old, random);
        let deviation = model.deviation(&samples[..samples.len().min(200_000)]);
        for earlier in (1..number).rev().take(usize::from(self.window.saturating_sub(1))) {
            samples.extend(store::read_samples(&store::round_path(&self.samples, earlier))?);
        }
        for path in store::paths(&self.samples, STOCK_PREFIX)? {
            samples.extend(store::read_samples(&path)?);
        }
        model.fit(kernel, &mut samples, random);
        let mut new = old.clone();
        model.write(&mut new);

        let fitted = Evaluation::new(&new);
        new.set_errors(errors::fit(&self.in_batches(measured.len(), 0, |indices, _| {
            let desk = Desk::new();
            let measure = |index| {
                errors::measure(&mut desk.player(kernel, &fitted, index), measured[index].board)
            };
            indices.flat_map(measure).collect()
        })));

        let scores = self.play_match(
            kernel,
            [&Evaluation::new(&new), &champion],
            MATCH_EFFORT,
            stream(MATCH_STREAM),
        );
        let mean = |of: fn(i32) -> i32| {
            scores.iter().map(|&score| f64::from(of(score))).sum::<f64>()
                / scores.len().max(1) as f64
        };
        let score = 0.5 + mean(i32::signum) / 2.0;
        let discs = mean(|score| score);
        let kept = score > 0.5;
        let mut winner = if kept { new } else { old };
        winner.set_rounds(number);
        store::write_weights(&self.weights, &winner)?;
        Ok(Round { number, positions: samples.len(), deviation, score, discs, kept })
    }

    fn self_play(&self, kernel: impl Kernel, evaluation: &Evaluation, seed: u64) -> Vec<Sample> {
        let effort =
            Effort { depth: self.depth.max(2), confidence: Confidence::MIDGAME, exact: self.exact };
        self.in_batches(self.games, seed, |games, random| {
            let desk = Desk::new();
            let play = |game| {
                let player = &mut desk.player(kernel, evaluation, game);
                games::self_play(player, effort, self.hindsight, random)
            };
            games.flat_map(play).collect()
        })
    }

    /// The final scores of the first side.
    fn play_match(
        &self,
        kernel: impl Kernel,
        sides: [&Evaluation; 2],
        effort: Effort,
        seed: u64,
    ) -> Vec<i32> {
        self.in_batches(self.match_openings, seed, |openings, random| {
            let desks = [Desk::new(), Desk::new()];
            let players =
                |opening| [0, 1].map(|side| desks[side].player(kernel, sides[side], opening));
            openings
                .flat_map(|opening| games::pair(&mut players(opening), effort, random))
                .collect()
        })
    }

    /// Shares `count` jobs out among the threads, and gives their results in order.
    fn in_batches<T: Send>(
        &self,
        count: usize,
        seed: u64,
        work: impl Fn(Range<usize>, &mut Pcg64Mcg) -> Vec<T> + Sync,
    ) -> Vec<T> {
        let mut results: Vec<Vec<T>> = (0..count.div_ceil(BATCH)).map(|_| Vec::new()).collect();
        let batches = Mutex::new(results.iter_mut().enumerate());
        let next = || batches.lock().ok()?.next();
        std::thread::scope(|scope| {
            for _ in 0..self.threads.get() {
                scope.spawn(|| {
                    while let Some((batch, result)) = next() {
                        let mut random = Pcg64Mcg::seed_from_u64(mix(seed, batch as u64));
                        *result = work(batch * BATCH..count.min((batch + 1) * BATCH), &mut random);
                    }
                });
            }
        });
        results.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::reversi::standard::board::Board;
    use crate::engine::reversi::standard::weights::DISC;

    fn small_training(folder: &std::path::Path, threads: usize) -> Training {
        Training {
            weights: folder.join("weights.bin"),
            samples: folder.join("samples"),
            seed: 1,
            games: 200,
            depth: 2,
            exact: 8,
            hindsight: 0.95,
            window: 2,
            match_openings: 100,
            threads: NonZeroUsize::new(threads).unwrap(),
        }
    }

    fn minimax(board: Board) -> i32 {
        let scores = board.legal().into_iter().map(|square| -minimax(board.after(square)));
        scores.max().unwrap_or_else(|| board.final_score())
    }

    #[test]
    fn the_stock_grows_by_new_games_with_exact_labels() {
        let folder = tempfile::tempdir().unwrap();
        let training = Training { games: 5, ..small_training(folder.path(), 1) };
        let counts = [(); 2].map(|()| training.add_to_stock().unwrap());
        let paths = store::paths(&training.samples, STOCK_PREFIX).unwrap();
        let files: Vec<_> = paths.iter().map(|path| store::read_samples(path).unwrap()).collect();
        assert_eq!(files.iter().map(Vec::len).collect::<Vec<_>>(), counts);
        assert_ne!(files[0][0].board, files[1][0].board);
        for sample in files.concat() {
            assert_eq!(i32::from(sample.label), minimax(sample.board) * DISC);
        }
    }

    #[test]
    #[ignore = "needs a release build"]
    fn training_from_nothing_learns_and_gives_the_same_weights_on_any_threads() {
        let [one, two] = [1, 2].map(|threads| {
            let folder = tempfile::tempdir().unwrap();
            let training = small_training(folder.path(), threads);
            // A round keeps nothing in memory, so the second is a resumed one.
            let first = training.round().unwrap();
            let second = training.round().unwrap();
            assert!(first.kept && first.score > 0.6, "{first:?}");
            assert!(second.number == 2 && second.positions > first.positions, "{second:?}");
            std::fs::read(&training.weights).unwrap()
        });
        assert!(one == two && one.len() <= 3_000_000);
    }
}
