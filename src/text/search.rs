//! Matching what the user types to the names of things.

use super::clean::{narrowed, to_ascii};

/// The best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Whole,
    Start,
    StartsOfWords,
    Within,
    /// A word is one slip away.
    Mistyped,
}

/// How well `name` has every typed word, whatever the case and the accents.
pub(crate) fn fit(typed: &str, name: &str) -> Option<Fit> {
    let [typed, name] = [typed, name].map(|text| narrowed(text.trim()).to_lowercase());
    let plain = || fit_as_spelt(&to_ascii(&typed), &to_ascii(&name).to_lowercase());
    fit_as_spelt(&typed, &name).or_else(|| if typed.is_ascii() { plain() } else { None })
}

fn fit_as_spelt(typed: &str, name: &str) -> Option<Fit> {
    if name.starts_with(typed) {
        return Some(if name == typed { Fit::Whole } else { Fit::Start });
    }
    let words = || name.split(|c: char| !c.is_alphanumeric());
    let mut worst = Fit::StartsOfWords;
    for wanted in typed.split_whitespace() {
        let is_like = |word| wanted.len() > 3 && strsim::osa_distance(wanted, word) == 1;
        if !name.contains(wanted) {
            worst = words().any(is_like).then_some(Fit::Mistyped)?;
        } else if !words().any(|word| word.starts_with(wanted)) {
            worst = worst.max(Fit::Within);
        }
    }
    Some(worst)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_fits_by_its_words_in_any_order_case_and_spelling() {
        for (typed, name, expected) in [
            ("UNDO", "Undo", Some(Fit::Whole)),
            ("regl", "Réglages", Some(Fit::Start)),
            ("game sa", "Save game as", Some(Fit::StartsOfWords)),
            ("設定", "名前を付けて設定を保存", Some(Fit::Within)),
            ("setings", "Settings", Some(Fit::Mistyped)),
            ("save board", "Save game as", None),
        ] {
            assert_eq!(fit(typed, name), expected, "{typed}");
        }
    }
}
