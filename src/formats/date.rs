//! Dates, as each format writes them.

use itertools::Itertools;
use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};

use crate::game::GameInfo;

/// PGN's way to say that a date is not known.
pub(super) const NO_DATE: &str = "????.??.??";

/// How a format writes a date and a time control.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notation {
    /// `2026.12.26` or `1980.??.??`, and `300+3`
    Pgn,
    /// `2026.12.26_09:30:00.UTC` as far as it is known, and `05:00/00:03/02:00`, where the last is
    /// an extension for a side that runs out.
    Ggf,
    /// `2026-12-26` or `1980`, and `TM[300]OT[3 fischer]`
    Sgf,
}

pub(super) const NOTATIONS: [Notation; 3] = [Notation::Pgn, Notation::Ggf, Notation::Sgf];

/// Whether a tag's value only says that nothing is known.
pub(crate) fn is_placeholder(value: &str) -> bool {
    value == "?" || value == NO_DATE
}

/// Whether it is three numbers that name no day, in any customary order.
#[cfg(feature = "app")]
pub(crate) fn is_impossible_date(text: &str) -> bool {
    let parts = text.split(['.', '-', '/']).map(|part| part.trim().parse());
    let Some((Ok(a), Ok(b), Ok(c))) = parts.collect_tuple() else { return false };
    !(exists(a, b, c) || exists(c, b, a) || (text.contains(['-', '/']) && exists(c, a, b)))
}

fn exists(year: u16, month: u16, day: u16) -> bool {
    let narrow = |number| i8::try_from(number).unwrap_or_default();
    i16::try_from(year).is_ok_and(|year| civil::Date::new(year, narrow(month), narrow(day)).is_ok())
}

impl Notation {
    /// When the game was begun here, if it was.
    pub(super) fn start_date(self, info: &GameInfo) -> Option<String> {
        let layout = match self {
            Notation::Pgn => "%Y.%m.%d",
            Notation::Ggf => "%Y.%m.%d_%H:%M:%S.UTC",
            Notation::Sgf => "%Y-%m-%d",
        };
        Some(Timestamp::try_from(info.started?).ok()?.strftime(layout).to_string())
    }

    /// `text` in this notation, if it is a date, and whether that says all that `text` does.
    pub(super) fn restate_date(self, text: &str) -> (Option<String>, bool) {
        let Some(date) = read_date(text) else { return (None, false) };
        let own = self.write_date(&date);
        // GGF may add the time of day, and SGF more days.
        match (self, text.strip_prefix(&own).and_then(|rest| rest.chars().next())) {
            (Notation::Ggf, Some('_')) | (Notation::Sgf, Some(',')) => (Some(text.into()), true),
            _ => (Some(own), NOTATIONS.iter().any(|notation| notation.write_date(&date) == text)),
        }
    }

    fn write_date(self, parts: &[u16]) -> String {
        let separator = if self == Notation::Sgf { "-" } else { "." };
        let known = parts.iter().map(|part| format!("{part:02}")).join(separator);
        if self == Notation::Pgn { format!("{known}{}", &NO_DATE[known.len()..]) } else { known }
    }
}

/// A year, and perhaps its month and day.
fn read_date(text: &str) -> Option<Vec<u16>> {
    const FEWEST_DIGITS_OF_SECONDS: usize = 9;
    let text = text.trim().split(['_', 'T', ' ', ',']).next()?;
    // The GGS server once wrote seconds since 1970.
    if text.len() >= FEWEST_DIGITS_OF_SECONDS
        && let Ok(seconds) = text.parse()
    {
        let day = Timestamp::from_second(seconds).ok()?.to_zoned(TimeZone::UTC).date();
        return read_date(&day.to_string());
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
    (!known.is_empty()).then_some(known)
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
    assert_eq!(Notation::Sgf.restate_date("2026.02.31"), (Some("2026-02".to_owned()), false));
}
