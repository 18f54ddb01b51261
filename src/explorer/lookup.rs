//! What the library is asked, and what it answers.

use std::fmt;
use std::str::FromStr;

use crate::game::{Move, Side};
use crate::storage::FileError;

/// Which of the library's games count. By default all do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// Parts of one player's name, in any order.
    pub(crate) player: String,
    /// The side that this player had.
    pub(crate) side: Option<Side>,
    pub(crate) years: Years,
}

/// A span of years, open at either end. It is written `1997`, `1990-1999`, `2010-` or `-1989`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Years {
    from: Option<u16>,
    to: Option<u16>,
}

impl Years {
    /// A game with no year lies only in the span that has no ends.
    #[cfg(feature = "library")]
    pub(super) fn contains(self, year: Option<u16>) -> bool {
        let span = self.from.unwrap_or(u16::MIN)..=self.to.unwrap_or(u16::MAX);
        year.map_or(self == Years::default(), |year| span.contains(&year))
    }
}

impl FromStr for Years {
    type Err = ();

    fn from_str(text: &str) -> Result<Years, ()> {
        let year = |digits: &str| match digits.trim() {
            "" => Ok(None),
            digits => {
                digits.parse().ok().filter(|year| (1000..=9999).contains(year)).map(Some).ok_or(())
            }
        };
        let (from, to) = text.split_once(['-', '–']).unwrap_or((text, text));
        let years = Years { from: year(from)?, to: year(to)? };
        let runs_backwards = years.from.zip(years.to).is_some_and(|(from, to)| from > to);
        if runs_backwards { Err(()) } else { Ok(years) }
    }
}

impl fmt::Display for Years {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] =
            [self.from, self.to].map(|end| end.map_or(String::new(), |year| year.to_string()));
        if from == to { f.write_str(&from) } else { write!(f, "{from}-{to}") }
    }
}

/// What the library knows of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    /// Every game that reached the position, also those that end there.
    pub(crate) tally: Tally,
    /// The most played first.
    pub(crate) moves: Vec<Continuation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Continuation {
    /// It stands for its mirror images too, if the position is symmetric.
    pub(crate) mv: Move,
    pub(crate) tally: Tally,
}

/// The results are those of the side to move. A game with no result counts only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) games: u32,
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

/// What can go wrong with the library.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LibraryError {
    File(FileError),
    /// Another copy of the program is changing it.
    #[cfg(feature = "library")]
    Busy,
    /// A later release wrote it.
    #[cfg(feature = "library")]
    Newer,
    #[cfg(feature = "library")]
    Damaged,
    /// As on a full disk, or without the right to its file.
    #[cfg(feature = "library")]
    Unusable,
}

impl From<FileError> for LibraryError {
    fn from(error: FileError) -> LibraryError {
        LibraryError::File(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn years_read_back_as_written_and_nonsense_is_refused() {
        for written in ["", "1997", "1990-1999", "2010-", "-1989"] {
            assert_eq!(written.parse::<Years>().unwrap().to_string(), written);
        }
        assert_eq!(" 1990 – 1999".parse::<Years>(), "1990-1999".parse());
        for written in ["97", "1999-1990", "soon", "1990-1995-1999", "99999"] {
            assert_eq!(written.parse::<Years>(), Err(()), "{written}");
        }
    }
}
