//! How each language joins its phrases.

use itertools::Itertools;

use super::wording::Text;

impl Text {
    /// `label: words`, or the words alone when there is no label.
    pub(crate) fn labelled(self, label: &str, words: &str) -> String {
        if label.is_empty() { words.into() } else { self.fit(label) + &self.after_label() + words }
    }

    /// `one, other`, without the empty ones.
    pub(crate) fn listed(self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().filter(|item| !item.is_empty()).join(&self.between_items())
    }

    /// One after the other, each with a full stop unless it has its own end.
    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let has_end = |it: &str| it.ends_with(['.', '!', '?', '。', '！', '？']);
        let ended = |it: String| if has_end(&it) { it } else { it + &self.full_stop() };
        let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        sentences.map(ended).join(&self.between_sentences())
    }
}
