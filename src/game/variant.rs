//! Which game is played, and on what size of board.

use std::str::FromStr;

use super::moves::Square;

/// A kind of game. It is written `reversi` or `connect4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[non_exhaustive]
pub enum Game {
    /// Reversi, on a square board with an even side from 4 to 16.
    #[strum(to_string = "reversi")]
    Reversi,
    /// Connect Four, on 4 to 9 columns and 4 to 9 rows.
    #[strum(to_string = "connect4")]
    ConnectFour,
}

impl Game {
    /// Every game.
    pub const ALL: &'static [Game] = &[Game::Reversi, Game::ConnectFour];

    pub(crate) fn id(self) -> &'static str {
        self.into()
    }

    /// Whether discs fall, so that a move names a column, and rows count from the bottom.
    pub(crate) const fn has_gravity(self) -> bool {
        matches!(self, Game::ConnectFour)
    }

    /// Whether the side with more discs wins, so that their numbers are the score.
    pub(crate) const fn counts_discs(self) -> bool {
        matches!(self, Game::Reversi)
    }
}

/// The text names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game must be reversi or connect4")]
#[non_exhaustive]
pub struct ParseGameError;

impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Game, ParseGameError> {
        let named = |game: &Game| game.id().eq_ignore_ascii_case(text.trim());
        Game::ALL.iter().copied().find(named).ok_or(ParseGameError)
    }
}

/// The game cannot be played on that size of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", match .game {
    Game::Reversi => "a Reversi board is square, with an even side from 4 to 16",
    Game::ConnectFour => "a Connect Four board has 4 to 9 columns and 4 to 9 rows, as in 7x6",
})]
#[non_exhaustive]
pub struct SizeError {
    /// The game that was asked for.
    pub game: Game,
}

/// A game, a size of board that it can be played on, and who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    game: Game,
    columns: u8,
    rows: u8,
    is_reversed: bool,
}

impl Variant {
    /// What a player chooses among before a size, each on its usual board.
    pub const KINDS: [Variant; 3] = [
        Variant::standard(Game::Reversi),
        Variant::standard(Game::ConnectFour),
        Variant::standard(Game::Reversi).reversed_if(true),
    ];

    /// Checks that `game` can be played on this board.
    pub fn new(game: Game, columns: u8, rows: u8) -> Result<Variant, SizeError> {
        let playable = match game {
            Game::Reversi => {
                columns == rows && columns.is_multiple_of(2) && (4..=16).contains(&columns)
            }
            Game::ConnectFour => (4..=9).contains(&columns) && (4..=9).contains(&rows),
        };
        let variant = Variant { game, columns, rows, is_reversed: false };
        playable.then_some(variant).ok_or(SizeError { game })
    }

    /// The usual board: 8×8 for Reversi and 7×6 for Connect Four.
    pub const fn standard(game: Game) -> Variant {
        let (columns, rows) = match game {
            Game::Reversi => (8, 8),
            Game::ConnectFour => (7, 6),
        };
        Variant { game, columns, rows, is_reversed: false }
    }

    /// Reads a size written as `10` (square) or `8x7` (columns, then rows).
    pub fn with_size(game: Game, size: &str) -> Result<Variant, SizeError> {
        let (columns, rows) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
        match (columns.trim().parse(), rows.trim().parse()) {
            (Ok(columns), Ok(rows)) => Variant::new(game, columns, rows),
            _ => Err(SizeError { game }),
        }
    }

    /// Every board of `game`, by columns and then by rows.
    pub fn all(game: Game) -> impl Iterator<Item = Variant> {
        (4..=16).flat_map(move |columns| {
            (4..=16).filter_map(move |rows| Variant::new(game, columns, rows).ok())
        })
    }

    /// The same board, on which the side with the fewest discs wins. Only Reversi has that rule.
    ///
    /// ```
    /// use flipfour::game::{Game, Variant};
    ///
    /// assert!(Variant::standard(Game::Reversi).reversed().is_some_and(Variant::is_reversed));
    /// assert_eq!(Variant::standard(Game::ConnectFour).reversed(), None);
    /// ```
    pub fn reversed(self) -> Option<Variant> {
        self.game.counts_discs().then_some(self.reversed_if(true))
    }

    /// Whether the side with the fewest discs wins.
    pub const fn is_reversed(self) -> bool {
        self.is_reversed
    }

    /// The game.
    pub const fn game(self) -> Game {
        self.game
    }

    /// The width of the board.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The height of the board.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// Whether `square` lies on the board.
    pub const fn contains(self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |c| Square::new(c, row)))
    }

    /// A game that counts no discs is never reversed.
    pub(crate) const fn reversed_if(self, is_reversed: bool) -> Variant {
        Variant { is_reversed: is_reversed && self.game.counts_discs(), ..self }
    }

    /// The same rules on the usual board: one of the [`Variant::KINDS`].
    pub(crate) const fn kind(self) -> Variant {
        Variant::standard(self.game).reversed_if(self.is_reversed)
    }

    /// The same rules on every board.
    pub fn sizes(self) -> impl Iterator<Item = Variant> {
        Variant::all(self.game).map(move |size| size.reversed_if(self.is_reversed))
    }

    /// What a lead in discs is multiplied by to give a score.
    pub(crate) const fn disc_sign(self) -> i32 {
        if self.is_reversed { -1 } else { 1 }
    }

    /// Whether other programs play it, over NBoard or GTP.
    pub(crate) const fn has_external_engines(self) -> bool {
        self.is_usual_reversi()
    }

    /// Whether a weaker player can be helped with corners.
    pub(crate) const fn has_handicap(self) -> bool {
        self.is_usual_reversi()
    }

    const fn is_usual_reversi(self) -> bool {
        matches!(self.game, Game::Reversi) && !self.is_reversed
    }

    /// Tells the games, sizes and rules apart. Seeds and libraries depend on these bytes.
    pub(crate) fn signature(self) -> impl Iterator<Item = u8> {
        let rule = self.is_reversed.then_some(b'a');
        self.game.id().bytes().chain([self.columns, self.rows]).chain(rule)
    }

    pub(crate) const fn area(self) -> u32 {
        self.columns as u32 * self.rows as u32
    }

    /// The size as [`Variant::with_size`] reads it.
    pub(crate) fn size_id(self) -> String {
        format!("{}x{}", self.columns, self.rows)
    }

    pub(crate) fn is_corner(self, square: Square) -> bool {
        [0, self.columns - 1].contains(&square.column) && [0, self.rows - 1].contains(&square.row)
    }
}
