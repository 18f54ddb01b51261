//! How hard a puzzle should be.

use std::ops::RangeInclusive;

/// A solver gets puzzles this near their own rating.
const NEAR_THE_SOLVER: u32 = 100;
/// Harder puzzles are too rare to wait for.
const HARDEST_USUAL: u32 = 1700;

/// How hard a puzzle should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Follows the solver's rating.
    Rated,
    /// Rated from 700.
    Easy,
    /// From 1000.
    Medium,
    /// From 1400.
    Hard,
}

impl Difficulty {
    /// Every difficulty.
    pub const ALL: [Difficulty; 4] =
        [Difficulty::Rated, Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// Its name, as in the settings.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Of the puzzles for a solver with `rating`.
    pub(super) fn ratings(self, rating: u32) -> RangeInclusive<u32> {
        match self {
            Difficulty::Rated => {
                let easiest = rating.saturating_sub(NEAR_THE_SOLVER).min(HARDEST_USUAL);
                easiest..=rating.saturating_add(NEAR_THE_SOLVER)
            }
            Difficulty::Easy => 700..=999,
            Difficulty::Medium => 1000..=1399,
            Difficulty::Hard => 1400..=u32::MAX,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Learner;
    use crate::game::Game;

    #[test]
    fn an_absurd_rating_is_bounded_and_asks_for_puzzles_that_exist() {
        let stored = r#"{"games": {"reversi": {"rating": 4000000000}, "connect4": {"rating": 0}}}"#;
        let learner: Learner = serde_json::from_str(stored).unwrap();
        assert_eq!(Difficulty::Rated.ratings(learner.rating(Game::Reversi)), 1700..=3100);
        assert_eq!(Difficulty::Rated.ratings(learner.rating(Game::ConnectFour)), 400..=600);
    }
}
