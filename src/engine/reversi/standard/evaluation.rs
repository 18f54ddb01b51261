//! The learned estimate of the final score, from one of two networks.

use std::sync::{Arc, LazyLock, OnceLock};

use super::board::Board;
use super::confidence::Errors;
use super::early::EarlyNetwork;
use super::kernel::Kernel;
use super::late::{LATE_EMPTIES, LateNetwork};
use super::rule::{RULES, Rule, USUAL, with_constant};
use super::weights::{DISC, Weights};

pub(super) struct Evaluation {
    pub(super) rule: Rule,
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
    /// The best that there is for a rule.
    pub(super) fn embedded(rule: usize) -> &'static Evaluation {
        static BOTH: LazyLock<Evaluation> =
            LazyLock::new(|| Evaluation::early(USUAL).with(LateNetwork::embedded()));
        if rule == USUAL { &BOTH } else { Evaluation::early(rule) }
    }

    /// The early network alone, which is quicker.
    pub(super) fn early(rule: usize) -> &'static Evaluation {
        static EARLY: [OnceLock<Evaluation>; RULES.len()] = [const { OnceLock::new() }; _];
        EARLY[rule].get_or_init(|| Evaluation::new(rule, &Weights::embedded(rule)))
    }

    pub(super) fn new(rule: usize, weights: &Weights) -> Evaluation {
        let early = Arc::new(EarlyNetwork::new(rule, weights));
        Evaluation { rule: RULES[rule], errors: Errors::new(|_| early.errors), early, late: None }
    }

    pub(super) fn with(&self, late: LateNetwork) -> Evaluation {
        let models =
            |empties| if empties <= *LATE_EMPTIES.end() { late.errors } else { self.early.errors };
        let errors = Errors::new(models);
        Evaluation { rule: self.rule, errors, early: self.early.clone(), late: Some(late) }
    }

    /// A finished game gets its final score as the estimate.
    #[inline(always)]
    pub(super) fn node(&self, kernel: impl Kernel, board: Board) -> Node {
        let moves = kernel.moves(board);
        let estimate = match &self.late {
            Some(late) if LATE_EMPTIES.contains(&board.empties()) => kernel.compiled(
                #[inline(always)]
                || {
                    let enemy_moves = kernel.moves(board.passed());
                    let value = late.value(kernel, board, moves, enemy_moves);
                    checked(RULES[USUAL], board, moves | enemy_moves, value)
                },
            ),
            _ => self.quick_estimate(kernel, board, moves),
        };
        Node { board, moves, estimate }
    }

    /// By the early network, which is quicker and less exact. `moves` are those of the side to move.
    #[inline(always)]
    pub(super) fn quick_estimate<K: Kernel>(&self, kernel: K, board: Board, moves: u64) -> i32 {
        kernel.compiled(
            #[inline(always)]
            || {
                let enemy_moves = kernel.moves(board.passed());
                with_constant!(self.rule, RULE => {
                    let value = self.early.value::<K, RULE>(kernel, board, [moves, enemy_moves]);
                    checked(RULES[RULE], board, moves | enemy_moves, value)
                })
            },
        )
    }
}

/// No estimate is as good as a wipeout.
#[inline(always)]
fn checked(rule: Rule, board: Board, all_moves: u64, value: i32) -> i32 {
    let highest = (rule.wipeout() - 1) * DISC;
    if all_moves == 0 { rule.final_score(board) * DISC } else { value.clamp(-highest, highest) }
}
