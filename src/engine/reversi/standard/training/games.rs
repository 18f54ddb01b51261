//! Games of the engine against itself, for labels and for matches.

use std::sync::atomic::AtomicU64;

use rand_pcg::Pcg64Mcg;

use crate::engine::plan::random_below;
use crate::engine::reversi::standard::board::{Board, NO_SQUARE};
use crate::engine::reversi::standard::confidence::Confidence;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::root::{self, RootMove};
use crate::engine::reversi::standard::search::{Search, Shared};
use crate::engine::reversi::standard::table::{Draft, Table};
use crate::engine::reversi::standard::team::Team;
use crate::engine::reversi::standard::weights::DISC;
use crate::engine::stop::Stop;

/// One move in this many is random, because most positions in a search follow a bad move.
const STRAY_ODDS: i32 = 14;
/// In this share of the games, the side that leads strays more and the other less. That keeps them
/// close, and close positions are those in which the evaluation decides a move.
const CLOSE_GAMES_PERCENT: i32 = 75;
/// Positions with fewer empty squares are never evaluated.
const LEAST_EMPTIES: u32 = 4;

/// A position, and what it is worth to the side to move.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) board: Board,
    pub(super) label: i16,
}

pub(super) fn shuffle(samples: &mut [Sample], random: &mut Pcg64Mcg) {
    for index in 1..samples.len() {
        samples.swap(index, random_below(random, index as i32 + 1) as usize);
    }
}

/// How hard a player thinks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub(super) depth: u8,
    pub(super) confidence: Confidence,
    /// With no more empty squares than this, it solves the game.
    pub(super) exact: u32,
}

/// What a player needs beside its evaluation.
pub(super) struct Desk {
    words: Vec<AtomicU64>,
    shared: Shared,
}

impl Desk {
    pub(super) fn new() -> Desk {
        let words = std::iter::repeat_with(AtomicU64::default).take(1 << 17).collect();
        Desk { words, shared: Shared::new(&Stop::new()) }
    }

    pub(super) fn player<'a, K: Kernel>(
        &'a self,
        kernel: K,
        evaluation: &'a Evaluation,
        game: usize,
    ) -> Team<'a, K> {
        let table = Table::new(&self.words, game as u8);
        Team::new(Search::new(kernel, evaluation, table, &self.shared), 1)
    }
}

/// The best move, unless the game is over.
pub(super) fn think<K: Kernel>(
    player: &mut Team<K>,
    board: Board,
    effort: Effort,
) -> Option<RootMove> {
    let mut moves = player.root_moves(board);
    moves.first()?;
    let drafts: Vec<Draft> = if board.empties() <= effort.exact.max(effort.depth.into()) {
        root::drafts(board).collect()
    } else {
        let depths = (2..=effort.depth).filter(|depth| (effort.depth - depth).is_multiple_of(2));
        depths.map(|depth| Draft { depth, confidence: effort.confidence }).collect()
    };
    for draft in drafts {
        player.find_best(&mut moves, draft).ok()?;
    }
    Some(moves[0])
}

pub(super) fn random_move(board: Board, random: &mut Pcg64Mcg) -> Board {
    let legal = board.legal();
    let square = legal.get(random_below(random, legal.len() as i32) as usize);
    board.after(square.copied().unwrap_or(NO_SQUARE))
}

pub(super) fn is_close_game(random: &mut Pcg64Mcg) -> bool {
    random_below(random, 100) < CLOSE_GAMES_PERCENT
}

/// Whether a side whose position has this value plays a random move.
pub(super) fn strays(value: i32, is_close: bool, random: &mut Pcg64Mcg) -> bool {
    let odds = match value / DISC {
        ..-3 if is_close => 4 * STRAY_ODDS,
        lead @ 3.. if is_close => (STRAY_ODDS * 4 / lead).max(3),
        _ => STRAY_ODDS,
    };
    random_below(random, odds) == 0
}

/// Plays one game and labels its positions, from the exact end back toward the opening.
pub(super) fn self_play<K: Kernel>(
    player: &mut Team<K>,
    effort: Effort,
    hindsight: f32,
    random: &mut Pcg64Mcg,
) -> Vec<Sample> {
    let mut board = Board::START;
    // The first moves repeat so often that few games need to label them.
    let unlabelled = random_below(random, 8).max(random_below(random, 8));
    for _ in 0..unlabelled {
        board = random_move(board, random);
    }
    let opening_ends = board.empties() - random_below(random, 6) as u32;
    let is_close = is_close_game(random);
    let mut steps = Vec::new();
    while board.empties() >= LEAST_EMPTIES {
        // Depths of both parities, so that neither side looks better for moving last.
        let depth = effort.depth - random_below(random, 2) as u8;
        let Some(best) = think(player, board, Effort { depth, ..effort }) else { break };
        let stray = board.empties() > opening_ends || strays(best.value, is_close, random);
        let next = if stray { random_move(board, random) } else { best.board };
        steps.push((board, best.value, next == best.board && board.empties() > effort.exact));
        board = next;
    }
    labelled(steps, board, hindsight)
}

/// Each step is a position, the value of its search, and whether the rest of the game bears on it.
pub(super) fn labelled(steps: Vec<(Board, i32, bool)>, last: Board, hindsight: f32) -> Vec<Sample> {
    let mut label = (last.final_score() * DISC) as f32;
    let label_step = |(board, value, trust_the_rest): (Board, i32, bool)| {
        let hindsight = if trust_the_rest { hindsight } else { 0.0 };
        label = (1.0 - hindsight) * value as f32 - hindsight * label;
        Sample { board, label: label.round() as i16 }
    };
    steps.into_iter().rev().map(label_step).collect()
}

/// Plays one roughly even opening with both colours, and gives the first player's two scores.
pub(super) fn pair<K: Kernel>(
    players: &mut [Team<K>; 2],
    effort: Effort,
    random: &mut Pcg64Mcg,
) -> [i32; 2] {
    let opening = (0..3)
        .map(|_| (0..8).fold(Board::START, |board, _| random_move(board, random)))
        .min_by_key(|&board| players[1].leader.node(board).estimate.abs())
        .unwrap_or(Board::START);
    [0, 1].map(|mut turn| {
        let mut board = opening;
        let score = loop {
            match think(&mut players[turn], board, effort) {
                None => break board.final_score(),
                Some(best) if board.empties() <= effort.exact => break best.value / DISC,
                Some(best) => board = best.board,
            }
            turn = 1 - turn;
        };
        if turn == 0 { score } else { -score }
    })
}
