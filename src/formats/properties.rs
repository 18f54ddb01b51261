//! The syntax that GGF and SGF share: `(;KEY[value]…)`.

use super::error::ReadError;
use super::escape::find_unquoted;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// Each value of a list comes as a property of its own.
    Property(Key<'a>, &'a str),
}

#[derive(Clone, Copy)]
pub(super) struct Key<'a>(pub(super) &'a str);

impl Key<'_> {
    pub(super) fn is(self, name: &str) -> bool {
        self.0.eq_ignore_ascii_case(name)
    }

    pub(super) fn is_any(self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }
}

/// The tokens of `text`, up to the first error. SGF has `backslashes` that quote, and GGF has not.
pub(super) fn tokens(
    text: &str,
    backslashes: bool,
) -> impl Iterator<Item = Result<Token<'_>, ReadError>> {
    let mut rest = text;
    let mut key = "";
    std::iter::from_fn(move || {
        let text = std::mem::take(&mut rest).trim_start();
        let token = match text.as_bytes().first()? {
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            _ => {
                let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
                key = if letters > 0 { &text[..letters] } else { key };
                let after_key = text[letters..].trim_start();
                let (Some(inside), false) = (after_key.strip_prefix('['), key.is_empty()) else {
                    let cut = after_key.is_empty();
                    return Some(Err(if cut {
                        ReadError::CutShort
                    } else {
                        ReadError::unexpected(text)
                    }));
                };
                let end = match backslashes {
                    true => find_unquoted(inside, b']'),
                    false => inside.bytes().position(|byte| byte == b']'),
                };
                let Some(end) = end else { return Some(Err(ReadError::CutShort)) };
                rest = &inside[end + 1..];
                return Some(Ok(Token::Property(Key(key), &inside[..end])));
            }
        };
        rest = &text[1..];
        key = "";
        Some(Ok(token))
    })
}

/// Skips white space, and the count that a line of GGF may start with.
pub(super) fn skip_count(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_digit())
}

/// The length of the first game of `text`, or of the stray text before it.
pub(super) fn game_length(text: &str) -> usize {
    let mut depth = 0_usize;
    let mut in_value = false;
    let mut quoted = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            // Even within a value, so that a game that is cut short spares the next one.
            b'(' if at > 0 && has_root(&text[at..]) => return at,
            b'(' if at > 0 && !text.starts_with('(') && starts_game(&text[at..]) => return at,
            _ if !text.starts_with('(') => {}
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

fn has_root(text: &str) -> bool {
    text.get(..5).is_some_and(|start| Key(start).is_any(&["(;GM[", "(;FF["]))
}

/// Whether a game is GGF and not SGF, by the first property that tells.
pub(super) fn is_ggf(game: &str) -> bool {
    let verdict = tokens(game, false).map_while(Result::ok).find_map(|token| match token {
        Token::Property(key, name) if key.is("GM") => Some(name.trim().parse::<u8>().is_err()),
        Token::Property(key, _) if key.is_any(&["BO", "TY"]) => Some(true),
        Token::Property(key, _) if key.is_any(&["FF", "SZ", "AB"]) => Some(false),
        _ => None,
    });
    verdict.unwrap_or(false)
}
