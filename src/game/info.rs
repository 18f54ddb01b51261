//! What is known of a game besides its moves.

use std::time::{Duration, SystemTime};

use super::clock::TimeControl;
use super::seat::Player;
use super::side::BySide;

/// What is known of a game besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// Who plays each side.
    pub players: BySide<Player>,
    /// Decides the computer's choices: the same seed and moves get the same answers.
    pub seed: u64,
    /// When the game began.
    pub started: Option<SystemTime>,
    /// When it last changed.
    pub updated: Option<SystemTime>,
    /// Other facts, such as an event, as pairs of name and value.
    pub tags: Vec<(String, String)>,
    /// The time that each side has, if the game is played with clocks.
    pub time_control: Option<TimeControl>,
    /// How long the side to move at the current node has thought there, for its clock to go on.
    pub(crate) time_on_turn: Duration,
    /// What the coach keeps of its review, which only a saved game holds.
    pub(crate) review: Option<serde_json::Value>,
    /// Whether a script has moved for a person, so that it says nothing about their play.
    pub(crate) is_scripted: bool,
}

impl GameInfo {
    /// The value of the first tag of this name.
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// An empty value removes the tag.
    pub(crate) fn set_tag(&mut self, name: String, value: String) {
        let place = self.tags.iter().position(|(known, _)| *known == name);
        self.tags.retain(|(known, _)| *known != name);
        if !value.is_empty() {
            self.tags.insert(place.unwrap_or(self.tags.len()), (name, value));
        }
    }
}

/// A name and a value.
pub(crate) type Tag = (String, String);

pub(crate) fn find_tag<'a>(tags: &'a [Tag], name: &str) -> Option<&'a str> {
    tags.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
}
