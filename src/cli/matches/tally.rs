//! How a match stands, and what that says of the difference in strength. Its sides are the flags
//! `--first` and `--second`, whatever their colours.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::{Value, json};

use super::referee::{Contestant, Played, Thinking, players};
use crate::game::{BySide, Outcome, Record, Side, Termination};
use crate::text::Text;

/// A review of more would add minutes, and hardly change the order of the ideas.
const MOST_REVIEWED: usize = 100;

/// Who has the discs of each colour in this game, counted from 0.
pub(super) fn seats_in(game: u32) -> BySide<Side> {
    BySide::from_fn(|colour| if game.is_multiple_of(2) { colour } else { !colour })
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) names: BySide<String>,
    /// The first games, for a review.
    pub(super) sample: Vec<Record>,
    has_clock: bool,
    has_bot: bool,
    wins: BySide<u32>,
    draws: u32,
    time_losses: BySide<u32>,
    forfeits: BySide<u32>,
    thinking: BySide<Thinking>,
    /// A hash of each game that differs from those before.
    distinct: HashSet<u64>,
}

impl Tally {
    pub(super) fn new(text: Text, contestants: &BySide<Contestant>, has_clock: bool) -> Tally {
        let names = BySide::from_fn(|side| text.verbatim(&players(contestants)[side].name));
        let has_bot = contestants.first.is_bot() || contestants.second.is_bot();
        Tally { names, has_clock, has_bot, ..Tally::default() }
    }

    pub(super) fn games(&self) -> u32 {
        self.wins.first + self.draws + self.wins.second
    }

    pub(super) fn has_forfeited_all(&self) -> bool {
        self.forfeits.first == self.games()
    }

    pub(super) fn score(&self) -> Score {
        Score::of(self.wins.first, self.draws, self.wins.second)
    }

    /// Counts the next game.
    pub(super) fn add(&mut self, Played { record, thinking, .. }: &Played) {
        let seats = seats_in(self.games());
        for colour in Side::BOTH {
            self.thinking[seats[colour]].seconds += thinking[colour].seconds;
            self.thinking[seats[colour]].moves += thinking[colour].moves;
        }
        if self.sample.len() < MOST_REVIEWED {
            self.sample.push(record.clone());
        }
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        self.distinct.insert(hasher.hash_one((seats.first, record.main_line())));
        let Some(Outcome::Win(colour)) = record.outcome() else { return self.draws += 1 };
        self.wins[seats[colour]] += 1;
        match record.ending().map(|ending| ending.termination) {
            Some(Termination::Time) => self.time_losses[seats[!colour]] += 1,
            Some(Termination::Abandonment) => self.forfeits[seats[!colour]] += 1,
            _ => {}
        }
    }

    pub(super) fn summary(&self, text: Text) -> String {
        let BySide { first: wins, second: losses } = self.wins;
        let percent = 100.0 * self.score().value;
        text.match_result(&self.names.first, &self.names.second, wins, self.draws, losses, percent)
    }

    pub(super) fn report(&self, text: Text) -> String {
        let times = text.match_times(self.mean(Side::First), self.mean(Side::Second));
        let mut lines = vec![self.summary(text), times];
        if self.has_clock {
            lines.push(text.match_time_losses(self.time_losses.first, self.time_losses.second));
        }
        if self.has_bot {
            lines.push(text.match_forfeits(self.forfeits.first, self.forfeits.second));
        }
        let score = self.score();
        lines.push(text.match_score(100.0 * score.value, 100.0 * score.low, 100.0 * score.high));
        lines.push(match score.elo() {
            [Some(elo), Some(low), Some(high)] => text.match_elo(elo, low, high),
            [_, Some(low), _] => text.match_elo_above(low),
            [.., high] => text.match_elo_below(high.unwrap_or_default()),
        });
        if self.repeats() > 0 {
            lines.push(text.match_repeats(self.repeats()));
        }
        lines.join("\n")
    }

    pub(super) fn json(&self) -> Value {
        let score = self.score();
        let [elo, elo_low, elo_high] = score.elo();
        let mut object = json!({
            "wins": self.wins.first,
            "draws": self.draws,
            "losses": self.wins.second,
            "first_seconds": self.mean(Side::First),
            "second_seconds": self.mean(Side::Second),
            "score": score.value,
            "score_low": score.low,
            "score_high": score.high,
            "elo": elo,
            "elo_low": elo_low,
            "elo_high": elo_high,
            "repeats": self.repeats(),
        });
        if self.has_clock {
            object["first_time_losses"] = self.time_losses.first.into();
            object["second_time_losses"] = self.time_losses.second.into();
        }
        if self.has_bot {
            object["first_forfeits"] = self.forfeits.first.into();
            object["second_forfeits"] = self.forfeits.second.into();
        }
        object
    }

    fn repeats(&self) -> usize {
        self.games() as usize - self.distinct.len()
    }

    fn mean(&self, contestant: Side) -> f64 {
        let Thinking { seconds, moves } = self.thinking[contestant];
        seconds / f64::from(moves.max(1))
    }
}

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
