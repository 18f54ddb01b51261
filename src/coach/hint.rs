//! A hint: first the idea to think about, then the move.

use super::forecast::Forecast;
use super::ideas::{Finding, Idea};
use super::judgement::Judgement;
use crate::engine::Analysis;
use crate::game::{Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) best: Move,
    pub(crate) forecast: Forecast,
    /// The strongest other move that fails for a reason, and that reason.
    pub(crate) rival: Option<(Judgement, Finding)>,
}

impl Hint {
    pub(crate) fn of(position: &Position, analysis: &Analysis) -> Option<Hint> {
        let (best, others) = analysis.moves.split_first()?;
        let rival = others.iter().find_map(|other| {
            let judged = Judgement::of(position, other.mv, analysis)?;
            let finding = telling(&judged)?.clone();
            Some((judged, finding))
        });
        Some(Hint { best: best.mv, forecast: Forecast::of(position, best.score), rival })
    }

    /// The best move by contrast with `rival`, and the first idea behind that.
    pub(super) fn against(rival: Judgement) -> Option<Hint> {
        let finding = rival.finding()?.clone();
        let forecast = Forecast::of(&rival.position, rival.best_score);
        Some(Hint { best: rival.best, forecast, rival: Some((rival, finding)) })
    }

    pub(crate) fn idea(&self) -> Option<Idea> {
        self.rival.as_ref().map(|(_, finding)| finding.idea)
    }
}

/// What the best move achieves helps more to find it than what another one spoils.
fn telling(judged: &Judgement) -> Option<&Finding> {
    let mut findings = judged.explanation.as_ref()?.findings.iter();
    findings.find(|finding| finding.is_missed_chance).or(judged.finding())
}
