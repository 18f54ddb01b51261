//! The text of a cell, and the game in it.

use std::io::{self, Read};

use itertools::Itertools;

use crate::formats::decode::decode;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::escape::unescape;
use crate::formats::lines::{check_unrounded, is_digits, is_space, narrow};
use crate::formats::plain::{Line, Listed, read_link, take_game};
use crate::formats::tokens::Counting;
use crate::formats::{grid, transcript};
use crate::game::{Position, Record, Variant};

pub(super) type Cells = Vec<String>;

/// Stands for the moves of a game that has none.
pub(super) const NO_MOVES: &str = "startpos";

/// The cells of each row after the number of its line. A row comes as soon as its line has.
pub(super) fn records(
    delimiter: u8,
    input: impl Read,
) -> impl Iterator<Item = io::Result<(usize, Cells)>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).quoting(delimiter != b'|');
    // With both line ends, it would count lines wrongly. Cells are trimmed anyway.
    let mut reader = builder.terminator(csv::Terminator::Any(b'\n')).from_reader(input);
    let mut record = csv::ByteRecord::new();
    let mut next = move || {
        if !reader.read_byte_record(&mut record)? {
            return Ok(None);
        }
        // Markdown quotes a bar with a backslash.
        let cells =
            record.iter().map(decode).coalesce(|left, right| match left.strip_suffix('\\') {
                Some(left) if delimiter == b'|' => Ok(format!("{left}|{right}").into()),
                _ => Err((left, right)),
            });
        let cells = cells.map(|it| text_of(&it)).collect();
        // A record starts with the blank lines before it, and the last may have no line end.
        let start = record.position().map_or(0, csv::Position::line);
        Ok(Some((start.max(reader.position().line() - 1) as usize, cells)))
    };
    std::iter::from_fn(move || next().transpose())
}

pub(super) fn starts_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ', '\t', '\n']).starts_with(['=', '+', '-', '@'])
}

fn text_of(cell: &str) -> String {
    let cell = cell.trim_matches(is_space);
    unescape(cell.strip_prefix('\'').filter(|text| starts_formula(text)).unwrap_or(cell))
}

/// The moves in a cell, without what spreadsheets and data frames put around a number.
pub(super) fn moves_of(cell: &str) -> &str {
    let cell = cell.trim_start_matches('=').trim_matches(['\'', '"', '`']);
    cell.strip_suffix(".0").filter(|whole| is_digits(whole, '0'..='9')).unwrap_or(cell)
}

/// All of the cell is moves, a board or a link. `board` is the one that the table is known to be for.
pub(super) fn read(moves: &str, board: Option<Variant>, counting: Counting) -> ReadResult {
    let moves = &*narrow(moves.into());
    check_unrounded(moves)?;
    if let Some(drawn) = grid::take(&mut &*moves, &[], board.map(Variant::game)) {
        return drawn;
    }
    match (Line::split(moves).0, board) {
        // A dash stands for what is not known.
        _ if moves.chars().all(|c| "-–—".contains(c)) => Err(ReadError::Empty),
        (Line::Position, _) => Err(ReadError::NotABoard),
        (Line::Link(link), _) => read_link(link, counting).unwrap_or(Err(ReadError::Empty)),
        (_, Some(board)) if moves == NO_MOVES => Ok(Record::new(board)),
        (_, Some(board)) => transcript::read_from(Position::new(board), moves, counting),
        _ => take_game(Listed::bare(moves), &mut "", counting),
    }
}
