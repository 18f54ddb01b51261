//! The words for how sure an analysis or a review is, and for what many reviews say of one player.

use itertools::Itertools;

use super::columns::Columns;
use super::wording::Text;
use crate::coach::{Certainty, Cost, Costs, Effort, Opening, Review};
use crate::engine::Analysis;
use crate::game::Position;
use crate::play::Session;

/// Of each table of costs.
const MOST_ROWS: usize = 10;
const MOVES_OF_A_LINE: usize = 6;

impl Text {
    /// The effort and the version that made it.
    pub(crate) fn maker(self, review: &Review) -> String {
        let Some(maker) = &review.maker else { return self.made_earlier() };
        self.made_with(&self.effort(maker.effort), &self.excerpt(&maker.version))
    }

    /// How far a review has come, or its place in the queue.
    pub(crate) fn review_progress(self, game: &Session) -> String {
        let (done, all) = game.review_progress();
        let place = game.viewer.reviewer.place_in_queue();
        place.map_or_else(|| self.reviewing(done, all), |place| self.review_queued(place))
    }

    /// How sure it is, and how deep.
    pub(crate) fn analysis_heading(self, position: &Position, analysis: &Analysis) -> String {
        let certainty = self.certainty(Certainty::of(position, analysis));
        self.analysis_title(&certainty, analysis.depth, position.empty_squares())
    }

    /// The heading, and then each move with its value and its line.
    pub(crate) fn analysis_in_full(self, position: &Position, analysis: &Analysis) -> String {
        let ranked = analysis.moves.iter().map(|value| {
            let line = &value.line[..value.line.len().min(MOVES_OF_A_LINE)];
            let then = (!line.is_empty()).then(|| self.then_follows(&self.move_list(line)));
            let worth = [self.long_value(position, analysis, value), then.unwrap_or_default()];
            self.labelled(&self.spoken_move(value.mv), &self.sentences(worth))
        });
        std::iter::once(self.analysis_heading(position, analysis)).chain(ranked).join("\n")
    }

    /// By its name in this language or in English.
    pub(crate) fn effort_named(self, word: &str) -> Option<Effort> {
        let is_named = |effort: &Effort| self.effort(*effort) == word.to_lowercase();
        word.parse().ok().or_else(|| Effort::ALL.iter().copied().find(is_named))
    }

    pub(crate) fn costs(self, name: &str, costs: &Costs) -> String {
        let mut facts = vec![self.number_of_games(costs.games)];
        if let Some(accuracy) = costs.accuracy() {
            facts.push(self.labelled(&self.accuracy(), &self.percentage(&accuracy.to_string())));
        }
        let title = self.with_aside(&self.costs_of(&self.verbatim(name)), &self.listed(facts));
        if costs.by_phase.is_empty() {
            return format!("{title}\n\n{}", self.no_mistakes());
        }
        let ideas = self.cost_table(costs, self.costs_by_idea(), &costs.by_idea, |idea| {
            idea.map_or_else(|| self.costs_no_idea(), |idea| self.idea_name(idea))
        });
        let phases =
            self.cost_table(costs, self.costs_by_phase(), &costs.by_phase, |it| self.phase(*it));
        let openings =
            self.cost_table(costs, self.costs_by_opening(), &costs.by_opening, |it| match it {
                Opening::Named(name) => self.opening_called(name),
                Opening::Unnamed(moves) => self.move_list(moves),
            });
        [title, ideas, phases, openings].join("\n\n")
    }

    fn cost_table<K>(
        self,
        costs: &Costs,
        heading: String,
        rows: &[Cost<K>],
        name: impl Fn(&K) -> String,
    ) -> String {
        let head = [heading, self.costs_share(), self.costs_errors(), self.costs_games()];
        let rows = rows.iter().take(MOST_ROWS).map(|cost| {
            let share = self.percentage(&costs.share(cost).to_string());
            let name = format!("  {}", name(&cost.kind));
            [name, share, cost.errors.to_string(), cost.games.to_string()]
        });
        let line = |cells: [String; 4]| {
            let [name, share, errors, games] = cells.map(Columns);
            format!("{name:<38}{share:>8}{errors:>9}{games:>9}")
        };
        std::iter::once(head).chain(rows).map(line).join("\n")
    }
}
