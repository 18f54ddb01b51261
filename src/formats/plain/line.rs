//! What a line of a plain text file holds.

use super::fields::Fields;
use super::listed::Listed;
use crate::formats::error::ReadError;
use crate::formats::lines::{FENCE, is_space, split_line};
use crate::formats::obf;
use crate::formats::tokens::{Counting, PASSES};
use crate::game::{Game, Record, Variant};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::formats) enum Line<'a> {
    Blank,
    /// Words, with no moves among them.
    Title(&'a str),
    /// What is meant as a board, even if it is not a good one.
    Position,
    Link(&'a str),
    Moves(Listed<'a>),
}

/// The moves of `game` in `text`, without the words around them. If there are none, the text.
#[cfg(feature = "app")]
pub(in crate::formats) fn moves_amid_text(text: &str, game: Game) -> String {
    let mut moves = String::new();
    let mut rest = text;
    while !rest.is_empty() {
        let (line, after) = Line::split(rest);
        match line {
            Line::Moves(listed) if listed.game == game || !listed.has_words() => {
                // Typed with spaces, every digit is a move. A field beside a list is not.
                let has_fields = listed.moves.contains([',', ';', '\t']);
                let moves_only = match listed.split_score(Counting::FromOne) {
                    Ok((list, _)) if has_fields => list.moves,
                    _ => listed.moves,
                };
                moves.extend([moves_only, "\n"]);
            }
            Line::Blank | Line::Title(_) => {}
            _ => return text.to_owned(),
        }
        rest = after;
    }
    if moves.is_empty() { text.to_owned() } else { moves }
}

impl<'a> Line<'a> {
    /// The first line of `text`, and the text after it.
    pub(in crate::formats) fn split(text: &'a str) -> (Line<'a>, &'a str) {
        let (line, rest) = split_line(text);
        (Line::of(line), rest)
    }

    /// Whether it may stand above the games of a file.
    pub(in crate::formats) fn may_be_title(self) -> bool {
        match self {
            Line::Moves(listed) => listed.may_be_title(),
            _ => matches!(self, Line::Blank | Line::Title(_)),
        }
    }

    pub(in crate::formats) fn read_link(
        link: &str,
        counting: Counting,
    ) -> Result<Record, ReadError> {
        let game = Fields::of_link(link).and_then(|fields| fields.read(counting));
        game.unwrap_or_else(|| Err(ReadError::not_a_move(1, link)))
    }

    fn of(line: &'a str) -> Line<'a> {
        let is_rule =
            line.len() > 2 && line.chars().all(|c| "-=_*".contains(c)) && line.len() != 65;
        if is_rule || is_fence(line) || line.chars().all(|c| matches!(c, ',' | ';') || is_space(c))
        {
            return Line::Blank;
        }
        if is_remark(line) || is_dated(line) || counts_discs(line) {
            return Line::Title(line);
        }
        if obf::resembles(line) {
            return Line::Position;
        }
        if line.contains(['/', '=']) && Fields::of_link(line).is_some() {
            return Line::Link(line);
        }
        let is_pass = |word: &str| PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(word));
        if !line.contains(|c: char| c.is_ascii_digit()) && !line.split(' ').all(is_pass) {
            return Line::Title(line);
        }
        let remark = line.find(['#', '%']).filter(|&at| line[..at].ends_with(is_space));
        let (text, remark) = line.split_at(remark.unwrap_or(line.len()));
        match Listed::on(text.trim_end()) {
            Some(listed @ Listed { after: "", .. }) => {
                Line::Moves(Listed { after: remark, ..listed })
            }
            Some(listed) => Line::Moves(listed),
            None if remark.is_empty() => Line::Title(line),
            None => Listed::on(line).map_or(Line::Title(line), Line::Moves),
        }
    }
}

pub(in crate::formats) fn is_remark(line: &str) -> bool {
    line.starts_with(['#', '%']) || line.starts_with("//")
}

/// Whether `line` is two numbers that fill the usual Reversi board, as `33 31` does.
pub(super) fn counts_discs(line: &str) -> bool {
    let count = |text: &str| text.parse::<u32>().ok().filter(|count| (10..100).contains(count));
    let counts = line.split_once([' ', '-', ':']).and_then(|(a, b)| Some(count(a)? + count(b)?));
    counts == Some(Variant::standard(Game::Reversi).area())
}

/// Whether `line` is a date, perhaps with a time of day.
fn is_dated(line: &str) -> bool {
    let (date, time) = line.split_once(' ').unwrap_or((line, "0:"));
    let is_date = |mark| {
        let mut parts = date.split(mark).map(|part| Some((part.len(), part.parse::<u16>().ok()?)));
        match [(); 4].map(|()| parts.next()) {
            [Some(Some(first)), Some(Some((..=2, 1..=31))), Some(Some(last)), None] => matches!(
                (first, last),
                ((4, 1900..=2099), (..=2, _))
                    | ((..=2, _), (4, 1900..=2099))
                    | ((2, ..=31), (2, ..=31))
            ),
            _ => false,
        }
    };
    date.len() <= 10
        && time.contains(':')
        && time.chars().all(|c| c.is_ascii_digit() || c == ':')
        && ['-', '.', '/'].into_iter().any(is_date)
}

/// A Markdown fence, perhaps with the name of a language.
fn is_fence(line: &str) -> bool {
    line.strip_prefix(FENCE).is_some_and(|name| name.chars().all(char::is_alphabetic))
}
