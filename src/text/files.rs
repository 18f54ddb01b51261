//! The words for what goes wrong with files.

use std::io::ErrorKind;
use std::time::SystemTime;

use jiff::Zoned;

use super::language::Language;
use super::wording::Text;
use crate::formats::ReadError;
use crate::storage::{Cause, FileError};

/// The errors of the TOML and JSON parsers come only as English sentences. The first phrase that a
/// sentence holds gives its kind.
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
    pub(crate) fn date(self, time: SystemTime) -> String {
        let layout = self.date_layout();
        Zoned::try_from(time).map(|local| local.strftime(&layout).to_string()).unwrap_or_default()
    }

    /// The cause comes first, because a small pane may cut the path short.
    pub(crate) fn saving_failed(self, error: &FileError) -> String {
        let failed = self.saving_failed_because(&self.cause(&error.cause));
        match self.path(&error.path) {
            path if path.is_empty() => failed,
            path => format!("{failed} ({path})"),
        }
    }

    /// The file and the cause.
    pub(crate) fn file_error(self, error: &FileError) -> String {
        match (&error.cause, self.path(&error.path)) {
            (cause @ (Cause::Game(_) | Cause::InGame(..)), path) if path.is_empty() => {
                self.labelled(&self.pasted_text(), &self.cause(cause))
            }
            (cause, path) => self.labelled(&path, &self.cause(cause)),
        }
    }

    pub(crate) fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Damaged(detail) => {
                self.read_fault(&ReadError::Damaged(self.parser_detail(detail)))
            }
            _ => self.read_fault(error),
        }
    }

    /// In English the system's own words serve.
    pub(crate) fn system_error(self, kind: ErrorKind, description: &str) -> String {
        match self.language {
            Language::English => self.verbatim(description),
            _ => self.cause(&Cause::Io(kind, description.to_owned())),
        }
    }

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
