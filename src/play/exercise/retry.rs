//! Looking for a better move than a mistake, and playing on against the computer.

use std::time::Instant;

use super::attempt::{Attempt, pose};
use crate::coach::Judgement;
use crate::game::{Move, NodeId, Seat};
use crate::play::session::{Session, level_or_stand_in};
use crate::play::table::{Command, Kind, Table};

/// A second try at a move of a reviewed game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Retry {
    /// Where the mistake was made.
    pub fork: NodeId,
    /// The review's verdict on it.
    pub mistake: Judgement,
}

impl Retry {
    /// The try is played on a copy of `reviewed`, against the computer.
    pub fn of(reviewed: &Session, node: NodeId, now: Instant) -> Option<(Retry, Session)> {
        let mistake = reviewed.judgement(node)?.clone();
        let mut record = reviewed.record().clone();
        let fork = record.parent(node)?;
        record.go_to(fork);
        let players = &mut record.info_mut().players;
        let opponent = level_or_stand_in(players[!mistake.side].seat);
        players[mistake.side].seat = Seat::Human;
        players[!mistake.side].seat = Seat::Computer(opponent);
        let table = Table::of_kind(record, Kind::Retry(fork), now);
        let mut game = pose(table, &[mistake.best]).continuing(reviewed.series());
        game.viewer.reviewer = reviewed.viewer.reviewer.clone();
        Some((Retry { fork, mistake }, game))
    }

    /// Judges a legal move, if the position of the mistake is shown.
    pub fn attempt(&self, game: &Session, mv: Move) -> Option<Attempt> {
        if game.shown() != self.fork {
            return None;
        }
        let position = game.shown_position();
        let values = game.viewer.reviewer.valued.as_ref()?.of(&position)?;
        let judged = Judgement::of(&position, mv, values)?;
        let is_better =
            judged.blame() < self.mistake.blame() && judged.loss() < self.mistake.loss();
        Some(if is_better { Attempt::Better(judged) } else { Attempt::NoBetter(judged) })
    }

    /// Keeps what has been tried in `game` as a variation of the reviewed game.
    pub fn keep(game: &Session) -> Command {
        Command::AddLine(NodeId::START, game.record().moves_to(game.record().current()))
    }
}
