//! How one person is spoken to: their language and its punctuation, their character set, and their
//! names for the sides.

use std::path::Path;

use itertools::Itertools;

use super::clean::{clean, narrowed, to_ascii};
use super::language::{Language, Locale};
use crate::game::{BySide, Game};
use crate::settings::{Choice, Hue, Settings, Switch};

const USUAL_HUES: BySide<Hue> = BySide { first: Hue::Red, second: Hue::Yellow };

/// The words in one language. Whatever it returns is safe to send to a terminal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Text {
    pub(super) language: Language,
    pub(super) ascii: bool,
    /// The sides are named after their discs.
    pub(super) hues: BySide<Hue>,
    /// Each game has its own theme.
    pub(super) hues_by_game: [BySide<Hue>; Game::ALL.len()],
    /// Whether in Reversi too a move of each side shares one number.
    pub(super) numbers_pairs: bool,
    pub(super) is_mute: bool,
}

impl Text {
    /// Every message is empty, and no Fluent file is parsed for it.
    pub(crate) const MUTE: Text = Text {
        language: Language::English,
        ascii: false,
        hues: USUAL_HUES,
        hues_by_game: [USUAL_HUES; _],
        numbers_pairs: false,
        is_mute: true,
    };

    pub(crate) fn new(settings: &Settings, locale: Locale) -> Text {
        let ascii = match settings.terminal.ascii {
            Switch::Auto => locale.ascii,
            switch => switch == Switch::On,
        };
        let hues = |game| BySide::from_fn(|side| settings.board.hue(game, side));
        let wanted = Language::with_tag(settings.language.id()).unwrap_or(locale.language);
        let is_readable = !ascii || wanted.has_ascii_spelling();
        Text {
            language: if is_readable { wanted } else { Language::English },
            ascii,
            hues: hues(settings.new_game.game),
            hues_by_game: std::array::from_fn(|index| hues(Game::ALL[index])),
            numbers_pairs: settings.markers.numbers_in_pairs,
            is_mute: false,
        }
    }

    /// Names the sides as they are coloured in `game`.
    pub(crate) fn for_game(self, game: Game) -> Text {
        Text { hues: self.hues_by_game[game as usize], ..self }
    }

    pub(crate) fn is_ascii(self) -> bool {
        self.ascii
    }

    /// Text that needs no translation, such as a name, made fit for one line of this terminal.
    pub(crate) fn verbatim(self, text: &str) -> String {
        let line = clean(text);
        if self.ascii { to_ascii(&line) } else { line }
    }

    pub(crate) fn path(self, path: &Path) -> String {
        self.verbatim(&path.to_string_lossy())
    }

    /// Like [`Text::verbatim`], for any number of lines.
    pub(super) fn fit(self, text: &str) -> String {
        text.split('\n').map(|line| self.verbatim(line)).collect::<Vec<_>>().join("\n")
    }

    /// The value for which `words` lists `typed` in any language, whatever its case and accents.
    pub(super) fn meaning<T: Copy>(
        typed: &str,
        values: &[T],
        words: fn(Text, T) -> String,
    ) -> Option<T> {
        let typed = narrowed(typed);
        Language::ALL.iter().find_map(|&language| {
            let ascii = language.has_ascii_spelling();
            let text = Text { language, ascii, is_mute: false, ..Text::MUTE };
            let typed = text.verbatim(&typed);
            values.iter().copied().find(|&value| {
                words(text, value).split(',').any(|word| word.trim().eq_ignore_ascii_case(&typed))
            })
        })
    }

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

/// Makes a clause into the start of a sentence.
pub(crate) fn capitalised(clause: &str) -> String {
    let mut characters = clause.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
