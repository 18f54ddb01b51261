//! A move list that may run over several lines.

use itertools::Itertools;

use super::line::Line;
use super::listed::Listed;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::lines::{is_digits, split_digits};
use crate::formats::replay::Replay;
use crate::formats::tokens::{Counting, is_next_number};
use crate::formats::transcript::{self, Spelling};
use crate::game::{Game, Position, Record, Symmetry, Variant};

/// Marks a game whose list was written for the mirror image of the usual start.
const ORIENTATION: (&str, &str) = ("Orientation", "mirrored from top to bottom");
/// Fewer moves may be legal in another game or orientation by chance.
const FEWEST_SQUARES_OF_COLUMNS: usize = 2;
const FEWEST_MIRRORED_MOVES: usize = 4;
/// With fewer, rows of columns are as likely to be games of their own.
const FEWEST_MOVES_IN_ROWS: usize = 3;

/// Whether the moves of `record` were mirrored as they were read.
#[cfg(feature = "app")]
pub(crate) fn is_turned(record: &Record) -> bool {
    record.info().tag(ORIENTATION.0) == Some(ORIENTATION.1)
}

/// Reads the game that starts with `first`, and takes the lines that belong to it off `rest`.
/// Squares that no game of Reversi starts with may be Connect Four's, or Reversi's in a mirror.
pub(crate) fn take_game(first: Listed, rest: &mut &str, counting: Counting) -> ReadResult {
    // An array is a whole game, and may count from 0.
    if first.game.has_gravity() && first.moves.starts_with('[') {
        return transcript::read_unsized(first.game, first.moves, counting);
    }
    let attempt = |game, symmetry| {
        let mut rest = *rest;
        (read_lines(game, Spelling { counting, symmetry }, first, &mut rest), rest)
    };
    let mut best = attempt(first.game, Symmetry::default());
    if !first.game.has_gravity() && best.0.as_ref().is_err_and(|fault| fault.move_number() == 1) {
        let columns = attempt(Game::ConnectFour, Symmetry::default());
        let next = columns.0.as_ref().map_or_else(ReadError::move_number, Record::node_count);
        if next > FEWEST_SQUARES_OF_COLUMNS {
            best = columns;
        } else if let (Ok(mut record), rest) = attempt(first.game, Symmetry::MIRRORED_ROWS)
            && record.main_line().len() >= FEWEST_MIRRORED_MOVES
        {
            record.info_mut().tags.push((ORIENTATION.0.to_owned(), ORIENTATION.1.to_owned()));
            best = (Ok(record), rest);
        }
    }
    *rest = best.1;
    best.0
}

/// A line of moves that may go on with the game before it.
struct Following<'a> {
    listed: Listed<'a>,
    after_blank: bool,
    /// That of its first move, or 0.
    number: usize,
    rest: &'a str,
}

/// `kind` is the game that the line looks like.
fn following(kind: Game, text: &str) -> Option<Following<'_>> {
    let (blanks, (line, rest)) = Line::all(text).find_position(|(line, _)| *line != Line::Blank)?;
    let Line::Moves(listed) = line else { return None };
    let (digits, after) = split_digits(listed.moves);
    let is_marked = !kind.has_gravity() || (after.starts_with(['.', ')', ':']) && after.len() > 1);
    let number = if is_marked { digits.parse().unwrap_or_default() } else { 0 };
    (listed.game == kind).then_some(Following { listed, after_blank: blanks > 0, number, rest })
}

/// A line belongs to the game if it is legal there and is no game of its own. If it is both, a
/// later line may settle it.
fn read_lines(game: Game, spelling: Spelling, first: Listed, rest: &mut &str) -> ReadResult {
    let played =
        |mut replay: Replay, moves: &str| (transcript::play(&mut replay, moves, spelling), replay);
    let alone = |moves: &str| played(Replay::new(Position::new(Variant::standard(game))), moves);
    let on_any_board = |moves: &str| transcript::read_unsized(game, moves, spelling.counting);
    // After a fault, the rest of the game must not pass for other games.
    let skip = |rest: &mut &str, belongs: &dyn Fn(&Following, bool) -> bool| {
        while let Some(line) = following(first.game, rest)
            && let (verdict, replay) = alone(line.listed.moves)
            && belongs(&line, verdict.is_ok() || replay.number() > 3)
        {
            *rest = line.rest;
        }
    };
    let (verdict, mut replay) = alone(first.moves);
    if verdict.is_err() {
        skip(rest, &|line, opens| line.number > 1 && !opens);
        return on_any_board(first.moves);
    }
    if replay.number() == 1 {
        return Err(ReadError::not_a_move(1, first.moves));
    }
    let is_spaced = first.moves.contains([' ', '\t', ',']);
    // Nearly any line of columns is legal after any other, so there only the layout tells.
    let may_go_on = !first.game.has_gravity() || (is_spaced && replay.number() <= 3);
    let (mut is_joined, mut is_double_spaced, mut first_alone) = (false, false, None);
    while replay.position().outcome().is_none()
        && let Some(line) = following(first.game, rest)
    {
        // In `1. 445`, `2. 172` and so on, the numbers count games.
        let is_next_game = first.has_label() || (line.number == 2 && replay.number() > 3);
        let is_numbered_on =
            line.number > 1 && is_next_number(replay.number() - 1, line.number) && !is_next_game;
        if !may_go_on && !is_numbered_on {
            break;
        }
        let is_apart = |line: &Following| {
            let are_both_named = first.has_words() && line.listed.has_words();
            line.number == 1 || (line.after_blank && !is_double_spaced) || are_both_named
        };
        let moves = line.listed.moves;
        let is_held = is_joined && !is_apart(&line);
        let (went_on, longer) = played(replay.clone(), moves);
        let gained = longer.number().saturating_sub(replay.number());
        let is_only_aside = went_on.is_ok() && moves.contains(['(', '{']);
        if gained == 0 && (is_only_aside || (went_on.is_err() && !is_held && !is_numbered_on)) {
            break;
        }
        let (verdict, own) = alone(moves);
        let is_game = verdict.is_ok() || on_any_board(moves).is_ok();
        match went_on {
            Ok(()) if !is_game || is_held || is_numbered_on => {
                (is_joined, first_alone) = (true, None);
                is_double_spaced |= line.after_blank;
            }
            Ok(()) if !is_joined => _ = first_alone.get_or_insert((replay, *rest, is_apart(&line))),
            Err(fault)
                if is_held
                    || (!is_game && gained + usize::from(is_numbered_on) >= own.number()) =>
            {
                *rest = line.rest;
                skip(rest, &|line, opens| !is_apart(line) && (is_joined || !opens));
                return Err(fault);
            }
            _ => break,
        }
        (replay, *rest) = (longer, line.rest);
    }
    match first_alone {
        Some((.., false)) if is_spaced => return Err(ReadError::OneGameOrSeveral),
        Some((alone, after_first, _)) => (replay, *rest) = (alone, after_first),
        None => {}
    }
    Ok(replay.finish())
}

/// The columns of a game that runs down the page from `first`, whose other rows it takes off `rest`.
/// Each has one move, or if they are numbered, a bare number that counts from 1 and a move or two.
pub(super) fn take_rows(first: &str, rest: &mut &str, are_numbered: bool) -> Option<String> {
    let row = |number: usize, line: &str| {
        let mut cells = line.split([' ', '\t', ',', ';']).filter(|cell| !cell.is_empty());
        let is_next = !are_numbered || cells.next()?.parse() == Ok(number);
        let is_move = |cell: &str| cell.len() == 1 && is_digits(cell, '0'..='9');
        let moves: Option<String> = cells.map(|cell| is_move(cell).then_some(cell)).collect();
        moves.filter(|moves| is_next && matches!(moves.len(), 1 | 2))
    };
    let mut moves = row(1, first)?;
    let width = moves.len();
    let mut after = *rest;
    while let (Line::Moves(listed), next) = Line::split(after)
        && moves.len().is_multiple_of(width)
        && let Some(row) = row(moves.len() / width + 1, listed.moves)
        && row.len() <= width
    {
        moves += &row;
        after = next;
    }
    if moves.len() < FEWEST_MOVES_IN_ROWS {
        return None;
    }
    *rest = after;
    Some(moves)
}
