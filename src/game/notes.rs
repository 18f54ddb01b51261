//! What a record keeps about a move besides the move.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use super::mark::Mark;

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
