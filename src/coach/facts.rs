//! What a move does, and what a worse one did, in a few words. Each is checked against the rules or
//! a proof.

use std::cmp::Ordering;

use super::ideas::{TELLING_DIFFERENCE, open_corners, open_wins};
use crate::engine::{MoveValue, Score};
use crate::game::{Game, Move, Outcome, Position, Square};

/// Something that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Flips(usize),
    /// Said only of a move that does nothing else. Rows count from 1 at the bottom.
    Lands {
        row: u8,
    },
    Wins,
    Draws,
    Loses,
    TakesCorner,
    /// The opponent can take this corner after the move, and could not before it.
    GivesCorner(Square),
    ForcesPass,
    BlocksFour,
    /// The opponent can win at once with this reply.
    AllowsFour(Move),
    /// The mover would win at once in more than one column, and the opponent cannot win first.
    DoubleThreat,
}

/// What `mv` does in `position`. An illegal move does nothing.
pub(crate) fn facts(position: &Position, mv: Move) -> Vec<Fact> {
    let Ok(after) = position.after(mv) else {
        return Vec::new();
    };
    let mut facts = match position.variant().game() {
        Game::Reversi => reversi_facts(position, mv, &after),
        Game::ConnectFour => connect4_facts(position, mv, &after),
    };
    facts.extend(after.outcome().map(|outcome| match outcome {
        Outcome::Win(side) if side == position.turn() => Fact::Wins,
        Outcome::Win(_) => Fact::Loses,
        Outcome::Draw => Fact::Draws,
    }));
    facts
}

fn reversi_facts(position: &Position, mv: Move, after: &Position) -> Vec<Fact> {
    let Move::Place(square) = mv else {
        return Vec::new();
    };
    let variant = position.variant();
    let open_already = open_corners(position, after.turn());
    let mut given = open_corners(after, after.turn());
    given.retain(|corner| !open_already.contains(corner) && !variant.is_reversed());

    let mut facts = vec![Fact::Flips(position.flips(mv).len())];
    if variant.is_corner(square) {
        facts.push(Fact::TakesCorner);
    }
    facts.extend(given.into_iter().map(Fact::GivesCorner));
    if after.must_pass() {
        facts.push(Fact::ForcesPass);
    }
    facts
}

fn connect4_facts(position: &Position, mv: Move, after: &Position) -> Vec<Fact> {
    let mover = position.turn();
    let square = match position.target(mv) {
        Some(square) if after.outcome() != Some(Outcome::Win(mover)) => square,
        _ => return Vec::new(),
    };
    let mut facts = Vec::new();
    if open_wins(position, !mover).contains(&square) {
        facts.push(Fact::BlocksFour);
    }
    match open_wins(after, !mover).first() {
        Some(&reply) => facts.push(Fact::AllowsFour(after.move_at(reply))),
        None if open_wins(after, mover).len() > 1 => facts.push(Fact::DoubleThreat),
        None => {}
    }
    if facts.is_empty() {
        facts.push(Fact::Lands { row: position.variant().rows() - square.row });
    }
    facts
}

/// A move that threatens four in two columns.
pub(super) fn fork(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| facts(position, mv).contains(&Fact::DoubleThreat))
}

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
