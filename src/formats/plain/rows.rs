//! Connect Four games that run down the page, which only their layout tells from several games.

use super::line::Line;
use crate::formats::lines::is_digits;

/// With fewer, the lines are as likely to be games of their own.
const FEWEST_MOVES: usize = 3;

/// The moves of the rows that start with `first`, of which it takes the others off `rest`. Each has
/// one move, or if they are numbered, a bare number that counts from 1 and a move or two.
pub(super) fn take(first: &str, rest: &mut &str, are_numbered: bool) -> Option<String> {
    let row = |number: usize, line: &str| {
        let mut cells = line.split([' ', '\t', ',', ';']).filter(|cell| !cell.is_empty());
        if are_numbered && cells.next()?.parse() != Ok(number) {
            return None;
        }
        let is_move = |cell: &str| cell.len() == 1 && is_digits(cell, '0'..='9');
        let moves: Option<String> = cells.map(|cell| is_move(cell).then_some(cell)).collect();
        moves.filter(|moves| matches!(moves.len(), 1 | 2))
    };
    let mut moves = row(1, first)?;
    let width = moves.len();
    let mut after = *rest;
    while let (Line::Moves(listed), next) = Line::split(after)
        && moves.len().is_multiple_of(width)
        && let Some(row) =
            row(moves.len() / width + 1, listed.moves).filter(|row| row.len() <= width)
    {
        moves += &row;
        after = next;
    }
    if moves.len() < FEWEST_MOVES {
        return None;
    }
    *rest = after;
    Some(moves)
}
