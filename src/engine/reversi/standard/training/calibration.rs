//! Making the values of searches right on average.
//!
//! An estimate that is right on average does not make a search so. The side that moves last picks
//! the luckiest of several errors, and a fit shrinks the leads that a search then finds to be real.

use super::desk::{Desk, value};
use crate::engine::reversi::standard::board::Board;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::weights::{BIASES, DISC};

/// One depth of each parity.
const DEPTHS: [u32; 2] = [6, 7];
/// The scale comes from solving the positions with these empty squares.
const SOLVED_EMPTIES: [u32; 2] = [17, 18];
/// No search ends with fewer empty squares.
const LEAST_EMPTIES: u32 = 7;
/// A tempo comes from the searches that end within so many empty squares of its own.
const NEIGHBOURS: usize = 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Calibration {
    pub(super) scale: f32,
    /// By empty squares: in discs, for the side to move.
    pub(super) tempos: [f32; BIASES],
}

impl Calibration {
    pub(super) const NONE: Calibration = Calibration { scale: 1.0, tempos: [0.0; BIASES] };

    /// The tempos make searches of odd and even depth agree, and the scale makes them exact.
    pub(super) fn measure(
        kernel: impl Kernel,
        evaluation: &Evaluation,
        boards: impl Iterator<Item = Board>,
    ) -> Calibration {
        let mut products = 0.0;
        let mut squares = 0.0;
        let mut swings = vec![Vec::new(); BIASES];
        for board in boards {
            if board.empties() < DEPTHS[1] + LEAST_EMPTIES {
                continue;
            }
            // A table that has seen the next position would answer with another depth's value.
            let desk = Desk::new();
            let player = &mut desk.player(kernel, evaluation);
            let mut discs = |depth| value(player, board, depth) as f32 / DISC as f32;
            let [even, odd] = DEPTHS.map(&mut discs);
            for depth in DEPTHS {
                swings[(board.empties() - depth) as usize].push(odd - even);
            }
            if SOLVED_EMPTIES.contains(&board.empties()) {
                let mean = even.midpoint(odd);
                products += discs(board.empties()) * mean;
                squares += mean * mean;
            }
        }
        let scale = products / squares;
        let last = swings.iter().rposition(|swings| !swings.is_empty()).unwrap_or(0);
        let tempo = |empties: usize| {
            let empties = empties.min(last);
            let near = swings[empties.saturating_sub(NEIGHBOURS)..=last.min(empties + NEIGHBOURS)]
                .concat();
            scale * near.iter().sum::<f32>() / (2 * near.len().max(1)) as f32
        };
        Calibration { scale, tempos: std::array::from_fn(tempo) }
    }
}
