//! How good a move was.

use strum::IntoStaticStr;

use super::facts::Reason;
use crate::engine::{Analysis, Score};
use crate::game::{Game, Variant};

/// How good a move was, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// No move is better.
    Best,
    /// It loses little, such as a disc or two, or the quickest win.
    Good,
    /// It loses several discs, or misses four and still wins.
    Inaccuracy,
    /// It loses many discs, gives up a win for a draw, or allows four.
    Mistake,
    /// It throws the game away.
    Blunder,
}

/// The losses from which a move is good and no longer best, an inaccuracy, a mistake and a blunder.
const DISCS_ON_64_SQUARES: [f32; 4] = [0.25, 2.5, 6.0, 12.0];
const CONNECT_FOUR_ESTIMATES: [f32; 4] = [0.01, 0.1, 0.25, 1.0];
/// With such a lead before and after a move, the game is decided and a few discs matter little.
const DECIDED_ON_64_SQUARES: f32 = 20.0;

impl Verdict {
    /// From the best to the worst.
    pub(crate) const ALL: [Verdict; 5] =
        [Verdict::Best, Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];

    /// Its name, such as `blunder`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Of a move with this score in a live analysis, which may have no lines yet. Only a move
    /// that has the best score is the best.
    pub fn at_a_glance(variant: Variant, analysis: &Analysis, score: Score) -> Verdict {
        match analysis.moves.first().map(|first| first.score) {
            Some(best) if best != score => {
                // A quicker loss costs nothing, but must not look like a good move.
                let is_lost = !variant.game().counts_discs() && score.value() <= -1.0;
                let least = if is_lost { Verdict::Mistake } else { Verdict::Good };
                Verdict::of(variant, best, score, &[]).max(least)
            }
            _ => Verdict::Best,
        }
    }

    pub(super) fn of(variant: Variant, best: Score, played: Score, reasons: &[Reason]) -> Verdict {
        let loss = best.value() - played.value();
        let by_steps = |steps: [f32; 4], scale: f32| {
            Verdict::ALL[steps.iter().filter(|&&step| loss >= step * scale).count()]
        };
        let scale = variant.area() as f32 / 64.0;
        let same_lead = |least: f32| played.value() >= least || best.value() <= -least;
        let gives_corner = reasons.iter().any(|reason| matches!(reason, Reason::GivesCorner(_)));
        let by_size = match variant.game() {
            Game::Reversi if same_lead(DECIDED_ON_64_SQUARES * scale) => {
                match by_steps(DISCS_ON_64_SQUARES, scale) {
                    // Few discs are left to lose here, but the habit is what loses games.
                    Verdict::Good if gives_corner => Verdict::Inaccuracy,
                    Verdict::Inaccuracy | Verdict::Mistake | Verdict::Blunder if gives_corner => {
                        Verdict::Mistake
                    }
                    verdict => verdict.min(Verdict::Inaccuracy),
                }
            }
            Game::Reversi => by_steps(DISCS_ON_64_SQUARES, scale),
            // A slower win is still a win.
            Game::ConnectFour if same_lead(1.0) => {
                by_steps(CONNECT_FOUR_ESTIMATES, 1.0).min(Verdict::Good)
            }
            Game::ConnectFour if played.value() <= -1.0 => Verdict::Blunder,
            Game::ConnectFour => by_steps(CONNECT_FOUR_ESTIMATES, 1.0).min(Verdict::Mistake),
        };
        let at_least = reasons.iter().map(|reason| match reason {
            Reason::WinToLoss => Verdict::Blunder,
            Reason::WinToDraw | Reason::DrawToLoss | Reason::AllowsFour(_) => Verdict::Mistake,
            Reason::MissesFour(_) => Verdict::Inaccuracy,
            _ => Verdict::Best,
        });
        at_least.fold(by_size, Verdict::max)
    }
}
