//! The text of a cell, and the game in it.

use crate::formats::error::{ReadError, excerpt};
#[cfg(feature = "app")]
use crate::formats::escape::escape;
use crate::formats::escape::unescape;
use crate::formats::lines::{is_digits, is_rounded, is_space, narrow};
use crate::formats::plain::{Line, Listed, take_game};
use crate::formats::tokens::Counting;
use crate::formats::{grid, transcript};
use crate::game::{Position, Record, Variant};

fn starts_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ', '\t', '\n']).starts_with(['=', '+', '-', '@'])
}

/// `text` so that neither a spreadsheet nor a terminal obeys it.
#[cfg(feature = "app")]
pub(super) fn as_text(text: &str) -> String {
    let mut cell = String::from(if starts_formula(text) { "'" } else { "" });
    escape(&mut cell, text, "", "");
    cell
}

pub(super) fn text_of(cell: &str) -> String {
    let cell = cell.trim_matches(is_space);
    unescape(cell.strip_prefix('\'').filter(|text| starts_formula(text)).unwrap_or(cell))
}

/// The moves in a cell, without what spreadsheets and data frames put around a number.
pub(super) fn moves_of(cell: &str) -> &str {
    let cell = cell.trim_start_matches('=').trim_matches(['\'', '"', '`']);
    cell.strip_suffix(".0").filter(|whole| is_digits(whole, '0'..='9')).unwrap_or(cell)
}

/// All of the cell is moves, a board or a link. `board` is the one that the table is known to be for.
pub(super) fn read(
    moves: &str,
    board: Option<Variant>,
    counting: Counting,
) -> Result<Record, ReadError> {
    let moves = &*narrow(moves.into());
    if is_rounded(moves) {
        return Err(ReadError::Rounded(excerpt(moves)));
    }
    if let Some(drawn) = grid::take(&mut &*moves, &[], board.map(Variant::game)) {
        return drawn;
    }
    match (Line::split(moves).0, board) {
        (Line::Blank, _) => Err(ReadError::Empty),
        (Line::Position, _) => Err(ReadError::NotABoard),
        (Line::Link(link), _) => Line::read_link(link, counting),
        (_, Some(board)) if moves == "-" => Ok(Record::new(board)),
        (_, Some(board)) => transcript::read_from(Position::new(board), moves, counting),
        _ => take_game(Listed::bare(moves), &mut "", counting),
    }
}
