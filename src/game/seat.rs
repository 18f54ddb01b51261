//! Who plays a side.

use std::str::FromStr;

use strum::{Display, IntoStaticStr};

/// The strength of the computer, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Plays as a newcomer does.
    Beginner,
    /// Sees one move of each side ahead.
    Easy,
    /// A fair match for a casual player.
    Medium,
    /// A match for a practised player.
    Hard,
    /// A match for a club player.
    Expert,
    /// Full strength, limited by time and not by depth.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Level] =
        &[Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

    pub(crate) fn id(self) -> &'static str {
        self.into()
    }
}

/// The text names no seat or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seat is human or a level: beginner, easy, medium, hard, expert or master")]
#[non_exhaustive]
pub struct ParseSeatError;

impl FromStr for Level {
    type Err = ParseSeatError;

    fn from_str(text: &str) -> Result<Level, ParseSeatError> {
        let named = |level: &Level| level.id().eq_ignore_ascii_case(text.trim());
        Level::ALL.iter().copied().find(named).ok_or(ParseSeatError)
    }
}

/// Who chooses a side's moves. It is written `human`, `external` or as the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Seat {
    /// A person.
    #[default]
    Human,
    /// The built-in computer player.
    #[strum(transparent)]
    Computer(Level),
    /// Another program, which the [`Player`]'s name identifies.
    External,
}

impl Seat {
    /// The human seat, then each level.
    pub fn built_in() -> impl Iterator<Item = Seat> {
        std::iter::once(Seat::Human).chain(Level::ALL.iter().copied().map(Seat::Computer))
    }
}

impl FromStr for Seat {
    type Err = ParseSeatError;

    fn from_str(text: &str) -> Result<Seat, ParseSeatError> {
        let named = |seat: &Seat| seat.to_string().eq_ignore_ascii_case(text.trim());
        Seat::built_in().chain([Seat::External]).find(named).ok_or(ParseSeatError)
    }
}

/// The player of one side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Who chooses the moves.
    pub seat: Seat,
    /// Any text, or empty. Clean it before it goes to a terminal.
    pub name: String,
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Player {
        Player { seat, name: String::new() }
    }
}
