//! One position a line, as the test sets of solvers have them.

use super::error::{ReadError, ReadResult};
use super::file::in_text;
use super::lines::narrow;
use super::plain::{Line, is_remark, line_from_zero};
use super::table::{Reading, Row};
use super::tokens::Counting;
use super::{grid, obf, transcript};
use crate::game::{Position, Variant};

/// The position that `text` draws, or that its first game ends in. It is of `kind`'s game, on any
/// board, and reversed if either says so.
pub(crate) fn read_position(kind: Variant, text: &str) -> ReadResult<Position> {
    let reading = Reading { board: Some(kind.kind()), ..Reading::default() };
    let position =
        *in_text(text.into(), &reading)?.next().ok_or(ReadError::Empty)?.read()?.position();
    let position = position.reversed_if(kind.is_reversed() || position.variant().is_reversed());
    let found = position.variant().game();
    if found == kind.game() { Ok(position) } else { Err(ReadError::WrongGame(found)) }
}

pub(crate) struct PositionLine {
    /// The part of the line that is the position.
    pub(crate) written: String,
    pub(crate) is_board: bool,
    /// It may be on another board than was asked for.
    pub(crate) position: ReadResult<Position>,
}

impl PositionLine {
    /// Reads `line` as a file of games would be read, but on a known board.
    pub(crate) fn read(line: &str, board: Variant, counting: Counting) -> PositionLine {
        let line = &*narrow(line.into());
        let start = Position::new(board);
        let is_board = grid::read_one_line(line, None).is_some();
        let play = |moves| Ok(*transcript::read_from(start, moves, counting)?.position());
        let is_start = line.split_whitespace().next() == Some("-") && !obf::resembles(line);
        // What follows a board and a `;` is moves, or else answers.
        let has_answers = is_board && obf::moves_after(line).is_empty();
        let question = if has_answers { line.split(';').next().unwrap_or(line) } else { line };
        let (written, position) = match Line::split(line).0 {
            _ if is_start => ("-", Ok(start)),
            Line::Moves(listed) if !is_board && !line.starts_with(['{', '(']) => {
                match listed.split_score(counting) {
                    Ok((listed, _)) => (listed.moves, play(listed.moves)),
                    Err(fault) => (line, Err(fault)),
                }
            }
            _ => (question, read_position(board, line)),
        };
        PositionLine { written: written.trim_end().to_owned(), is_board, position }
    }

    pub(crate) fn in_row(row: &Row) -> PositionLine {
        let written = row.moves();
        let position = row.read().map(|record| *record.position());
        PositionLine { is_board: obf::resembles(&written), written, position }
    }

    /// Whether `line` is blank, a rule or a remark.
    pub(crate) fn is_skipped(line: &str) -> bool {
        !line.starts_with(char::is_alphanumeric)
            && (is_remark(line) || Line::split(line).0 == Line::Blank)
    }

    /// A file whose columns count from 0 is refused whole, since its lines without a 0 would be misread.
    pub(crate) fn check_counting(text: &str, board: Variant) -> ReadResult<()> {
        match line_from_zero(board, text, 0) {
            Some(line) if board.game().has_gravity() => Err(ReadError::FileFromZero(line)),
            _ => Ok(()),
        }
    }
}
