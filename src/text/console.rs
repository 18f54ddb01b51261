//! The words of the line-by-line game and of the command line.

use super::clean::{key_behind, narrowed};
use super::wording::Text;
use crate::game::{Move, Variant};

const EXCERPT_LENGTH: usize = 40;
pub(super) const COMMANDS: &[&str] = &[
    "board", "moves", "hint", "idea", "review", "analyse", "keep", "forget", "drill", "learn",
    "puzzle", "next", "undo", "redo", "history", "save", "new", "resign", "main", "pause", "go",
    "rules", "help", "quit", "yes",
];

impl Text {
    /// As much of a typed line as it takes to recognise it.
    pub(crate) fn excerpt(self, line: &str) -> String {
        self.verbatim(&line.chars().take(EXCERPT_LENGTH).collect::<String>())
    }

    /// The game that `name` means, in any language or by its number in the question.
    pub(crate) fn game_named(name: &str) -> Option<Variant> {
        let name = narrowed(name).to_lowercase().replace([' ', '-'], "");
        let words = |text: Text, kind: Variant| match kind.is_reversed() {
            true => text.words_for_reversed(),
            false => text.words_for_game(kind.game()),
        };
        Text::meaning(&name, &Variant::KINDS, words).or(name.parse().ok().map(Variant::standard))
    }

    /// The move on a typed line. In kana mode an input method makes `え６` of `e6`.
    pub(crate) fn move_named(line: &str) -> Option<Move> {
        String::from_iter(narrowed(line).replace(' ', "").chars().map(key_behind)).parse().ok()
    }

    /// The id of the command that `word` means in any language, or else the word itself.
    pub(crate) fn command_named(word: &str) -> String {
        Text::meaning(word, COMMANDS, Text::words_for_command).unwrap_or(word).to_owned()
    }

    /// Each word of a placeholder such as `MINUTES+SECONDS`. The rest, such as `N`, read alike everywhere.
    pub(crate) fn value_name(self, english: &str) -> String {
        let is_sign = |character: char| !character.is_ascii_uppercase();
        let translated = |part: &str| {
            let (word, sign) = part.split_at(part.trim_end_matches(is_sign).len());
            self.placeholder(word).unwrap_or(word.to_owned()) + sign
        };
        english.split_inclusive(is_sign).map(translated).collect()
    }
}
