//! The errors of the TOML and JSON parsers, which come only as English sentences.

use super::language::Language;
use super::wording::Text;

/// The first phrase that a sentence holds gives its kind.
const KINDS: [(&str, &str); 11] = [
    ("EOF while", "cut"),
    ("duplicate", "twice"),
    ("twice", "twice"),
    ("must be quoted", "unquoted"),
    ("recurs", "deep"),
    ("invalid type", "value"),
    ("invalid value", "value"),
    ("unknown variant", "value"),
    ("missing field `", "missing"),
    ("expected `", "missing"),
    (" is ", "value"),
];

impl Text {
    pub(super) fn parser_detail(self, english: &str) -> String {
        if self.language == Language::English {
            return self.verbatim(english);
        }
        let found = |&(phrase, kind)| Some((english.split_once::<&str>(phrase)?.1, kind));
        let (rest, kind) = KINDS.iter().find_map(found).unwrap_or((english, "unexpected"));
        let fault = self.detail(kind, rest.split('`').next().unwrap_or(rest));
        match english.rsplit_once(" at line ").and_then(|(_, place)| place.split_once(" column ")) {
            Some((line, column)) => self.with_aside(&fault, &self.detail_place(line, column)),
            None => fault,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_parsers_say_is_put_into_the_language() {
        let german = Text { language: Language::German, is_mute: false, ..Text::MUTE };
        for (toml, words) in [
            ("a = 1\na = 2", "ein Eintrag steht doppelt"),
            ("a = de", "Text braucht Anführungszeichen"),
            ("[board", "] fehlt"),
        ] {
            let error = toml.parse::<toml::Table>().unwrap_err();
            assert_eq!(german.parser_detail(error.message()), words, "{error}");
        }
        for (json, words) in [
            ("{\n", "der Text endet zu früh (Zeile 2, Spalte 0)"),
            (r#"{"start":1}"#, "end fehlt (Zeile 1, Spalte 11)"),
            (r#"{"start":[]}"#, "ein Wert ist falsch (Zeile 1, Spalte 9)"),
        ] {
            let error = serde_json::from_str::<std::ops::Range<u8>>(json).unwrap_err();
            assert_eq!(german.parser_detail(&error.to_string()), words, "{error}");
        }
    }
}
