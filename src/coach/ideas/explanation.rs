//! Choosing the ideas that explain an error, and how much of its line to show.

use std::iter::once;

use super::comparison::{Comparison, Line, Ply};
use super::idea::{Evidence, Finding, Idea};
use super::{connect4, reversi};
use crate::engine::MoveValue;
use crate::game::{Game, Move, Position};

/// A person can follow so many discs after a move.
pub(in crate::coach) const SHORT_LINE: usize = 7;
/// A line that has no idea to show is this long.
const PLAIN_LINE: usize = 4;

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
    /// The most telling idea that a short line shows, or else the first that a long one does.
    pub(in crate::coach) fn of(
        position: &Position,
        played: &MoveValue,
        better: &MoveValue,
    ) -> Explanation {
        let game = position.variant().game();
        let played = plies(position, played);
        let better = plies(position, better);
        let whole = Comparison { played: Line(&played), better: Line(&better) };
        let longest = played.len().max(better.len()) - 1;
        // A line has at least one move, if any is known.
        let shortest = usize::from(whole.cut(1).is_some());
        let cuts: Vec<(usize, Comparison)> = (shortest..=longest.max(shortest))
            .map_while(|discs| Some((discs, whole.cut(discs)?)))
            .collect();
        let (short, long) = cuts.split_at(cuts.partition_point(|&(discs, _)| discs <= SHORT_LINE));
        let in_short = Idea::all(game)
            .find_map(|idea| short.iter().find(|(_, lines)| evidence(idea, *lines).is_some()));
        let telling =
            in_short.or_else(|| long.iter().find(|(_, lines)| !findings(*lines).is_empty()));
        let plain = || cuts.iter().rfind(|&&(discs, _)| discs <= PLAIN_LINE);
        let Some(&(_, lines)) = telling.or_else(plain) else { return Explanation::default() };
        let findings = findings(lines);
        // Reversi's values are discs, which a loss of any depth costs a person as well.
        let is_fine_point = !game.counts_discs()
            && (in_short.is_none() || findings.iter().all(|found| found.idea == Idea::Centre));
        Explanation {
            findings,
            line: lines.played.replies(),
            better_line: lines.better.replies(),
            is_fine_point,
        }
    }

    /// Puts those of `ideas` that hold first, but no rule of thumb before a tactic.
    pub(in crate::coach) fn lead_with(&mut self, ideas: &[Idea]) {
        let has_tactic = self.findings.iter().any(|found| found.idea.is_tactic());
        let may_lead =
            |idea: Idea| ideas.contains(&idea) && !(has_tactic && idea.is_rule_of_thumb());
        self.findings.sort_by_key(|found| !may_lead(found.idea));
    }

    /// For a large loss, which a C-square explains better than a few moves or discs more or fewer.
    pub(in crate::coach) fn for_a_mistake(mut self) -> Explanation {
        if self.findings.first().is_some_and(|found| found.idea.is_rule_of_thumb()) {
            self.lead_with(&[Idea::CSquare]);
        }
        self
    }

    /// Every idea that holds at any length of the lines, for measuring them.
    #[cfg(test)]
    pub(in crate::coach) fn all_ideas(
        position: &Position,
        played: &MoveValue,
        better: &MoveValue,
        discs: usize,
    ) -> Vec<Idea> {
        let played = plies(position, played);
        let better = plies(position, better);
        let whole = Comparison { played: Line(&played), better: Line(&better) };
        let cuts: Vec<Comparison> = (1..=discs).map_while(|discs| whole.cut(discs)).collect();
        let holds = |idea: &Idea| cuts.iter().any(|&lines| evidence(*idea, lines).is_some());
        Idea::all(position.variant().game()).filter(holds).collect()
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

fn evidence(idea: Idea, lines: Comparison) -> Option<Evidence> {
    match lines.position().variant().game() {
        Game::Reversi => reversi::evidence(idea, lines),
        Game::ConnectFour => connect4::evidence(idea, lines),
    }
}

fn findings(lines: Comparison) -> Vec<Finding> {
    let find = |idea| Some(evidence(idea, lines)?.of(idea));
    Idea::all(lines.position().variant().game()).filter_map(find).collect()
}
