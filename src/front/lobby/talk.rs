//! What people say to each other.

use std::sync::Arc;

use super::card::Card;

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

/// Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    OneMoment,
    GoodGame,
    Thanks,
    Bye,
}

impl Phrase {
    pub(crate) const ALL: [Phrase; 8] = [
        Phrase::Hello,
        Phrase::GoodLuck,
        Phrase::NiceMove,
        Phrase::Oops,
        Phrase::OneMoment,
        Phrase::GoodGame,
        Phrase::Thanks,
        Phrase::Bye,
    ];

    pub(crate) fn id(self) -> &'static str {
        match self {
            Phrase::Hello => "hello",
            Phrase::GoodLuck => "good_luck",
            Phrase::NiceMove => "nice_move",
            Phrase::Oops => "oops",
            Phrase::OneMoment => "one_moment",
            Phrase::GoodGame => "good_game",
            Phrase::Thanks => "thanks",
            Phrase::Bye => "bye",
        }
    }
}
