//! What a line of a plain text file holds.

use super::fields::read_link;
use super::listed::Listed;
use crate::formats::lines::{FENCE, is_space, pattern, split_line};
use crate::formats::obf;
use crate::formats::tokens::{Counting, is_pass};
use crate::game::{Game, Variant};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Line<'a> {
    Blank,
    /// Words, with no moves among them.
    Title(&'a str),
    /// What is meant as a board, even if it is not a good one.
    Position,
    Link(&'a str),
    Moves(Listed<'a>),
}

impl<'a> Line<'a> {
    /// The first line of `text`, and the text after it.
    pub(crate) fn split(text: &'a str) -> (Line<'a>, &'a str) {
        let (line, rest) = split_line(text);
        (Line::of(line), rest)
    }

    /// Each line of `text`, with the text after it.
    pub(crate) fn all(text: &'a str) -> impl Iterator<Item = (Line<'a>, &'a str)> {
        let next = |text: &'a str| (!text.is_empty()).then(|| Line::split(text));
        let mut rest = text;
        std::iter::from_fn(move || next(rest).inspect(|line| rest = line.1))
    }

    /// `line` has no white space around it.
    pub(crate) fn of(line: &'a str) -> Line<'a> {
        // A line of 65 is an empty board and the side to move.
        let is_rule =
            line.len() > 2 && line.len() != 65 && line.chars().all(|c| "-=_*".contains(c));
        let is_fence =
            line.strip_prefix(FENCE).is_some_and(|it| it.chars().all(char::is_alphabetic));
        if is_rule || is_fence || line.chars().all(|c| matches!(c, ',' | ';') || is_space(c)) {
            Line::Blank
        } else if is_remark(line) || is_date(line) || counts_discs(line) {
            Line::Title(line)
        } else if obf::resembles(line) {
            Line::Position
        } else if line.contains(['/', '=']) && read_link(line, Counting::FromOne).is_some() {
            Line::Link(line)
        } else if line.contains(|c: char| c.is_ascii_digit()) || line.split(' ').all(is_pass) {
            Listed::on(line).map_or(Line::Title(line), Line::Moves)
        } else {
            Line::Title(line)
        }
    }

    pub(crate) fn is_words(self) -> bool {
        matches!(self, Line::Blank | Line::Title(_))
    }

    /// Whether it may stand above the games of a file. Numbers may belong to the words beside them.
    pub(crate) fn may_be_title(self) -> bool {
        self.is_words() || self.columns().is_some_and(|listed| listed.has_words())
    }

    pub(super) fn title(self) -> Option<&'a str> {
        if let Line::Title(title) = self { Some(title) } else { None }
    }

    pub(super) fn columns(self) -> Option<Listed<'a>> {
        match self {
            Line::Moves(listed) if listed.game.has_gravity() => Some(listed),
            _ => None,
        }
    }
}

pub(crate) fn is_remark(line: &str) -> bool {
    line.starts_with(['#', '%']) || line.starts_with("//")
}

/// Whether `line` is two numbers that fill the usual Reversi board, as `33 31` does.
pub(super) fn counts_discs(line: &str) -> bool {
    let count = |text: &str| text.parse::<u32>().ok().filter(|count| (10..100).contains(count));
    let counts = line.split_once([' ', '-', ':']).and_then(|(a, b)| Some(count(a)? + count(b)?));
    counts == Some(Variant::standard(Game::Reversi).area())
}

/// It may have a time of day.
fn is_date(line: &str) -> bool {
    let date = pattern!(
        r"(?x)^( (19|20)\d\d [-./] \d\d? [-./] \d\d?
               | \d\d?       [-./] \d\d? [-./] (19|20)\d\d
               | [0-3]\d     [-./] \d\d? [-./] [0-3]\d
               ) (\ \d*:[\d:]*)? $"
    );
    line.contains(['-', '.', '/']) && date.is_match(line)
}
