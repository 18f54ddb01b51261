//! The words for clocks and the ways that a game ends.

use std::time::Duration;

use super::wording::Text;
use crate::game::{BySide, Ending, NodeId, Outcome, Position, Record, Side, Termination};
use crate::play::Refusal;

impl Text {
    /// Who is to move at `node`, or who has won.
    pub(crate) fn headline(self, record: &Record, node: NodeId) -> String {
        match record.ending_at(node) {
            None => self.side_to_move(&self.side(record.position_at(node).turn())),
            Some(Ending { termination: Termination::Time, outcome: Some(Outcome::Win(side)) }) => {
                self.wins_on_time(&self.side(side))
            }
            Some(Ending { outcome: None, .. }) => self.abandoned(),
            Some(Ending { outcome, .. }) => self.result(outcome),
        }
    }

    /// How the game came to its result at `node`, unless the headline says so.
    pub(crate) fn ending(self, record: &Record, node: NodeId) -> Option<String> {
        let ending = record.ending_at(node)?;
        let loser = ending.loser_by(ending.termination).map(|side| self.side(side));
        match ending.termination {
            Termination::Board => Some(self.final_board(&record.position_at(node))),
            Termination::Resignation => Some(self.resigns(&loser?)),
            Termination::Time => loser.is_none().then(|| self.out_of_time()),
            Termination::Agreement => Some(self.by_agreement()),
            Termination::Abandonment => Some(self.has_left(&loser?)),
        }
    }

    /// The discs, or the winning line as (column,row) with rows counted from the bottom.
    fn final_board(self, position: &Position) -> String {
        if position.variant().game().counts_discs() {
            let [first, second] = Side::BOTH.map(|side| position.count(side));
            let (fewest, most) = (first.min(second), first.max(second));
            return match position.variant().is_reversed() {
                true => self.with_aside(&self.disc_count(fewest, most), &self.fewest_discs_win()),
                false => self.disc_count(most, fewest),
            };
        }
        let rows = position.variant().rows();
        let line = position.winning_discs().into_iter();
        let line: Vec<_> =
            line.map(|disc| format!("({},{})", disc.column + 1, rows - disc.row)).collect();
        if line.is_empty() { self.board_full() } else { line.join(" ") }
    }

    /// Rounded up, so that only a clock that has run out shows 0:00.
    pub(crate) fn clock_face(self, left: Duration) -> String {
        let seconds = left.as_secs().saturating_add(u64::from(left.subsec_nanos() > 0));
        match seconds / 60 {
            minutes @ ..60 => format!("{minutes}:{:02}", seconds % 60),
            minutes => format!("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60),
        }
    }

    pub(crate) fn clocks(self, clocks: BySide<Duration>) -> String {
        let clock = |side| format!("{} {}", self.side(side), self.clock_face(clocks[side]));
        self.time_left(&clock(Side::First), &clock(Side::Second))
    }

    pub(crate) fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(reason) => self.illegal(reason),
            Refusal::ComputersTurn(_) => self.computers_turn(),
            Refusal::OpponentsTurn => self.opponents_turn(),
            Refusal::NotAllowed => self.not_yours_to_do(),
            Refusal::NothingToUndo => self.nothing_to_undo(),
            Refusal::NothingToRedo => self.nothing_to_redo(),
            Refusal::GameFull => self.too_many_moves(Record::MOST_MOVES),
            Refusal::NoOffer => self.no_offer(),
        }
    }
}
