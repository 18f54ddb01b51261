//! Text that stays text inside a format's brackets and quotes.

use std::borrow::Cow;
use std::fmt::Write;

/// Writes control characters and those in `reserved` as references such as `&#93;`, which no
/// other program mistakes for syntax. Those in `quoted` get a backslash, and a line break among
/// them stays as it is.
pub(super) fn escape(out: &mut String, text: &str, reserved: &str, quoted: &str) {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') {
        return out.push_str(text);
    }
    for (at, c) in text.char_indices() {
        if quoted.contains(c) {
            if c != '\n' {
                out.push('\\');
            }
            out.push(c);
        } else if c.is_control() || reserved.contains(c) || text[at..].starts_with("&#") {
            let _ = write!(out, "&#{};", u32::from(c));
        } else {
            out.push(c);
        }
    }
}

/// Resolves references, and makes Windows line ends plain ones.
pub(super) fn unescape(text: &str) -> String {
    if !text.contains(['\r', '&']) {
        return text.to_owned();
    }
    let text = text.replace("\r\n", "\n");
    let mut parts = text.split("&#");
    let mut out = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let reference = part
            .split_once(';')
            .and_then(|(digits, rest)| Some((char::from_u32(digits.parse().ok()?)?, rest)));
        let (start, rest) = reference.map_or(("&#".to_owned(), part), |(c, r)| (c.into(), r));
        out.extend([&start, rest]);
    }
    out
}

/// Removes each backslash before a character that `is_quotable`, and a line break after one.
pub(super) fn unquote(text: &str, is_quotable: fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let text = text.replace("\r\n", "\n");
    let mut chars = text.chars().peekable();
    let mut out = String::new();
    while let Some(c) = chars.next() {
        match chars.next_if(|&next| c == '\\' && is_quotable(next)) {
            Some('\n') => {}
            quoted => out.push(quoted.unwrap_or(c)),
        }
    }
    out.into()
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
