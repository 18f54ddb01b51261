//! How often something may happen. Like a table, it is told the time.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

use crate::front::lobby::{Limit, Notice};

/// A bucket that holds one period's worth, and refills evenly.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rate {
    cost: Duration,
    reserve: Duration,
    full_at: Duration,
}

impl Rate {
    pub(super) fn new(count: u32, period: Duration) -> Rate {
        Rate { cost: period / count.max(1), reserve: period, full_at: Duration::ZERO }
    }

    /// Lets `periods` worth be spent at once.
    pub(super) fn with_reserve(self, periods: u32) -> Rate {
        Rate { reserve: self.reserve * periods, ..self }
    }

    /// Spends `count` even if that runs up a debt, and returns how long it takes to pay that off.
    pub(super) fn spend(&mut self, count: usize, now: Duration) -> Duration {
        let cost = self.cost.saturating_mul(count.try_into().unwrap_or(u32::MAX));
        self.full_at = self.full_at.max(now).saturating_add(cost);
        self.full_at.saturating_sub(now + self.reserve)
    }

    pub(super) fn is_spent(mut self, now: Duration) -> bool {
        !self.spend(1, now).is_zero()
    }

    /// Spends one if there is one.
    pub(super) fn allows(&mut self, now: Duration) -> bool {
        !self.is_spent(now) && self.spend(1, now).is_zero()
    }
}

/// One [`Rate`] for each key. It forgets those that have refilled.
pub(super) struct Rates<K> {
    fresh: Rate,
    refusal: Notice,
    rates: HashMap<K, Rate>,
}

impl<K: Eq + Hash> Rates<K> {
    pub(super) fn new(limit: Limit, count: u32, period: Duration) -> Rates<K> {
        let refusal = Notice::Over(limit, count);
        Rates { fresh: Rate::new(count, period), refusal, rates: HashMap::new() }
    }

    /// Spends one if there is one.
    pub(super) fn take(&mut self, key: K, now: Duration) -> Result<(), Notice> {
        if self.of(key, now).allows(now) { Ok(()) } else { Err(self.refusal.clone()) }
    }

    pub(super) fn of(&mut self, key: K, now: Duration) -> &mut Rate {
        if self.rates.len() == self.rates.capacity() {
            self.rates.retain(|_, rate| rate.full_at > now);
        }
        self.rates.entry(key).or_insert(self.fresh)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::time::{DAY, MINUTE, SECOND};

    #[test]
    fn a_burst_passes_and_then_only_the_rate() {
        let mut rate = Rate::new(6, MINUTE);
        assert_eq!((0..100).filter(|_| rate.allows(DAY)).count(), 6);
        assert_eq!((0..60).filter(|&second| rate.allows(DAY + SECOND * second)).count(), 5);
        assert_eq!(Rate::new(100, SECOND).with_reserve(2).spend(500, DAY), 3 * SECOND);
    }

    #[test]
    fn keys_that_have_gone_quiet_are_forgotten() {
        let mut rates = Rates::new(Limit::LoginsPerMinute, 1, SECOND);
        for number in 0..10_000 {
            let now = DAY + SECOND * number;
            assert!(rates.take(number, now).is_ok());
            assert!(rates.take(number, now).is_err());
        }
        assert!(rates.rates.len() < 10);
    }
}
