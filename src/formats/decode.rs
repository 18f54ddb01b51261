//! Bytes to text, as editors and other programs really save it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use itertools::Itertools;

use super::error::{ReadError, ReadResult};

/// So many bytes are enough to guess from.
const SAMPLE: usize = 1 << 16;
const LAST_LATIN_LETTER: char = '\u{24f}';
const LONGEST_LABEL: usize = 24;
/// ISO-2022-JP switches its script with this, and so passes for UTF-8.
const ESCAPE: u8 = 0x1b;
const ZIP: &[u8] = b"PK\x03\x04";
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";
const SIGNATURES: [(&[u8], &str); 7] = [
    (ZIP, "zip"),
    (b"\x1f\x8b", "gzip"),
    (b"BZh", "bzip2"),
    (b"\xfd7zXZ", "xz"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"7z\xbc\xaf", "7z"),
    (b"Rar!\x1a", "rar"),
];
/// What the zip file of a spreadsheet has among its names.
const SHEET_PARTS: [&[u8]; 2] = [b"xl/workbook", b"opendocument.spreadsheet"];

/// Refuses a file that holds games only once it is unpacked or saved as text.
pub(crate) fn check_unpacked(bytes: &[u8]) -> ReadResult<()> {
    let holds = |part: &&[u8]| bytes.windows(part.len()).any(|window| window == *part);
    if bytes.starts_with(OLD_EXCEL) || (bytes.starts_with(ZIP) && SHEET_PARTS.iter().any(holds)) {
        return Err(ReadError::Spreadsheet);
    }
    match SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        Some(&(_, kind)) => Err(ReadError::Packed(kind.to_owned())),
        None => Ok(()),
    }
}

/// A byte-order mark overrules every guess.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match bytes {
        // chardetng does not look for UTF-16.
        [1..=255, 0, _, 0, ..] | [1..=255, 0] => UTF_16LE,
        [0, 1..=255, 0, ..] | [0, 1..=255] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => guess(bytes),
    };
    encoding.decode(bytes).0
}

/// One short name is too little to tell the Latin encodings apart, and Latin-1 must stay readable.
/// So a guess counts only if it finds a whole word in another script.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(SAMPLE / 2);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let encoding = detector.guess(None, Utf8Detection::Deny);
    let is_foreign =
        |word: &str| word.chars().nth(1).is_some() && word.chars().all(|c| c > LAST_LATIN_LETTER);
    let text = encoding.decode_without_bom_handling(sample).0;
    if text.split(|c: char| !c.is_alphabetic()).any(is_foreign) { encoding } else { WINDOWS_1252 }
}

/// A file of games, where each of SGF may declare its encoding in `CA`. It is decoded before it is
/// parsed, since the second byte of a character can be a `\` or a `]`. A declaration holds up to the
/// next one. One that the bytes do not fit is ignored.
pub(super) fn text_of(bytes: &[u8]) -> ReadResult<Cow<'_, str>> {
    check_unpacked(bytes)?;
    let is_unicode = |bytes: &[u8]| str::from_utf8(bytes).is_ok() && !bytes.contains(&ESCAPE);
    if is_unicode(bytes) {
        return Ok(decode(bytes));
    }
    let (mut parts, mut root) = (vec![(0, None)], 0);
    for at in 0..bytes.len() {
        root = if bytes[at..].starts_with(b"(;") { at } else { root };
        parts.extend(declaration(&bytes[at..]).map(|encoding| (root, Some(encoding))));
    }
    parts.push((bytes.len(), None));
    let texts = parts.iter().tuple_windows().map(|(&(start, encoding), &(end, _))| {
        let part = &bytes[start..end];
        let declared = if is_unicode(part) { None } else { encoding };
        let text =
            declared.and_then(|it| it.decode_without_bom_handling_and_without_replacement(part));
        text.unwrap_or_else(|| decode(part))
    });
    Ok(Cow::Owned(texts.collect()))
}

fn declaration(bytes: &[u8]) -> Option<&'static Encoding> {
    let [b'C' | b'c', b'A' | b'a', b'[', value @ ..] = bytes else { return None };
    let end = value.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
    // A file that says UTF-16 in single bytes is not.
    Encoding::for_label(&value[..end]).map(Encoding::output_encoding)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::decode;

    #[test]
    fn short_latin_names_stay_latin_and_other_scripts_are_guessed() {
        let accented = ('À'..='ÿ').flat_map(|c| {
            [format!("{c}"), format!("{c}ke"), format!("Ren{c}"), format!("J{c}{c}n")]
        });
        let names = ["Hämäläinen", "Þórður", "São João", "O’Neil", "Åsa Öz", "«½»", "Süß", "à é"];
        let latin = accented.chain(names.map(String::from)).map(|name| (WINDOWS_1252, name));
        let others = [
            (SHIFT_JIS, "高梨悠介 たかなし"),
            (WINDOWS_1251, "Иван Петров"),
            (GBK, "王小明 黑白棋"),
            (EUC_KR, "김관윤 오델로"),
        ];
        for (encoding, name) in latin.chain(others.map(|(encoding, name)| (encoding, name.into())))
        {
            let text = format!("[Black \"{name}\"]\n1. f5");
            assert_eq!(decode(&encoding.encode(&text).0), text);
        }
    }

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let text = "name = \"Jürgen\"";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [&b"\xff\xfe"[..], &little].concat(),
            [&b"\xfe\xff"[..], &big].concat(),
            little,
            big,
            b"name = \"J\xfcrgen\"".to_vec(),
        ] {
            assert_eq!(decode(&bytes), text);
        }
    }
}
