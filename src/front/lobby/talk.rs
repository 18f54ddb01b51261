//! What people say to each other.

use std::sync::Arc;

use super::card::Card;
use crate::settings::choices;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Speech {
    Phrase(Phrase),
    Typed(String),
}

#[derive(Debug)]
pub(crate) struct Remark {
    pub(crate) by: Arc<Card>,
    pub(crate) speech: Speech,
    /// Players do not hear it while they play.
    pub(crate) is_spectators: bool,
}

/// The talk at one venue, for one visitor.
#[derive(Clone, Debug, Default)]
pub(crate) struct Conversation {
    /// Oldest first.
    pub(crate) remarks: Vec<Arc<Remark>>,
    /// Everyone has the phrases.
    pub(crate) may_type: bool,
}

choices! {
    /// Each reads it in their own language.
    Phrase {
        Hello = "hello",
        GoodLuck = "good_luck",
        NiceMove = "nice_move",
        Oops = "oops",
        OneMoment = "one_moment",
        GoodGame = "good_game",
        Thanks = "thanks",
        Bye = "bye",
    }
}
