//! Who won, and how a game came to its end.

use std::cmp::Ordering;

use super::side::Side;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// From how the first side's points compare with the second's.
    pub(crate) fn by_points(first_to_second: Ordering) -> Outcome {
        match first_to_second {
            Ordering::Greater => Outcome::Win(Side::First),
            Ordering::Less => Outcome::Win(Side::Second),
            Ordering::Equal => Outcome::Draw,
        }
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// The rules end it.
    Board,
    /// A side gave up.
    Resignation,
    /// A side's clock ran out.
    Time,
    /// The players agreed on the result.
    Agreement,
    /// A player left, or never began.
    Abandonment,
}

/// The end of a game: why it is over, and with what result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ending {
    /// Why it is over.
    pub termination: Termination,
    /// Only a game that was abandoned may have none.
    pub outcome: Option<Outcome>,
}

impl Ending {
    /// The tags in which files state an ending that the moves do not show.
    pub(crate) const RESULT_TAG: &str = "Result";
    pub(crate) const TERMINATION_TAG: &str = "Termination";
    /// The first side's lead, where a komi makes it no count of discs.
    pub(crate) const MARGIN_TAG: &str = "Margin";
    pub(crate) const TAGS: [&str; 3] =
        [Ending::RESULT_TAG, Ending::TERMINATION_TAG, Ending::MARGIN_TAG];

    /// A game that was abandoned with no winner.
    pub(crate) const ABORTED: Ending =
        Ending { termination: Termination::Abandonment, outcome: None };

    pub(crate) const fn new(termination: Termination, outcome: Outcome) -> Ending {
        Ending { termination, outcome: Some(outcome) }
    }

    pub(crate) fn lost_by(loser: Side, termination: Termination) -> Ending {
        Ending::new(termination, Outcome::Win(!loser))
    }

    pub(crate) fn resignation(loser: Side) -> Ending {
        Ending::lost_by(loser, Termination::Resignation)
    }

    /// The side that lost, if it lost in this way.
    pub(crate) fn loser_by(self, termination: Termination) -> Option<Side> {
        match self.outcome {
            Some(Outcome::Win(winner)) if self.termination == termination => Some(!winner),
            _ => None,
        }
    }
}
