//! The learned estimate of the final disc difference, from one of two networks.

use std::sync::{Arc, LazyLock};

use super::board::{Board, WIPEOUT};
use super::confidence::Errors;
use super::early::EarlyNetwork;
use super::kernel::Kernel;
use super::late::{LATE_EMPTIES, LateNetwork};
use super::weights::{DISC, Weights};

/// No estimate is as good as a wipeout.
const HIGHEST_ESTIMATE: i32 = (WIPEOUT - 1) * DISC;

pub(super) struct Evaluation {
    early: Arc<EarlyNetwork>,
    late: Option<LateNetwork>,
    pub(super) errors: Errors,
}

/// A position with what the midgame search needs to know of it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) moves: u64,
    pub(super) estimate: i32,
}

impl Evaluation {
    pub(super) fn embedded() -> &'static Evaluation {
        static EMBEDDED: LazyLock<Evaluation> =
            LazyLock::new(|| Evaluation::early().with(LateNetwork::embedded()));
        &EMBEDDED
    }

    /// The early network alone, which is quicker.
    pub(super) fn early() -> &'static Evaluation {
        static EARLY: LazyLock<Evaluation> =
            LazyLock::new(|| Evaluation::new(&Weights::embedded()));
        &EARLY
    }

    /// The early network alone, for the whole game.
    pub(super) fn new(weights: &Weights) -> Evaluation {
        let early = Arc::new(EarlyNetwork::new(weights));
        Evaluation { errors: Errors::new(|_| early.errors), early, late: None }
    }

    pub(super) fn with(&self, late: LateNetwork) -> Evaluation {
        let models =
            |empties| if empties <= *LATE_EMPTIES.end() { late.errors } else { self.early.errors };
        Evaluation { errors: Errors::new(models), early: self.early.clone(), late: Some(late) }
    }

    /// A finished game gets its final score as the estimate.
    #[inline(always)]
    pub(super) fn node(&self, kernel: impl Kernel, board: Board) -> Node {
        self.node_by(self.late.as_ref(), kernel, board)
    }

    /// By the early network, which is quicker and less exact.
    #[inline(always)]
    pub(super) fn quick_estimate(&self, kernel: impl Kernel, board: Board) -> i32 {
        self.node_by(None, kernel, board).estimate
    }

    #[inline(always)]
    fn node_by(&self, late: Option<&LateNetwork>, kernel: impl Kernel, board: Board) -> Node {
        let moves = kernel.moves(board);
        let enemy_moves = kernel.moves(board.passed());
        let value = match late {
            Some(late) if LATE_EMPTIES.contains(&board.empties()) => {
                late.value(kernel, board, moves, enemy_moves)
            }
            _ => self.early.value(kernel, board, moves, enemy_moves),
        };
        let estimate = match moves | enemy_moves {
            0 => board.final_score() * DISC,
            _ => value.clamp(-HIGHEST_ESTIMATE, HIGHEST_ESTIMATE),
        };
        Node { board, moves, estimate }
    }
}
