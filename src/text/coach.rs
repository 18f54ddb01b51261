//! The words of the analysis, the review and the statistics.

use super::wording::{Text, capitalised};
use crate::coach::{Blame, Forecast, Judgement, Reason, Verdict};
use crate::game::{Move, NodeId, Record, Side};

/// Up to `node`. A game that the second side starts has an empty first one.
fn half_moves(record: &Record, node: NodeId) -> usize {
    let played = record.back_from(node).count() - 1;
    let second_starts = record.position_at(NodeId::START).turn() == Side::Second;
    played + usize::from(second_starts && played > 0)
}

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
}
