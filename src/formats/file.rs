//! The games of a file, whose content tells its format.

use std::borrow::Cow;
use std::ops::Range;

use super::error::ReadError;
use super::format::Format;
use super::lines::{FENCE, is_space, narrow, split_line};
use super::plain::{Layout, Line, read_foreign_json, with_title};
use super::properties::{self, skip_count};
use super::tokens::Counting;
use super::wthor::{self, WthorNames};
use super::{ggf, json, pgn, sgf};
use crate::game::{Game, Position, Record, Variant};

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
    read_counting(bytes, names, Counting::FromOne)
}

/// As [`read`], for lists of columns that count in this way.
pub(crate) fn read_counting<'a>(
    bytes: &'a [u8],
    names: &'a WthorNames,
    counting: Counting,
) -> impl Iterator<Item = Result<Record, ReadError>> {
    let binary = wthor::is_wthor(bytes).then(|| wthor::read(bytes, names));
    let text =
        binary.is_none().then(|| TextGames::new(sgf::decode_as_declared(bytes), counting, None));
    let mut games = binary.into_iter().flatten().chain(text.into_iter().flatten());
    let mut empty = Some(Err(ReadError::Empty));
    std::iter::from_fn(move || {
        let empty = empty.take();
        games.next().or(empty)
    })
}

/// The position that `text` draws, or that its first game ends in. It is of `kind`'s game, on any
/// board, and reversed if either says so.
pub(crate) fn read_position(kind: Variant, text: &str) -> Result<Position, ReadError> {
    let game = kind.game();
    let first = TextGames::new(text.into(), Counting::FromOne, Some(game)).next();
    let position = *first.ok_or(ReadError::Empty)??.position();
    let position = position.reversed_if(kind.is_reversed() || position.variant().is_reversed());
    let found = position.variant().game();
    if found == game { Ok(position) } else { Err(ReadError::WrongGame(found)) }
}

/// The format in which a game can be added to the end of a file, if there is one.
pub(crate) fn format_of(bytes: &[u8]) -> Option<Format> {
    // WTHOR and UTF-16 have zeros.
    let text = Some(String::from_utf8_lossy(bytes)).filter(|_| !bytes.contains(&0))?;
    Some(match detect(&text) {
        Some((Syntax::Json, start)) if text[start..].starts_with('[') => return None,
        Some((Syntax::Json, _)) => Format::Json,
        Some((Syntax::Pgn, _)) => Format::Pgn,
        Some((Syntax::Properties, start)) if properties::is_ggf(skip_count(&text[start..])) => {
            Format::Ggf
        }
        Some((Syntax::Properties, _)) => Format::Sgf,
        _ => Format::Transcript,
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
    /// `game` is the one that a drawing of a board is known to show.
    fn new(mut text: Cow<str>, counting: Counting, game: Option<Game>) -> TextGames {
        let (syntax, offset) = detect(&text).unwrap_or_else(|| {
            text = narrow(std::mem::take(&mut text));
            (Syntax::Plain(Layout::of(&text, counting, game)), 0)
        });
        // Text from a chat or a web page may stand in a Markdown fence.
        let title = text[..offset].lines().filter(|line| !line.starts_with(FENCE));
        let title = title.collect::<Vec<_>>().join("\n").trim_matches(is_space).to_owned();
        let mut games = text[offset..].trim_end_matches(is_space);
        games = games.strip_suffix(FENCE).unwrap_or(games).trim_end();
        // In a board from a spreadsheet, tabs stand for empty squares.
        let blanks = &text[offset + games.len()..];
        let is_plain = matches!(syntax, Syntax::Plain(_)) && !blanks.contains('`');
        let tabs = blanks.rfind('\t').filter(|_| is_plain).map_or(0, |last| last + 1);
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

impl Iterator for TextGames<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut rest = &self.text[self.unread.clone()];
        let game = match &mut self.syntax {
            Syntax::Plain(layout) => layout.next(&mut rest),
            Syntax::Json => {
                rest = rest.trim_start_matches(|c| c == ',' || is_space(c));
                take(&mut rest, json::game_length).map(|game| match json::read(game) {
                    Err(fault @ ReadError::Damaged(_)) => {
                        read_foreign_json(game, self.counting).unwrap_or(Err(fault))
                    }
                    read => read,
                })
            }
            Syntax::Pgn => take(&mut rest, pgn::game_length).map(pgn::read),
            Syntax::Properties => {
                let uncounted = skip_count(rest.trim_start_matches(is_space));
                rest = if uncounted.starts_with('(') { uncounted } else { rest };
                let game = take(&mut rest, properties::game_length);
                game.map(
                    |game| if properties::is_ggf(game) { ggf::read(game) } else { sgf::read(game) },
                )
            }
        };
        self.unread.start = self.unread.end - rest.len();
        let title = std::mem::take(&mut self.title);
        Some(game?.map(|record| with_title(record, &title)))
    }
}

/// Takes the text of one game off `text`.
fn take<'a>(text: &mut &'a str, game_length: fn(&str) -> usize) -> Option<&'a str> {
    let start = Some(text.trim_start_matches(is_space)).filter(|start| !start.is_empty())?;
    let game;
    (game, *text) = start.split_at(game_length(start));
    Some(game.trim_end_matches(is_space))
}
