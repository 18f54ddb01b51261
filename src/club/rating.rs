//! Glicko-2, with each game as a rating period of its own.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::time::DAY;
use crate::front::lobby::{Fate, Rating};

const TAU: f64 = 0.75;
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// These three are as on lichess: a year away takes a deviation from 60 to 110.
const PERIODS_A_DAY: f64 = 0.21436;
const LEAST_DEVIATION: f64 = 45.0;
const MOST_VOLATILITY: f64 = 0.1;
const MOST_DEVIATION: f64 = 350.0;
/// Glicko-2's unit, in points.
const SCALE: f64 = 173.7178;
/// Anyone can make new accounts, so provisional opponents lift nobody beyond this or their own rating.
const NEWCOMERS_CEILING: f64 = 1800.0;
/// One opponent gives at most so many points in so long.
const MOST_FROM_ONE: i32 = 200;
pub(super) const MEMORY_OF_ONE: Duration = DAY.saturating_mul(30);

/// A player's strength at one game. It starts at 1500, with a deviation of 350.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Strength {
    pub(super) glicko: Glicko2Rating,
    pub(super) games: u32,
}

impl Strength {
    /// Of a house player.
    pub(super) fn fixed(rating: Rating) -> Strength {
        let (rating, deviation) = (rating.points.into(), LEAST_DEVIATION);
        Strength { glicko: Glicko2Rating { rating, deviation, ..Glicko2Rating::new() }, games: 0 }
    }

    pub(super) fn rating(self) -> Rating {
        Rating {
            points: self.glicko.rating.round() as i32,
            is_provisional: self.glicko.deviation > PROVISIONAL_DEVIATION,
            games: self.games,
        }
    }

    pub(super) fn after_absence(mut self, absence: Duration) -> Strength {
        let Glicko2Rating { deviation, volatility, .. } = self.glicko;
        let periods = absence.div_duration_f64(DAY).floor() * PERIODS_A_DAY;
        self.glicko.deviation =
            deviation.hypot(SCALE * volatility * periods.sqrt()).min(MOST_DEVIATION);
        self
    }

    /// `gained` is what this opponent has given within [`MEMORY_OF_ONE`].
    pub(super) fn after_game(self, opponent: Strength, fate: Fate, gained: i32) -> Strength {
        let outcome = match fate {
            Fate::Won => Outcomes::WIN,
            Fate::Lost => Outcomes::LOSS,
            Fate::Drawn | Fate::Aborted => Outcomes::DRAW,
        };
        let config = Glicko2Config { tau: TAU, ..Glicko2Config::new() };
        let (mut glicko, _) = glicko2(&self.glicko, &opponent.glicko, &outcome, &config);
        let mut ceiling = self.glicko.rating + f64::from(MOST_FROM_ONE - gained);
        if opponent.rating().is_provisional {
            ceiling = ceiling.min(NEWCOMERS_CEILING.max(opponent.glicko.rating));
        }
        ceiling = ceiling.max(self.glicko.rating);
        if glicko.rating > ceiling {
            // A game that does not count in full settles no rating either.
            glicko = Glicko2Rating { rating: ceiling, ..self.glicko };
        }
        glicko.deviation = glicko.deviation.clamp(LEAST_DEVIATION, MOST_DEVIATION);
        glicko.volatility = glicko.volatility.min(MOST_VOLATILITY);
        Strength { glicko, games: self.games + 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(rating: f64) -> Strength {
        Strength { glicko: Glicko2Rating { rating, deviation: 60.0, volatility: 0.06 }, games: 50 }
    }

    #[test]
    fn a_first_win_is_worth_162_and_a_rating_settles_when_its_deviation_is_110() {
        let new = Strength::default();
        assert_eq!(new.rating(), Rating::START);
        let points =
            [Fate::Lost, Fate::Won].map(|fate| new.after_game(new, fate, 0).rating().points);
        assert_eq!(points, [1338, 1662]);
        let mut player = new;
        while player.rating().is_provisional {
            assert!(player.glicko.deviation > 110.0);
            player = player.after_game(player, Fate::Drawn, 0);
        }
        assert!(player.glicko.deviation <= 110.0);
        assert_eq!(player.rating().points, 1500);
    }

    #[test]
    fn fresh_keys_lift_nobody_beyond_1800_and_take_nothing_from_a_winner() {
        let farm = |from: Strength| {
            (0..100).fold(from, |it, _| it.after_game(Strength::default(), Fate::Won, 0))
        };
        assert_eq!(farm(Strength::default()).rating().to_string(), "1800?");
        assert_eq!(farm(settled(1900.0)).rating().points, 1900);
        assert!(settled(1900.0).after_game(settled(1900.0), Fate::Won, 0).rating().points > 1900);
    }

    #[test]
    fn one_opponent_gives_200_points_and_then_none() {
        let mut player = Strength::default();
        for _ in 0..50 {
            player = player.after_game(settled(1800.0), Fate::Won, player.rating().points - 1500);
        }
        assert_eq!(player.rating().points, 1700);
    }

    #[test]
    fn a_rating_is_provisional_again_after_more_than_a_year_away() {
        let away = |days| settled(1900.0).after_absence(DAY * days).rating().to_string();
        assert_eq!([away(360), away(370)], ["1900", "1900?"]);
        assert_eq!(settled(1900.0).after_absence(DAY * 40_000).glicko.deviation, 350.0);
    }
}
