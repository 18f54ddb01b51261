//! Lines and spaces, as they come from any editor, and the shapes of text on them.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use super::error::{ReadError, ReadResult, excerpt};

/// A regular expression, compiled at its first use, for shapes that are not met at every move.
macro_rules! pattern {
    ($expression:literal) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($expression).expect($expression));
        &*COMPILED
    }};
}

pub(super) use pattern;

pub(super) type Span = Range<usize>;

pub(super) const FENCE: &str = "```";

/// The first line without white space around it, and the text after its line end.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = split_untrimmed(text);
    (line.trim_matches(is_space), rest)
}

pub(super) fn split_untrimmed(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
    let (line, rest) = text.split_at(end);
    let rest = rest.strip_prefix('\r').unwrap_or(rest);
    (line, rest.strip_prefix('\n').unwrap_or(rest))
}

/// Old Macs and their spreadsheets end a line with a carriage return alone.
pub(crate) fn with_line_feeds(text: Cow<str>) -> Cow<str> {
    if text.contains('\n') { text } else { text.replace('\r', "\n").into() }
}

/// Joined files leave byte-order marks between games, and DOS ends a file with Ctrl-Z.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Turns the full-width letters, digits and signs of East Asian keyboards into ASCII.
pub(super) fn narrow(text: Cow<str>) -> Cow<str> {
    const WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let ascii = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - WIDTH_OFFSET) as u8),
        _ => c,
    };
    if text.is_ascii() { text } else { text.chars().map(ascii).collect() }
}

pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Whether there are digits, all within `range`.
pub(super) fn is_digits(text: &str, range: RangeInclusive<char>) -> bool {
    !text.is_empty() && text.chars().all(|c| range.contains(&c))
}

/// On any board.
pub(super) fn starts_with_square(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'p' | b'A'..=b'P', b'1'..=b'9', ..])
}

/// Whether two squares stand in a row.
pub(super) fn has_squares(text: &str) -> bool {
    let mut last = [0; 4];
    text.bytes().filter(|byte| !b" \t,-".contains(byte)).any(|byte| {
        last = [last[1], last[2], last[3], byte.to_ascii_lowercase()];
        matches!(last, [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8'])
    })
}

/// Refuses what is left where a spreadsheet has taken a list of columns for a number.
pub(super) fn check_unrounded(moves: &str) -> ReadResult<()> {
    let rounded = pattern!(r"^(\d[^eE]*[eE]\+|\d{15}0{3,}$)");
    let is_rounded = (moves.contains('+') || moves.ends_with("000")) && rounded.is_match(moves);
    if is_rounded { Err(ReadError::Rounded(excerpt(moves))) } else { Ok(()) }
}
