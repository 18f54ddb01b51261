//! The review of the main line, as it is being made.

use crate::coach::{Effort, Judgement, Review, Valuation, choices_in, judgements};
use crate::engine::Analysis;
use crate::game::{NodeId, Position, Record};
use crate::play::jobs::Task;

#[derive(Clone, Debug, Default)]
pub(crate) struct Reviewer {
    pub(crate) is_on: bool,
    /// Values come as they are found, so that a stop loses almost nothing.
    pub(in crate::play) valued: Option<Valuation>,
    stage: Stage,
    has_unsaved_values: bool,
    /// In a queue for the engine, until the first values come.
    pub(super) place: Option<usize>,
}

#[derive(Clone, Debug, Default)]
enum Stage {
    /// The game or its values have changed.
    #[default]
    Stale,
    /// The moves that can be judged so far.
    Partial(Vec<(NodeId, Judgement)>),
    Whole(Review),
}

impl Reviewer {
    pub(super) fn review(&self) -> Option<&Review> {
        match &self.stage {
            Stage::Whole(review) if self.is_on => Some(review),
            _ => None,
        }
    }

    #[cfg(feature = "app")]
    pub(crate) fn place_in_queue(&self) -> Option<usize> {
        self.place
    }

    pub(crate) fn anew(effort: Effort) -> Reviewer {
        Reviewer { is_on: true, valued: Some(Valuation::new(effort)), ..Reviewer::default() }
    }

    pub(super) fn take(&mut self, values: Vec<(Position, Analysis)>) {
        for (position, analysis) in values {
            self.valued.get_or_insert_default().insert(position, analysis);
        }
        self.has_unsaved_values = true;
        self.place = None;
        self.forget_review();
    }

    /// What to keep with the game, once after a review has been made.
    pub(in crate::play) fn take_unsaved(&mut self, record: &Record) -> Option<serde_json::Value> {
        self.review()?;
        let is_new = std::mem::take(&mut self.has_unsaved_values);
        if is_new { self.valued.as_ref()?.to_save(record) } else { None }
    }

    pub(super) fn forget_review(&mut self) {
        self.stage = Stage::Stale;
    }

    pub(super) fn finish(&mut self, record: &Record) {
        if self.is_on && matches!(self.stage, Stage::Stale) {
            let saved = || Valuation::saved_with(record).unwrap_or_default();
            let valued = self.valued.get_or_insert_with(saved);
            self.stage = match Review::of(record, valued) {
                Some(review) => Stage::Whole(review),
                None => Stage::Partial(judgements(record, valued)),
            };
        }
    }

    /// A search that is `running` goes on, although fewer positions are missing by now.
    pub(super) fn wanted(
        &mut self,
        record: &Record,
        running: Option<(Task, NodeId)>,
    ) -> Option<(Task, NodeId)> {
        if !self.is_on || self.review().is_some() {
            return None;
        }
        if let Some((Task::Review(..), _)) = running {
            return running;
        }
        self.place = None;
        let (effort, missing) = self.valued.as_mut()?.wanted(record)?;
        let (_, node) = choices_in(record).into_iter().find(|choice| choice.0 == missing[0])?;
        Some((Task::Review(effort, missing), record.parent(node)?))
    }

    /// A move is judged as soon as its position has been valued, before the review is whole.
    pub(in crate::play) fn judged(&self) -> &[(NodeId, Judgement)] {
        match &self.stage {
            Stage::Partial(judged) if self.is_on => judged,
            _ => self.review().map_or(&[], |review| &review.moves),
        }
    }
}
