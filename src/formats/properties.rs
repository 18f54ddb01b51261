//! The syntax that GGF and SGF share: `(;KEY[value]…)`.

use std::borrow::Cow;

use super::error::{ReadError, ReadResult};
use super::escape::find_unquoted;
use crate::game::{BySide, Side};

pub(super) const SIDES: BySide<&str> = BySide::new("B", "W");

/// A key in upper case and a value, or else `(`, `)` or `;` and nothing. Each value of a list comes
/// as a token of its own.
pub(super) type Token<'a> = (Cow<'a, str>, &'a str);

/// The tokens of `text`, up to the first error. SGF has `backslashes` that quote, and GGF has not.
pub(super) fn tokens(
    mut rest: &str,
    backslashes: bool,
) -> impl Iterator<Item = ReadResult<Token<'_>>> {
    let mut key = Cow::from("");
    std::iter::from_fn(move || {
        let text = std::mem::take(&mut rest).trim_start();
        if let Some(after) = text.strip_prefix(['(', ')', ';']) {
            (key, rest) = ("".into(), after);
            return Some(Ok((text[..1].into(), "")));
        }
        let after = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        key = match &text[..text.len() - after.len()] {
            "" => key.clone(),
            letters if letters.bytes().all(|letter| letter.is_ascii_uppercase()) => letters.into(),
            letters => letters.to_uppercase().into(),
        };
        let end =
            |inside: &str| if backslashes { find_unquoted(inside, b']') } else { inside.find(']') };
        Some(match after.trim_start().strip_prefix('[') {
            Some(_) if key.is_empty() => Err(ReadError::unexpected(text)),
            Some(inside) if let Some(end) = end(inside) => {
                rest = &inside[end + 1..];
                Ok((key.clone(), &inside[..end]))
            }
            None if text.is_empty() => return None,
            None if !after.trim_start().is_empty() => Err(ReadError::unexpected(text)),
            _ => Err(ReadError::CutShort),
        })
    })
}

pub(super) fn read_side(text: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| SIDES[side].eq_ignore_ascii_case(text.trim()))
}

/// Skips white space, and the count that a line of GGF may start with.
pub(super) fn skip_count(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_digit())
}

/// The length of the first game of `text`, or of the stray text before it.
pub(super) fn game_length(text: &str) -> usize {
    if !text.starts_with('(') {
        let mut starts = text.match_indices('(').map(|(at, _)| at);
        return starts.find(|&at| starts_game(&text[at..])).unwrap_or(text.len());
    }
    let is_root = |start: &str| ["(;GM[", "(;FF["].iter().any(|it| it.eq_ignore_ascii_case(start));
    let mut depth = 0_usize;
    let mut in_value = false;
    let mut quoted = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            // Even within a value, so that a game that is cut short spares the next one.
            b'(' if at > 0 && text.get(at..at + 5).is_some_and(is_root) => return at,
            b']' if !quoted => in_value = false,
            _ if in_value => {}
            b'[' => in_value = true,
            b'(' => depth += 1,
            b')' if depth == 1 => return at + 1,
            b')' => depth -= 1,
            _ => {}
        }
        quoted = byte == b'\\' && !quoted;
    }
    text.len()
}

pub(super) fn starts_game(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|inside| inside.trim_start().starts_with(';'))
}

/// Whether a game is GGF and not SGF, by the first property that tells.
pub(super) fn is_ggf(game: &str) -> bool {
    for (key, value) in tokens(game, false).flatten() {
        match &*key {
            "GM" => return value.trim().parse::<u8>().is_err(),
            "BO" | "TY" => return true,
            "FF" | "SZ" | "AB" => break,
            _ => {}
        }
    }
    false
}
