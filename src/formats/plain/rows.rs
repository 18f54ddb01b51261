//! Connect Four games that run down the page, which only their layout tells from several games.

use super::line::Line;
use super::listed::Listed;
use crate::game::Game;

/// With fewer, the lines are as likely to be games of their own.
const FEWEST_MOVES: usize = 3;

/// The moves of the table that starts on `first`, whose other rows it takes off `rest`. Each row
/// has a bare number, counting from 1, and a move or two.
pub(super) fn take_numbered(first: &str, rest: &mut &str) -> Option<String> {
    let mut moves = numbered_row(1, first)?;
    let width = moves.len();
    let mut rows = 1;
    let mut after = *rest;
    while let (Line::Moves(Listed { game: Game::ConnectFour, moves: line, .. }), next) =
        Line::split(after)
        && moves.len() == rows * width
        && let Some(row) = numbered_row(rows + 1, line).filter(|row| row.len() <= width)
    {
        moves += &row;
        rows += 1;
        after = next;
    }
    (moves.len() >= FEWEST_MOVES).then(|| {
        *rest = after;
        moves
    })
}

fn numbered_row(number: usize, line: &str) -> Option<String> {
    let mut cells = line.split([' ', '\t', ',', ';']).filter(|cell| !cell.is_empty());
    cells.next().filter(|cell| cell.parse() == Ok(number))?;
    let moves: Vec<&str> = cells.take(3).collect();
    (matches!(moves.len(), 1 | 2) && moves.iter().all(|mv| is_digit(mv))).then(|| moves.concat())
}

/// As [`take_numbered`], for rows that have one move and nothing else.
pub(super) fn take_column(first: &str, rest: &mut &str) -> Option<String> {
    let mut moves = Some(first).filter(|first| is_digit(first))?.to_owned();
    let mut after = *rest;
    while let (Line::Moves(Listed { moves: line, .. }), next) = Line::split(after)
        && is_digit(line)
    {
        moves += line;
        after = next;
    }
    (moves.len() >= FEWEST_MOVES).then(|| {
        *rest = after;
        moves
    })
}

fn is_digit(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9'])
}
