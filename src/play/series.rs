//! The running score of a game and its rematches.

use crate::game::{BySide, Outcome};

/// The results of a game and its rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series {
    /// The games won by the player who now has each side.
    pub wins: BySide<u32>,
    /// The games drawn.
    pub draws: u32,
}

impl Series {
    pub(super) fn with(mut self, outcome: Option<Outcome>) -> Series {
        match outcome {
            Some(Outcome::Win(side)) => self.wins[side] += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
        self
    }

    /// How many games have been finished.
    pub fn games(self) -> u32 {
        self.wins.first + self.wins.second + self.draws
    }
}
