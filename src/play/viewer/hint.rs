//! A hint that has been asked for.

use crate::coach::Hint;
use crate::game::NodeId;

#[derive(Debug)]
pub(crate) struct AskedHint {
    pub(crate) node: NodeId,
    /// `None` until the search has ended.
    pub(crate) hint: Option<Hint>,
    pub(crate) step: HintStep,
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// Only what to think about.
    Idea,
    /// The best move.
    Move,
}

impl HintStep {
    /// What to give when a hint is asked for again: first the idea, and from then on the move.
    pub fn after(given: Option<HintStep>) -> HintStep {
        if given.is_some() { HintStep::Move } else { HintStep::Idea }
    }
}
