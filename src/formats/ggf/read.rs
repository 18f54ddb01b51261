//! Reading GGF.

use std::time::Duration;

use super::clocks::start_clocks;
use super::vocabulary::{
    COMMENT, SIDES, TYPE, VOCABULARY, has_komi, read_result, read_tags, read_type,
};
use crate::formats::error::ReadError;
use crate::formats::header::Header;
use crate::formats::obf;
use crate::formats::properties::{Token, skip_count, tokens};
use crate::formats::replay::Replay;
use crate::formats::times::{ClockNotation, read_time};
use crate::game::{Game, Move, NodeId, Position, Record, Side, Variant};

/// What follows a move, as in `B[f5/-1.50/20.97]`.
struct Remarks {
    node: NodeId,
    side: Side,
    evaluation: Option<f64>,
    time_spent: Option<Duration>,
}

/// Reads one game.
///
/// ```
/// use flipfour::formats::{ggf, transcript};
///
/// let record = ggf::read("(;GM[Othello]PB[Ada]TY[8]B[f5//0.01]W[d6];)")?;
/// assert_eq!(transcript::write(&record), "f5d6");
/// # Ok::<(), flipfour::formats::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Record, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let text = skip_count(text).trim_end();
    let inside = text.strip_prefix('(').ok_or_else(|| ReadError::unexpected(text))?;
    let inside = inside.strip_suffix(')').ok_or(ReadError::CutShort)?;
    let mut header = Header::default();
    let mut result = "";
    let mut kind = None;
    let mut board = None;
    let mut has_clock = false;
    let mut replay = None;
    let mut remarks = Vec::new();
    for token in tokens(inside, false) {
        let (key, value) = match token? {
            Token::Property(key, value) => (key, value),
            Token::Node => continue,
            Token::Open => return Err(ReadError::unexpected("(")),
            Token::Close => return Err(ReadError::unexpected(")")),
        };
        if let Some(side) = Side::BOTH.into_iter().find(|&side| key.is(SIDES[side])) {
            let replay = match &mut replay {
                Some(replay) => replay,
                None => replay.insert(Replay::new(start(kind, board)?)),
            };
            remarks.extend(play(replay, side, value)?);
        } else if key.is_any(&[TYPE, "BO"]) && replay.is_some() {
            return Err(ReadError::unexpected(key.0));
        } else if key.is(TYPE) {
            kind = Some(value);
            if value.trim().trim_end_matches(['a', 'A']).parse::<u8>().is_err() {
                header.add(&VOCABULARY, TYPE, value);
            }
        } else if key.is("BO") {
            board = Some(value);
        } else if key.is("RE") {
            result = value;
        } else if key.is(COMMENT)
            && let Some(tags) = read_tags(value)
        {
            header.add_tags(tags);
        } else if !key.is("GM") {
            has_clock |= key.is("TI");
            header.add(&VOCABULARY, key.0, value);
        } else if !["othello", "reversi"].contains(&value.trim().to_lowercase().as_str()) {
            return Err(ReadError::other_game("GM", value));
        }
    }
    let record = match replay {
        Some(replay) => replay.finish(),
        None => Record::from_position(start(kind, board)?),
    };
    let stated = read_result(result, record.position(), kind.is_some_and(has_komi));
    let mut record = header.apply(record, stated)?;
    let info = record.info_mut();
    if has_clock && info.time_control.is_none() {
        info.time_control = ClockNotation::Ggf.read(&info.tags);
    }
    keep_remarks(&mut record, remarks);
    Ok(record)
}

fn play(replay: &mut Replay, side: Side, value: &str) -> Result<Option<Remarks>, ReadError> {
    let before = replay.current();
    let mut parts = value.split('/');
    replay.play_text(parts.next().unwrap_or(value), Some(side))?;
    let evaluation =
        parts.next().and_then(|number| number.trim().parse().ok()).filter(|n: &f64| n.is_finite());
    let time_spent = parts.next().and_then(read_time);
    // A pass after the end of the game is not played.
    let is_kept = replay.current() != before && (evaluation.is_some() || time_spent.is_some());
    Ok(is_kept.then_some(Remarks { node: replay.current(), side, evaluation, time_spent }))
}

fn keep_remarks(record: &mut Record, remarks: Vec<Remarks>) {
    let mut clocks = start_clocks(record);
    for Remarks { node, side, evaluation, mut time_spent } in remarks {
        if let Some((clock, spent)) = clocks[side].as_mut().zip(time_spent)
            && record.move_at(node) != Some(Move::Pass)
        {
            // Only past the end of its time does a clock not tell how long a move took.
            time_spent = (spent > clock.with_increment()).then_some(spent);
            clock.left = clock.with_increment().saturating_sub(spent);
            record.set_time_left(node, Some(clock.left));
        }
        let notes = record.notes_mut(node);
        notes.evaluation = evaluation;
        notes.time_spent = time_spent;
    }
}

fn start(kind: Option<&str>, board: Option<&str>) -> Result<Position, ReadError> {
    let variant = kind.map(read_type).transpose()?;
    let Some(board) = board.map(str::trim_start) else {
        return Ok(Position::new(variant.unwrap_or(Variant::standard(Game::Reversi))));
    };
    let squares = board.trim_start_matches(|c: char| c.is_ascii_digit());
    let size = Variant::with_size(Game::Reversi, &board[..board.len() - squares.len()]);
    let position = obf::read(squares)?.reversed_if(variant.is_some_and(Variant::is_reversed));
    let is_its_size = |size: Variant| size.area() == position.variant().area();
    let fits = [variant, size.ok()].into_iter().flatten().all(is_its_size);
    if fits { Ok(position) } else { Err(ReadError::NotABoard) }
}
