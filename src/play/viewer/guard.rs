//! The guard: a check of a person's last move, which comes after the computer has answered it.

use crate::coach::Judgement;
use crate::game::{NodeId, Record, Seat};
use crate::play::jobs::Task;

#[derive(Debug, Default)]
pub(crate) struct Guard {
    pub(crate) is_on: bool,
    /// The move last checked, and its judgement if it is a blunder.
    checked: Option<(NodeId, Option<Judgement>)>,
}

impl Guard {
    /// The person's last move, if it is one to take back.
    pub(crate) fn blunder(&self, record: &Record) -> Option<&Judgement> {
        let (node, blunder) = self.checked.as_ref()?;
        if self.watched(record) == Some(*node) { blunder.as_ref() } else { None }
    }

    pub(super) fn wanted(&self, record: &Record) -> Option<(Task, NodeId)> {
        let is_new = |node: &NodeId| self.checked.as_ref().is_none_or(|(last, _)| last != node);
        let node = self.watched(record).filter(is_new)?;
        Some((Task::Guard(record.move_at(node)?), record.parent(node)?))
    }

    pub(super) fn take(&mut self, record: &Record, blunder: Option<Judgement>) {
        self.checked = self.watched(record).map(|node| (node, blunder));
    }

    fn watched(&self, record: &Record) -> Option<NodeId> {
        let is_persons = |&node: &NodeId| record.played_by(node) == Some(Seat::Human);
        if self.is_on { record.back_from(record.current()).find(is_persons) } else { None }
    }
}
