//! The names of the basic openings, which each language has its own words for.

use super::language::Language;
use super::wording::Text;

pub(super) const TRANSLATED: &[&str] = &[
    "aircraft",
    "bat",
    "buffalo",
    "cat",
    "chimney",
    "cow",
    "diagonal",
    "heath",
    "horse",
    "parallel",
    "perpendicular",
    "raccoon-dog",
    "rose",
    "snake",
    "swallow",
    "tiger",
    "x-square",
];

impl Text {
    /// The rest are mostly called after people, and keep their international names.
    pub(crate) fn opening_called(self, name: &str) -> String {
        let id = name.to_lowercase().replace(' ', "-");
        match self.language != Language::English && TRANSLATED.contains(&id.as_str()) {
            true => self.customary_name(&id),
            false => self.verbatim(name),
        }
    }

    pub(crate) fn opening(self, name: &str) -> String {
        self.opening_is(&self.opening_called(name))
    }
}
