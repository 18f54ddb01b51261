//! How each language joins its phrases.

use super::wording::Text;

impl Text {
    /// `label: words`, or the words alone when there is no label.
    pub(crate) fn labelled(self, label: &str, words: &str) -> String {
        if label.is_empty() {
            words.to_owned()
        } else {
            self.fit(label) + &self.after_label() + words
        }
    }

    /// `one, other`, without the empty ones.
    pub(crate) fn listed(self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items.into_iter().filter(|item| !item.is_empty()))
            .join(&self.between_items())
    }

    /// One after the other, each with a full stop unless it has its own end.
    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let ended = |sentence: String| match sentence.ends_with(['.', '!', '?', '。', '！', '？'])
        {
            true => sentence,
            false => sentence + &self.full_stop(),
        };
        let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        Vec::from_iter(sentences.map(ended)).join(&self.between_sentences())
    }
}
