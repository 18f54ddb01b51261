//! What only the whole of a file tells about its lines.

use std::iter::from_fn;

use super::line::Line;
use super::listed::Listed;
use crate::formats::grid;
use crate::formats::tokens::Counting;
use crate::game::{Game, Variant};

/// So many lines show how a file is laid out.
const SAMPLE: usize = 1000;
const SHORTEST_GAME: usize = 7;

#[derive(Default)]
pub(super) struct Survey {
    /// The most digits on a line of columns, with one for any sign.
    pub(super) longest_list: usize,
    pub(super) lists: usize,
    /// Whether some game stands on a line with no words, or in a drawing.
    pub(super) has_bare_games: bool,
    pub(super) has_only_columns: bool,
    /// Whether a number stands above or below each game of Reversi.
    pub(super) has_labels: bool,
    pub(super) starts_with_count: bool,
    /// The line that shows that the file counts its columns from 0.
    pub(super) line_from_zero: Option<usize>,
}

/// Each line with its number, and each drawing of a board as one line.
fn lines(mut text: &str) -> impl Iterator<Item = (usize, Line<'_>)> {
    let mut number = 1;
    from_fn(move || {
        let before = Some(text).filter(|text| !text.is_empty())?;
        let mut line = Line::Position;
        if grid::take(&mut text, &[], None).is_none() {
            (line, text) = Line::split(text);
        }
        let first = number;
        number += before[..before.len() - text.len()].matches('\n').count().max(1);
        Some((first, line))
    })
}

fn columns(line: Line<'_>) -> Option<&str> {
    match line {
        Line::Moves(Listed { game: Game::ConnectFour, moves, .. }) => Some(moves),
        _ => None,
    }
}

pub(super) fn length(moves: &str) -> usize {
    moves.matches(|c: char| c.is_ascii_digit() || c == '-').count()
}

impl Survey {
    pub(super) fn of(text: &str) -> Survey {
        let is_game = |line: &Line| !matches!(line, Line::Blank | Line::Title(_));
        let games = || lines(text).map(|(_, line)| line).filter(is_game);
        let sample: Vec<Line> = games().take(SAMPLE).collect();
        let lists: Vec<&str> = sample.iter().filter_map(|&line| columns(line)).collect();
        let has_words = |line: &Line| matches!(line, Line::Moves(listed) if listed.has_words());
        let longest_list = lists.iter().map(|moves| length(moves)).max().unwrap_or_default();
        // Above lists of columns, a count stands out only if they are all long.
        let count = sample.first().and_then(|&line| columns(line)?.parse::<usize>().ok());
        let starts_with_count = count.is_some_and(|count| {
            (sample.len() > 2 || lists.len() < sample.len())
                && lists[1..].iter().all(|moves| moves.len() >= SHORTEST_GAME)
                && ((lists.len() == 1 && sample.len() > 3 && longest_list < SHORTEST_GAME)
                    || (count >= sample.len() - 1 && count == games().count() - 1))
        });
        // One game beside one short list may be a file of both games.
        let is_labelled = |pair: &[Line]| match *pair {
            [first, second] => columns(first).is_some() != columns(second).is_some(),
            _ => false,
        };
        let has_labels =
            sample.len() > 2 && longest_list < SHORTEST_GAME && sample.chunks(2).all(is_labelled);
        let skipped = usize::from(starts_with_count);
        let may_count_from_zero = lists.len() > skipped && !has_labels;
        let board = Variant::standard(Game::ConnectFour);
        Survey {
            longest_list,
            lists: lists.len(),
            has_bare_games: !sample.iter().all(has_words),
            has_only_columns: lists.len() == sample.len(),
            has_labels,
            starts_with_count,
            line_from_zero: may_count_from_zero
                .then(|| first_line_from_zero(board, text, skipped))
                .flatten(),
        }
    }
}

/// The line that shows that the lists of `text`, after the skipped ones, count columns from 0.
pub(in crate::formats) fn first_line_from_zero(
    board: Variant,
    text: &str,
    skipped: usize,
) -> Option<usize> {
    let mut titles = lines(text).take_while(|(_, line)| line.may_be_title());
    let stated = titles.find(
        |(_, line)| matches!(line, Line::Title(title) if Counting::is_stated_from_zero(title)),
    );
    let lists = lines(text).filter_map(|(number, line)| match line {
        Line::Moves(listed) if listed.game.has_gravity() => {
            Some((number, listed.split_score(Counting::FromZero).ok()?.0.moves))
        }
        _ => None,
    });
    let mut lists = lists.skip(skipped).peekable();
    let first = lists.next();
    // The error of a single list says where its 0 is.
    let has_several = lists.peek().is_some();
    let shown = || Counting::first_from_zero(board, first.into_iter().chain(lists));
    stated.map(|(number, _)| number).or_else(|| has_several.then(shown)?)
}
