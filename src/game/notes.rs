//! What a record keeps about a move besides the move.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

/// Fields of a saved game that this release does not know, kept for the program that wrote them.
pub(crate) type UnknownFields = BTreeMap<String, serde_json::Value>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    pub(crate) comment: String,
    pub(super) time_left: Option<Duration>,
    pub(super) mark: Option<Mark>,
    /// How long the move took, where the clocks do not tell.
    pub(crate) time_spent: Option<Duration>,
    /// The lead in discs that the mover expected.
    pub(crate) evaluation: Option<f64>,
    pub(crate) unknown: UnknownFields,
}

pub(super) static NO_NOTES: LazyLock<Notes> = LazyLock::new(Notes::default);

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
