//! A list of moves: `f5d6c3` in Reversi, `4453` in Connect Four.

use super::error::{ReadError, WriteError};
use super::lines::narrow;
use super::replay::Replay;
use super::tokens::{Counting, Token, Tokens, drop_onto, push_move};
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

impl From<Counting> for Spelling {
    fn from(counting: Counting) -> Spelling {
        Spelling { counting, symmetry: Symmetry::default() }
    }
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

pub(crate) fn read_from(
    start: Position,
    text: &str,
    counting: Counting,
) -> Result<Record, ReadError> {
    let read = |counting: Counting| {
        let mut replay = Replay::new(start);
        play(&mut replay, &narrow(text.into()), counting.into()).map(|()| replay.finish())
    };
    let record = read(counting)?;
    // A program's array of columns is as likely to count from 0.
    let is_array = text.trim_start().starts_with('[') && start.variant().game().has_gravity();
    if is_array
        && counting == Counting::FromOne
        && let Ok(other) = read(Counting::FromZero)
        && other.has_begun()
    {
        return Err(ReadError::FromZeroOrOne {
            from_one: write(&record),
            from_zero: write(&other),
        });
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
    let reads_back = || {
        read_unsized(variant.game(), &moves, Counting::FromOne)
            .is_ok_and(|r| r.variant() == variant)
    };
    if record.position_at(NodeId::START) != Position::new(variant) {
        Err(WriteError::StartPosition)
    } else if moves.is_empty() {
        Err(WriteError::NoMoves)
    } else if variant.is_reversed() {
        Err(WriteError::Reversed)
    } else if variant != Variant::standard(variant.game()) && !reads_back() {
        Err(WriteError::Board(variant))
    } else {
        Ok(moves)
    }
}

/// Reads moves that come with no size of board.
pub(super) fn read_unsized(
    game: Game,
    text: &str,
    counting: Counting,
) -> Result<Record, ReadError> {
    read_from(Position::new(Variant::standard(game)), text, counting)
        .or_else(|fault| on_other_board(game, text, counting, fault))
}

/// For moves that have `fault` on the standard board. Only a whole game of Reversi proves its size.
pub(super) fn on_other_board(
    game: Game,
    text: &str,
    counting: Counting,
    fault: ReadError,
) -> Result<Record, ReadError> {
    if !matches!(fault, ReadError::Illegal { .. }) {
        return Err(fault);
    }
    let standard = Variant::standard(game);
    let is_larger =
        |board: &Variant| board.columns() >= standard.columns() && board.rows() >= standard.rows();
    let is_candidate =
        |board: &Variant| *board != standard && (!game.has_gravity() || is_larger(board));
    let mut fitting = Variant::all(game)
        .filter(is_candidate)
        .filter_map(|board| read_from(Position::new(board), text, counting).ok());
    match fitting.next() {
        None => Err(fault),
        Some(record)
            if game.counts_discs() && record.outcome().is_some() && fitting.next().is_none() =>
        {
            Ok(record)
        }
        Some(record) => Err(ReadError::OtherBoard { cause: fault.into(), fits: record.variant() }),
    }
}

/// Plays the moves of `text`.
pub(super) fn play(replay: &mut Replay, text: &str, spelling: Spelling) -> Result<(), ReadError> {
    play_line(replay, text, spelling, true)
}

fn play_line(
    replay: &mut Replay,
    text: &str,
    spelling: Spelling,
    is_main: bool,
) -> Result<(), ReadError> {
    let variant = replay.position().variant();
    let is_list = |aside: &str| aside.contains(|c: char| c.is_ascii_digit());
    for token in Tokens::new(text, variant.game(), spelling.counting, replay.number() - 1) {
        let number = replay.number();
        match token {
            Token::Move(Move::Place(square)) if variant.game().has_gravity() => {
                let mv = drop_onto(replay.position(), square);
                replay.play(
                    mv.ok_or_else(|| ReadError::not_a_move(number, &square.to_string()))?,
                    None,
                )?;
            }
            Token::Move(mv) => replay.play(spelling.symmetry.of_move(variant, mv), None)?,
            Token::Zero => return Err(ReadError::ColumnsFromZero(number)),
            // Such as `(5,6) (6,6)`, where the first pair would pass for the whole game.
            Token::Aside(aside) if number == 1 && is_main && is_list(aside) => {
                if text.trim().len() > aside.len() + "()".len() {
                    return Err(ReadError::not_a_move(number, text.trim()));
                }
                play_line(replay, aside, spelling, false)?;
            }
            Token::Aside(aside) if is_main => play_aside(replay, aside, spelling)?,
            Token::Aside(aside) => replay.comment(aside),
            Token::End(termination) if number > 1 => {
                let position = *replay.position();
                let loser = if position.must_pass() { !position.turn() } else { position.turn() };
                if position.outcome().is_none() {
                    replay.stop(match termination {
                        Termination::Agreement => Ending::new(termination, Outcome::Draw),
                        _ => Ending::lost_by(loser, termination),
                    });
                }
            }
            Token::End(_) => return Err(ReadError::not_a_move(number, text)),
            Token::Junk(junk) => return Err(ReadError::not_a_move(number, junk)),
        }
    }
    Ok(())
}

/// An aside is a variation if it is legal in place of the last move, and otherwise a comment.
fn play_aside(replay: &mut Replay, aside: &str, spelling: Spelling) -> Result<(), ReadError> {
    let mut trial = replay.before_last_move_alone();
    if play_line(&mut trial, aside, spelling, false).is_err()
        || trial.number() < replay.number()
        || replay.number() == 1
    {
        replay.comment(aside);
        return Ok(());
    }
    replay.open_instead()?;
    play_line(replay, aside, spelling, false)?;
    replay.close()
}
