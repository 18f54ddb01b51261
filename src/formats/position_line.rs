//! One position a line, as the test sets of solvers have them.

use super::error::ReadError;
use super::file::read_position;
use super::lines::narrow;
use super::plain::{Line, first_line_from_zero, is_remark};
use super::table::Row;
use super::tokens::Counting;
use super::{grid, obf, transcript};
use crate::game::{Position, Variant};

pub(crate) struct PositionLine {
    /// The part of the line that is the position.
    pub(crate) written: String,
    pub(crate) is_board: bool,
    /// It may be on another board than was asked for.
    pub(crate) position: Result<Position, ReadError>,
}

impl PositionLine {
    /// Reads `line` as a file of games would be read, but on a known board.
    pub(crate) fn read(line: &str, board: Variant, counting: Counting) -> PositionLine {
        let line = &*narrow(line.into());
        let list = |written: &str, position| PositionLine {
            written: written.to_owned(),
            is_board: false,
            position,
        };
        if line.split_whitespace().next() == Some("-") && !obf::resembles(line) {
            return list("-", Ok(Position::new(board)));
        }
        let is_board = grid::read_one_line(line, None).is_some();
        match Line::split(line).0 {
            Line::Moves(listed) if !is_board && !line.starts_with(['{', '(']) => {
                match listed.split_score(counting) {
                    Ok((listed, _)) => {
                        let record =
                            transcript::read_from(Position::new(board), listed.moves, counting);
                        list(listed.moves, record.map(|record| *record.position()))
                    }
                    Err(fault) => list(line, Err(fault)),
                }
            }
            _ => {
                let has_answers = is_board && obf::moves_after(line).is_empty();
                let written =
                    if has_answers { line.split(';').next().unwrap_or(line) } else { line };
                PositionLine { is_board, ..list(written.trim_end(), read_position(board, line)) }
            }
        }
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
    pub(crate) fn check_counting(
        text: &str,
        board: Variant,
        counting: Counting,
    ) -> Result<(), ReadError> {
        if board.game().has_gravity()
            && counting == Counting::FromOne
            && let Some(line) = first_line_from_zero(board, text, 0)
        {
            return Err(ReadError::FileFromZero(line));
        }
        Ok(())
    }
}
