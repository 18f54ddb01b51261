//! How much time each side has for a game.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

const LONGEST_GAME: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const LONGEST_INCREMENT: Duration = Duration::from_secs(24 * 60 * 60);
const MILLISECONDS_A_SECOND: f64 = 1000.0;
const MILLISECONDS_A_MINUTE: f64 = 60.0 * MILLISECONDS_A_SECOND;

/// The time that each side starts with, and what each of its moves adds. Both count in whole
/// milliseconds. It is written as minutes and seconds: `5+3`.
///
/// ```
/// use std::time::Duration;
///
/// use flipfour::game::TimeControl;
///
/// let bullet: TimeControl = "0.5+2".parse()?;
/// assert_eq!(bullet.initial(), Duration::from_secs(30));
/// assert_eq!(bullet.increment(), Duration::from_secs(2));
/// # Ok::<(), flipfour::game::TimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TimeControl {
    initial: Duration,
    increment: Duration,
}

/// The times are no [`TimeControl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is minutes + seconds a move, as in 5+3: over 0 and up to 30 days, plus up to a day"
)]
#[non_exhaustive]
pub struct TimeControlError;

impl TimeControl {
    /// `initial` is from a millisecond to 30 days, and `increment` at most a day.
    pub fn new(initial: Duration, increment: Duration) -> Result<TimeControl, TimeControlError> {
        let initial = whole_milliseconds(initial);
        let increment = whole_milliseconds(increment);
        if initial.is_zero() || initial > LONGEST_GAME || increment > LONGEST_INCREMENT {
            return Err(TimeControlError);
        }
        Ok(TimeControl { initial, increment })
    }

    /// The time that each side starts with.
    pub fn initial(self) -> Duration {
        self.initial
    }

    /// The time that a side gains with each move.
    pub fn increment(self) -> Duration {
        self.increment
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.initial.as_millis() as f64 / MILLISECONDS_A_MINUTE;
        let seconds = self.increment.as_millis() as f64 / MILLISECONDS_A_SECOND;
        // Five places tell milliseconds apart.
        let minutes = (minutes * 1e5).round() / 1e5;
        f.pad(&format!("{minutes}+{seconds}"))
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    /// Minutes alone have no increment. A decimal comma is read as a point.
    fn from_str(text: &str) -> Result<TimeControl, TimeControlError> {
        let duration = |number: &str, unit: f64| {
            let number = number.trim().replace(',', ".");
            if !number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
                return Err(TimeControlError);
            }
            let count: f64 = number.parse().or(Err(TimeControlError))?;
            Ok(Duration::from_millis((count * unit).round() as u64))
        };
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let initial = duration(minutes, MILLISECONDS_A_MINUTE)?;
        TimeControl::new(initial, duration(seconds, MILLISECONDS_A_SECOND)?)
    }
}

pub(super) fn whole_milliseconds(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_people_type_it_and_written_in_one_way() {
        for (typed, written) in
            [("5+3", "5+3"), (" 5 + 3 ", "5+3"), ("10", "10+0"), ("0,1+.05", "0.1+0.05")]
        {
            assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), written);
        }
        for typed in ["", "0+5", "-1+2", "5+-3", "5+", "5+3+1", "inf", "1e3", "99999+0", "5:00"] {
            assert_eq!(typed.parse::<TimeControl>(), Err(TimeControlError), "{typed}");
        }
    }

    #[test]
    fn every_millisecond_survives_being_written() {
        for milliseconds in (1..3000).chain([20_000, 100_000, 86_399_999]) {
            let time = Duration::from_millis(milliseconds);
            let control = TimeControl::new(time, time).unwrap();
            assert_eq!(control.to_string().parse(), Ok(control));
        }
    }
}
