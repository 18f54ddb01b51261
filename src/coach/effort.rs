//! How much work a review does. It is counted in moves of depth, and never in time.

use std::str::FromStr;

use crate::engine::EngineOptions;
use crate::game::{Game, Position, Variant};

/// How hard a review looks. One game and one effort always give one review.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Effort {
    /// About a second for a game. Standard Reversi is exact from 18 empty squares.
    Quick,
    /// About ten seconds on two cores, and exact from 22.
    #[default]
    Normal,
    /// Minutes, and exact from 26.
    Deep,
}

impl Effort {
    /// From the least to the most.
    pub const ALL: &'static [Effort] = &[Effort::Quick, Effort::Normal, Effort::Deep];

    pub(crate) fn id(self) -> &'static str {
        self.into()
    }

    /// The next larger one, and after the largest the least.
    pub fn next(self) -> Effort {
        Effort::ALL[(self as usize + 1) % Effort::ALL.len()]
    }

    /// Of the search of `position`. One that reaches the end of the game is exact.
    pub(super) fn depth(self, position: &Position) -> u32 {
        let variant = position.variant();
        let is_standard = variant == Variant::standard(variant.game());
        let (depths, exact_from) = match (variant.game(), variant.area()) {
            (Game::ConnectFour, _) if is_standard => return position.empty_squares(),
            (Game::ConnectFour, _) => ([8, 11, 14], [24, 30, 34]),
            (Game::Reversi, _) if is_standard => ([10, 16, 20], [18, 22, 26]),
            (Game::Reversi, 36) if !variant.is_reversed() => ([6, 8, 10], [16, 22, 26]),
            (Game::Reversi, ..=64) => ([5, 7, 9], [12, 14, 16]),
            (Game::Reversi, ..=144) => ([4, 5, 7], [12, 14, 16]),
            (Game::Reversi, _) => ([3, 4, 5], [12, 14, 16]),
        };
        match position.empty_squares() {
            empty_squares if empty_squares <= exact_from[self as usize] => empty_squares,
            _ => depths[self as usize],
        }
    }

    /// Of each thread's table. Its size decides what a search forgets, so no setting may change it.
    pub(super) fn memory_mb(self) -> usize {
        [8, 16, 64][self as usize]
    }

    /// As many as `options` allow and have the memory for, and at least one.
    pub(crate) fn threads(self, options: EngineOptions) -> usize {
        options.threads.get().min(options.memory_mb / self.memory_mb()).max(1)
    }
}

/// The text names no effort.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the effort must be quick, normal or deep")]
#[non_exhaustive]
pub struct ParseEffortError;

impl FromStr for Effort {
    type Err = ParseEffortError;

    fn from_str(text: &str) -> Result<Effort, ParseEffortError> {
        let named = |effort: &Effort| effort.id().eq_ignore_ascii_case(text.trim());
        Effort::ALL.iter().copied().find(named).ok_or(ParseEffortError)
    }
}
