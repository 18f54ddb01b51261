//! Plain facts about a move, each one checked against the rules.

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
    let corners = |position: &Position| -> Vec<Square> {
        let targets = position.legal_moves().into_iter().filter_map(|mv| position.target(mv));
        targets.filter(|&square| variant.is_corner(square)).collect()
    };
    let open_already = corners(&position.with_turn(!position.turn()));
    let given = corners(after).into_iter().filter(|corner| !open_already.contains(corner));

    let mut facts = vec![Fact::Flips(position.flips(mv).len())];
    if variant.is_corner(square) {
        facts.push(Fact::TakesCorner);
    }
    if !variant.is_reversed() {
        facts.extend(given.map(Fact::GivesCorner));
    }
    if after.must_pass() {
        facts.push(Fact::ForcesPass);
    }
    facts
}

fn connect4_facts(position: &Position, mv: Move, after: &Position) -> Vec<Fact> {
    if after.outcome() == Some(Outcome::Win(position.turn())) {
        return Vec::new();
    }
    let mut facts = Vec::new();
    if winning_moves(&position.with_turn(after.turn())).contains(&mv) {
        facts.push(Fact::BlocksFour);
    }
    match winning_moves(after).first() {
        Some(&reply) => facts.push(Fact::AllowsFour(reply)),
        None if winning_moves(&after.with_turn(position.turn())).len() > 1 => {
            facts.push(Fact::DoubleThreat);
        }
        None => {}
    }
    if facts.is_empty()
        && let Some(square) = position.target(mv)
    {
        facts.push(Fact::Lands { row: position.variant().rows() - square.row });
    }
    facts
}

fn winning_moves(position: &Position) -> Vec<Move> {
    let win = Some(Outcome::Win(position.turn()));
    let mut moves = position.legal_moves();
    moves.retain(|&mv| position.after(mv).is_ok_and(|after| after.outcome() == win));
    moves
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
