//! A list of moves: `f5d6c3` in Reversi, `4453` in Connect Four.

use super::error::{ReadError, ReadResult, WriteError};
use super::lines::narrow;
use super::replay::Replay;
use super::tokens::{Counting, Token, Tokens, check_spacing, push_move};
use crate::game::{
    Ending, Game, Move, NodeId, Outcome, Position, Record, Symmetry, Termination, Variant,
};

/// How a list writes its moves, beyond what the moves show.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Spelling {
    pub(super) counting: Counting,
    /// Turns each move into the one that is meant.
    pub(super) symmetry: Symmetry,
}

/// Reads the moves of one game, in any letter case. Spaces, commas, move numbers and passes may
/// be there or not.
///
/// ```
/// use flipfour::formats::transcript;
/// use flipfour::game::{Game, Variant};
///
/// let record = transcript::read(Variant::standard(Game::Reversi), "1. F5 D6, 2. C3")?;
/// assert_eq!(transcript::write(&record), "f5d6c3");
/// # Ok::<(), flipfour::formats::ReadError>(())
/// ```
pub fn read(variant: Variant, text: &str) -> Result<Record, ReadError> {
    read_from(Position::new(variant), text, Counting::FromOne)
}

pub(crate) fn read_from(start: Position, text: &str, counting: Counting) -> ReadResult {
    let read = |counting: Counting| {
        let mut replay = Replay::new(start);
        let spelling = Spelling { counting, ..Spelling::default() };
        play(&mut replay, &narrow(text.into()), spelling).map(|()| replay.finish())
    };
    let record = read(counting)?;
    // A program's array of columns is as likely to count from 0.
    let is_array = text.trim_start().starts_with('[') && start.variant().game().has_gravity();
    if is_array
        && counting == Counting::FromOne
        && let Ok(other) = read(Counting::FromZero)
        && other.has_begun()
    {
        let (from_one, from_zero) = (write(&record), write(&other));
        return Err(ReadError::FromZeroOrOne { from_one, from_zero });
    }
    Ok(record)
}

/// The main line in lower case, with no separators and no passes.
pub fn write(record: &Record) -> String {
    write_with(record, "")
}

pub(super) fn write_with(record: &Record, gap: &str) -> String {
    let mut out = String::new();
    for mv in record.main_line().into_iter().filter(|&mv| mv != Move::Pass) {
        out.push_str(if out.is_empty() { "" } else { gap });
        push_move(&mut out, mv);
    }
    out
}

/// As [`write`], unless the moves alone would be read as another game or as none.
pub(super) fn write_checked(record: &Record) -> Result<String, WriteError> {
    let variant = record.variant();
    let moves = write(record);
    let read_back = || read_unsized(variant.game(), &moves, Counting::FromOne).ok();
    if record.position_at(NodeId::START) != Position::new(variant) {
        Err(WriteError::StartPosition)
    } else if moves.is_empty() {
        Err(WriteError::NoMoves)
    } else if variant.is_reversed() {
        Err(WriteError::Reversed)
    } else if variant != variant.kind() && read_back().is_none_or(|it| it.variant() != variant) {
        Err(WriteError::Board(variant))
    } else {
        Ok(moves)
    }
}

/// Reads moves that come with no size of board. Only a whole game of Reversi proves another size.
pub(super) fn read_unsized(game: Game, text: &str, counting: Counting) -> ReadResult {
    let read = |board| read_from(Position::new(board), text, counting);
    let standard = Variant::standard(game);
    let fault = match read(standard) {
        Err(fault @ ReadError::Illegal { .. }) => fault,
        other => return other,
    };
    let is_candidate = |board: &Variant| {
        let is_larger = board.columns() >= standard.columns() && board.rows() >= standard.rows();
        *board != standard && (is_larger || !game.has_gravity())
    };
    let mut fitting = Variant::all(game).filter(is_candidate).flat_map(read);
    let Some(record) = fitting.next() else { return Err(fault) };
    if game.counts_discs() && record.outcome().is_some() && fitting.next().is_none() {
        return Ok(record);
    }
    Err(ReadError::OtherBoard { cause: fault.into(), fits: record.variant() })
}

/// Plays the moves of `text`.
pub(super) fn play(replay: &mut Replay, text: &str, spelling: Spelling) -> ReadResult<()> {
    // Arrays side by side may be games or squares, and so may the longer items of one.
    if replay.position().variant().game().has_gravity() && text.contains(']') {
        check_spacing(text)?;
    }
    play_line(replay, text, spelling, true)
}

fn play_line(replay: &mut Replay, text: &str, spelling: Spelling, is_main: bool) -> ReadResult<()> {
    let variant = replay.position().variant();
    for token in Tokens::new(text, variant.game(), spelling.counting, replay.number() - 1) {
        let number = replay.number();
        match token {
            Token::Move(Move::Place(square)) if variant.game().has_gravity() => {
                // Its rows count from the bottom, and a disc must land there.
                let mv = Move::Drop(square.column);
                let landing = replay.position().target(mv);
                if landing.is_some_and(|it| variant.rows() - 1 - it.row != square.row) {
                    return Err(ReadError::not_a_move(number, &square.to_string()));
                }
                replay.play(mv, None)?;
            }
            Token::Move(mv) => replay.play(spelling.symmetry.of_move(variant, mv), None)?,
            Token::Junk("0") if variant.game().has_gravity() => {
                return Err(ReadError::ColumnsFromZero(number));
            }
            // Such as `(5,6) (6,6)` or a tuple of columns, which must not pass for a comment.
            Token::Aside(aside) if number == 1 && is_main && aside.contains(char::is_numeric) => {
                return Err(ReadError::not_a_move(number, text.trim()));
            }
            Token::Aside(aside) if is_main => play_aside(replay, aside, spelling)?,
            Token::Aside(aside) => replay.comment(aside),
            Token::End(termination) if number > 1 => {
                let position = *replay.position();
                let loser = if position.must_pass() { !position.turn() } else { position.turn() };
                let ending = match termination {
                    Termination::Agreement => Ending::new(termination, Outcome::Draw),
                    _ => Ending::lost_by(loser, termination),
                };
                replay.stop(position.outcome().is_none().then_some(ending));
            }
            Token::End(_) => return Err(ReadError::not_a_move(number, text)),
            Token::Junk(junk) => return Err(ReadError::not_a_move(number, junk)),
        }
    }
    Ok(())
}

/// An aside is a variation if it puts another legal move in place of the last, and otherwise a comment.
fn play_aside(replay: &mut Replay, aside: &str, spelling: Spelling) -> ReadResult<()> {
    let mut trial = replay.before_last_move_alone();
    let is_legal = play_line(&mut trial, aside, spelling, false).is_ok();
    let is_short = trial.number() < replay.number() || replay.number() == 1;
    let trial = trial.finish();
    let is_same = |node| trial.position_at(node) == *replay.position();
    if !is_legal || is_short || trial.children(NodeId::START).any(is_same) {
        replay.comment(aside);
        return Ok(());
    }
    replay.open_instead()?;
    play_line(replay, aside, spelling, false)?;
    replay.close()
}
