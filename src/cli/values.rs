//! Checking the values of arguments.

use std::ffi::OsStr;
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::words::words;
use crate::game::Seat;
use crate::settings::{Choice, SeatChoice, Value};

/// An alias, because clap reads `Option<Option<_>>` as a flag whose value may be left out, and
/// `Option<_>` as one that need not be given.
pub(super) type OrNone<T> = Option<T>;

/// Reads a seat, which may be an engine's command, while the completions offer the built-in ones.
#[derive(Clone)]
pub(super) struct SeatParser<T>(pub(super) fn(&str) -> Result<T, String>);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for SeatParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.0.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Seat::built_in().map(|seat| PossibleValue::new(seat.to_string()))))
    }
}

pub(super) fn seat() -> SeatParser<SeatChoice> {
    SeatParser(checked)
}

/// Takes any of `all` as it is displayed.
pub(super) fn listed<T>(all: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr + ToString + Clone + Send + Sync,
    T::Err: std::error::Error + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|word| word.parse())
}

/// Takes a setting's choices, which also go into the completions.
pub(super) fn one_of<T: Choice>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ids()).try_map(|word| checked(&word))
}

pub(super) fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: std::str::FromStr + PartialOrd + Copy + Into<u64>,
{
    move |value| {
        let number = value.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| words().whole_numbers((*range.start()).into(), (*range.end()).into()))
    }
}

/// Takes what a setting takes.
pub(super) fn checked<T: Value>(value: &str) -> Result<T, String> {
    T::read(value).map_err(|allowed| words().allowed(&allowed))
}
