//! The names of the basic openings, which each language has its own words for.

use super::language::Language;
use super::wording::Text;

impl Text {
    /// The rest are mostly called after people, and keep their international names.
    pub(crate) fn opening_called(self, name: &str) -> String {
        match self.customary_name(&name.to_lowercase().replace(' ', "-")) {
            Some(customary) if self.language != Language::English => customary,
            _ => self.verbatim(name),
        }
    }

    pub(crate) fn opening(self, name: &str) -> String {
        self.opening_is(&self.opening_called(name))
    }
}
