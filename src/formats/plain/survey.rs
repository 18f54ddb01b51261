//! What only the whole of a file tells about its lines.

use std::iter::from_fn;

use super::amid::Listed;
use super::line::Line;
use super::table;
use crate::formats::grid;
use crate::formats::lines::split_digits;
use crate::game::{Game, Variant};

/// So many lines show how a file is laid out.
const SAMPLE: usize = 1000;
/// A count, a size or the number of a game has no more.
const DIGITS_OF_A_LABEL: usize = 3;
const SHORTEST_GAME: usize = 7;

#[derive(Default)]
pub(super) struct Survey {
    /// Whether Connect Four lines end in a score, as in the solvers' test sets.
    pub(super) is_scored: bool,
    pub(super) has_one_move_a_line: bool,
    /// Whether some game stands on a line with no words, or in a drawing.
    pub(super) has_bare_games: bool,
    pub(super) has_only_columns: bool,
    /// Whether lone numbers count or number the Reversi games below them, or are notes on those
    /// above.
    pub(super) has_labels: bool,
    pub(super) starts_with_count: bool,
    /// The first line with a 0, if the file has several games and counts their columns from 0.
    pub(super) line_from_zero: Option<usize>,
}

/// Each line with its number, and each drawing of a board as one line.
fn lines(mut text: &str) -> impl Iterator<Item = (usize, Line<'_>)> {
    let mut number = 1;
    from_fn(move || {
        let before = Some(text).filter(|text| !text.is_empty())?;
        let line = match grid::take(&mut text, &[], None) {
            Some(_) => Line::Position,
            None => {
                let (line, rest) = Line::split(text);
                text = rest;
                line
            }
        };
        let first = number;
        number += before[..before.len() - text.len()].matches('\n').count().max(1);
        Some((first, line))
    })
}

fn columns(line: Line<'_>) -> Option<&str> {
    match line {
        Line::Moves(Listed { game: Game::ConnectFour, moves, may_be_title: false, .. }) => {
            Some(moves)
        }
        _ => None,
    }
}

pub(super) fn is_label(moves: &str) -> bool {
    digits(moves) <= DIGITS_OF_A_LABEL
}

fn is_noted_game(lines: &[Line]) -> bool {
    let [game, note] = *lines else { return false };
    columns(game).is_none() && columns(note).is_some_and(|moves| digits(moves) < SHORTEST_GAME)
}

fn digits(moves: &str) -> usize {
    moves.chars().filter(|c| !c.is_whitespace()).count()
}

/// Whether `line` is two numbers that fill the usual Reversi board, as `33 31` does.
fn counts_discs(line: &str) -> bool {
    let counts: Vec<_> = line.split_whitespace().map(str::parse::<u8>).collect();
    let area = Variant::standard(Game::Reversi).area();
    matches!(counts[..], [Ok(first), Ok(second)] if u32::from(first) + u32::from(second) == area)
}

impl Survey {
    pub(super) fn of(text: &str) -> Survey {
        let is_game = |line: &Line| !line.may_be_title() && !line.has_no_digit();
        let games = || lines(text).filter(|(_, line)| is_game(line));
        let sample: Vec<Line> = games().take(SAMPLE).map(|(_, line)| line).collect();
        let lists: Vec<&str> = sample.iter().filter_map(|&line| columns(line)).collect();
        let is_negative =
            |moves| split_score(moves).is_some_and(|(_, score)| score.starts_with('-'));
        let has_words = |line: &Line| matches!(line, Line::Moves(listed) if listed.has_words());
        let others = sample.len() - lists.len();
        let numbers = || lists.iter().map(|moves| moves.parse::<usize>().ok());
        // Above lists of columns, a count stands out only if they are all long.
        let starts_with_count = sample.first().is_some_and(|&line| columns(line).is_some())
            && sample.len() > 2
            && lists[1..].iter().all(|moves| moves.len() >= SHORTEST_GAME)
            && lists[0].parse().is_ok_and(|count: usize| {
                count >= sample.len() - 1 && count == games().count() - 1
            });
        let is_numbering = || lists.len() > 1 && numbers().eq((1..=others).map(Some));
        let are_stray = lists.iter().all(|moves| is_label(moves))
            && (others > 2 || sample.iter().any(has_words));
        // One game above one short list may be a file of both games.
        let are_notes = sample.chunks(2).all(is_noted_game)
            && (others > 1 || lists.iter().any(|moves| counts_discs(moves)));
        let has_labels = are_notes
            || (sample.first().is_some_and(|&line| columns(line).is_some())
                && others > 0
                && (are_stray || is_numbering()));
        let unscored = |moves| split_score(moves).map_or(moves, |(moves, _)| moves);
        let every_list = games()
            .skip(starts_with_count.into())
            .filter_map(|(number, line)| Some((number, unscored(columns(line)?))));
        let board = Variant::standard(Game::ConnectFour);
        Survey {
            is_scored: lists.iter().copied().any(is_negative),
            has_one_move_a_line: table::has_one_move_a_line(text),
            has_bare_games: !sample.iter().all(has_words),
            has_only_columns: others == 0,
            has_labels,
            starts_with_count,
            line_from_zero: (lists.len() > 1 && !has_labels)
                .then(|| first_line_from_zero(board, every_list))
                .flatten(),
        }
    }
}

/// The first of these numbered lists with a 0, if they count columns from 0. They do if more of
/// them have a 0 than the last column as counted from 1.
pub(crate) fn first_line_from_zero<'a>(
    board: Variant,
    lists: impl Iterator<Item = (usize, &'a str)>,
) -> Option<usize> {
    let last_column = char::from_digit(board.columns().into(), 10)?;
    let mut first = None;
    let mut lead = 0_isize;
    for (number, moves) in lists {
        let words =
            || moves.split([' ', '\t', ',', ';']).filter(|word| !["1-0", "0-1", ""].contains(word));
        // A table has the number of each row first.
        let is_row = words().next().is_some_and(|word| word.len() == 2)
            && words().nth(1).is_some_and(|word| word.len() == 1);
        let columns =
            || words().skip(is_row.into()).filter_map(|word| word.rsplit(['.', ')', ':']).next());
        let has = |column| columns().any(|word| word.contains(column));
        if has(last_column) {
            lead -= 1;
        } else if has('0') {
            lead += 1;
            first = first.or(Some(number));
        }
        if lead.unsigned_abs() > SAMPLE {
            break;
        }
    }
    first.filter(|_| lead > 0)
}

/// Splits a line such as `4453 -2`.
pub(super) fn split_score(line: &str) -> Option<(&str, &str)> {
    let (moves, rest) = split_digits(line);
    let score = rest.trim();
    let is_score = score.len() <= 3 && score.parse::<i8>().is_ok_and(|n| n.unsigned_abs() < 42);
    (!moves.is_empty() && rest.starts_with([' ', '\t']) && is_score).then_some((moves, score))
}
