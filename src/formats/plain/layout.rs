//! The games of a plain text, one by one, with the words above or beside each as its title.

use super::joined::take_game;
use super::line::{Line, counts_discs, is_remark};
use super::listed::{Listed, has_columns};
use super::rows;
use super::survey::{Survey, length};
use crate::formats::error::ReadError;
use crate::formats::lines::{is_digits, is_space, split_digits, split_line, starts_with_square};
use crate::formats::reversed;
use crate::formats::tokens::Counting;
use crate::formats::unread::Unread;
use crate::formats::{grid, transcript};
use crate::game::{Game, NodeId, Position, Record};

/// A count, a size or the number of a game has no more.
const DIGITS_OF_A_LABEL: usize = 3;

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

    /// Takes a line off `text` if it is a game by itself, as most lines of a large file plainly are.
    pub(in crate::formats) fn take_unread(&self, text: &mut &str) -> Option<Unread<'static>> {
        const MOST_SQUARES: usize = 60;
        let (line, rest) = split_line(text);
        let next = split_line(rest).0;
        let are_squares = |line: &str| {
            line.as_bytes()
                .chunks(2)
                .all(|it| matches!(it, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']))
        };
        let are_columns = |line: &str| {
            line.len() > DIGITS_OF_A_LABEL
                && is_digits(line, '1'..='7')
                && !is_digits(line, '1'..='2')
        };
        let is_alone = match are_squares(line) && are_squares(next) && !line.is_empty() {
            true => line.len() + next.len() > 2 * MOST_SQUARES,
            false => are_columns(line) && are_columns(next) && self.survey.line_from_zero.is_none(),
        };
        if !is_alone || !self.begun {
            return None;
        }
        *text = rest;
        let (line, counting) = (line.to_owned(), self.counting);
        Some(Unread::new(move || take_game(Listed::bare(&line), &mut "", counting)))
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
            let line;
            (line, *text) = Line::split(text);
            match line {
                Line::Blank => title_fits = true,
                Line::Title(title) if self.hides_moves(title, text) => {
                    return Some(Err(ReadError::not_a_move(1, title)));
                }
                Line::Title(title) if title_fits || is_remark(title) => titles.push(title),
                // In a bare list, words stand where a game should.
                Line::Title(title) => return Some(Err(ReadError::not_a_move(1, title))),
                Line::Position => break Err(ReadError::NotABoard),
                Line::Link(link) => break Line::read_link(link, self.counting),
                Line::Moves(listed) if self.is_label(listed, text) => {}
                Line::Moves(listed) => break self.read_moves(listed, text, &mut beside),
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
        let mut is_above_board = || {
            length(listed.moves) <= DIGITS_OF_A_LABEL && grid::take(&mut rest, &[], None).is_some()
        };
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
                _ => break,
            }
            rest = after;
        }
        if rest.is_empty() {
            *text = rest;
            return words;
        }
        match Line::split(text) {
            (Line::Title(title), rest)
                if !self.titled && (has_score(title) || counts_discs(title)) =>
            {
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

    /// `beside` gets the words and labels on the line.
    fn read_moves<'a>(
        &self,
        whole: Listed<'a>,
        rest: &mut &'a str,
        beside: &mut [&'a str; 2],
    ) -> Result<Record, ReadError> {
        *beside = [whole.before, whole.after];
        if whole.game.has_gravity() {
            // Among games that need no words, a number beside words is as likely to name one.
            if whole.has_words() && !whole.is_introduced() && self.survey.has_bare_games {
                let words = if whole.before.is_empty() { whole.after } else { whole.before };
                return Err(ReadError::not_a_move(1, words));
            }
            if let Some(moves) = rows::take(whole.moves, rest, self.survey.longest_list > 1) {
                return transcript::read_unsized(whole.game, &moves, self.counting);
            }
            // Lines such as `4 4` may be the moves of one game as well as positions with scores.
            if self.survey.longest_list <= 2 && self.survey.lists > 1 {
                return take_game(whole, rest, self.counting);
            }
        }
        let (listed, score) = whole.split_score(self.counting)?;
        beside[0] = listed.before;
        let mut nothing = "";
        // After its score, a list cannot go on.
        let mut record =
            take_game(listed, if score.is_empty() { rest } else { &mut nothing }, self.counting)?;
        if let Some(line) = self.survey.line_from_zero
            && listed.game.has_gravity()
        {
            return Err(ReadError::FileFromZero(line));
        }
        if !score.is_empty() {
            record.info_mut().tags.push(("Score".to_owned(), score.to_owned()));
        }
        Ok(record)
    }
}

pub(in crate::formats) fn with_title(mut record: Record, title: &str) -> Record {
    if !title.is_empty() {
        record.info_mut().tags.push(("Title".to_owned(), title.to_owned()));
    }
    record
}

/// Whether a move may be among the words.
fn may_hide_moves(title: &str) -> bool {
    let last_word = title.rsplit(' ').next().unwrap_or(title);
    let is_square = |word: &str| word.len() == 2 && starts_with_square(word);
    !is_remark(title)
        && ((last_word.len() > 3 && has_columns(last_word))
            || title.split(|c: char| !c.is_alphanumeric()).any(is_square))
}

/// Whether `title` has a result such as `26-38`.
fn has_score(title: &str) -> bool {
    title.replace(" - ", "-").split([' ', '(', ')']).any(|word| {
        let (first, rest) = split_digits(word);
        let second = rest.strip_prefix(['-', '–', ':']);
        first.parse::<u8>().is_ok() && second.is_some_and(|second| second.parse::<u8>().is_ok())
    })
}
