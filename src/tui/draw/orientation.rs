//! Which way up a board is shown. The moves keep their names.

use crate::game::{Game, Square, Symmetry, Variant};

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Orientation {
    /// A board of another game stands as usual.
    turned: Option<(Game, Symmetry)>,
}

impl Orientation {
    /// Where `square` is shown.
    pub(in crate::tui) fn place(self, variant: Variant, square: Square) -> Square {
        self.in_game(variant.game()).of_square(variant, square)
    }

    /// Whether the columns run across the screen.
    pub(in crate::tui) fn is_on_its_side(self, variant: Variant) -> bool {
        let [upper, lower] = [0, 1].map(|row| self.place(variant, Square::new(0, row)));
        upper.row == lower.row
    }

    /// The square that is shown beside `from`, or `from` itself at the edge.
    pub(in crate::tui) fn step(self, variant: Variant, from: Square, way: (i8, i8)) -> Square {
        let place = self.place(variant, from).step(way);
        variant.squares().find(|&square| self.place(variant, square) == place).unwrap_or(from)
    }

    pub(in crate::tui) fn mirror(&mut self, game: Game) {
        self.turned = Some((game, self.in_game(game).mirrored()));
    }

    /// A quarter turn clockwise. Where discs fall, the board can only be seen from behind.
    pub(in crate::tui) fn rotate(&mut self, game: Game) {
        let turn = if game.has_gravity() { Symmetry::mirrored } else { Symmetry::rotated };
        self.turned = Some((game, turn(self.in_game(game))));
    }

    fn in_game(self, game: Game) -> Symmetry {
        self.turned.filter(|&(turned, _)| turned == game).map(|(_, it)| it).unwrap_or_default()
    }
}
