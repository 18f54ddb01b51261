//! Text that stays text inside a format's brackets and quotes.

use std::borrow::Cow;
use std::fmt::Write;

use regex_lite::Captures;

use super::lines::pattern;

/// Writes control characters and those in `reserved` as references such as `&#93;`, which no
/// other program mistakes for syntax. Those in `quoted` get a backslash, and a line break among
/// them stays as it is.
pub(super) fn escape(text: &str, reserved: &str, quoted: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if c.is_ascii_alphanumeric() || (c == '\n' && quoted.contains(c)) {
            out.push(c);
        } else if quoted.contains(c) {
            out.extend(['\\', c]);
        } else if c.is_control() || reserved.contains(c) || text[at..].starts_with("&#") {
            let _ = write!(out, "&#{};", u32::from(c));
        } else {
            out.push(c);
        }
    }
    out
}

/// Resolves references, and makes Windows line ends plain ones.
pub(super) fn unescape(text: &str) -> String {
    if !text.contains(['\r', '&']) {
        return text.to_owned();
    }
    let resolved = |reference: &Captures| {
        let c = reference[1].parse().ok().and_then(char::from_u32);
        c.map_or(reference[0].to_owned(), String::from)
    };
    pattern!(r"&#(\d+);").replace_all(&text.replace("\r\n", "\n"), resolved).into_owned()
}

/// Removes each backslash that `quotes` matches, and leaves its first group.
pub(super) fn unquote<'a>(text: &'a str, quotes: &regex_lite::Regex) -> Cow<'a, str> {
    if text.contains('\\') { quotes.replace_all(text, "$1") } else { text.into() }
}

/// Where the first `end` without a quoting backslash is.
pub(super) fn find_unquoted(text: &str, end: u8) -> Option<usize> {
    let mut quoted = false;
    text.bytes().position(|byte| {
        let found = byte == end && !quoted;
        quoted = byte == b'\\' && !quoted;
        found
    })
}
