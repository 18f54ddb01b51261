//! A move list that may run over several lines.

use super::line::Line;
use super::listed::Listed;
use crate::formats::error::ReadError;
use crate::formats::lines::split_digits;
use crate::formats::replay::Replay;
use crate::formats::tokens::{Counting, is_next_number};
use crate::formats::transcript;
use crate::formats::transcript::Spelling;
use crate::game::{Game, Position, Record, Symmetry, Variant};

/// Marks a game whose list was written for the mirror image of the usual start.
const ORIENTATION: (&str, &str) = ("Orientation", "mirrored from top to bottom");
/// Fewer moves may be legal in another game or orientation by chance.
const FEWEST_SQUARES_OF_COLUMNS: usize = 2;
const FEWEST_MIRRORED_MOVES: usize = 4;

/// Whether the moves of `record` were mirrored as they were read.
#[cfg(feature = "app")]
pub(crate) fn is_turned(record: &Record) -> bool {
    record.info().tag(ORIENTATION.0) == Some(ORIENTATION.1)
}

/// Reads the game that starts with `first`, and takes the lines that belong to it off `rest`.
/// Squares that no game of Reversi starts with may be Connect Four's, or Reversi's in a mirror.
pub(in crate::formats) fn take_game(
    first: Listed,
    rest: &mut &str,
    counting: Counting,
) -> Result<Record, ReadError> {
    // An array is a whole game, and may count from 0.
    if first.game.has_gravity() && first.moves.starts_with('[') {
        return transcript::read_unsized(first.game, first.moves, counting);
    }
    let after_first = *rest;
    let attempt = |game, symmetry| {
        let mut rest = after_first;
        (
            Reader { game, spelling: Spelling { counting, symmetry } }.read_lines(first, &mut rest),
            rest,
        )
    };
    let mut best = attempt(first.game, Symmetry::default());
    if !first.game.has_gravity() && best.0.as_ref().is_err_and(|fault| fault.move_number() == 1) {
        let legal_moves = |read: &Result<Record, ReadError>| match read {
            Ok(record) => record.main_line().len(),
            Err(fault) => fault.move_number().saturating_sub(1),
        };
        let columns = attempt(Game::ConnectFour, Symmetry::default());
        if legal_moves(&columns.0) >= FEWEST_SQUARES_OF_COLUMNS {
            best = columns;
        } else if let (Ok(mut record), rest) = attempt(first.game, Symmetry::MIRRORED_ROWS)
            && record.main_line().len() >= FEWEST_MIRRORED_MOVES
        {
            record.info_mut().tags.push((ORIENTATION.0.to_owned(), ORIENTATION.1.to_owned()));
            best = (Ok(record), rest);
        }
    }
    *rest = best.1;
    best.0
}

/// A line of moves that may go on with the game before it.
struct Following<'a> {
    listed: Listed<'a>,
    after_blank: bool,
    number: Option<usize>,
    rest: &'a str,
}

impl Following<'_> {
    /// `kind` is the game that the line looks like.
    fn find(kind: Game, mut text: &str) -> Option<Following<'_>> {
        let mut after_blank = false;
        while !text.is_empty() {
            match Line::split(text) {
                (Line::Blank, rest) => {
                    after_blank = true;
                    text = rest;
                }
                (Line::Moves(listed), rest) if listed.game == kind => {
                    let (digits, after) = split_digits(listed.moves);
                    let marked = !kind.has_gravity() || after.starts_with(['.', ')', ':']);
                    let number = if marked { digits.parse().ok() } else { None };
                    return Some(Following { listed, after_blank, number, rest });
                }
                _ => break,
            }
        }
        None
    }

    fn is_numbered_on(&self) -> bool {
        self.number.is_some_and(|number| number > 1)
    }
}

fn skip_while(kind: Game, rest: &mut &str, belongs: impl Fn(&Following) -> bool) {
    while let Some(line) = Following::find(kind, rest).filter(&belongs) {
        *rest = line.rest;
    }
}

#[derive(Clone, Copy)]
struct Reader {
    game: Game,
    spelling: Spelling,
}

impl Reader {
    fn fresh(self) -> Replay {
        Replay::new(Position::new(Variant::standard(self.game)))
    }

    fn on_other_board(self, moves: &str, fault: ReadError) -> Result<Record, ReadError> {
        transcript::on_other_board(self.game, moves, self.spelling.counting, fault)
    }

    /// Whether a game can begin as the line does.
    fn opens(self, line: &Following) -> bool {
        let mut replay = self.fresh();
        transcript::play(&mut replay, line.listed.moves, self.spelling).is_ok()
            || replay.number() > 3
    }

    /// A line belongs to the game if it is legal there and is no game of its own. If it is both,
    /// a later line may settle it.
    fn read_lines(self, first: Listed, rest: &mut &str) -> Result<Record, ReadError> {
        let kind = first.game;
        let mut replay = self.fresh();
        if let Err(fault) = transcript::play(&mut replay, first.moves, self.spelling) {
            skip_while(kind, rest, |line| line.is_numbered_on() && !self.opens(line));
            return self.on_other_board(first.moves, fault);
        }
        if replay.number() == 1 {
            return Err(ReadError::not_a_move(1, first.moves));
        }
        let spaced = first.moves.contains([' ', '\t', ',']);
        // Nearly any line of columns is legal after any other, so there only the layout tells.
        let may_go_on = !kind.has_gravity() || (spaced && replay.number() <= 3);
        let mut joined = false;
        let mut double_spaced = false;
        let mut first_alone = None;
        while replay.position().outcome().is_none()
            && let Some(line) = Following::find(kind, rest)
        {
            let moves = line.listed.moves;
            let numbered_on =
                line.number.is_some_and(|n| n > 1 && is_next_number(replay.number() - 1, n));
            let is_apart = |line: &Following| {
                let are_both_named = first.has_words() && line.listed.has_words();
                line.number == Some(1) || (line.after_blank && !double_spaced) || are_both_named
            };
            if !may_go_on && !numbered_on {
                break;
            }
            let mut longer = replay.clone();
            let went_on = transcript::play(&mut longer, moves, self.spelling);
            let held = joined && !is_apart(&line);
            let gained = longer.number().saturating_sub(replay.number());
            let is_only_aside = went_on.is_ok() && moves.contains(['(', '{']);
            if gained == 0 && (is_only_aside || (went_on.is_err() && !held && !numbered_on)) {
                break;
            }
            let mut alone = self.fresh();
            let is_game = transcript::play(&mut alone, moves, self.spelling)
                .or_else(|fault| self.on_other_board(moves, fault).map(drop))
                .is_ok();
            match went_on {
                Ok(()) if !is_game || held || numbered_on => {
                    joined = true;
                    first_alone = None;
                    double_spaced |= line.after_blank;
                }
                Ok(()) if joined => break,
                Ok(()) => {
                    _ = first_alone.get_or_insert_with(|| (replay.clone(), *rest, is_apart(&line)))
                }
                Err(fault)
                    if held
                        || (!is_game && gained + usize::from(numbered_on) >= alone.number()) =>
                {
                    *rest = line.rest;
                    skip_while(kind, rest, |line| !is_apart(line) && (joined || !self.opens(line)));
                    return Err(fault);
                }
                Err(_) => break,
            }
            replay = longer;
            *rest = line.rest;
        }
        match first_alone {
            None => Ok(replay.finish()),
            Some((.., false)) if spaced => Err(ReadError::OneGameOrSeveral),
            Some((alone, after_first, _)) => {
                *rest = after_first;
                Ok(alone.finish())
            }
        }
    }
}
