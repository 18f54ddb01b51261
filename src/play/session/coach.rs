//! Hints, analysis, review and the guard.

use super::state::Session;
use crate::coach::{Blame, Effort, Idea, Judgement, Review, Valuation, choices_in};
use crate::engine::Analysis;
use crate::game::{Move, NodeId, Position, Side};
use crate::play::jobs::Patience;
use crate::play::table::Refusal;
use crate::play::viewer::{AskedHint, HintStep, Reviewer, Viewer};

/// The coach. What it is asked for comes through the next requests.
impl Session {
    /// Asks for the best move in the shown position.
    pub fn ask_hint(&mut self) -> Result<(), Refusal> {
        // Whoever asks for the move again awaits another `Event::Hint`.
        self.viewer.hint.take_if(|asked| asked.step == HintStep::Move);
        self.ask_hint_step(HintStep::Move)
    }

    /// Asks for a hint in the shown position, up to this step. One that is known needs no search.
    pub fn ask_hint_step(&mut self, step: HintStep) -> Result<(), Refusal> {
        let node = self.shown();
        self.table.check_open(node)?;
        if self.is_computer_to_move() {
            return Err(Refusal::ComputersTurn(self.table.turn()));
        }
        self.computer.forget();
        let Viewer { hint, ready_hint, .. } = &mut self.viewer;
        let known = hint.take().filter(|it| it.node == node).and_then(|it| it.hint);
        let ready = if node == NodeId::START { ready_hint.clone() } else { None };
        *hint = Some(AskedHint { node, hint: ready.or(known), step });
        Ok(())
    }

    /// How much of a hint has been asked for in the shown position.
    pub fn hint_step(&self) -> Option<HintStep> {
        Some(self.viewer.asked_hint(&self.table)?.step)
    }

    /// The suggested move for the shown position. It stays until the game changes.
    pub fn hint(&self) -> Option<Move> {
        let asked = self.viewer.asked_hint(&self.table).filter(|it| it.step == HintStep::Move)?;
        Some(asked.hint.as_ref()?.best)
    }

    /// What the hint for the shown position says to think about, if it has found an idea.
    pub fn hint_idea(&self) -> Option<Idea> {
        self.viewer.asked_hint(&self.table)?.hint.as_ref()?.idea()
    }

    /// Turns the analysis of whichever position is shown on or off.
    pub fn set_analysing(&mut self, on: bool) {
        self.viewer.set_analysing(on);
    }

    /// The analysis of the shown position, as far as it has come.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.viewer.analysis(&self.table)
    }

    /// Turns the analysis on, and says how long it may take over the shown position.
    pub fn analyse(&mut self, patience: Patience) {
        self.set_analysing(true);
        self.viewer.analyses.asked = Some((self.shown_position(), patience));
    }

    /// Whether the analysis is on.
    pub fn is_analysing(&self) -> bool {
        self.viewer.analyses.is_on
    }

    /// How long the analysis of the shown position will go on. `None` if it has ended.
    pub fn patience(&self) -> Option<Patience> {
        self.viewer.analyses.wanted(&self.shown_position())
    }

    /// The best that the analysis has found in `position`, as the first side's lead.
    pub fn lead_in(&self, position: &Position) -> Option<f32> {
        let value = self.viewer.analyses.of(position)?.moves.first()?.score.value();
        Some(if position.turn() == Side::First { value } else { -value })
    }

    /// Turns the review of the main line on or off. One that was saved with the game is used.
    pub fn set_reviewing(&mut self, on: bool) {
        self.viewer.set_reviewing(on);
    }

    /// Turns the review on, and makes it anew with `effort`.
    pub fn review_anew(&mut self, effort: Effort) {
        self.viewer.job.stop();
        self.viewer.reviewer = Reviewer::anew(effort);
    }

    /// Whether the review is on.
    pub fn is_reviewing(&self) -> bool {
        self.viewer.reviewer.is_on
    }

    /// That of the review.
    pub fn effort(&self) -> Effort {
        self.viewer.reviewer.valued.as_ref().map_or(Effort::default(), Valuation::effort)
    }

    /// The review, once every position has been valued.
    pub fn review(&self) -> Option<&Review> {
        self.viewer.review()
    }

    /// The verdict on the move at `node`, which may be known before the review is whole.
    pub fn judgement(&self, node: NodeId) -> Option<&Judgement> {
        self.viewer.reviewer.judged().iter().find(|(at, _)| *at == node).map(|(_, judged)| judged)
    }

    /// How many positions the review has valued, and how many there are.
    pub fn review_progress(&self) -> (usize, usize) {
        let all = choices_in(self.record()).len();
        let valued = self.viewer.reviewer.valued.as_ref();
        (valued.map_or(0, |valued| all - valued.missing(self.record()).len()), all)
    }

    /// The review's mistakes to go through: against the computer, the person's. A game without
    /// any has its inaccuracies shown, or else its fine points.
    pub fn mistakes(&self) -> Vec<NodeId> {
        let counts = |side: Side| self.table.is_human(side) || self.table.human_side().is_none();
        let at_least = |blame: Blame| -> Vec<NodeId> {
            let errors = self.viewer.reviewer.judged().iter();
            let errors = errors.filter(|(_, it)| it.blame() >= Some(blame) && counts(it.side));
            errors.map(|&(node, _)| node).collect()
        };
        let errors = [Blame::Mistake, Blame::Inaccuracy, Blame::FinePoint].map(at_least);
        errors.into_iter().find(|errors| !errors.is_empty()).unwrap_or_default()
    }

    /// Puts a review that has just been made into the record, and says whether to save that.
    pub fn keep_review(&mut self) -> bool {
        let values = self.viewer.reviewer.take_unsaved(self.table.record());
        values.is_some_and(|values| self.table.keep_review(values))
    }

    /// Turns on or off the guard, which checks each move of a person's for a plain blunder.
    pub fn set_guarded(&mut self, on: bool) {
        self.viewer.guard.is_on = on;
    }

    /// The person's last move, if the guard finds that it is one to take back.
    pub fn blunder(&self) -> Option<&Judgement> {
        self.viewer.guard.blunder(self.record())
    }
}
