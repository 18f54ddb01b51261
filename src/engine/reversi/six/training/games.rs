//! Training the network on its own games, from nothing.

use std::collections::VecDeque;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::fit::Model;
use crate::engine::cpu::with_best_cpu;
use crate::engine::memory::Memory;
use crate::engine::reversi::six::board::{Board, SYMMETRIES};
use crate::engine::reversi::six::book::Book;
use crate::engine::reversi::six::last_squares::MOST_EMPTIES;
use crate::engine::reversi::six::network::{DISC, Network};
use crate::engine::reversi::six::search::Knowledge;
use crate::engine::reversi::six::solver::{RootMove, Solver};
use crate::engine::reversi::standard::Rules;
use crate::engine::stop::Stop;
use crate::engine::table::Table;
use crate::engine::timing::Halt;

const GAMES_A_ROUND: usize = 2_000;
/// Only so many of the latest samples are fitted, and so many steps are taken for each new one.
const KEPT_SAMPLES: usize = 2_000_000;
const STEPS_A_SAMPLE: usize = 5;
/// The rate falls evenly from the first round to the last.
const FIRST_RATE: f32 = 0.008;
const LAST_RATE: f32 = 0.0008;
const DEPTH: u32 = 3;
const EXACT_EMPTIES: u32 = 11;
/// A proof tries every move of one side, so the network must know what follows bad ones.
const RANDOM_MOVES: f64 = 0.2;
const RANDOM_OPENING: u32 = 8;
/// The share of a label that comes from the next one, in percent, if the best move was played.
const HINDSIGHT: i32 = 75;
const TABLE_BYTES: usize = 1 << 20;

/// The bytes of a new network. `report` is told the mean error of each round's fit, in discs.
pub fn train_network(rounds: u32, seed: u64, report: &mut dyn FnMut(f32)) -> Vec<u8> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut model = Model::new(&mut random);
    let mut samples = VecDeque::new();
    let memory = Memory::new(TABLE_BYTES);
    let stop = Stop::new();
    for round in 0..rounds {
        let bytes = model.to_bytes();
        let table = Table::new(memory.words(), round as u8);
        let knowledge = Knowledge { network: Network(&bytes), book: Book::EMPTY, table };
        let earlier = samples.len();
        for _ in 0..GAMES_A_ROUND {
            let game = with_best_cpu!(rules => play(&mut Solver::new(rules, knowledge, 1, &stop), &mut random));
            samples.extend(game.expect("nothing stops the search"));
        }
        let steps = STEPS_A_SAMPLE * (samples.len() - earlier);
        // The first rounds' labels are poor, so the older half always goes.
        let kept = (earlier + (samples.len() - earlier) / 2 + GAMES_A_ROUND).min(KEPT_SAMPLES);
        samples.drain(..samples.len().saturating_sub(kept));

        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * round as f32 / rounds as f32;
        let step = |_| {
            let (board, label) = samples[random.random_range(0..samples.len())];
            f64::from(model.learn(board.image(random.random_range(0..SYMMETRIES)), label, rate))
        };
        report(((0..steps).map(step).sum::<f64>() / steps as f64) as f32);
    }
    model.to_bytes().to_vec()
}

/// The positions of one game, each with its label.
fn play<R: Rules>(
    solver: &mut Solver<R>,
    random: &mut Pcg64Mcg,
) -> Result<Vec<(Board, i32)>, Halt> {
    let opening_end = Board::START.empties() - random.random_range(0..=RANDOM_OPENING);
    let mut turns = Vec::new();
    let mut board = Board::START;
    let mut moves = RootMove::all(board);
    while !moves.is_empty() && board.empties() >= MOST_EMPTIES - 1 {
        let is_exact = board.empties() <= EXACT_EMPTIES;
        solver.rank(&mut moves, if is_exact { 1 } else { DEPTH })?;
        let value =
            if is_exact { solver.best_to_front(&mut moves)? * DISC } else { moves[0].estimate };
        let is_random = board.empties() > opening_end || random.random_bool(RANDOM_MOVES);
        let index = if is_random { random.random_range(0..moves.len()) } else { 0 };
        turns.push((board, value, !is_exact && index == 0));
        board = moves[index].board;
        moves = RootMove::all(board);
    }
    let mut label = board.final_score() * DISC;
    let labelled = |(board, value, looks_back)| {
        let hindsight = if looks_back { HINDSIGHT } else { 0 };
        label = (value * (100 - hindsight) - label * hindsight) / 100;
        (board, label)
    };
    Ok(turns.into_iter().rev().map(labelled).collect())
}
