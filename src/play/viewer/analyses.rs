//! The analysis of each position that has been shown, so that browsing back shows values at once.

use std::collections::HashMap;

use crate::engine::Analysis;
use crate::game::{Move, NodeId, Position, Record};
use crate::play::jobs::{Patience, Task};

#[derive(Debug, Default)]
pub(crate) struct Analyses {
    pub(crate) is_on: bool,
    known: HashMap<Position, Known>,
    /// What has been asked of one position, until its analysis ends.
    pub(in crate::play) asked: Option<(Position, Patience)>,
}

#[derive(Debug)]
struct Known {
    analysis: Analysis,
    has_ended: bool,
}

impl Analyses {
    pub(crate) fn of(&self, position: &Position) -> Option<&Analysis> {
        if self.is_on { Some(&self.known.get(position)?.analysis) } else { None }
    }

    /// `None` once its analysis has ended.
    pub(crate) fn wanted(&self, position: &Position) -> Option<Patience> {
        match self.asked {
            _ if !self.is_on => None,
            Some((asked, patience)) if asked == *position => Some(patience),
            _ if self.known.get(position).is_some_and(|known| known.has_ended) => None,
            _ => Some(Patience::default()),
        }
    }

    /// A quick look at the last position on the line through `shown` that has had none. The shown
    /// one gets its first values before that.
    pub(super) fn missing(&self, record: &Record, shown: NodeId) -> Option<(Task, NodeId)> {
        let is_known = |node| self.known.contains_key(&record.position_at(node));
        if !self.is_on || !(is_known(shown) || record.ending_at(shown).is_some()) {
            return None;
        }
        record.line_through(shown).windows(2).rev().find_map(|pair| {
            let is_choice = record.move_at(pair[1]) != Some(Move::Pass);
            (is_choice && !is_known(pair[0])).then_some((Task::Glance, pair[0]))
        })
    }

    pub(super) fn take(&mut self, position: Position, analysis: Analysis, has_ended: bool) {
        self.asked.take_if(|(asked, _)| has_ended && *asked == position);
        // An analysis that was interrupted starts again from depth 1.
        let is_deeper = |known: &Known| known.analysis.depth <= analysis.depth;
        if has_ended || self.known.get(&position).is_none_or(is_deeper) {
            self.known.insert(position, Known { analysis, has_ended });
        }
    }
}
