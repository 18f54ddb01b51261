//! Text on a terminal: kept harmless, spelt in ASCII, and measured in columns, of which a Japanese
//! character takes two.

use std::fmt::{self, Alignment, Display, Formatter};

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_normalization::UnicodeNormalization;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One line of text with nothing that a terminal would obey, and nothing that reorders a line.
pub(crate) fn clean(text: &str) -> String {
    let visible = |character: char| match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(character).filter(|character| !character.is_control()),
    };
    text.chars().filter_map(visible).collect()
}

/// What an input method types, as a plain keyboard would: `ｆ５` is `f5`.
pub(crate) fn narrowed(typed: &str) -> String {
    typed.nfkc().collect()
}

/// The key that an input method in kana mode has turned into `typed`, or else `typed` itself.
pub(crate) fn key_behind(typed: char) -> char {
    const KANA: &str = "あいうえおん、。・ー「」";
    const KEYS: &str = "aiueon,./-[]";
    KANA.chars().zip(KEYS.chars()).find(|&(kana, _)| kana == typed).map_or(typed, |(_, key)| key)
}

/// Where deunicode would mislead: it drops the e that German writes for an umlaut, opens a
/// quotation with two commas or angles, makes a star of a dot, and gives opposite arrows one sign.
const OWN_SPELLINGS: [(char, &str); 12] = [
    ('ä', "ae"),
    ('ö', "oe"),
    ('ü', "ue"),
    ('Ä', "Ae"),
    ('Ö', "Oe"),
    ('Ü', "Ue"),
    ('„', "\""),
    ('·', "-"),
    ('←', "<"),
    ('→', ">"),
    ('↑', "^"),
    ('↓', "v"),
];

pub(super) fn to_ascii(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let text = text.replace("«\u{a0}", "\"").replace("\u{a0}»", "\"");
    let mut spelt = String::with_capacity(text.len());
    for character in text.chars() {
        match OWN_SPELLINGS.iter().find(|(own, _)| *own == character) {
            Some((_, spelling)) => spelt.push_str(spelling),
            None => spelt.push(character),
        }
    }
    deunicode::deunicode_with_tofu(&spelt, "?")
}

/// Makes `{:<8}` and `{:>8}` pad to columns. By themselves they count characters.
pub(crate) struct Columns<T>(pub(crate) T);

impl<T: AsRef<str>> Display for Columns<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let words = self.0.as_ref();
        let spare = formatter.width().unwrap_or(0).saturating_sub(words.width());
        match formatter.align() {
            Some(Alignment::Right) => write!(formatter, "{:spare$}{words}", ""),
            _ => write!(formatter, "{words}{:spare$}", ""),
        }
    }
}

pub(crate) fn is_wide(words: &str) -> bool {
    words.chars().any(|character| character.width() == Some(2))
}

/// Lines of at most `columns`. A script of wide characters has no spaces, so it breaks where Unicode
/// allows. Other text breaks only at spaces, which keeps paths and commands whole.
pub(crate) fn wrap(words: &str, columns: usize) -> Vec<String> {
    let separator = match is_wide(words) {
        true => WordSeparator::Custom(unicode_words),
        false => WordSeparator::AsciiSpace,
    };
    let options = Options::new(columns.max(1))
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(words, options).into_iter().map(String::from).collect()
}

/// textwrap's own Unicode breaks would bring 28 more crates.
fn unicode_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    Box::new(unicode_linebreak::linebreaks(line).map(move |(end, _)| {
        let word = Word::from(&line[start..end]);
        start = end;
        word
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_reordering_marks_go_and_letters_stay() {
        assert_eq!(clean("A\x1b[2J\u{9b}\x07\u{202e}\n名é"), "A[2J 名é");
    }

    #[test]
    fn ascii_keeps_german_spelling_and_arrows_and_transliterates_the_rest() {
        assert_eq!(to_ascii("„Größe“ 8×8 – Ärger… · ←→↑↓"), "\"Groesse\" 8x8 - Aerger... - <>^v");
        assert_eq!(to_ascii("René Иван \u{10ffff}"), "Rene Ivan ?");
        assert_eq!(to_ascii("«\u{a0}Œil\u{a0}»\u{a0}: ça"), "\"OEil\" : ca");
    }

    #[test]
    fn no_clean_character_becomes_a_control_code_in_ascii() {
        let everything: String = ('\0'..='\u{2ffff}').collect();
        assert!(to_ascii(&clean(&everything)).bytes().all(|byte| (b' '..=b'~').contains(&byte)));
    }

    #[test]
    fn padding_counts_columns() {
        let padded = format!("{:<5}|{:>5}|{:1}", Columns("隅a"), Columns("é"), Columns("隅"));
        assert_eq!(padded, "隅a  |    é|隅");
    }

    #[test]
    fn lines_break_where_each_language_allows() {
        assert_eq!(wrap("b2 は隅です。次へ", 11), ["b2 は隅で", "す。次へ"]);
        assert_eq!(wrap("Un bon coup\u{a0}! ~/a/b", 12), ["Un bon", "coup\u{a0}! ~/a/b"]);
    }
}
