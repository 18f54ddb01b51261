//! What a move did, in a few words. Each reason is checked against the rules or a proof.

use std::cmp::Ordering;

use super::facts::{Fact, facts, fork};
use super::ideas::{TELLING_DIFFERENCE, open_wins};
use crate::engine::{MoveValue, Score};
use crate::game::{Game, Move, Position, Square};

/// Something true of the move played and not of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// This move would have won at once.
    MissesFour(Move),
    AllowsFour(Move),
    /// This reply makes two threats.
    AllowsDoubleThreat(Move),
    GivesCorner(Square),
    MissesCorner(Square),
    /// The opponent's legal moves after each.
    MoreReplies {
        played: usize,
        better: usize,
    },
    WinToLoss,
    WinToDraw,
    DrawToLoss,
    CostsDiscs {
        discs: u32,
        exact: bool,
    },
    SlowerWin,
    QuickerLoss,
    /// Only an estimate tells the two apart.
    LooksWeaker,
}

/// What can be seen on the board, if anything, and then what it does to the result.
pub(super) fn reasons(position: &Position, played: &MoveValue, better: &MoveValue) -> Vec<Reason> {
    if played.score.value() >= better.score.value() {
        return Vec::new();
    }
    let on_the_board = match position.variant().game() {
        Game::Reversi if position.variant().is_reversed() => None,
        Game::Reversi => reversi_reason(position, played.mv, better.mv),
        Game::ConnectFour => connect4_reason(position, played.mv, better.mv),
    };
    let to_the_result = effect(position.variant().game(), played.score, better.score);
    match on_the_board {
        Some(seen) if to_the_result == Reason::LooksWeaker => vec![seen],
        Some(seen) => vec![seen, to_the_result],
        None => vec![to_the_result],
    }
}

fn reversi_reason(position: &Position, played: Move, better: Move) -> Option<Reason> {
    let played_facts = facts(position, played);
    let better_facts = facts(position, better);
    let given = played_facts.iter().find_map(|fact| match *fact {
        Fact::GivesCorner(corner) if !better_facts.contains(fact) => {
            Some(Reason::GivesCorner(corner))
        }
        _ => None,
    });
    let misses_corner =
        better_facts.contains(&Fact::TakesCorner) && !played_facts.contains(&Fact::TakesCorner);
    let replies = |mv| {
        let after = position.after(mv).ok()?;
        Some(if after.must_pass() { 0 } else { after.legal_moves().len() })
    };
    match (given, replies(played)?, replies(better)?) {
        (Some(given), ..) => Some(given),
        _ if misses_corner => position.target(better).map(Reason::MissesCorner),
        (_, played, better) if played >= better + TELLING_DIFFERENCE as usize => {
            Some(Reason::MoreReplies { played, better })
        }
        _ => None,
    }
}

fn connect4_reason(position: &Position, played: Move, better: Move) -> Option<Reason> {
    if facts(position, better).contains(&Fact::Wins) {
        return Some(Reason::MissesFour(better));
    }
    let (played, better) = (position.after(played).ok()?, position.after(better).ok()?);
    let four = |after: &Position| Some(after.move_at(*open_wins(after, after.turn()).first()?));
    match (four(&played), four(&better)) {
        (Some(reply), None) => Some(Reason::AllowsFour(reply)),
        _ if fork(&better).is_none() => fork(&played).map(Reason::AllowsDoubleThreat),
        _ => None,
    }
}

fn effect(game: Game, played: Score, better: Score) -> Reason {
    let proven = match (better, played) {
        (Score::Exact(better), Score::Exact(played)) => Some((better.cmp(&0), played.cmp(&0))),
        _ => None,
    };
    match (proven, game) {
        (Some((Ordering::Greater, Ordering::Less)), _) => Reason::WinToLoss,
        (Some((Ordering::Greater, Ordering::Equal)), _) => Reason::WinToDraw,
        (Some((Ordering::Equal, Ordering::Less)), _) => Reason::DrawToLoss,
        (_, Game::Reversi) => Reason::CostsDiscs {
            discs: (better.value() - played.value()).round().max(1.0) as u32,
            exact: proven.is_some(),
        },
        (Some((Ordering::Greater, _)), Game::ConnectFour) => Reason::SlowerWin,
        (Some(_), Game::ConnectFour) => Reason::QuickerLoss,
        (None, Game::ConnectFour) => Reason::LooksWeaker,
    }
}
