//! What a score says of the difference in strength.

/// 95% of a normal distribution lies within so many standard deviations.
const DEVIATIONS: f64 = 1.959_964;

/// A share of the points, from 0 to 1, with its 95% interval.
#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    pub(super) value: f64,
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Score {
    /// Wilson's interval, which holds for few games and for a clean sweep, with the smaller
    /// variance that draws give.
    pub(super) fn of(wins: u32, draws: u32, losses: u32) -> Score {
        let games = f64::from((wins + draws + losses).max(1));
        let value = (f64::from(wins) + f64::from(draws) / 2.0) / games;
        let variance = (value * (1.0 - value) - f64::from(draws) / games / 4.0).max(0.0);
        let prior = DEVIATIONS * DEVIATIONS / games;
        let centre = (value + prior / 2.0) / (1.0 + prior);
        let margin = (prior * variance + prior * prior / 4.0).sqrt() / (1.0 + prior);
        let low = if wins + draws == 0 { 0.0 } else { centre - margin };
        let high = if losses + draws == 0 { 1.0 } else { centre + margin };
        Score { value, low, high }
    }

    /// The difference in Elo, and the ends of its interval. A clean sweep has no finite one.
    pub(super) fn elo(self) -> [Option<i32>; 3] {
        [self.value, self.low, self.high].map(|share| {
            let elo = 400.0 * (share / (1.0 - share)).log10();
            elo.is_finite().then_some(elo.round() as i32)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn per_mille(score: Score) -> [f64; 3] {
        [score.value, score.low, score.high].map(|share| (share * 1000.0).round())
    }

    #[test]
    fn without_draws_the_interval_is_wilsons() {
        assert_eq!(per_mille(Score::of(75, 0, 25)), [750.0, 657.0, 825.0]);
        assert_eq!(Score::of(75, 0, 25).elo(), [Some(191), Some(113), Some(269)]);
        assert_eq!(per_mille(Score::of(10, 0, 0)), [1000.0, 722.0, 1000.0]);
        assert_eq!(Score::of(0, 0, 10).elo(), [None, None, Some(-166)]);
    }

    #[test]
    fn draws_narrow_the_interval_but_never_close_it() {
        assert_eq!(per_mille(Score::of(25, 50, 25)), [500.0, 431.0, 569.0]);
        assert_eq!(per_mille(Score::of(0, 10, 0)), [500.0, 361.0, 639.0]);
    }
}
