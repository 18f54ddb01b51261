//! The move list on a line, told from the words and the numbers beside it.

use itertools::Itertools;

use crate::formats::error::{ReadError, ReadResult, excerpt};
use crate::formats::lines::{
    Span, check_unrounded, has_squares, is_digits, is_space, pattern, split_digits,
    starts_with_square,
};
use crate::formats::tokens::{Counting, SIDE_NAMES, check_spacing, is_pass, last_word};
use crate::game::Game;

/// After these, any digits are columns.
const INTRODUCTIONS: [&str; 3] = ["moves", "züge", "sequence"];
/// So many columns are no year, count or rating: before words, and after them.
const FEWEST_LEADING_COLUMNS: usize = 4;
const FEWEST_COLUMNS: usize = 6;
const HIGHEST_SCORE: u8 = 21;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Listed<'a> {
    pub(crate) game: Game,
    pub(crate) moves: &'a str,
    pub(super) before: &'a str,
    pub(super) after: &'a str,
}

impl<'a> Listed<'a> {
    /// All of `moves` is meant as moves.
    pub(crate) fn bare(moves: &'a str) -> Listed<'a> {
        let masked = without_asides(moves);
        let are_columns = |text: &str| is_digits(text, '1'..='7') && text.len() > 2;
        // A stray letter after many digits does not make Reversi of Connect Four.
        let is_reversi = match masked.find(|c: char| c.is_ascii_alphabetic()) {
            Some(at) if are_columns(&moves[..at].replace([' ', ','], "")) => has_squares(&masked),
            Some(at) => last_word(&moves[at..]).is_none(),
            None => moves == "--",
        };
        let game = if is_reversi { Game::Reversi } else { Game::ConnectFour };
        Listed { game, moves, before: "", after: "" }
    }

    /// `None` if the line is only words. A remark after the list is among the words beside it.
    pub(super) fn on(line: &'a str) -> Option<Listed<'a>> {
        let remark = line.find(['#', '%']).filter(|&at| line[..at].ends_with(is_space));
        let (text, remark) = line.split_at(remark.unwrap_or(line.len()));
        match Listed::amid_words(text.trim_end()) {
            Some(listed @ Listed { after: "", .. }) => Some(Listed { after: remark, ..listed }),
            None if !remark.is_empty() => Listed::amid_words(line),
            listed => listed,
        }
    }

    /// A list runs from its first move to the last thing that may be one, so that a word or a slip
    /// among the moves is an error, and never the end of the game.
    fn amid_words(line: &'a str) -> Option<Listed<'a>> {
        let masked = without_asides(line);
        let label = masked.split_once(':').map(|(label, _)| label);
        let label = label.filter(|label| !has_squares(label) && has_word(label));
        let from = label.map_or(0, |label| label.len() + 1);
        let span = match squares(&masked, from) {
            Some(span) => {
                let before = &masked[..span.start];
                let first = masked[span.start..].split(|c: char| !c.is_alphanumeric()).next()?;
                let is_unbroken = first.len() >= 6 && starts_with_square(first);
                let numbered = pattern!(r"\b1\. ?[a-hA-H]\d.* 2\. ?[a-hA-H]\d");
                let start = if !has_word(before) {
                    if is_unbroken { span.start } else { 0 }
                } else if let Some(list) = numbered.find(&masked) {
                    list.start().min(span.start)
                } else if has_squares(&masked[from..]) || introduces(before) {
                    span.start
                } else {
                    return None;
                };
                start..if has_word(&masked[span.end..]) { span.end } else { line.len() }
            }
            None if words(&masked).next().is_some() => columns(&masked, from)?,
            None => 0..line.len(),
        };
        let [before, after] = [&line[..span.start], &line[span.end..]];
        let is_in_path = before.ends_with(['/', '\\', '_'])
            || after.strip_prefix('.').is_some_and(|end| end.starts_with(char::is_alphabetic));
        let listed = Listed::bare(&line[span]).between(before, after);
        let is_cut_off = listed.game.has_gravity()
            && after.split(|c: char| !c.is_ascii_digit()).any(|run| is_digits(run, '1'..='7'));
        Some(if is_in_path || is_cut_off { Listed::bare(line) } else { listed })
    }

    fn between(self, before: &'a str, after: &'a str) -> Listed<'a> {
        let is_edge = |c: char| c.is_whitespace() || ",;:|>=\"'`".contains(c);
        let [before, after] = [before, after].map(|text| {
            let words = text.trim_matches(is_edge).trim_end_matches(" -");
            words.trim_start_matches(['.', '!', '?', ' '])
        });
        Listed { before, after, ..self }
    }

    pub(crate) fn has_words(&self) -> bool {
        self.before.contains(char::is_alphabetic) || self.after.contains(char::is_alphabetic)
    }

    /// Whether a number stands before the list, which is not that of its first move.
    pub(super) fn has_label(&self) -> bool {
        self.before.trim_end_matches(['.', ')', ':']).parse().is_ok_and(|it: u32| it > 1)
    }

    /// The list without the numbers beside it, and those after it: a score or labels.
    pub(crate) fn split_score(self, counting: Counting) -> ReadResult<(Listed<'a>, &'a str)> {
        if !self.game.has_gravity() {
            return self.split_cells(counting);
        }
        let (listed, score) = match spaced_field(self.moves) {
            Some(field) => self.cut_to(field),
            None => self.split_cells(counting)?,
        };
        check_spacing(listed.moves)?;
        Ok((listed, score))
    }

    fn split_cells(self, counting: Counting) -> ReadResult<(Listed<'a>, &'a str)> {
        let text = self.moves;
        let cells = text.split(|c: char| c.is_whitespace() || ",;|\"`".contains(c));
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
        let is_signed = |cell: &&str| cell.starts_with(['+', '-']) && is_number(cell);
        let unsigned = cells.iter().skip(1).position(is_signed).map_or(cells.len(), |at| at + 1);
        let are_numbers = |cells: &[&str]| cells.iter().all(|cell| is_number(cell));
        check_unrounded(text)?;
        let list = if text.contains(['(', '{', '[']) || cells.is_empty() {
            return Ok((self, ""));
        } else if self.game.has_gravity() {
            list_among(&cells, unsigned, text, counting)?
        } else if unsigned == cells.len() && !is_number(cells[0]) && are_numbers(&cells[1..]) {
            0..1
        } else {
            0..if are_numbers(&cells[unsigned..]) { unsigned } else { cells.len() }
        };
        let [first, last] = [list.start, list.end - 1].map(|at| span_in(text, cells[at]));
        Ok(self.cut_to(first.start..last.end))
    }

    fn cut_to(self, Span { start, end }: Span) -> (Listed<'a>, &'a str) {
        let text = self.moves;
        let numbers = self.between(&text[..start], &text[end..]);
        let before = if self.before.is_empty() { numbers.before } else { self.before };
        let moves = text[start..end].trim_end_matches(|c| c == ':' && !self.game.has_gravity());
        (Listed { moves, before, ..self }, numbers.after)
    }
}

/// The columns that are one field among numbers, as in `7. 4 4 5`, `7,4 4 5` or `7;[4, 4, 5];1`.
fn spaced_field(text: &str) -> Option<Span> {
    let has = |&it: &char| text.contains(it) && (it != ',' || !text.contains(", "));
    let field = || {
        let fields = text.split(['\t', '|', ';', ','].into_iter().find(has)?);
        let fields = fields.map(|it| it.trim_matches([' ', '"']));
        fields.filter(|it| !it.is_empty() && !is_number(it)).exactly_one().ok()
    };
    let label = pattern!(r"^[(\[]?\d+[.):\]]\s+").find(text);
    let field = label.map(|label| &text[label.end()..]).or_else(field)?;
    let is_list = pattern!(r"^\W?\d(( \d){2,}|(, ?\d){2,}|(-\d){2,})\W?$").is_match(field);
    is_list.then(|| span_in(text, field))
}

/// Which of `cells` are columns. The first `unsigned` come before any that has a sign.
fn list_among(cells: &[&str], unsigned: usize, text: &str, counting: Counting) -> ReadResult<Span> {
    let first_column = if counting == Counting::FromZero { '0' } else { '1' };
    let may_be_moves = |cell: &&&str| is_digits(cell, first_column..='9');
    let has_fields = text.contains([',', ';', '\t', '|']);
    let lengths = cells.iter().map(|cell| if is_digits(cell, '0'..='9') { cell.len() } else { 0 });
    let longest = lengths.clone().max().unwrap_or_default();
    // Among fields, the list is the longest. Among words, it is the first.
    let is_list = |length| if has_fields { length == longest.max(1) } else { length > 0 };
    let Some(at) = lengths.into_iter().position(is_list) else { return Ok(0..cells.len()) };
    let [before, after] = [&cells[..at], &cells[at + 1..]];
    let unsigned = &cells[..unsigned];
    let is_spaced = cells[at].len() == 1 && (unsigned.len() > 2 || text.contains(','));
    let is_numbered = longest <= 2 && !unsigned.iter().all(|cell| is_number(cell));
    if is_numbered || (is_spaced && unsigned.iter().all(|cell| cell.len() == 1)) {
        return Ok(0..unsigned.len());
    }
    let doubtful = after.iter().take_while(|cell| !is_number(cell) || may_be_moves(cell));
    let is_score = match doubtful.filter(may_be_moves).collect::<Vec<_>>()[..] {
        [] => true,
        [number] if *number == after[0] => match number.parse::<u8>() {
            Ok(score) if !has_fields && is_digits(number, '0'..='7') => score <= HIGHEST_SCORE,
            _ => number.len() <= 2,
        },
        _ => false,
    };
    let is_label = |cell: &&str| cell.len() <= FEWEST_COLUMNS && (has_fields && longest > 3);
    let labels = before.iter().filter(may_be_moves);
    if is_spaced || !is_score || !labels.clone().all(is_label) || labels.count() >= FEWEST_COLUMNS {
        return Err(ReadError::MovesOrScore(excerpt(&text[span_in(text, cells[1]).start..])));
    }
    Ok(at..if after.iter().any(|cell| is_number(cell)) { at + 1 } else { cells.len() })
}

fn is_number(text: &str) -> bool {
    // `2.e3` is a move.
    let number = text.trim_end_matches(|c: char| c.is_ascii_digit());
    number.len() < text.len() && !number.ends_with(['e', 'E']) && text.parse::<f64>().is_ok()
}

/// Where `part`, which was cut from `text`, lies in it.
fn span_in(text: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// `line` with a space for each byte in parentheses or braces.
fn without_asides(line: &str) -> String {
    let mut depth = 0_usize;
    let mut masked = String::with_capacity(line.len());
    for c in line.chars() {
        depth += usize::from(matches!(c, '(' | '{'));
        match depth {
            0 => masked.push(c),
            _ => masked.extend(std::iter::repeat_n(' ', c.len_utf8())),
        }
        depth = depth.saturating_sub(matches!(c, ')' | '}').into());
    }
    masked
}

/// The words that cannot belong to a list of columns.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_word = |it: &&str| matches!(it.as_bytes(), [b'A'..=b'Z', b'a'..=b'z'] | [_, _, _, ..]);
    let words = text.split(|c: char| !c.is_alphabetic()).filter(is_word);
    words.filter(|word| !is_pass(word) && last_word(word).is_none())
}

/// Whether there is a word that cannot belong to a list of squares.
fn has_word(text: &str) -> bool {
    words(text).any(|word| !SIDE_NAMES.contains(&word.to_lowercase().as_str()))
}

pub(super) fn introduces(before: &str) -> bool {
    let last = before.rsplit(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    last.is_some_and(|word| INTRODUCTIONS.contains(&word.to_lowercase().as_str()))
}

/// From the first square after `from` to the last.
fn squares(line: &str, from: usize) -> Option<Span> {
    let chunks = line[from..].split(|c: char| !c.is_ascii_alphanumeric());
    let mut squares = chunks.filter(|it| starts_with_square(split_digits(it).1) || has_squares(it));
    let first = span_in(line, squares.next()?);
    Some(first.start..squares.next_back().map_or(first.end, |last| span_in(line, last).end))
}

/// The first digits between two words that are too many to belong to the words.
fn columns(line: &str, from: usize) -> Option<Span> {
    let mut start = from;
    let ends = words(&line[from..]).map(|word| span_in(line, word));
    ends.chain(std::iter::once(line.len()..line.len())).find_map(|word| {
        let stretch = &line[std::mem::replace(&mut start, word.end)..word.start];
        let list = stretch.trim_matches(|c: char| !c.is_ascii_digit() && !matches!(c, '[' | ']'));
        let list = list.trim_start_matches(']').trim_end_matches('[');
        let span = span_in(line, list);
        let before = &line[..span.start];
        let runs = || list.split(|c| !matches!(c, '1'..='7')).map(str::len);
        let singles = list.split(|c: char| !c.is_ascii_digit()).filter(|run| run.len() == 1);
        let fewest = if before.is_empty() { FEWEST_LEADING_COLUMNS } else { FEWEST_COLUMNS };
        let is_year = matches!(list.parse::<u16>(), Ok(1900..=2099));
        let is_list = runs().max().max(Some(singles.count())) >= Some(fewest)
            || (introduces(before) && !is_year && (list.len() > 2 || before.contains("startpos")));
        // A resignation is part of the list.
        let last = last_word(line[span.end..].trim_start_matches(['.', ' ']));
        let end = if last.is_some() { line.len() } else { span.end };
        (is_list && !list.is_empty()).then_some(span.start..end)
    })
}
