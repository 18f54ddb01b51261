//! The encoding that each game declares in `CA`.

use std::borrow::Cow;

use encoding_rs::Encoding;

use crate::formats::decode::decode;

const KEY: &[u8] = b"CA[";
const LONGEST_LABEL: usize = 24;
/// ISO-2022-JP switches its script with this, and so passes for UTF-8.
const ESCAPE: u8 = 0x1b;

/// Decodes a file before it is parsed, since the second byte of a character can be a `\` or a `]`.
/// A declaration holds up to the next one. One that the bytes do not fit is ignored.
pub(in crate::formats) fn decode_as_declared(bytes: &[u8]) -> Cow<'_, str> {
    let is_unicode = |bytes: &[u8]| str::from_utf8(bytes).is_ok() && !bytes.contains(&ESCAPE);
    if is_unicode(bytes) {
        return decode(bytes);
    }
    let mut parts = vec![(0, None)];
    let mut root = 0;
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"(;") {
            root = at;
        } else if let Some(encoding) = declaration(&bytes[at..]) {
            parts.push((root, Some(encoding)));
        }
    }
    let ends = parts.iter().skip(1).map(|&(start, _)| start).chain([bytes.len()]);
    let texts = parts.iter().zip(ends).map(|(&(start, encoding), end)| {
        let part = &bytes[start..end];
        let declared = if is_unicode(part) { None } else { encoding };
        let text =
            declared.and_then(|e| e.decode_without_bom_handling_and_without_replacement(part));
        text.unwrap_or_else(|| decode(part))
    });
    Cow::Owned(texts.collect())
}

fn declaration(bytes: &[u8]) -> Option<&'static Encoding> {
    let (_, value) =
        bytes.split_at_checked(KEY.len()).filter(|(key, _)| key.eq_ignore_ascii_case(KEY))?;
    let end = value.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
    // A file that says UTF-16 in single bytes is not.
    Encoding::for_label(&value[..end]).map(Encoding::output_encoding)
}
