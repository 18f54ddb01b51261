//! The words of the analysis and the review, and for what many reviews say of one player.

use itertools::Itertools;

use super::columns::Columns;
use super::wording::{Text, capitalised};
use crate::coach::{
    Blame, Certainty, Cost, Costs, Effort, Forecast, Judgement, Opening, Reason, Review, Verdict,
};
use crate::engine::Analysis;
use crate::game::{Move, NodeId, Position, Record, Side};
use crate::play::Session;

/// Up to `node`. A game that the second side starts has an empty first one.
fn half_moves(record: &Record, node: NodeId) -> usize {
    let played = record.back_from(node).count() - 1;
    let second_starts = record.position_at(NodeId::START).turn() == Side::Second;
    played + usize::from(second_starts && played > 0)
}

/// Of each table of costs.
const MOST_ROWS: usize = 10;
const MOVES_OF_A_LINE: usize = 6;

impl Text {
    pub(crate) fn forecast(self, forecast: Forecast) -> String {
        match forecast {
            Forecast::WinsIn(moves) => self.wins_in(moves),
            Forecast::LosesIn(moves) => self.loses_in(moves),
            Forecast::Draws | Forecast::Exactly(0) => self.forecast_draw(),
            Forecast::Exactly(discs) => self.exactly(discs),
            Forecast::About(0) => self.about_even(),
            Forecast::About(value) => self.roughly(value),
        }
    }

    /// Names the side that leads, so that it reads the same whoever has moved.
    pub(crate) fn standing(self, mover: Side, forecast: Forecast) -> String {
        let (leader, forecast) = match forecast {
            Forecast::Draws | Forecast::Exactly(0) | Forecast::About(0) => {
                return self.forecast(forecast);
            }
            Forecast::LosesIn(moves) => (!mover, Forecast::WinsIn(moves)),
            Forecast::Exactly(discs @ ..0) => (!mover, Forecast::Exactly(-discs)),
            Forecast::About(value @ ..0) => (!mover, Forecast::About(-value)),
            _ => (mover, forecast),
        };
        format!("{} {}", self.side(leader), self.forecast(forecast))
    }

    /// For a square of the board. A bare number is an estimate.
    pub(crate) fn short_forecast(self, forecast: Forecast) -> String {
        match forecast {
            Forecast::WinsIn(moves) => self.short_wins_in(moves),
            Forecast::LosesIn(moves) => self.short_loses_in(moves),
            Forecast::Draws | Forecast::Exactly(0) => "=".to_owned(),
            Forecast::Exactly(discs) => format!("={discs:+}"),
            Forecast::About(0) => "0".to_owned(),
            Forecast::About(value) => format!("{value:+}"),
        }
    }

    /// For the history.
    pub(crate) fn short_verdict(self, judged: &Judgement) -> String {
        match judged.blame() {
            _ if judged.is_opening => String::new(),
            None if judged.verdict == Verdict::Best => self.short_best(),
            None => self.verdict(judged.verdict),
            Some(Blame::FinePoint) => "(?)".to_owned(),
            Some(Blame::Inaccuracy) => "?!".to_owned(),
            Some(Blame::Mistake) => "?".to_owned(),
            Some(Blame::Blunder) => "??".to_owned(),
        }
    }

    /// Whether a move of each side shares one number. Otherwise each disc has its own.
    pub(crate) fn numbers_in_pairs(self, record: &Record) -> bool {
        self.numbers_pairs || record.variant().game().has_gravity()
    }

    /// For PGN and JSON, which number pairs whatever the user has chosen.
    pub(crate) fn numbering_pairs(self) -> Text {
        Text { numbers_pairs: true, ..self }
    }

    /// The number that the move at `node` has wherever one is shown. The start has 0.
    pub(crate) fn history_number(self, record: &Record, node: NodeId) -> usize {
        if self.numbers_in_pairs(record) {
            return half_moves(record, node).div_ceil(2);
        }
        let places = |&node: &NodeId| matches!(record.move_at(node), Some(Move::Place(_)));
        record.back_from(node).filter(places).count()
    }

    /// The history's number for the move at `node`: `3.`, or `3…` for the second of a pair. Where
    /// the discs are numbered, a pass has none.
    pub(crate) fn move_number(self, record: &Record, node: NodeId) -> String {
        let mark = match self.numbers_in_pairs(record) {
            false if record.move_at(node) == Some(Move::Pass) => return String::new(),
            true if half_moves(record, node).is_multiple_of(2) => "…",
            _ => ".",
        };
        self.fit(&format!("{}{mark}", self.history_number(record, node)))
    }

    /// As in `3. f5` or `3… column 4`.
    pub(crate) fn numbered_move(self, record: &Record, node: NodeId) -> String {
        let mv = record.move_at(node).map(|mv| self.spoken_move(mv)).unwrap_or_default();
        format!("{} {mv}", self.move_number(record, node)).trim_start().to_owned()
    }

    pub(crate) fn reasons(self, reasons: &[Reason]) -> String {
        self.listed(reasons.iter().map(|&reason| self.reason(reason)))
    }

    /// What a move does to the result. Why it does so is for its explanation alone to say.
    pub(crate) fn why(self, judged: &Judgement) -> String {
        judged.reasons.last().map(|&reason| capitalised(&self.reason(reason))).unwrap_or_default()
    }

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
