//! An annotator's verdict on a move.

use std::str::FromStr;

/// What an annotator thinks of a move. It is written as in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[non_exhaustive]
pub enum Mark {
    /// `!`
    #[strum(to_string = "!")]
    Good,
    /// `?`
    #[strum(to_string = "?")]
    Mistake,
    /// `!!`
    #[strum(to_string = "!!")]
    Brilliant,
    /// `??`
    #[strum(to_string = "??")]
    Blunder,
    /// `!?`
    #[strum(to_string = "!?")]
    Interesting,
    /// `?!`
    #[strum(to_string = "?!")]
    Dubious,
}

impl Mark {
    /// Every mark, in the order of PGN's `$1` to `$6`.
    pub const ALL: &'static [Mark] = &[
        Mark::Good,
        Mark::Mistake,
        Mark::Brilliant,
        Mark::Blunder,
        Mark::Interesting,
        Mark::Dubious,
    ];

    pub(crate) fn symbol(self) -> &'static str {
        self.into()
    }
}

/// The text is no mark.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a mark is !, ?, !!, ??, !? or ?!")]
#[non_exhaustive]
pub struct ParseMarkError;

impl FromStr for Mark {
    type Err = ParseMarkError;

    fn from_str(text: &str) -> Result<Mark, ParseMarkError> {
        Mark::ALL.iter().copied().find(|mark| mark.symbol() == text.trim()).ok_or(ParseMarkError)
    }
}
