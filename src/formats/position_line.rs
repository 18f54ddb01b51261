//! One position a line, as the test sets of solvers have them.

use super::error::ReadError;
use super::file::read_position;
use super::plain::has_squares;
use super::tokens::Counting;
use super::{obf, transcript};
use crate::game::{Move, Position, Variant};

const SMALLEST_BOARD: usize = 16;
const COMMENT_MARKS: [char; 3] = ['#', ';', '%'];

/// The part of a line that is the position.
#[derive(Clone, Copy)]
pub(crate) enum PositionLine<'a> {
    Board(&'a str),
    Moves(&'a str),
}

impl<'a> PositionLine<'a> {
    pub(crate) fn of(variant: Variant, line: &'a str) -> PositionLine<'a> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let Some(&first) = words.first() else { return PositionLine::Moves(line) };
        let is_board =
            first.len() >= SMALLEST_BOARD && !first.contains(|c: char| c.is_ascii_digit());
        if is_board || obf::resembles(line) {
            return PositionLine::Board(line.split(';').next().unwrap_or(line).trim_end());
        }
        if is_only_first_word(variant, &words) {
            return PositionLine::Moves(first);
        }
        // A spaced list ends at a comment, or at a number with a sign.
        let ends_list = |word: &str| {
            word.starts_with(COMMENT_MARKS) || (word.starts_with(['+', '-']) && is_number(word))
        };
        let mut starts = line.match_indices(char::is_whitespace).map(|(at, _)| at);
        let end = starts.find(|&at| line[at..].split_whitespace().next().is_some_and(ends_list));
        PositionLine::Moves(&line[..end.unwrap_or(line.len())])
    }

    pub(crate) fn written(self) -> &'a str {
        let (PositionLine::Board(written) | PositionLine::Moves(written)) = self;
        written
    }

    /// A board may be of another size than `variant`.
    pub(crate) fn read(self, variant: Variant, counting: Counting) -> Result<Position, ReadError> {
        let in_any_form = || read_position(variant, self.written());
        match self {
            PositionLine::Board(_) => in_any_form(),
            PositionLine::Moves("-") => Ok(Position::new(variant)),
            PositionLine::Moves(moves) => {
                match transcript::read_from(Position::new(variant), moves, counting) {
                    Ok(record) => Ok(*record.position()),
                    // Such as a link, or a list after a label.
                    Err(fault @ ReadError::NotAMove { .. }) if counting == Counting::FromOne => {
                        in_any_form().or(Err(fault))
                    }
                    Err(fault) => Err(fault),
                }
            }
        }
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok() && word.ends_with(|c: char| c.is_ascii_digit())
}

/// Whether the first word is an unbroken list, and a score or a remark follows: `37 3`.
fn is_only_first_word(variant: Variant, words: &[&str]) -> bool {
    let [first, second, others @ ..] = words else { return true };
    let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let is_list = *first == "-"
        || (has_digit(first)
            && first.chars().all(char::is_alphanumeric)
            && is_number(first) == variant.game().has_gravity());
    let is_remark = second.chars().filter(|c| c.is_alphabetic()).count() > 2
        && !has_digit(second)
        && !second.eq_ignore_ascii_case("pass");
    // `4 4 5` and `44 53` are columns in groups of one size, since no score is as high as 53.
    let is_no_score = |number: f64| number > f64::from(variant.area() / 2);
    let is_next_group = variant.game().has_gravity()
        && second.len() == first.len()
        && second.parse::<f64>().is_ok_and(|number| {
            !second.starts_with(['+', '-']) && is_no_score(number)
                || (first.len() == 1 && others.first().is_some_and(|third| is_number(third)))
        });
    let has_more_squares = || {
        others.iter().any(|word| matches!(word.parse(), Ok(Move::Place(_))) || has_squares(word))
    };
    is_list
        && ((is_number(second) && !is_next_group)
            || (is_remark && !has_more_squares())
            || *first == "-")
}
