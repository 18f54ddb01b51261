//! Plain facts about a move, each one checked against the rules.

use super::ideas::{open_corners, open_wins};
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::transcript;
    use crate::game::Variant;

    fn facts_of(game: Game, moves: &str, mv: &str) -> Vec<Fact> {
        let record = transcript::read(Variant::standard(game), moves).unwrap();
        facts(record.position(), mv.parse().unwrap())
    }

    #[test]
    fn connect_four_moves_win_block_allow_and_fork() {
        let facts = |moves, mv| facts_of(Game::ConnectFour, moves, mv);
        assert_eq!(facts("121212", "1"), [Fact::Wins]);
        assert_eq!(facts("12121", "1"), [Fact::BlocksFour]);
        assert_eq!(facts("12121", "7"), [Fact::AllowsFour(Move::Drop(0))]);
        assert_eq!(facts("3344", "5"), [Fact::DoubleThreat]);
        assert_eq!(facts("4", "4"), [Fact::Lands { row: 2 }]);
    }

    #[test]
    fn reversi_moves_flip_give_and_take_corners_and_end_the_game() {
        let facts = |moves, mv| facts_of(Game::Reversi, moves, mv);
        assert_eq!(facts("", "f5"), [Fact::Flips(1)]);
        assert_eq!(facts("", "a1"), []);
        assert!(facts("d3c3b3b2", "b1").iter().all(|fact| *fact != Fact::TakesCorner));
        assert!(facts("d3c3b3b2", "b1").contains(&Fact::GivesCorner(Square::new(0, 0))));
        assert!(facts("d3c3b3b2b1", "a1").contains(&Fact::TakesCorner));
        assert!(facts("d3c3b3b2f5a3a1", "c1").contains(&Fact::ForcesPass));
        assert!(facts("d3c3b3d2e1d6d7e3", "f4").contains(&Fact::Wins));
    }
}
