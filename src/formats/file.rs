//! The games of a file, whose content tells its format.

use std::borrow::Cow;
use std::io::Cursor;
use std::ops::Range;

use super::error::ReadError;
#[cfg(feature = "app")]
use super::format::Format;
use super::lines::{FENCE, is_space, narrow, split_line, with_line_feeds};
use super::packed::check_unpacked;
use super::plain::{Layout, Line, read_foreign_json, with_title};
use super::properties::{self, skip_count};
use super::table::{Heading, Reading};
use super::tokens::Counting;
use super::unread::Unread;
use super::wthor::{self, WthorNames};
use super::{ggf, json, pgn, sgf};
use crate::game::{Game, Record};
#[cfg(feature = "app")]
use crate::game::{Position, Variant};

type Games<'a> = Box<dyn Iterator<Item = Unread<'a>> + Send + Sync + 'a>;

/// The games of a file in any format, one by one. A bad game is an error in its place, and the
/// games after it still follow. There is always at least one item.
///
/// ```
/// use flipfour::formats::{self, WthorNames};
///
/// let games: Vec<_> = formats::read(b"F5 D6 C3\nf5a1\n4453\n", &WthorNames::default()).collect();
/// assert!(games[0].is_ok() && games[2].is_ok());
/// assert_eq!(games[1].as_ref().unwrap_err().to_string(), "move 2 (a1): a1 flips no disc");
/// ```
pub fn read<'a>(
    bytes: &'a [u8],
    names: &'a WthorNames,
) -> impl Iterator<Item = Result<Record, ReadError>> {
    split(bytes, names, &Reading::default()).map(Unread::read)
}

/// As [`read`], but a game that is only counted or skipped costs little.
pub(crate) fn split<'a>(
    bytes: &'a [u8],
    names: &'a WthorNames,
    reading: &Reading,
) -> impl Iterator<Item = Unread<'a>> + use<'a> {
    let games: Result<Games, _> = match wthor::is_wthor(bytes) {
        true => Ok(Box::new(wthor::games(bytes, names))),
        false => check_unpacked(bytes)
            .and_then(|()| in_text(sgf::decode_as_declared(bytes), reading, None)),
    };
    let (mut games, mut fault) = match games {
        Ok(games) => (Some(games), Some(ReadError::Empty)),
        Err(fault) => (None, Some(fault)),
    };
    std::iter::from_fn(move || {
        let fault = fault.take();
        games.as_mut().and_then(Iterator::next).or_else(|| Some(Unread::done(Err(fault?))))
    })
}

/// `game` is the one that a drawing of a board is known to show.
fn in_text<'a>(
    text: Cow<'a, str>,
    reading: &Reading,
    game: Option<Game>,
) -> Result<Games<'a>, ReadError> {
    let counting = reading.counting;
    if let Some((syntax, offset)) = detect(&text) {
        return Ok(Box::new(TextGames::new(text, syntax, offset, counting).flatten()));
    }
    let text = with_line_feeds(text);
    let Some((heading, span)) = Heading::find(&text, reading, None)? else {
        reading.check_no_column()?;
        let text = narrow(text);
        let syntax = Syntax::Plain(Layout::of(&text, counting, game));
        return Ok(Box::new(TextGames::new(text, syntax, 0, counting).flatten()));
    };
    let mut title = title_of(&text[..span.start]);
    let mut rows = Cursor::new(match text {
        Cow::Borrowed(text) => Cow::Borrowed(text.as_bytes()),
        Cow::Owned(text) => Cow::Owned(text.into_bytes()),
    });
    rows.set_position(span.end as u64);
    // Memory cannot fail to be read.
    Ok(Box::new(heading.rows(rows).flatten().map(move |row| {
        let title = std::mem::take(&mut title);
        Unread::new(move || row.read().map(|record| with_title(record, &title)))
    })))
}

/// Text from a chat or a web page may stand in a Markdown fence.
fn title_of(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.starts_with(FENCE));
    let lines = lines.map(|line| line.trim_end_matches([',', ';', '\t']));
    lines.collect::<Vec<_>>().join("\n").trim_matches(is_space).to_owned()
}

/// The position that `text` draws, or that its first game ends in. It is of `kind`'s game, on any
/// board, and reversed if either says so.
#[cfg(feature = "app")]
pub(crate) fn read_position(kind: Variant, text: &str) -> Result<Position, ReadError> {
    let game = kind.game();
    let first = in_text(text.into(), &Reading::default(), Some(game))?.next();
    let position = *first.ok_or(ReadError::Empty)?.read()?.position();
    let position = position.reversed_if(kind.is_reversed() || position.variant().is_reversed());
    let found = position.variant().game();
    if found == game { Ok(position) } else { Err(ReadError::WrongGame(found)) }
}

/// The format in which a game can be added to the end of a file, if there is one.
#[cfg(feature = "app")]
pub(crate) fn format_of(bytes: &[u8]) -> Option<Format> {
    // WTHOR and UTF-16 have zeros.
    if bytes.contains(&0) {
        return None;
    }
    let text = String::from_utf8_lossy(bytes);
    Some(match detect(&text) {
        Some((Syntax::Json, start)) if text[start..].starts_with('[') => return None,
        Some((Syntax::Json, _)) => Format::Json,
        Some((Syntax::Pgn, _)) => Format::Pgn,
        Some((Syntax::Properties, start)) if properties::is_ggf(skip_count(&text[start..])) => {
            Format::Ggf
        }
        Some((Syntax::Properties, _)) => Format::Sgf,
        _ if Heading::find(&text, &Reading::default(), None).is_ok_and(|table| table.is_none()) => {
            Format::Transcript
        }
        _ => return None,
    })
}

enum Syntax {
    Json,
    /// GGF or SGF.
    Properties,
    Pgn,
    Plain(Layout),
}

struct TextGames<'a> {
    text: Cow<'a, str>,
    syntax: Syntax,
    counting: Counting,
    unread: Range<usize>,
    /// What stands before the first game.
    title: String,
}

impl TextGames<'_> {
    fn new(text: Cow<str>, syntax: Syntax, offset: usize, counting: Counting) -> TextGames {
        let title = title_of(&text[..offset]);
        let mut games = text[offset..].trim_end_matches(is_space);
        games = games.strip_suffix(FENCE).unwrap_or(games).trim_end();
        // In a board from a spreadsheet, tabs stand for empty squares.
        let blanks = &text[offset + games.len()..];
        let is_plain = matches!(syntax, Syntax::Plain(_)) && !blanks.contains('`');
        let tabs = if is_plain { blanks.rfind('\t').map_or(0, |last| last + 1) } else { 0 };
        let mut unread = offset..offset + games.len() + tabs;
        if matches!(syntax, Syntax::Json) && games.starts_with('[') {
            unread = unread.start + 1..unread.end - usize::from(games.ends_with(']'));
        }
        TextGames { text, syntax, counting, unread, title }
    }
}

/// The syntax of the first line that is no title and where that starts, unless it is plain.
fn detect(text: &str) -> Option<(Syntax, usize)> {
    let mut rest = text;
    loop {
        rest = Some(rest.trim_start_matches(is_space)).filter(|rest| !rest.is_empty())?;
        let (line, after) = split_line(rest);
        let syntax = match line {
            _ if starts_json(rest) => Syntax::Json,
            _ if line.contains('(') && properties::starts_game(skip_count(rest)) => {
                Syntax::Properties
            }
            _ if pgn::starts_tag(line) || is_pgn_without_tags(rest) => Syntax::Pgn,
            _ if Line::split(line).0.may_be_title() => {
                rest = after;
                continue;
            }
            _ => return None,
        };
        return Some((syntax, text.len() - rest.len()));
    }
}

/// An object, or an array of them.
fn starts_json(text: &str) -> bool {
    let object = text.strip_prefix('[').unwrap_or(text).trim_start();
    object.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with(['"', '}']))
}

fn is_pgn_without_tags(text: &str) -> bool {
    let is_pgn = |word: &str| word.starts_with(['{', '(']) || pgn::is_result(word);
    let mut words = text.split_whitespace().take(200);
    let starts_reversi = |word: &str| word.starts_with(|c: char| c.is_ascii_alphabetic());
    text.strip_prefix("1.").is_some_and(|moves| starts_reversi(moves.trim_start()))
        && matches!(Line::split(text).0, Line::Moves(..))
        && words.any(is_pgn)
}

/// Only another program's JSON holds more than one game in a piece.
impl<'a> Iterator for TextGames<'a> {
    type Item = Vec<Unread<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut rest = &self.text[self.unread.clone()];
        let title = std::mem::take(&mut self.title);
        let later = |read: fn(&str) -> Result<Record, ReadError>, game: &str| {
            let game = game.to_owned();
            vec![Unread::new(move || read(&game).map(|record| with_title(record, &title)))]
        };
        let games = match &mut self.syntax {
            Syntax::Plain(layout) => match layout.take_unread(&mut rest) {
                Some(game) => vec![game],
                None => vec![Unread::done(layout.next(&mut rest)?)],
            },
            Syntax::Json => {
                rest = rest.trim_start_matches(|c| c == ',' || is_space(c));
                let game = take(&mut rest, json::game_length)?;
                let is_ours = game.starts_with("{\"version\":") && game.contains("\"seat\":");
                let foreign =
                    if is_ours { Vec::new() } else { read_foreign_json(game, self.counting) };
                match foreign.is_empty() {
                    true => later(json::read, game),
                    false => foreign.into_iter().map(Unread::done).collect(),
                }
            }
            Syntax::Pgn => later(pgn::read, take(&mut rest, pgn::game_length)?),
            Syntax::Properties => {
                let uncounted = skip_count(rest.trim_start_matches(is_space));
                rest = if uncounted.starts_with('(') { uncounted } else { rest };
                let read = |game: &str| {
                    if properties::is_ggf(game) { ggf::read(game) } else { sgf::read(game) }
                };
                later(read, take(&mut rest, properties::game_length)?)
            }
        };
        self.unread.start = self.unread.end - rest.len();
        Some(games)
    }
}

/// Takes the text of one game off `text`.
fn take<'a>(text: &mut &'a str, game_length: fn(&str) -> usize) -> Option<&'a str> {
    let start = Some(text.trim_start_matches(is_space)).filter(|start| !start.is_empty())?;
    let game;
    (game, *text) = start.split_at(game_length(start));
    Some(game.trim_end_matches(is_space))
}
