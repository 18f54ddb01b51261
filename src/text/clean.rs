//! Making outside text plain: harmless on a terminal, as a keyboard types it, or in ASCII.

use unicode_normalization::UnicodeNormalization;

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
const OWN_SPELLINGS: [(&str, &str); 14] = [
    ("ä", "ae"),
    ("ö", "oe"),
    ("ü", "ue"),
    ("Ä", "Ae"),
    ("Ö", "Oe"),
    ("Ü", "Ue"),
    ("„", "\""),
    ("«\u{a0}", "\""),
    ("\u{a0}»", "\""),
    ("·", "-"),
    ("←", "<"),
    ("→", ">"),
    ("↑", "^"),
    ("↓", "v"),
];

pub(super) fn to_ascii(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let respell = |text: String, (sign, spelling)| text.replace(sign, spelling);
    let spelt = OWN_SPELLINGS.into_iter().fold(text.to_owned(), respell);
    deunicode::deunicode_with_tofu(&spelt, "?")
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
}
