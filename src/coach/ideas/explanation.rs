//! Choosing the ideas that explain an error, and how much of its line to show.

use std::iter::once;

use super::comparison::{Comparison, Ply};
use super::idea::{Finding, Idea};
use super::{connect4, reversi};
use crate::engine::{MoveValue, Score};
use crate::game::{Game, Move, Position};

/// A person can follow so many discs after a move.
pub(in crate::coach) const SHORT_LINE: usize = 7;
/// A line that has no idea to show is this long.
const PLAIN_LINE: usize = 4;
/// A move that loses this share of what another loses is about as bad.
const ABOUT_AS_BAD: f32 = 0.75;
/// And one that loses this share is about as good as the best.
const ABOUT_AS_GOOD: f32 = 0.15;

/// Why a move is worse than another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Explanation {
    /// The most telling first. Each holds for the lines exactly as far as they are given.
    pub(crate) findings: Vec<Finding>,
    /// Best play after the move played, passes included, until the point has been made.
    pub(crate) line: Vec<Move>,
    /// The same after the better move.
    pub(crate) better_line: Vec<Move>,
    /// Only perfect play tells the moves apart.
    pub(crate) is_fine_point: bool,
}

impl Explanation {
    /// The most telling idea that is a cause of the loss. `values` begins with the better move.
    /// One of `preferred` leads if it is a cause too, but no rule of thumb before a tactic.
    pub(in crate::coach) fn of(
        position: &Position,
        played: &MoveValue,
        values: &[MoveValue],
        preferred: &[Idea],
    ) -> Explanation {
        let game = position.variant().game();
        let choices = Choices::new(position, played, values);
        let whole = Comparison::new(&choices.played.plies, &choices.best);
        let mut ideas: Vec<Idea> = Idea::all(game).collect();
        ideas.sort_by_key(|idea| match preferred.contains(idea) {
            true if !idea.is_rule_of_thumb() => 0,
            _ if idea.is_tactic() && !preferred.is_empty() => 1,
            true => 2,
            false => 3,
        });
        let causes = ideas.into_iter().filter_map(|idea| first_showing(idea, whole));
        // Whoever practises an idea needs only the fact.
        let causes: Vec<_> = causes
            .filter(|(found, lines)| preferred.contains(&found.idea) || is_borne_out(found, *lines))
            .filter(|(found, _)| choices.is_cause(found.idea))
            .collect();
        let plain = || (0..=PLAIN_LINE).rev().find_map(|discs| whole.cut(discs));
        let Some(lines) = causes.first().map(|&(_, lines)| lines).or_else(plain) else {
            return Explanation::default();
        };
        let findings: Vec<Finding> =
            causes.iter().filter_map(|(found, _)| evidence(found.idea, lines)).collect();
        let is_in_sight = lines.played.0.len().max(lines.better.0.len()) <= 1 + SHORT_LINE
            && findings.iter().any(|found| found.idea.is_plain_to_see());
        Explanation {
            findings,
            line: lines.played.replies(),
            better_line: lines.better.replies(),
            // Reversi's values are discs, which a loss of any depth costs a person as well.
            is_fine_point: !game.counts_discs() && !is_in_sight,
        }
    }

    /// Every idea that holds, whether or not it is a cause, for measuring them.
    #[cfg(test)]
    pub(in crate::coach) fn all_ideas(
        position: &Position,
        played: &MoveValue,
        better: &MoveValue,
    ) -> Vec<Idea> {
        let [played, better] = [played, better].map(|value| plies(position, value));
        let holds = |idea: &Idea| first_showing(*idea, Comparison::new(&played, &better)).is_some();
        Idea::all(position.variant().game()).filter(holds).collect()
    }
}

/// A legal move with its line, and what it loses against the best.
struct Choice {
    plies: Vec<Ply>,
    loss: f32,
}

/// The moves of a position, which show by comparison why one of them loses.
struct Choices {
    best: Vec<Ply>,
    played: Choice,
    others: Vec<Choice>,
}

impl Choices {
    fn new(position: &Position, played: &MoveValue, values: &[MoveValue]) -> Choices {
        // In Connect Four only the result counts here, and not how soon it comes.
        let worth = |value: &MoveValue| match value.score {
            Score::Exact(score) if !position.variant().game().counts_discs() => {
                score.signum() as f32
            }
            score => score.value(),
        };
        let choice = |value| Choice {
            plies: plies(position, value),
            loss: worth(&values[0]) - worth(value),
        };
        let others = values[1..].iter().filter(|value| value.mv != played.mv);
        Choices {
            best: plies(position, &values[0]),
            played: choice(played),
            others: others.map(choice).collect(),
        }
    }

    /// Would the move be as bad if `idea` did not hold? The moves that it does not hold for tell,
    /// except those that fail for a grave reason of their own.
    fn is_cause(&self, idea: Idea) -> bool {
        if idea.is_proof() {
            return true;
        }
        let loss = self.played.loss;
        let game = self.best[0].before.variant().game();
        // In Connect Four, nothing but its having no equal shows a key square.
        if idea == Idea::KeySquare && game.has_gravity() {
            return self.others.iter().all(|other| other.loss > ABOUT_AS_GOOD * loss);
        }
        let holds = |idea, choice: &Choice| {
            first_showing(idea, Comparison::new(&choice.plies, &self.best)).is_some()
        };
        let has_own_fault =
            |choice| Idea::all(game).any(|own| own.is_grave() && holds(own, choice));
        let unlike =
            self.others.iter().filter(|other| !holds(idea, other) && !has_own_fault(other));
        let losses: Vec<f32> = unlike.map(|other| other.loss).collect();
        if idea == Idea::Centre {
            let others = self.others.iter().map(|other| (&other.plies[0], other.loss));
            return losses.iter().all(|&loss| loss <= 0.0)
                && connect4::centre_decides(&self.played.plies[0], others);
        }
        let better = losses.iter().filter(|&&other| other <= ABOUT_AS_BAD * loss).count();
        // A move that is far worse has some other fault.
        let no_worse = losses.iter().filter(|&&other| ABOUT_AS_BAD * other <= loss).count();
        // The best move is among the better ones too.
        no_worse - better <= better + 1
    }
}

/// `value` must be of a legal move.
fn plies(position: &Position, value: &MoveValue) -> Vec<Ply> {
    let mut position = *position;
    let play = |&mv: &Move| Ply::of(position, mv).inspect(|ply| position = ply.after);
    let mut plies: Vec<Ply> = once(&value.mv).chain(&value.line).map_while(play).collect();
    if position.variant().game().has_gravity() {
        connect4::block_at_the_last(&mut plies);
    }
    plies
}

/// `idea`, and the lines cut where they first show it. They have at least one reply, if any is known.
fn first_showing(idea: Idea, whole: Comparison) -> Option<(Finding, Comparison)> {
    let shortest = usize::from(whole.cut(1).is_some());
    let longest = whole.played.0.len().max(whole.better.0.len()) - 1;
    let mut cuts =
        (shortest..=idea.reach().min(longest).max(shortest)).map_while(|at| whole.cut(at));
    cuts.find_map(|lines| Some((evidence(idea, lines)?, lines)))
}

/// Whether the line that is shown makes the point.
fn is_borne_out(finding: &Finding, lines: Comparison) -> bool {
    match lines.position().variant().game() {
        Game::Reversi => reversi::is_borne_out(finding, lines),
        Game::ConnectFour => connect4::is_borne_out(finding, lines),
    }
}

fn evidence(idea: Idea, lines: Comparison) -> Option<Finding> {
    match lines.position().variant().game() {
        Game::Reversi => reversi::evidence(idea, lines),
        Game::ConnectFour => connect4::evidence(idea, lines),
    }
}
