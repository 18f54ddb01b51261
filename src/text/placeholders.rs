//! The words that stand for values in the command line's help.

use super::wording::Text;

impl Text {
    /// Each word of one such as `MINUTES+SECONDS`. The rest, such as `N`, read alike everywhere.
    pub(crate) fn value_name(self, english: &str) -> String {
        let is_sign = |character: char| !character.is_ascii_uppercase();
        let translated = |part: &str| {
            let (word, sign) = part.split_at(part.trim_end_matches(is_sign).len());
            self.placeholder(word).unwrap_or(word.to_owned()) + sign
        };
        english.split_inclusive(is_sign).map(translated).collect()
    }
}
