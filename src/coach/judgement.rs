//! One move against the best one in its position.

use super::accuracy::Stake;
use super::facts::{Reason, reasons};
use super::forecast::Forecast;
use super::ideas::{Explanation, Finding, Idea};
use super::verdict::Verdict;
use crate::engine::{Analysis, Score};
use crate::game::{Move, Position, Side};

/// A lost game still has errors: a loss within so few moves, where the best move holds so many more.
const QUICK_LOSS: u32 = 4;
const LONGER_RESISTANCE: u32 = 4;

/// A move against the best one in its position.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Where it was played.
    pub(crate) position: Position,
    pub(crate) side: Side,
    pub(crate) played: Move,
    pub(crate) score: Score,
    /// The move played, if none is better.
    pub(crate) best: Move,
    pub(crate) best_score: Score,
    pub(crate) verdict: Verdict,
    pub(crate) reasons: Vec<Reason>,
    /// Of an inaccuracy or worse, and of a move that loses a lost game to a short tactic.
    pub(crate) explanation: Option<Explanation>,
    /// It is part of a random opening, so nobody chose it.
    pub(crate) is_opening: bool,
    pub(super) stake: Option<Stake>,
}

/// How much a player is to blame for a move, least first. A verdict goes by perfect play alone,
/// and this by what a person could have seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Blame {
    FinePoint,
    Inaccuracy,
    Mistake,
    Blunder,
}

#[cfg(feature = "app")]
impl Blame {
    /// A fine point has none that would be fair.
    pub(crate) fn verdict(self) -> Option<Verdict> {
        match self {
            Blame::FinePoint => None,
            Blame::Inaccuracy => Some(Verdict::Inaccuracy),
            Blame::Mistake => Some(Verdict::Mistake),
            Blame::Blunder => Some(Verdict::Blunder),
        }
    }
}

impl Judgement {
    /// `None` if the move is not legal there.
    pub(crate) fn of(position: &Position, played: Move, analysis: &Analysis) -> Option<Judgement> {
        Judgement::explaining(position, played, analysis, None)
    }

    /// Like [`Judgement::of`], but any move that is not the best gets an explanation, and one of
    /// `ideas` leads it if it is a fair reason.
    pub(crate) fn strict(
        position: &Position,
        played: Move,
        analysis: &Analysis,
        ideas: &[Idea],
    ) -> Option<Judgement> {
        Judgement::explaining(position, played, analysis, Some(ideas))
    }

    fn explaining(
        position: &Position,
        played: Move,
        analysis: &Analysis,
        practised: Option<&[Idea]>,
    ) -> Option<Judgement> {
        let value = analysis.moves.iter().find(|value| value.mv == played)?;
        let first = analysis.moves.first()?;
        let mut reasons = reasons(position, value, first);
        let verdict = Verdict::of(position.variant(), first.score, value.score, &reasons);
        let best = if verdict == Verdict::Best { value } else { first };
        if verdict == Verdict::Best {
            reasons.clear();
        }
        let is_error = verdict >= Verdict::Inaccuracy
            || gives_up_early(position, value.score, best.score)
            || (practised.is_some() && verdict != Verdict::Best);
        let explanation = is_error
            .then(|| Explanation::of(position, value, &analysis.moves, practised.unwrap_or(&[])));
        Some(Judgement {
            position: *position,
            side: position.turn(),
            played,
            score: value.score,
            best: best.mv,
            best_score: best.score,
            verdict,
            reasons,
            explanation,
            is_opening: false,
            stake: Stake::of(position.variant(), value.score, analysis),
        })
    }

    /// The side that moved.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The move that was played.
    pub fn played(&self) -> Move {
        self.played
    }

    /// The best move, which is the one played if none is better.
    pub fn best(&self) -> Move {
        self.best
    }

    /// How good the move was, by perfect play or the best estimate of it.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How much worse the move is than the best, on the scale of a [`Score`].
    pub fn loss(&self) -> f32 {
        self.best_score.value() - self.score.value()
    }

    /// The names of the ideas behind an error, such as `corner-given`, the most telling first.
    pub fn idea_names(&self) -> impl Iterator<Item = &'static str> {
        self.ideas().map(Idea::id)
    }

    /// The best play that follows an error until its point has been made, passes included.
    pub fn line(&self) -> &[Move] {
        self.explanation.as_ref().map_or(&[], |explanation| &explanation.line)
    }

    /// The ideas behind an error, the most telling first.
    pub fn ideas(&self) -> impl Iterator<Item = Idea> {
        let findings = self.explanation.iter().flat_map(|explanation| &explanation.findings);
        findings.map(|finding| finding.idea)
    }

    /// The most telling idea behind an error.
    pub(crate) fn finding(&self) -> Option<&Finding> {
        self.explanation.as_ref()?.findings.first()
    }

    /// `None` for a sound move, and for one that nobody chose.
    pub(crate) fn blame(&self) -> Option<Blame> {
        let explanation = self.explanation.as_ref()?;
        Some(match self.verdict {
            _ if self.is_opening => return None,
            _ if explanation.is_fine_point => Blame::FinePoint,
            Verdict::Inaccuracy => Blame::Inaccuracy,
            Verdict::Blunder => Blame::Blunder,
            Verdict::Mistake | Verdict::Good | Verdict::Best => Blame::Mistake,
        })
    }

    /// Whether the better line makes the point of an error, and not the line played.
    pub fn is_a_missed_chance(&self) -> bool {
        self.finding().is_some_and(|finding| finding.is_missed_chance)
    }
}

fn gives_up_early(position: &Position, played: Score, best: Score) -> bool {
    match [played, best].map(|score| Forecast::of(position, score)) {
        [Forecast::LosesIn(soon), Forecast::LosesIn(later)] => {
            soon <= QUICK_LOSS && later >= soon + LONGER_RESISTANCE
        }
        _ => false,
    }
}
