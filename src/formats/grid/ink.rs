//! The marks and the words that stand for a side.

use crate::formats::lines::pattern;
use crate::game::Side;

/// Of two on one board, the earlier is the first side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ink {
    X,
    Red,
    Black,
    Blue,
    Green,
    Yellow,
    White,
    O,
}

const INKS: [(Ink, &str, &[&str]); 8] = [
    (Ink::X, "xX*#@✕✖❌×", &[]),
    (Ink::Red, "rR🔴🟥", &["red", "rot"]),
    (Ink::Black, "bB●⬤⚫⬛黒", &["black", "dark", "schwarz"]),
    (Ink::Blue, "🔵🟦", &["blue", "blau"]),
    (Ink::Green, "🟢🟩", &[]),
    (Ink::Yellow, "yY🟡🟨", &["yellow", "gelb"]),
    (Ink::White, "wW○◯〇⚪⬜白", &["white", "light", "weiß", "weiss"]),
    (Ink::O, "oO⭕", &[]),
];

fn last_move() -> &'static regex_lite::Regex {
    pattern!(r"([^ (]+) (?:(?:has |just )+(?:moved|played)|moved last)|last move:? (\w+)")
}

impl Ink {
    pub(super) fn of_mark(mark: char) -> Option<Ink> {
        INKS.iter().find(|(_, marks, _)| marks.contains(mark)).map(|row| row.0)
    }

    pub(super) fn of_number(number: i16) -> Option<Ink> {
        match number {
            1 => Some(Ink::X),
            2 | -1 => Some(Ink::O),
            _ => None,
        }
    }

    /// Whose it is where no other says otherwise.
    pub(super) fn usual_side(self) -> Side {
        if self <= Ink::Black { Side::First } else { Side::Second }
    }

    /// `word` is in lower case.
    fn of_word(word: &str, numbers_count: bool) -> Option<Ink> {
        let mark = word.parse().ok().and_then(Ink::of_mark);
        let name = || INKS.iter().find(|(.., names)| names.contains(&word)).map(|row| row.0);
        mark.or_else(name)
            .or_else(|| if numbers_count { Ink::of_number(word.parse().ok()?) } else { None })
    }

    /// The side that a line names as the last to have moved: `Black just moved`.
    pub(super) fn has_moved(line: &str) -> Option<Ink> {
        let line = line.to_lowercase();
        let phrase = last_move().captures(&line)?;
        Ink::of_word(phrase.get(1).or(phrase.get(2))?.as_str(), line.contains("player"))
    }

    /// The side that a line names as the one to move: `O`, `White to move` or `Turn: red`.
    pub(super) fn to_move(line: &str) -> Option<Ink> {
        let line = last_move().replace(&line.to_lowercase(), "").replace('の', " ");
        let is_gap = |c: char| c.is_whitespace() || ":'’\"=,.;!()[]\u{fe0f}".contains(c);
        let numbers_count = line.contains("player");
        let inks = |text: &str| -> Vec<Ink> {
            text.split(is_gap).filter_map(|word| Ink::of_word(word, numbers_count)).collect()
        };
        let phrases = pattern!(
            "to move|to play|turn|am zug|next|side|current player|moves first|番|['’]s move|your move|zieht"
        );
        let in_phrase = phrases.find_iter(&line).find_map(|phrase| {
            let (before, after) = (&line[..phrase.start()], &line[phrase.end()..]);
            let is_label = after.trim_start().starts_with([':', '=']);
            let last_before = inks(before).pop();
            let first_after = inks(after).first().copied();
            if is_label { first_after.or(last_before) } else { last_before.or(first_after) }
        });
        in_phrase.or_else(|| Ink::of_word(line.trim_matches(is_gap), false))
    }
}
