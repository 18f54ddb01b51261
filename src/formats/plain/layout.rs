//! The games of a plain text, one by one, with the words above or beside each as its title.

use itertools::Itertools;

use super::fields::read_link;
use super::joined::{take_game, take_rows};
use super::line::{Line, counts_discs, is_remark};
use super::listed::{Listed, introduces};
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::lines::{is_digits, is_space, pattern, split_line};
use crate::formats::tokens::Counting;
use crate::formats::unread::Unread;
use crate::formats::{grid, reversed, transcript};
use crate::game::{Game, Position, Record, Variant};

/// A count, a size or the number of a game has no more.
const DIGITS_OF_A_LABEL: usize = 3;
const MOST_SQUARES: usize = 60;
/// So many lines show how a file is laid out.
const SAMPLE: usize = 1000;
const SHORTEST_GAME: usize = 7;

/// What the whole of a file, and the games taken so far, tell about its lines.
pub(crate) struct Layout {
    counting: Counting,
    /// The game that boards are known to show.
    game: Option<Game>,
    /// Whether the first game had a title, once it has been taken.
    is_titled: Option<bool>,
    /// The most digits on a line of columns, with one for any sign.
    longest_list: usize,
    lists: usize,
    /// Whether some game stands on a line with no words, or in a drawing.
    has_bare_games: bool,
    has_only_columns: bool,
    /// So many bare numbers are no games: one that counts them, or one beside each of Reversi.
    labels: usize,
    /// The number that comes next, if each game stands below its own.
    next_number: Option<usize>,
    /// The line that shows that the file counts its columns from 0.
    line_from_zero: Option<usize>,
}

impl Layout {
    pub(crate) fn of(text: &str, counting: Counting, game: Option<Game>) -> Layout {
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
        let is_numbered = |(pair, number): (&[Line], usize)| {
            pair[0].columns().and_then(number_of) == Some(number)
                && pair
                    .last()
                    .and_then(|it| it.columns())
                    .is_some_and(|it| length(it.moves) > DIGITS_OF_A_LABEL)
        };
        let are_numbered = sample.len() > 3 && sample.chunks(2).zip(1..).all(is_numbered);
        let has_words = |line: &Line| matches!(line, Line::Moves(listed) if listed.has_words());
        let board = Variant::standard(Game::ConnectFour);
        let is_in_doubt = lists.len() > labels && counting == Counting::FromOne;
        Layout {
            counting,
            game,
            is_titled: None,
            longest_list,
            lists: lists.len(),
            has_bare_games: !sample.iter().all(has_words),
            has_only_columns: lists.len() == sample.len(),
            labels,
            next_number: are_numbered.then_some(1),
            line_from_zero: if is_in_doubt { line_from_zero(board, text, labels) } else { None },
        }
    }

    /// Takes the next game off `text`. Most lines of a large file plainly are games by themselves,
    /// and need not be read yet.
    pub(crate) fn take(&mut self, text: &mut &str) -> Option<Unread<'static>> {
        let (line, rest) = split_line(text);
        let both = [line, split_line(rest).0];
        let is_square = |it: &[u8]| matches!(it, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
        let are_squares = |line: &str| !line.is_empty() && line.as_bytes().chunks(2).all(is_square);
        let is_no_label =
            |line: &str| line.len() > DIGITS_OF_A_LABEL && !is_digits(line, '1'..='2');
        let are_columns = |line: &str| is_digits(line, '1'..='7') && is_no_label(line);
        let is_alone = match both.into_iter().all(are_squares) {
            true => line.len() + both[1].len() > 2 * MOST_SQUARES,
            false => both.into_iter().all(are_columns) && self.line_from_zero.is_none(),
        };
        if !is_alone || self.is_titled.is_none() || self.next_number.is_some() {
            return self.read(text).map(Unread::done);
        }
        *text = rest;
        let (line, counting) = (line.to_owned(), self.counting);
        Some(Unread::new(move || take_game(Listed::bare(&line), &mut "", counting)))
    }

    fn read(&mut self, text: &mut &str) -> Option<ReadResult> {
        if let Some(line) = self.line_from_zero.take_if(|_| self.has_only_columns) {
            (*text, self.is_titled) = ("", Some(false));
            return Some(Err(ReadError::FileFromZero(line)));
        }
        let is_first = self.is_titled.is_none();
        let mut title_fits = self.is_titled != Some(false);
        let (mut titles, mut beside) = (Vec::<&str>::new(), None);
        let game = loop {
            if text.is_empty() {
                let stray = titles.iter().find(|title| is_first || !is_remark(title))?;
                break Err(ReadError::not_a_move(1, stray));
            }
            if let Some(board) = grid::take(text, &titles, self.game) {
                break board.map(|record| self.with_moves_below(record, text));
            }
            let line;
            (line, *text) = Line::split(text);
            // "Game 1234" above a game is a title, but "Ann - Bob 4453" above more words is a game.
            let is_game = |it| match Line::split(text.trim_start_matches(is_space)).0 {
                Line::Moves(next) if self.has_bare_games || introduces(next.before) => false,
                Line::Moves(_) => may_hide_moves(it),
                _ => {
                    may_hide_moves(it)
                        && (!self.has_bare_games || Line::split(text).0.title().is_some())
                }
            };
            match line {
                Line::Blank => title_fits = true,
                Line::Title(title) if is_remark(title) => titles.push(title),
                Line::Title(title) if title_fits && !is_game(title) => titles.push(title),
                // In a bare list, words stand where a game should.
                Line::Title(title) => break Err(ReadError::not_a_move(1, title)),
                Line::Position => break Err(ReadError::NotABoard),
                Line::Link(link) => break read_link(link, self.counting)?,
                Line::Moves(listed) if self.is_label(listed, text) => {}
                Line::Moves(listed) => break self.read_moves(beside.insert(listed), text),
            }
        };
        let is_titled = *self.is_titled.get_or_insert(titles.iter().any(|title| !is_remark(title)));
        Some(game.map(|mut record| {
            let words = beside.iter().flat_map(|listed| [listed.before, listed.after]);
            titles.extend(words.filter(|words| !words.is_empty()));
            titles.extend(take_words_below(text, is_first, is_titled));
            let title = titles.join("\n");
            if reversed::is_named_in(&title) {
                record.reverse();
            }
            with_title(record, &title)
        }))
    }

    /// Whether a number counts or numbers the games below it, or gives the size of a board.
    fn is_label(&mut self, listed: Listed, mut rest: &str) -> bool {
        let is_number = listed.game.has_gravity() && !listed.has_words();
        if let Some(next) = &mut self.next_number
            && number_of(listed) == Some(*next)
        {
            *next += 1;
            return true;
        }
        if is_number && self.labels > 0 {
            self.labels -= 1;
            return true;
        }
        let is_short = length(listed.moves) <= DIGITS_OF_A_LABEL;
        is_number && is_short && grid::take(&mut rest, &[], None).is_some()
    }

    /// Squares below a board go on from it, if they are legal there and are no game of their own.
    fn with_moves_below(&self, board: Record, text: &mut &str) -> Record {
        let read = |start, moves| transcript::read_from(start, moves, self.counting);
        if let (Line::Moves(listed), rest) = Line::split(text.trim_start_matches(is_space))
            && let Ok(record) = read(*board.position(), listed.moves)
            && !board.has_begun()
            && read(Position::new(board.variant()), listed.moves).is_err()
        {
            *text = rest;
            return record;
        }
        board
    }

    /// `line` is left with the words and labels beside its moves.
    fn read_moves(&self, line: &mut Listed, rest: &mut &str) -> ReadResult {
        let Layout { longest_list, lists, has_bare_games, line_from_zero, .. } = *self;
        if line.game.has_gravity() {
            // Among games that need no words, a number beside words is as likely to name one.
            if line.has_words() && !introduces(line.before) && has_bare_games {
                let words = if line.before.is_empty() { line.after } else { line.before };
                return Err(ReadError::not_a_move(1, words));
            }
            if let Some(moves) = take_rows(line.moves, rest, longest_list > 1) {
                return transcript::read_unsized(line.game, &moves, self.counting);
            }
            // Lines such as `4 4` may be the moves of one game as well as positions with scores.
            if longest_list <= 2 && lists > 1 {
                return take_game(*line, rest, self.counting);
            }
        }
        let (listed, score) = line.split_score(self.counting)?;
        *line = listed;
        // After its score, a list cannot go on.
        let rest = if score.is_empty() { rest } else { &mut "" };
        let mut record = take_game(listed, rest, self.counting)?;
        if !score.is_empty() {
            record.info_mut().tags.push(("Score".to_owned(), score.to_owned()));
        }
        match line_from_zero {
            Some(line) if listed.game.has_gravity() => Err(ReadError::FileFromZero(line)),
            _ => Ok(record),
        }
    }
}

/// The words after the only game of a text, or a line with the score below a game with no title.
fn take_words_below<'a>(text: &mut &'a str, is_first: bool, is_titled: bool) -> Vec<&'a str> {
    let is_harmless = |line: Line| line.is_words() && !line.title().is_some_and(may_hide_moves);
    if is_first && Line::all(text).all(|(line, _)| is_harmless(line)) {
        let words = Line::all(std::mem::take(text)).filter_map(|(line, _)| line.title());
        return words.filter(|title| !is_remark(title)).collect();
    }
    let score = pattern!(r"(^|[ ()])\d\d?\d?( - |[-–:])\d\d?\d?($|[ ()])");
    if let (line @ Line::Title(title), rest) = Line::split(text)
        && !is_titled
        && is_harmless(line)
        && (score.is_match(title) || counts_discs(title))
    {
        *text = rest;
        return vec![title];
    }
    Vec::new()
}

pub(crate) fn with_title(mut record: Record, title: &str) -> Record {
    if !title.is_empty() {
        record.info_mut().tags.push(("Title".to_owned(), title.to_owned()));
    }
    record
}

/// Whether a square is among the words, or columns are at their end, before any scores and remark.
fn may_hide_moves(title: &str) -> bool {
    let square = pattern!(r"(^|[^0-9A-Za-zÀ-ÿ])[a-pA-P][1-9]($|[^0-9A-Za-zÀ-ÿ])");
    let columns = pattern!(
        r#"(^|[ ,;|\t="`])([1-7]{4,}|[1-7]([ ,-]+[1-7]){3,})(\W+\d{1,4})*[^\w)]*( #.*)?$"#
    );
    !is_remark(title) && (square.is_match(title) || columns.is_match(title))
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

fn number_of(listed: Listed) -> Option<usize> {
    listed.moves.trim_end_matches(['.', ')', ':']).parse().ok()
}

fn length(moves: &str) -> usize {
    moves.matches(|c: char| c.is_ascii_digit() || c == '-').count()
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
