//! What all exercises share: how one is posed, and what it makes of a move.

use crate::coach::{Frame, Idea, Judgement};
use crate::engine::{Analysis, MoveValue};
use crate::game::{Move, Position, Square};
use crate::play::session::Session;
use crate::play::table::Table;

/// What an exercise makes of a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Attempt {
    /// The only winning move. The game goes on against the computer.
    Wins,
    /// It comes with the strongest wrong move, which shows by contrast why it is right.
    Right(Option<Judgement>),
    /// Another move wins.
    DoesNotWin(Judgement),
    /// Than the solution.
    Weaker(Judgement),
    /// In an exercise on the rules.
    FlipsTooFew,
    /// Than the mistake that is tried again.
    Better(Judgement),
    /// Than that mistake.
    NoBetter(Judgement),
}

impl Attempt {
    /// The first move of `analysis`, against the strongest of the others.
    pub(super) fn right(position: &Position, analysis: &Analysis, ideas: &[Idea]) -> Attempt {
        let judge = |rival: &MoveValue| Judgement::strict(position, rival.mv, analysis, ideas);
        let mut rivals = analysis.moves[1..].iter().filter_map(judge);
        let on_the_idea =
            rivals.clone().find(|it| it.finding().is_some_and(|it| ideas.contains(&it.idea)));
        Attempt::Right(on_the_idea.or_else(|| rivals.next()))
    }

    /// Whether it solves the exercise.
    pub fn is_right(&self) -> bool {
        matches!(self, Attempt::Wins | Attempt::Right(_) | Attempt::Better(_))
    }

    /// Of a wrong move.
    pub(crate) fn error(&self) -> Option<&Judgement> {
        match self {
            Attempt::DoesNotWin(judged) | Attempt::Weaker(judged) | Attempt::NoBetter(judged) => {
                Some(judged)
            }
            _ => None,
        }
    }

    /// The wrong move that its reason is about: this one, or the rival of a right one.
    pub fn judgement(&self) -> Option<&Judgement> {
        match self {
            Attempt::Right(rival) => rival.as_ref(),
            _ => self.error(),
        }
    }

    /// What to show on the board after `mv`: its refutation, or what it leads to.
    pub fn frames(&self, position: &Position, mv: Move) -> Vec<Frame> {
        match (self, self.error()) {
            (_, Some(error)) => error.refutation(),
            (Attempt::Right(Some(rival)), _) if rival.is_a_missed_chance() => rival.better_play(),
            _ => Frame::along(position, [mv]),
        }
    }
}

/// An exercise at the table's position. The cursor starts on none of its `answers`.
pub(super) fn pose(table: Table, answers: &[Move]) -> Session {
    let position = *table.record().position();
    let variant = position.variant();
    // A disc in the middle says nothing of any move.
    let middle = Square::new((variant.columns() - 1) / 2, (variant.rows() - 1) / 2);
    let mut columns = (0..variant.columns()).map(|column| Square::new(column, 0));
    let wrong = columns.find(|&square| !answers.contains(&position.move_at(square)));
    let mut session = Session::at(table);
    session.viewer.cursor =
        if variant.game().has_gravity() { wrong.unwrap_or(middle) } else { middle };
    session
}
