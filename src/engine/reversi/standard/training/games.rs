//! Games of the engine against itself, for labels and for matches.

use std::ops::RangeInclusive;

use clap::{Args, value_parser};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::desk::{Desk, value};
use super::fit::Model;
use super::samples::Sample;
use crate::engine::reversi::standard::board::{Board, NO_SQUARE, Squares};
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::root::drafts;
use crate::engine::reversi::standard::table::Key;
use crate::engine::reversi::standard::team::Team;
use crate::engine::reversi::standard::weights::DISC;

/// A game starts with so many random moves.
const RANDOM_MOVES: RangeInclusive<u32> = 5..=10;
/// One move in this many is random, because most positions in a search follow a bad move.
const STRAY_ODDS: i32 = 14;
/// In this share of the games, the side that leads strays more and the other less. That keeps them
/// close, and close positions are those in which the evaluation decides a move.
const CLOSE_GAMES: f64 = 0.75;
/// A match starts from positions after a quarter of a game's moves, in which no side leads by as much.
const LEVEL: i32 = 3 * DISC;

/// How a network plays the games that it learns from.
#[derive(Args, Clone, Copy, Debug)]
pub struct SelfPlay {
    /// The games in a file
    #[arg(long, default_value_t = 40_000)]
    pub(super) games: usize,
    /// The depth of their searches. An odd one flatters the side to move
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(2..=30))]
    pub(super) depth: u32,
    /// The empty squares from which labels are exact
    #[arg(long, default_value_t = 12, value_parser = value_parser!(u32).range(..=30))]
    pub(super) exact: u32,
    /// The percentage of a label that comes from the rest of the game, and not from a search
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(..=100))]
    pub(super) hindsight: u32,
    /// The percentage of positions whose children are all labelled, to learn their order
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=100))]
    pub(super) children: u32,
    /// Decides the games. Runs that share a folder need different ones
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

impl SelfPlay {
    /// Plays one game and labels its positions, from the exact end back toward the opening.
    pub(super) fn game<M: Model>(
        self,
        player: &mut Team<impl Kernel>,
        random: &mut impl Rng,
    ) -> Vec<Sample> {
        let mut board = player.leader.rule.start();
        let opening_ends = board.empties() - random.random_range(RANDOM_MOVES);
        let first_label = random.random_range(M::FIRST_LABEL).min(*M::EMPTIES.end());
        let is_close = random.random_bool(CLOSE_GAMES);
        let mut samples = Vec::new();
        let mut line = Vec::new();
        while board.empties() >= *M::EMPTIES.start() && !board.legal().is_empty() {
            let is_labelled = board.empties() <= first_label;
            let depth = if is_labelled { self.depth_for(board) } else { self.depth - 2 };
            let value = value(player, board, depth);
            let best = best_child(player, board);
            let strays = board.empties() > opening_ends || strays(value, is_close, random);
            let next = if strays { random_move(board, random) } else { best };
            if is_labelled {
                let follows_on = next == best && depth < board.empties();
                line.push((board, value, if follows_on { self.hindsight as i32 } else { 0 }));
                if board.empties() > *M::EMPTIES.start() && random.random_ratio(self.children, 100)
                {
                    samples.extend(self.family(player, board));
                }
            }
            board = next;
        }
        let mut label = value(player, board, board.empties());
        for (board, value, hindsight) in line.into_iter().rev() {
            label = (value * (100 - hindsight) - label * hindsight) / 100;
            samples.push(Sample { board, label: label as i16, is_sibling: false });
        }
        samples
    }

    fn depth_for(self, board: Board) -> u32 {
        if board.empties() <= self.exact { board.empties() } else { self.depth }
    }

    /// All children, labelled by equal searches.
    fn family(self, player: &mut Team<impl Kernel>, board: Board) -> impl Iterator<Item = Sample> {
        Squares(player.leader.kernel.moves(board)).enumerate().map(move |(index, square)| {
            let board = board.after(square);
            let label = value(player, board, self.depth_for(board)) as i16;
            Sample { board, label, is_sibling: index > 0 }
        })
    }
}

/// By the last search if the table has its move, and else by the estimates.
fn best_child(player: &Team<impl Kernel>, board: Board) -> Board {
    let best = player.leader.table.get(Key::of(board)).best;
    if board.legal().contains(&best) {
        board.after(best)
    } else {
        player.root_moves(board)[0].board
    }
}

fn random_move(board: Board, random: &mut impl Rng) -> Board {
    board.after(*board.legal().choose(random).unwrap_or(&NO_SQUARE))
}

/// Whether a side whose position has this value plays a random move.
fn strays(value: i32, is_close: bool, random: &mut impl Rng) -> bool {
    let odds = match value / DISC {
        ..-3 if is_close => 4 * STRAY_ODDS,
        lead @ 3.. if is_close => (STRAY_ODDS * 4 / lead).max(3),
        _ => STRAY_ODDS,
    };
    random.random_range(0..odds) == 0
}

/// The games that the first side wins, draws and loses. A search goes no deeper once it has had so
/// many `nodes`, which is an equal time on any machine.
pub(super) fn play_match<K: Kernel>(
    kernel: K,
    sides: [&Evaluation; 2],
    openings: u32,
    nodes: u64,
) -> [usize; 3] {
    let random = &mut Pcg64Mcg::seed_from_u64(0);
    let play = |_| {
        let desks = [Desk::new(), Desk::new()];
        pair([0, 1].map(|side| desks[side].player(kernel, sides[side])), nodes, random)
    };
    let scores: Vec<i32> = (0..openings).flat_map(play).collect();
    [1, 0, -1].map(|sign| scores.iter().filter(|score| score.signum() == sign).count())
}

/// Plays a level opening with both colours, and gives the first player's two scores.
fn pair<K: Kernel>(mut players: [Team<K>; 2], nodes: u64, random: &mut impl Rng) -> [i32; 2] {
    let rule = players[0].leader.rule;
    let length = rule.start().empties() / 4;
    let opening = loop {
        let board = (0..length).fold(rule.start(), |board, _| random_move(board, random));
        if value(&mut players[1], board, 4).abs() < LEVEL {
            break board;
        }
    };
    [0, 1].map(|mut turn| {
        let mut board = opening;
        while !board.legal().is_empty() {
            let player = &mut players[turn];
            let limit = player.nodes() + nodes;
            let mut moves = player.root_moves(board);
            for draft in drafts(board) {
                if player.find_best(&mut moves, draft).is_err() || player.nodes() >= limit {
                    break;
                }
            }
            board = moves[0].board;
            turn = 1 - turn;
        }
        if turn == 0 { rule.final_score(board) } else { -rule.final_score(board) }
    })
}
