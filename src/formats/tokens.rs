//! The parts of a move list.

use itertools::Itertools;

use super::error::{ReadError, ReadResult, excerpt};
use super::lines::{pattern, split_digits};
use crate::game::{Game, Move, Square, Termination, Variant};

const PASSES: [&str; 5] = ["pass", "pa", "ps", "pp", "--"];
/// Words with which a game server ends a list.
const LAST_WORDS: [(&str, Termination); 5] = [
    ("resign", Termination::Resignation),
    ("resigns", Termination::Resignation),
    ("resigned", Termination::Resignation),
    ("timeout", Termination::Time),
    ("draw", Termination::Agreement),
];
/// These may stand before a square. The rules know whose move it is.
pub(super) const SIDE_NAMES: [&str; 8] =
    ["black", "white", "schwarz", "weiß", "b:", "w:", "黒", "白"];
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

/// The number that a list gives the leftmost column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Counting {
    #[default]
    FromOne,
    FromZero,
}

impl Counting {
    /// Whether a title or the name of a table's column says that columns count from 0.
    pub(super) fn is_stated_from_zero(title: &str) -> bool {
        pattern!(r"(?i)(^|\D)((0|zero)(([-–]|\.\.| to )6|-based|-indexed)|from (0|zero))($|\D)")
            .is_match(title)
    }

    /// The first of these numbered lists with a 0, if more of them have a 0 than the last column as
    /// counted from 1.
    pub(super) fn first_from_zero<'a>(
        board: Variant,
        lists: impl Iterator<Item = (usize, &'a str)>,
    ) -> Option<usize> {
        const SAMPLE: usize = 2000;
        let last_column = char::from_digit(board.columns().into(), 10)?;
        let has = |moves: &str, column: char| {
            let words = moves.split([' ', '\t', ',', ';']).filter(|word| !RESULTS.contains(word));
            words.filter_map(|it| it.rsplit(['.', ')', ':']).next()).any(|it| it.contains(column))
        };
        let telling = lists.filter(|(_, moves)| has(moves, last_column) || has(moves, '0'));
        let (from_one, from_zero): (Vec<_>, Vec<_>) =
            telling.take(SAMPLE).partition(|(_, moves)| has(moves, last_column));
        (from_zero.len() > from_one.len()).then(|| from_zero[0].0)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    /// A square, also in a game where discs fall. There its rows count from the bottom.
    Move(Move),
    /// What stands in parentheses or braces.
    Aside(&'a str),
    /// The side to move loses in this way, or the sides agree on a draw.
    End(Termination),
    Junk(&'a str),
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    game: Game,
    counting: Counting,
    /// How many moves came before.
    written: usize,
}

/// Whether the move after `written` others can have this number, counted in moves or in pairs.
pub(super) fn is_next_number(written: usize, number: usize) -> bool {
    number == written + 1 || number == written / 2 + 1
}

/// How the game ends, if `text` is a word for that, and perhaps a result.
pub(super) fn last_word(text: &str) -> Option<Termination> {
    LAST_WORDS.iter().find_map(|&(word, termination)| {
        let rest = after_word(text, word)?.trim_matches(|c: char| c == '.' || c.is_whitespace());
        (rest.is_empty() || RESULTS.contains(&rest)).then_some(termination)
    })
}

/// One separator must part all columns that no number, mark or aside parts.
pub(super) fn check_spacing<'a>(columns: &'a str) -> ReadResult<()> {
    /// More spaces part the fields of a printed table.
    const WIDEST_GAP: usize = 2;
    let mut tokens = Tokens::new(columns, Game::ConnectFour, Counting::FromZero, 0);
    let places = std::iter::from_fn(|| {
        let is_move = matches!(tokens.next()?, Token::Move(_));
        let taken = &columns[..columns.len() - tokens.rest.len()];
        Some(is_move.then(|| taken.rfind(|c: char| c.is_ascii_digit())).flatten())
    });
    let gaps = places.flatten().tuple_windows().filter_map(|(a, b)| columns.get(a + 1..b));
    let plain = gaps.filter(|gap| !gap.contains(['.', ')', ':', '}', '!', '?']));
    let kind = |gap: &'a str| (gap.is_empty(), gap.len() > WIDEST_GAP, gap.trim_end_matches(' '));
    if !plain.map(kind).all_equal() {
        return Err(ReadError::UnevenlySpaced(excerpt(columns)));
    }
    Ok(())
}

pub(super) fn is_pass(word: &str) -> bool {
    PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(word))
}

fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, game: Game, counting: Counting, written: usize) -> Tokens<'a> {
        Tokens { rest: text, game, counting, written }
    }

    /// Skips what may stand between two moves, and says whether there was any.
    fn skip_separators(&mut self) -> bool {
        let is_separator = |c: char| c.is_whitespace() || ",;\"'`|[]>→、，。“”".contains(c);
        let before = self.rest.len();
        loop {
            self.rest = self.rest.trim_start_matches(is_separator);
            // A sign names the side. Two hyphens are a pass, and a sign before a number is a score.
            let is_sign = |next: &&str| !next.starts_with(|c: char| c == '-' || c.is_ascii_digit());
            let after_name = || SIDE_NAMES.iter().find_map(|name| after_word(self.rest, name));
            match self.rest.strip_prefix(['+', '-', '–']).filter(is_sign).or_else(after_name) {
                Some(next) => self.rest = next,
                None => return self.rest.len() < before,
            }
        }
    }

    /// Whether the rest is a full stop or a result. Where moves are numbers, a result looks like
    /// moves unless it stands apart from them.
    fn is_at_result(&self, stands_apart: bool) -> bool {
        const LONGEST_RESULT: usize = 20;
        let rest = self.rest.trim_end();
        let score = pattern!(r"^([BW]\+|\d+[:-]|[:=+-])[ :=+.-]*\d[\d :=+.-]*$");
        match rest {
            "." | "..." | "…" | "*" => true,
            _ if stands_apart && RESULTS.contains(&rest) => true,
            _ => !self.game.has_gravity() && rest.len() <= LONGEST_RESULT && score.is_match(rest),
        }
    }

    /// Where moves are numbers, a move number must be marked and must fit the count so far.
    fn skip_move_number(&mut self) -> bool {
        let text = self.rest.strip_prefix('(').unwrap_or(self.rest);
        // No number is longer, and a long run of columns is not scanned again for each.
        let digits = text.bytes().take(6).take_while(u8::is_ascii_digit).count();
        let Ok(number) = text[..digits].parse() else { return false };
        let after = &text[digits..];
        let rest = after.trim_start_matches(['.', ')', ':']);
        let is_marked = rest.len() < after.len();
        let is_expected = is_next_number(self.written, number);
        let is_number = if text.len() < self.rest.len() {
            after.starts_with(')') && is_expected
        } else if self.game.has_gravity() {
            // The full stops in `12.324.252` separate thousands.
            let is_grouped = || after.starts_with('.') && split_digits(rest).0.len() == 3;
            // The second move of a pair has its number only as in `1...`.
            let is_again = 2 * number == self.written + 1 && !after.starts_with("..");
            is_marked && is_expected && !is_again && !is_grouped() && !rest.trim().is_empty()
        } else {
            is_marked || is_expected
        };
        if is_number {
            self.rest = rest;
        }
        is_number
    }

    fn take_aside(&mut self) -> Option<Token<'a>> {
        let inside = self.rest.strip_prefix(['(', '{'])?;
        let mut depth = 1_usize;
        let end = inside.bytes().position(|byte| {
            depth = depth + usize::from(b"({".contains(&byte)) - usize::from(b")}".contains(&byte));
            depth == 0
        })?;
        self.rest = &inside[end + 1..];
        Some(Token::Aside(&inside[..end]))
    }

    fn take_move(&mut self) -> Token<'a> {
        let text = self.rest;
        if let Some(termination) = last_word(text) {
            self.rest = "";
            return Token::End(termination);
        }
        let are_columns = self.game.has_gravity();
        let first = text.chars().next().map_or(0, char::len_utf8);
        let is_column = are_columns && text.starts_with(|c: char| c.is_ascii_digit());
        let row = if is_column { "" } else { split_digits(&text[first..]).0 };
        let pass = PASSES.into_iter().find(|pass| after_word(text, pass).is_some());
        let (written, after) = text.split_at(pass.map_or(first + row.len(), str::len));
        let after =
            after.trim_start_matches(|c| if are_columns { "!?" } else { "!?./" }.contains(c));
        // A hyphen may join two moves, but two are a pass.
        self.rest = after.strip_prefix('-').filter(|next| !next.starts_with('-')).unwrap_or(after);
        self.written += 1;
        let from_zero = are_columns && self.counting == Counting::FromZero;
        match (written.parse(), written.parse()) {
            (Ok(column), _) if from_zero => Token::Move(Move::Drop(column)),
            _ if are_columns && (written == "0" || pass.is_some()) => Token::Junk(written),
            _ if pass.is_some() => Token::Move(Move::Pass),
            (_, Ok(mv)) => Token::Move(mv),
            _ => Token::Junk(text.split_whitespace().next().unwrap_or(text)),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        // Most moves of most files have a space between them at most.
        let text = self.rest.strip_prefix(' ').unwrap_or(self.rest);
        let first = if self.counting == Counting::FromOne { b'1' } else { b'0' };
        let plain = match *text.as_bytes() {
            [column @ (b'a'..=b'h' | b'A'..=b'H'), row @ b'1'..=b'8', ref next @ ..]
                if next.first().is_none_or(|&next| next == b' ' || next.is_ascii_alphabetic()) =>
            {
                Some((Move::Place(Square::new(column.to_ascii_lowercase() - b'a', row - b'1')), 2))
            }
            [column @ b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', ..]
            | [column @ b'1'..=b'9', b' ', ..]
                if self.game.has_gravity() && self.written > 0 =>
            {
                Some((Move::Drop(column - first), 1))
            }
            _ => None,
        };
        if let Some((mv, length)) = plain {
            self.rest = &text[length..];
            self.written += 1;
            return Some(Token::Move(mv));
        }
        loop {
            let stands_apart = self.skip_separators();
            if self.rest.is_empty() || (self.written > 0 && self.is_at_result(stands_apart)) {
                return None;
            }
            if !self.skip_move_number() {
                return Some(self.take_aside().unwrap_or_else(|| self.take_move()));
            }
        }
    }
}

/// As a move is displayed, in a fraction of the time.
pub(super) fn push_move(out: &mut String, mv: Move) {
    match mv {
        Move::Place(Square { column: column @ ..16, row: row @ ..9 }) => {
            out.extend([b'a' + column, b'1' + row].map(char::from));
        }
        Move::Drop(column @ ..9) => out.push(char::from(b'1' + column)),
        _ => out.push_str(&mv.to_string()),
    }
}
