//! The games of a file, whose content tells its format.

use std::borrow::Cow;
use std::io::Cursor;
use std::iter::{from_fn, once};

use itertools::Itertools;

use super::decode::text_of;
use super::error::{ReadError, ReadResult};
use super::format::Format;
use super::lines::{FENCE, Span, is_space, narrow, pattern, split_line, with_line_feeds};
use super::plain::{Layout, Line, array_as_lines, read_foreign_json, with_title};
use super::properties::{self, is_ggf, skip_count};
use super::table::{Heading, Reading};
use super::tokens::Counting;
use super::unread::{Games, Unread};
use super::wthor::{self, WthorNames};
use super::{ggf, json, pgn, sgf};
use crate::game::{Record, Variant};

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
pub(crate) fn split<'a>(bytes: &'a [u8], names: &'a WthorNames, reading: &Reading) -> Games<'a> {
    let games = match wthor::is_wthor(bytes) {
        true => wthor::games(bytes, names),
        false => text_of(bytes).and_then(|text| in_text(text, reading)),
    };
    games.unwrap_or_else(|fault| Box::new(once(Unread::done(Err(fault)))))
}

/// There is at least one.
pub(super) fn in_text<'a>(text: Cow<'a, str>, reading: &Reading) -> ReadResult<Games<'a>> {
    let counting = reading.counting;
    let title;
    let mut games: Games = if let Some((format, start)) = detect(&text) {
        title = title_of(&text[..start]);
        // Text from a chat or a web page may stand in a Markdown fence.
        let span = start..text.trim_end_matches(is_space).trim_end_matches(FENCE).len();
        pieces(text, span, move |rest| take_games(format, rest, counting))
    } else {
        let text = array_as_lines(&text).map_or_else(|| with_line_feeds(text), Cow::from);
        if let Some((heading, span)) = Heading::find(&text, reading)? {
            title = title_of(&text[..span.start]);
            let mut rows = Cursor::new(text.into_owned());
            rows.set_position(span.end as u64);
            // Memory cannot fail to be read.
            Box::new(heading.rows(rows).flatten().map(|(_, row)| Unread::new(move || row.read())))
        } else {
            title = String::new();
            let text = narrow(text);
            let mut layout = Layout::of(&text, counting, reading.board.map(Variant::game));
            let span = 0..text.len();
            pieces(text, span, move |rest| layout.take(rest).map(|game| vec![game]))
        }
    };
    let first = games.next().ok_or(ReadError::Empty)?;
    let first = Unread::new(move || first.read().map(|record| with_title(record, &title)));
    Ok(Box::new(once(first).chain(games)))
}

/// The games that `take` takes off a span of `text`, piece by piece.
fn pieces<'a>(
    text: Cow<'a, str>,
    mut span: Span,
    mut take: impl FnMut(&mut &str) -> Option<Vec<Unread<'a>>> + Send + Sync + 'a,
) -> Games<'a> {
    let next = move || {
        let mut rest = text.get(span.clone())?;
        let games = take(&mut rest);
        span.start = span.end - rest.len();
        games
    };
    Box::new(from_fn(next).flatten())
}

fn title_of(text: &str) -> String {
    // With `sep=;`, a table tells a spreadsheet its delimiter. A database draws a frame around it.
    let lines =
        text.lines().filter(|it| ![FENCE, "sep=", "+--"].iter().any(|no| it.starts_with(no)));
    let title = lines.map(|line| line.trim_end_matches([',', ';', '\t'])).join("\n");
    title.trim_matches(is_space).to_owned()
}

/// The format in which a game can be added to the end of a file, if there is one.
#[cfg(feature = "app")]
pub(crate) fn format_of(bytes: &[u8]) -> Option<Format> {
    let text = with_line_feeds(String::from_utf8_lossy(bytes));
    match detect(&text) {
        // WTHOR and UTF-16 have zeros.
        _ if bytes.contains(&0) => None,
        None if array_as_lines(&text).is_some() => None,
        Some((Format::Json, start)) if text[start..].starts_with('[') => None,
        Some((format, _)) => Some(format),
        _ if !matches!(Heading::find(&text, &Reading::default()), Ok(None)) => None,
        None => Some(Format::Transcript),
    }
}

/// The format of the first line that is no title and where that starts, unless it is plain.
fn detect(text: &str) -> Option<(Format, usize)> {
    let mut rest = text;
    loop {
        rest = Some(rest.trim_start_matches(is_space)).filter(|rest| !rest.is_empty())?;
        let (line, after) = split_line(rest);
        let format = if pattern!(r#"^\[?\s*\{\s*["}]"#).is_match(rest) {
            Format::Json
        } else if line.contains('(') && properties::starts_game(skip_count(rest)) {
            if is_ggf(skip_count(rest)) { Format::Ggf } else { Format::Sgf }
        } else if pgn::split_key(line).is_some() || is_pgn_without_tags(rest) {
            Format::Pgn
        } else {
            rest = Line::of(line).may_be_title().then_some(after)?;
            continue;
        };
        return Some((format, text.len() - rest.len()));
    }
}

fn is_pgn_without_tags(text: &str) -> bool {
    let is_pgn = |word: &str| word.starts_with(['{', '(']) || pgn::is_result(word);
    pattern!(r"^1\.\s*[a-zA-Z]").is_match(text)
        && matches!(Line::split(text).0, Line::Moves(..))
        && text.split_whitespace().take(200).any(is_pgn)
}

/// Takes one game off `text`, or the several that an object of another program's JSON may hold.
fn take_games(format: Format, text: &mut &str, counting: Counting) -> Option<Vec<Unread<'static>>> {
    let is_gap = |c| is_space(c) || (format == Format::Json && matches!(c, ',' | '[' | ']'));
    let mut start = text.trim_start_matches(is_gap);
    if format != Format::Pgn && skip_count(start).starts_with('(') {
        start = skip_count(start);
    }
    let game;
    (game, *text) = start.split_at(match format {
        _ if start.is_empty() => return None,
        Format::Json => json::game_length(start),
        Format::Pgn => pgn::game_length(start),
        _ => properties::game_length(start),
    });
    let game = game.trim_end_matches(is_space).to_owned();
    if format == Format::Json
        && let Some(games) = read_foreign_json(&game, counting)
    {
        return Some(games.into_iter().map(Unread::done).collect());
    }
    Some(vec![Unread::new(move || match format {
        Format::Json => json::read(&game),
        Format::Pgn => pgn::read(&game),
        _ if is_ggf(&game) => ggf::read(&game),
        _ => sgf::read(&game),
    })])
}
