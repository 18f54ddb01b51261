//! The games of a plain text, one by one, with the words above or beside each as its title.

use super::amid::{Listed, has_squares, lists};
use super::fields::Fields;
use super::joined::take_game;
use super::line::{Line, has_columns};
use super::survey::{Survey, is_label, split_score};
use super::table;
use crate::formats::error::ReadError;
use crate::formats::lines::{is_space, split_digits, split_line};
use crate::formats::reversed;
use crate::formats::tokens::Counting;
use crate::formats::{grid, transcript};
use crate::game::{Game, NodeId, Position, Record};

/// What the lines so far have shown of a file's layout.
#[derive(Default)]
pub(in crate::formats) struct Layout {
    survey: Survey,
    counting: Counting,
    /// The game that boards are known to show.
    game: Option<Game>,
    begun: bool,
    /// Whether the first game had a title.
    titled: bool,
    /// Whether lines of words have had moves at their end, which no title is then taken to have.
    names_before_moves: bool,
}

impl Layout {
    pub(in crate::formats) fn of(text: &str, counting: Counting, game: Option<Game>) -> Layout {
        let mut survey = Survey::of(text);
        survey.line_from_zero.take_if(|_| counting == Counting::FromZero);
        Layout { survey, counting, game, ..Layout::default() }
    }

    /// Takes the next game off `text`.
    pub(in crate::formats) fn next(
        &mut self,
        text: &mut &str,
    ) -> Option<Result<Record, ReadError>> {
        if self.survey.has_only_columns
            && let Some(line) = self.survey.line_from_zero.take()
        {
            *text = "";
            self.begun = true;
            return Some(Err(ReadError::FileFromZero(line)));
        }
        let mut titles: Vec<&str> = Vec::new();
        let mut beside = [""; 2];
        let mut title_fits = !self.begun || self.titled;
        let game = loop {
            if text.is_empty() {
                let stray = titles.iter().find(|title| !self.begun || !is_remark(title));
                return stray.map(|title| Err(ReadError::not_a_move(1, title)));
            }
            if let Some(board) = grid::take(text, &titles, self.game) {
                break board.map(|record| self.with_moves_below(record, text));
            }
            let whole = split_line(text).0;
            let (line, rest) = Line::split(text);
            *text = rest;
            let is_title = matches!(line, Line::Moves(listed) if listed.may_be_title && self.survey.has_bare_games);
            match if is_title { Line::Title(whole) } else { line } {
                Line::Blank => title_fits = true,
                Line::Title(title) if self.hides_moves(title, text) => {
                    return Some(Err(ReadError::not_a_move(1, title)));
                }
                Line::Title(title) if title_fits || is_remark(title) => titles.push(title),
                // In a bare list, words stand where a game should.
                Line::Title(title) => return Some(Err(ReadError::not_a_move(1, title))),
                Line::Position => break Err(ReadError::NotABoard),
                Line::Link(link) => break Fields::of_link(link)?.read(self.counting)?,
                Line::Moves(listed) if self.is_label(listed, text) => {}
                Line::Moves(listed) => {
                    beside = [listed.before, listed.after];
                    break self
                        .read_moves(listed, text)
                        .map_err(|fault| two_lists(whole).unwrap_or(fault));
                }
            }
        };
        self.titled |= !self.begun && titles.iter().any(|title| !is_remark(title));
        titles.extend(beside.into_iter().filter(|words| !words.is_empty()));
        if game.is_ok() {
            titles.extend(self.take_words_below(text));
        }
        self.begun = true;
        let title = titles.join("\n");
        Some(game.map(|mut record| {
            if reversed::is_named_in(&title) {
                record.reverse();
            }
            with_title(record, &title)
        }))
    }

    /// "Game 1234" above a game is a title, but "Ann - Bob 4453" above more words is a game.
    fn hides_moves(&mut self, title: &str, rest: &str) -> bool {
        self.names_before_moves |=
            may_hide_moves(title) && matches!(Line::split(rest).0, Line::Title(_));
        may_hide_moves(title) && self.names_before_moves
    }

    /// Whether a number counts or numbers the games below it, or gives the size of a board.
    fn is_label(&mut self, listed: Listed, mut rest: &str) -> bool {
        let mut is_above_board =
            || is_label(listed.moves) && grid::take(&mut rest, &[], None).is_some();
        listed.game.has_gravity()
            && !listed.has_words()
            && (std::mem::take(&mut self.survey.starts_with_count)
                || self.survey.has_labels
                || is_above_board())
    }

    /// The words after the only game of a text, or a line with the score below any game.
    fn take_words_below<'a>(&self, text: &mut &'a str) -> Vec<&'a str> {
        let mut words = Vec::new();
        let mut rest = *text;
        while !self.begun && !rest.is_empty() {
            let (line, after) = Line::split(rest);
            match line {
                Line::Title(title) if is_remark(title) => {}
                Line::Title(title) if !may_hide_moves(title) => words.push(title),
                Line::Blank => {}
                _ if line.has_no_digit() => words.push(split_line(rest).0),
                _ => break,
            }
            rest = after;
        }
        if rest.is_empty() {
            *text = rest;
            return words;
        }
        match split_line(text) {
            (title, rest) if !self.titled && has_score(title) => {
                *text = rest;
                vec![title]
            }
            _ => Vec::new(),
        }
    }

    /// Squares below a board go on from it, if they are legal there and are no game of their own.
    fn with_moves_below(&self, board: Record, text: &mut &str) -> Record {
        let (Line::Moves(listed), rest) = Line::split(text.trim_start_matches(is_space)) else {
            return board;
        };
        let from = |start| transcript::read_from(start, listed.moves, self.counting);
        match from(*board.position()) {
            Ok(record)
                if board.current() == NodeId::START
                    && from(Position::new(board.variant())).is_err() =>
            {
                *text = rest;
                record
            }
            _ => board,
        }
    }

    fn read_moves(&self, listed: Listed, rest: &mut &str) -> Result<Record, ReadError> {
        if !listed.game.has_gravity() {
            return take_game(listed, rest, self.counting);
        }
        // Among games that need no words, a number beside words is as likely to name one.
        if listed.has_words() && !listed.is_introduced() && self.survey.has_bare_games {
            return Err(ReadError::not_a_move(
                1,
                if listed.before.is_empty() { listed.after } else { listed.before },
            ));
        }
        let record = self.read_columns(listed, rest)?;
        self.survey.line_from_zero.map_or(Ok(record), |line| Err(ReadError::FileFromZero(line)))
    }

    fn read_columns(&self, listed: Listed, rest: &mut &str) -> Result<Record, ReadError> {
        let read = |moves: &str| transcript::read_unsized(listed.game, moves, self.counting);
        let table = match (self.survey.has_one_move_a_line, self.survey.is_scored) {
            (true, _) => table::take_column(listed.moves, rest),
            (_, false) => table::take_numbered(listed.moves, rest),
            _ => None,
        };
        if let Some(moves) = table {
            return read(&moves);
        }
        match split_score(listed.moves) {
            Some((moves, score)) if self.survey.is_scored || score.starts_with(['-', '+']) => {
                let mut record = read(moves)?;
                record.info_mut().tags.push(("Score".to_owned(), score.to_owned()));
                Ok(record)
            }
            Some((moves, score)) if moves.len() > 4 => Err(ReadError::MovesOrScore(score.into())),
            // An array is a whole game, and may count from 0.
            _ if listed.moves.starts_with('[') && listed.moves.ends_with(']') => read(listed.moves),
            _ => take_game(listed, rest, self.counting),
        }
    }
}

pub(in crate::formats) fn with_title(mut record: Record, title: &str) -> Record {
    if !title.is_empty() {
        record.info_mut().tags.push(("Title".to_owned(), title.to_owned()));
    }
    record
}

/// The error for a line with two lists that are each a game.
fn two_lists(line: &str) -> Option<ReadError> {
    let is_game = |listed: &Listed| {
        transcript::read_unsized(listed.game, listed.moves, Counting::FromOne).is_ok()
    };
    let mut games = lists(line).into_iter().filter(is_game);
    Some(ReadError::two_lists(games.next()?.moves, games.next()?.moves))
}

fn is_remark(title: &str) -> bool {
    title.starts_with(['#', '%', '/'])
}

fn may_hide_moves(title: &str) -> bool {
    let last_word = title.rsplit(' ').next().unwrap_or(title);
    !is_remark(title) && last_word.len() > 3 && has_columns(last_word)
}

/// Whether `title` is words and a result such as `26-38`.
fn has_score(title: &str) -> bool {
    let is_words =
        title.starts_with(char::is_alphabetic) && !has_squares(title) && lists(title).is_empty();
    is_words
        && title.replace(" - ", "-").split([' ', '(', ')']).any(|word| {
            let (first, rest) = split_digits(word);
            let second =
                rest.strip_prefix(['-', '–', ':']).and_then(|second| second.parse::<u8>().ok());
            first.parse::<u8>().is_ok() && second.is_some()
        })
}
