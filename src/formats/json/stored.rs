//! The fields of a saved game.
//!
//! Those that are often absent lie in `more`, among the unknown ones.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::game::{BySide, Side, Tag, UnknownFields};

/// Raise it with any change that an older release would misread.
pub(super) const VERSION: u64 = 2;

pub(super) const REVERSED: &str = "reversed";
pub(super) const TIME_CONTROL: &str = "time_control";
pub(super) const TIME_ON_TURN: &str = "ms_on_turn";
pub(super) const TIME_LEFT: &str = "ms_left";
pub(super) const ENDING: &str = "ending";
pub(super) const MARK: &str = "mark";
pub(super) const TIME_SPENT: &str = "ms_spent";
pub(super) const EVALUATION: &str = "evaluation";
pub(super) const REVIEW: &str = "review";
pub(super) const SCRIPTED: &str = "scripted";

/// The parts whose unknown fields a record keeps apart from those of its moves.
pub(super) const GAME: &str = "game";
pub(super) const RESULT: &str = "result";
pub(super) const PLAYERS: BySide<&str> = BySide::new("first", "second");

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    pub(super) version: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) revision: u64,
    pub(super) game: String,
    pub(super) size: String,
    pub(super) start: StoredStart,
    pub(super) first: StoredPlayer,
    pub(super) second: StoredPlayer,
    pub(super) started: Option<Timestamp>,
    pub(super) updated: Option<Timestamp>,
    pub(super) seed: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) tags: Vec<Tag>,
    /// For other programs. Reading derives it from the moves.
    pub(super) result: Option<StoredResult>,
    pub(super) current: usize,
    pub(super) moves: Vec<StoredMove>,
    #[serde(flatten)]
    pub(super) more: UnknownFields,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredStart {
    pub(super) rows: Vec<String>,
    pub(super) turn: StoredSide,
    #[serde(flatten)]
    pub(super) notes: StoredNotes,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPlayer {
    pub(super) name: String,
    pub(super) seat: String,
    #[serde(flatten)]
    pub(super) more: UnknownFields,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredResult {
    pub(super) winner: Option<StoredSide>,
    pub(super) resignation: bool,
    #[serde(flatten)]
    pub(super) more: UnknownFields,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMove {
    /// 0 is the start, and n is the nth entry of the list.
    pub(super) parent: usize,
    #[serde(rename = "move")]
    pub(super) mv: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) by: Option<String>,
    #[serde(flatten)]
    pub(super) notes: StoredNotes,
}

/// What the start and the moves both have.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredNotes {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) comment: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) resigned: Option<StoredSide>,
    #[serde(flatten)]
    pub(super) more: UnknownFields,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredSide {
    First,
    Second,
}

pub(super) const STORED_SIDES: BySide<StoredSide> =
    BySide::new(StoredSide::First, StoredSide::Second);

impl From<StoredSide> for Side {
    fn from(side: StoredSide) -> Side {
        match side {
            StoredSide::First => Side::First,
            StoredSide::Second => Side::Second,
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
