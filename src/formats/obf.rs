//! A Reversi position on one line: its squares from a1 in reading order, then the side to move.

use super::error::{ReadError, ReadResult};
use super::lines::starts_with_square;
use crate::game::{BySide, Game, Position, Side, Variant};

pub(crate) const LETTERS: BySide<char> = BySide::new('X', 'O');

/// Reads one line. What follows a `;`, such as the scores of moves, is ignored.
///
/// ```
/// let position = flipfour::formats::obf::read("---- -OX- -XO- ---- O; b1:+2;")?;
/// assert_eq!(position.variant().columns(), 4);
/// # Ok::<(), flipfour::formats::ReadError>(())
/// ```
pub fn read(line: &str) -> Result<Position, ReadError> {
    let board = line.split([';', '%']).next().unwrap_or_default().to_ascii_lowercase();
    let board = board.replace("black", "b").replace("white", "w");
    let marks = board.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let marks: Option<Vec<_>> = marks.take(16 * 16 + 2).map(disc).collect();
    let mut squares = marks.ok_or(ReadError::NotABoard)?;
    let turn = squares.pop().flatten().ok_or(ReadError::NotABoard)?;
    let variant = Variant::all(Game::Reversi).find(|size| size.area() as usize == squares.len());
    from_squares(variant.ok_or(ReadError::NotABoard)?, squares, turn)
}

/// The moves that Edax writes after a board and a `;`. With scores, squares there are answers.
pub(super) fn moves_after(line: &str) -> &str {
    let after = line.split('%').next().and_then(|line| line.split_once(';'));
    let after = after.map_or("", |(_, after)| after.trim_matches([' ', ';']));
    let is_list = starts_with_square(after) && after.len() > 2 && !after.contains([':', '+', ';']);
    if is_list { after } else { "" }
}

/// Whether `line` is meant as a position, even if it is not a good one.
pub(super) fn resembles(line: &str) -> bool {
    let marks = line.chars().filter(|c| !c.is_whitespace()).take(16);
    marks.filter(|&c| disc(c).is_some()).count() == 16
}

/// The disc on each square, in reading order.
pub(crate) type Squares = Vec<Option<Side>>;

pub(crate) fn from_squares(variant: Variant, squares: Squares, turn: Side) -> ReadResult<Position> {
    let discs = variant.squares().zip(squares).filter_map(|(square, side)| Some((square, side?)));
    Ok(Position::from_discs(variant, discs, turn)?)
}

/// Each row from the top, with `-` for an empty square.
pub(crate) fn rows(position: &Position, marks: BySide<char>) -> Vec<String> {
    let variant = position.variant();
    let mut squares = variant.squares().map(|s| position.disc(s).map_or('-', |side| marks[side]));
    (0..variant.rows()).map(|_| squares.by_ref().take(variant.columns().into()).collect()).collect()
}

/// The squares of [`rows`] written with [`LETTERS`], unless they are no board of this size.
pub(crate) fn read_rows(rows: &[String], variant: Variant) -> Option<Squares> {
    let marks = rows.concat();
    let lengths = vec![usize::from(variant.columns()); variant.rows().into()];
    let fits = rows.iter().map(String::len).eq(lengths) && marks.chars().all(|c| "XO-".contains(c));
    fits.then(|| marks.chars().filter_map(disc).collect())
}

pub(super) fn disc(mark: char) -> Option<Option<Side>> {
    match mark.to_ascii_lowercase() {
        'x' | '*' | 'b' => Some(Some(Side::First)),
        'o' | 'w' => Some(Some(Side::Second)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}
