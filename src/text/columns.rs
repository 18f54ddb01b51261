//! Text measured as a terminal shows it, where a Japanese character takes two columns.

use std::fmt::{self, Alignment, Display, Formatter};

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Makes `{:<8}` and `{:>8}` pad to columns. By themselves they count characters.
pub(crate) struct Columns<T>(pub(crate) T);

impl<T: AsRef<str>> Display for Columns<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let words = self.0.as_ref();
        let spare = formatter.width().unwrap_or(0).saturating_sub(words.width());
        match formatter.align() {
            Some(Alignment::Right) => write!(formatter, "{:spare$}{words}", ""),
            _ => write!(formatter, "{words}{:spare$}", ""),
        }
    }
}

pub(crate) fn is_wide(words: &str) -> bool {
    words.chars().any(|character| character.width() == Some(2))
}

/// Lines of at most `columns`. A script of wide characters has no spaces, so it breaks where Unicode
/// allows. Other text breaks only at spaces, which keeps paths and commands whole.
pub(crate) fn wrap(words: &str, columns: usize) -> Vec<String> {
    let separator = match is_wide(words) {
        true => WordSeparator::Custom(unicode_words),
        false => WordSeparator::AsciiSpace,
    };
    let options = Options::new(columns.max(1))
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(words, options).into_iter().map(String::from).collect()
}

/// textwrap's own Unicode breaks would bring 28 more crates.
fn unicode_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    Box::new(unicode_linebreak::linebreaks(line).map(move |(end, _)| {
        let word = Word::from(&line[start..end]);
        start = end;
        word
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_counts_columns() {
        let padded = format!("{:<5}|{:>5}|{:1}", Columns("隅a"), Columns("é"), Columns("隅"));
        assert_eq!(padded, "隅a  |    é|隅");
    }

    #[test]
    fn lines_break_where_each_language_allows() {
        assert_eq!(wrap("b2 は隅です。次へ", 11), ["b2 は隅で", "す。次へ"]);
        assert_eq!(wrap("Un bon coup\u{a0}! ~/a/b", 12), ["Un bon", "coup\u{a0}! ~/a/b"]);
    }
}
