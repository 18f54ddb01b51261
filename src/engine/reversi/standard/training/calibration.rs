//! Making the values of searches right on average.
//!
//! An estimate that is right on average does not make a search so. The side that moves last picks
//! the luckiest of several errors, and a fit shrinks the leads that a search then finds to be real.

use crate::engine::reversi::standard::board::Board;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::team::Team;
use crate::engine::reversi::standard::weights::DISC;

use super::late_games::value;

/// One depth of each parity.
const DEPTHS: [u32; 2] = [6, 7];

#[derive(Clone, Copy, Debug)]
pub(super) struct Calibration {
    pub(super) scale: f32,
    /// In discs, for the side to move.
    pub(super) tempo: f32,
}

impl Calibration {
    pub(super) const NONE: Calibration = Calibration { scale: 1.0, tempo: 0.0 };

    /// From searches of `boards` against their exact scores.
    pub(super) fn measure<K: Kernel>(player: &mut Team<K>, boards: &[Board]) -> Calibration {
        let mut products = 0.0;
        let mut squares = 0.0;
        let mut swings = 0.0;
        for &board in boards {
            let [even, odd, score] = [DEPTHS[0], DEPTHS[1], board.empties()]
                .map(|depth| value(player, board, depth) as f32 / DISC as f32);
            products += score * (even + odd);
            squares += even * even + odd * odd;
            swings += odd - even;
        }
        let scale = products / squares;
        Calibration { scale, tempo: scale * swings / (2 * boards.len()) as f32 }
    }
}
