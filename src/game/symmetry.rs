//! The ways to turn or mirror a board that leave the rules as they are.

use super::moves::{Move, Square};
use super::position::Position;
use super::variant::{Game, Variant};

/// The board is first transposed, if at all, and then mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Symmetry {
    transposes: bool,
    mirrors_columns: bool,
    mirrors_rows: bool,
}

impl Symmetry {
    /// Top for bottom, as when rows are numbered as in chess.
    pub(crate) const MIRRORED_ROWS: Symmetry =
        Symmetry { transposes: false, mirrors_columns: false, mirrors_rows: true };

    /// Those of a game, the identity first: eight in Reversi, and two where discs fall.
    pub(crate) fn all(game: Game) -> impl Iterator<Item = Symmetry> {
        let count = if game.has_gravity() { 2 } else { 8 };
        (0..count).map(|bits: u8| Symmetry {
            mirrors_columns: bits & 1 != 0,
            mirrors_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Those that leave `position` as it is, the identity first.
    pub(crate) fn keeping(position: Position) -> impl Iterator<Item = Symmetry> {
        Symmetry::all(position.variant().game())
            .filter(move |symmetry| symmetry.of_position(&position) == position)
    }

    /// The one that turns `from` into `to`, if they are the same position.
    #[cfg(feature = "app")]
    pub(crate) fn between(from: &Position, to: &Position) -> Option<Symmetry> {
        let may_match = from.turn() == to.turn() && from.empty_squares() == to.empty_squares();
        Symmetry::all(from.variant().game())
            .find(|symmetry| may_match && symmetry.of_position(from) == *to)
    }

    /// This one, and then left for right.
    #[cfg(feature = "app")]
    pub(crate) fn mirrored(self) -> Symmetry {
        Symmetry { mirrors_columns: !self.mirrors_columns, ..self }
    }

    /// This one, and then a quarter turn clockwise.
    #[cfg(feature = "app")]
    pub(crate) fn rotated(self) -> Symmetry {
        Symmetry {
            transposes: !self.transposes,
            mirrors_columns: !self.mirrors_rows,
            mirrors_rows: self.mirrors_columns,
        }
    }

    /// `square` must lie on the board.
    pub(crate) fn of_square(self, variant: Variant, square: Square) -> Square {
        let Square { mut column, mut row } = square;
        if self.transposes {
            std::mem::swap(&mut column, &mut row);
        }
        if self.mirrors_columns {
            column = variant.columns() - 1 - column;
        }
        if self.mirrors_rows {
            row = variant.rows() - 1 - row;
        }
        Square::new(column, row)
    }

    /// A move off the board stays as it is.
    pub(crate) fn of_move(self, variant: Variant, mv: Move) -> Move {
        match mv {
            Move::Place(square) if variant.contains(square) => {
                Move::Place(self.of_square(variant, square))
            }
            Move::Drop(column) if column < variant.columns() => {
                Move::Drop(self.of_square(variant, Square::new(column, 0)).column)
            }
            _ => mv,
        }
    }

    pub(crate) fn of_position(self, position: &Position) -> Position {
        position.rearranged(|square| self.of_square(position.variant(), square))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mirrored_move_leads_to_the_mirrored_position() {
        for &game in Game::ALL {
            let variant = Variant::standard(game);
            let mut position = Position::new(variant);
            while let Some(&mv) = position.legal_moves().last() {
                let after = position.after(mv).unwrap();
                for symmetry in Symmetry::all(game) {
                    let mirrored = symmetry.of_position(&position);
                    let played = mirrored.after(symmetry.of_move(variant, mv));
                    assert_eq!(played, Ok(symmetry.of_position(&after)));
                }
                position = after;
            }
        }
    }

    #[test]
    #[cfg(feature = "app")]
    fn a_turn_or_a_mirror_follows_what_came_before() {
        let variant = Variant::standard(Game::Reversi);
        for symmetry in Symmetry::all(Game::Reversi) {
            let place = |symmetry: Symmetry| symmetry.of_square(variant, Square::new(1, 0));
            let Square { column, row } = place(symmetry);
            assert_eq!(place(symmetry.mirrored()), Square::new(7 - column, row));
            assert_eq!(place(symmetry.rotated()), Square::new(7 - row, column));
        }
    }

    #[test]
    fn the_start_has_four_symmetries_in_reversi_and_two_in_connect_four() {
        let count = |game| Symmetry::keeping(Position::new(Variant::standard(game))).count();
        assert_eq!([count(Game::Reversi), count(Game::ConnectFour)], [4, 2]);
    }
}
