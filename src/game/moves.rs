//! Squares and moves, how they are written, and why the rules refuse a move or a disc.

use std::fmt;
use std::str::FromStr;

/// A square, counted from 0 at the top left in both games. It is written `a1` to `p16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// From the left.
    pub column: u8,
    /// From the top.
    pub row: u8,
}

impl Square {
    /// The square in this column and row.
    pub const fn new(column: u8, row: u8) -> Square {
        Square { column, row }
    }

    pub(crate) fn column_letter(self) -> char {
        ('a'..='z').nth(self.column.into()).unwrap_or('?')
    }

    /// The neighbour in a direction. Off the top or the left, it is far off every board.
    pub(crate) const fn step(self, (right, down): (i8, i8)) -> Square {
        Square::new(self.column.wrapping_add_signed(right), self.row.wrapping_add_signed(down))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), u16::from(self.row) + 1)
    }
}

/// A move of any game. It is written `f5`, `4` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Reversi: a disc placed on a square.
    Place(Square),
    /// Connect Four: a disc dropped in a column, counted from 0 and written from 1.
    Drop(u8),
    /// Reversi: the only move of a side that cannot place a disc.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => f.pad(&square.to_string()),
            Move::Drop(column) => f.pad(&(u16::from(*column) + 1).to_string()),
            Move::Pass => f.pad("pass"),
        }
    }
}

/// The text is not a move of any game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is a square such as f5, a column such as 4, or pass")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let index = |digits: &str| match digits.parse::<u8>() {
            Ok(number @ 1..) if !digits.starts_with('+') => Ok(number - 1),
            _ => Err(ParseMoveError),
        };
        let text = text.trim();
        if ["pass", "pa", "ps", "--"].iter().any(|pass| pass.eq_ignore_ascii_case(text)) {
            return Ok(Move::Pass);
        }
        match text.as_bytes().first().map(u8::to_ascii_lowercase) {
            Some(letter @ b'a'..=b'z') => {
                Ok(Move::Place(Square::new(letter - b'a', index(&text[1..])?)))
            }
            _ => index(text).map(Move::Drop),
        }
    }
}

/// Why a move cannot be played. The position stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The move belongs to another game.
    #[error("{0} is not a move of this game")]
    WrongGame(Move),
    /// The board has no such square.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// The square holds a disc.
    #[error("{0} is taken")]
    Occupied(Square),
    /// A Reversi move must flip a disc.
    #[error("{0} flips no disc")]
    NoFlips(Square),
    /// A side may pass only when it cannot place a disc.
    #[error("a side that can move may not pass")]
    CannotPass,
    /// The board has no such column. It is counted from 0.
    #[error("there is no column {}", Move::Drop(*.0))]
    NoSuchColumn(u8),
    /// The column, counted from 0, has no room.
    #[error("column {} is full", Move::Drop(*.0))]
    ColumnFull(u8),
}

/// Why a set of discs is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A disc lies off the board, or on another disc.
    #[error("no disc can lie on {0}")]
    NoRoom(Square),
    /// A Connect Four disc has an empty square under it.
    #[error("the disc on {0} has nothing under it")]
    Floating(Square),
    /// With these Connect Four discs, it cannot be that side's turn.
    #[error("with these discs, that side cannot be to move")]
    WrongTurn,
}
