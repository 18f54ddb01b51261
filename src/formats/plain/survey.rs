//! What only the whole of a file tells about its lines.

use itertools::Itertools;

use super::line::Line;
use crate::formats::grid;
use crate::formats::tokens::Counting;
use crate::game::{Game, Variant};

/// So many lines show how a file is laid out.
const SAMPLE: usize = 1000;
const SHORTEST_GAME: usize = 7;

pub(super) struct Survey {
    /// The most digits on a line of columns, with one for any sign.
    pub(super) longest_list: usize,
    pub(super) lists: usize,
    /// Whether some game stands on a line with no words, or in a drawing.
    pub(super) has_bare_games: bool,
    pub(super) has_only_columns: bool,
    /// So many bare numbers are no games: one that counts them, or one beside each of Reversi.
    pub(super) labels: usize,
    /// The line that shows that the file counts its columns from 0.
    pub(super) line_from_zero: Option<usize>,
}

/// Each line with its number, and each drawing of a board as one line.
fn lines(mut text: &str) -> impl Iterator<Item = (usize, Line<'_>)> {
    let mut number = 1;
    std::iter::from_fn(move || {
        let (before, first) = (text, number);
        let mut line = Line::Position;
        if grid::take(&mut text, &[], None).is_none() {
            (line, text) = Line::split(text);
        }
        number += before[..before.len() - text.len()].matches('\n').count().max(1);
        (!before.is_empty()).then_some((first, line))
    })
}

pub(super) fn length(moves: &str) -> usize {
    moves.matches(|c: char| c.is_ascii_digit() || c == '-').count()
}

impl Survey {
    pub(super) fn of(text: &str, counting: Counting) -> Survey {
        let games = || lines(text).map(|(_, line)| line).filter(|line| !line.is_words());
        let sample = games().take(SAMPLE).collect_vec();
        let lists = sample.iter().filter_map(|line| Some(line.columns()?.moves)).collect_vec();
        let longest_list = lists.iter().map(|moves| length(moves)).max().unwrap_or_default();
        // Above lists of columns, a count stands out only if they are all long.
        let count = sample.first().and_then(|line| line.columns()?.moves.parse::<usize>().ok());
        let starts_with_count = count.is_some_and(|count| {
            (sample.len() > 2 || lists.len() < sample.len())
                && lists[1..].iter().all(|moves| moves.len() >= SHORTEST_GAME)
                && ((lists.len() == 1 && sample.len() > 3 && longest_list < SHORTEST_GAME)
                    || (count >= sample.len() - 1 && count == games().count() - 1))
        });
        let is_labelled = |pair: &[Line]| !pair.iter().map(|it| it.columns().is_some()).all_equal();
        // One game beside one short list may be a file of both games.
        let has_labels =
            sample.len() > 2 && longest_list < SHORTEST_GAME && sample.chunks(2).all(is_labelled);
        let labels = if has_labels { usize::MAX } else { starts_with_count.into() };
        let has_words = |line: &Line| matches!(line, Line::Moves(listed) if listed.has_words());
        let board = Variant::standard(Game::ConnectFour);
        let is_in_doubt = lists.len() > labels && counting == Counting::FromOne;
        Survey {
            longest_list,
            lists: lists.len(),
            has_bare_games: !sample.iter().all(has_words),
            has_only_columns: lists.len() == sample.len(),
            labels,
            line_from_zero: if is_in_doubt { line_from_zero(board, text, labels) } else { None },
        }
    }
}

/// The line that shows that the lists of `text`, after the skipped ones, count columns from 0.
pub(crate) fn line_from_zero(board: Variant, text: &str, skipped: usize) -> Option<usize> {
    let mut titles = lines(text).take_while(|(_, line)| line.may_be_title());
    let stated = titles.find(|(_, line)| line.title().is_some_and(Counting::is_stated_from_zero));
    let list = |line| Some(Line::columns(line)?.split_score(Counting::FromZero).ok()?.0.moves);
    let lists = || lines(text).filter_map(|(at, line)| Some((at, list(line)?))).skip(skipped);
    // The error of a single list says where its 0 is.
    stated.map(|it| it.0).or_else(|| lists().nth(1).and(Counting::first_from_zero(board, lists())))
}
