//! Dates, as each format writes them.

use std::fmt::Write;

use jiff::Timestamp;
use jiff::civil;
use jiff::tz::TimeZone;

/// PGN's way to say that a date is not known.
pub(super) const NO_DATE: &str = "????.??.??";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DateNotation {
    /// `2026.12.26` or `1980.??.??`
    Pgn,
    /// `2026.12.26_09:30:00.UTC`, as far as it is known.
    Ggf,
    /// `2026-12-26` or `1980`
    Sgf,
}

/// A year, and perhaps its month and day.
struct Date(Vec<u16>);

/// Whether a tag's value only says that nothing is known.
pub(crate) fn is_placeholder(value: &str) -> bool {
    value == "?" || value == NO_DATE
}

/// Whether it is three numbers that name no day, in any customary order.
#[cfg(feature = "app")]
pub(crate) fn is_impossible_date(text: &str) -> bool {
    let parts: Result<Vec<u16>, _> =
        text.split(['.', '-', '/']).map(|it| it.trim().parse::<u16>()).collect();
    let Ok(&[a, b, c]) = parts.as_deref() else { return false };
    !(exists(a, b, c) || exists(c, b, a) || (text.contains(['-', '/']) && exists(c, a, b)))
}

fn exists(year: u16, month: u16, day: u16) -> bool {
    let (Ok(year), Ok(month), Ok(day)) = (year.try_into(), month.try_into(), day.try_into()) else {
        return false;
    };
    civil::Date::new(year, month, day).is_ok()
}

impl DateNotation {
    pub(super) fn of_time(self, time: Timestamp) -> String {
        let layout = match self {
            DateNotation::Pgn => "%Y.%m.%d",
            DateNotation::Ggf => "%Y.%m.%d_%H:%M:%S.UTC",
            DateNotation::Sgf => "%Y-%m-%d",
        };
        time.strftime(layout).to_string()
    }

    /// `text` in this notation, if it is a date, and whether that says all that `text` does.
    pub(super) fn restate(self, text: &str) -> (Option<String>, bool) {
        let Some(date) = Date::read(text) else { return (None, false) };
        let own = self.write(&date);
        let goes_on_with =
            |mark| text.strip_prefix(&own).is_some_and(|rest| rest.starts_with(mark));
        // GGF may add the time of day, and SGF more days.
        if (self == DateNotation::Ggf && goes_on_with('_'))
            || (self == DateNotation::Sgf && goes_on_with(','))
        {
            return (Some(text.to_owned()), true);
        }
        let notations = [DateNotation::Pgn, DateNotation::Ggf, DateNotation::Sgf];
        (Some(own), notations.iter().any(|notation| notation.write(&date) == text))
    }

    fn write(self, Date(parts): &Date) -> String {
        let separator = if self == DateNotation::Sgf { '-' } else { '.' };
        let mut out = format!("{:04}", parts[0]);
        for part in &parts[1..] {
            let _ = write!(out, "{separator}{part:02}");
        }
        if self == DateNotation::Pgn {
            out += &NO_DATE[out.len()..];
        }
        out
    }
}

impl Date {
    fn read(text: &str) -> Option<Date> {
        const FEWEST_DIGITS_OF_SECONDS: usize = 9;
        let text = text.trim().split(['_', 'T', ' ', ',']).next()?;
        // The GGS server once wrote seconds since 1970.
        if text.len() >= FEWEST_DIGITS_OF_SECONDS
            && let Ok(seconds) = text.parse()
        {
            let day = Timestamp::from_second(seconds).ok()?.to_zoned(TimeZone::UTC).date();
            return Date::read(&day.to_string());
        }
        let mut parts: Vec<&str> = text.splitn(3, ['.', '-', '/']).collect();
        // With other separators, a year at the end leaves day and month in doubt.
        if parts.len() == 3 && parts[2].len() == 4 && !text.contains(['-', '/']) {
            parts.reverse();
        }
        let limits = [1000..=9999_u16, 1..=12, 1..=31];
        let known = parts.iter().zip(limits).map_while(|(part, limit)| {
            part.parse::<u16>().ok().filter(|number| limit.contains(number))
        });
        let mut known: Vec<u16> = known.collect();
        if matches!(known[..], [year, month, day] if !exists(year, month, day)) {
            known.pop();
        }
        Some(Date(known)).filter(|date| !date.0.is_empty())
    }
}

#[cfg(all(test, feature = "app"))]
#[test]
fn a_day_that_the_calendar_lacks_is_no_date() {
    for date in ["2026.02.29", "2026-13-01", "31.04.2026", "12.25.2026", "2026/1/0"] {
        assert!(is_impossible_date(date), "{date}");
    }
    for date in ["2024.02.29", "25.12.2026", "12/25/2026", "1980.??.??", "spring 1980", ""] {
        assert!(!is_impossible_date(date), "{date}");
    }
    assert_eq!(DateNotation::Sgf.restate("2026.02.31"), (Some("2026-02".to_owned()), false));
}
