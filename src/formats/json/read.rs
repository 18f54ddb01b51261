//! Reading a saved game.

use std::time::{Duration, SystemTime};

use serde::Deserialize;
use serde_json::Value;

use super::stored::SCRIPTED;
use super::stored::*;
use crate::formats::error::ReadError;
use crate::formats::obf;
use crate::formats::stated::{read_ending, stop_as_tagged};
use crate::formats::times::time_control_in;
use crate::game::{NodeId, Player, Position, Record, Side, UnknownFields, Variant};

/// Read alone, so that a newer file is never called damaged.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// Reads a record, replaying its moves through the rules.
pub fn read(text: &str) -> Result<Record, ReadError> {
    read_revision(text).map(|(record, _)| record)
}

/// The length of the first game of `text`, or of the stray text before the next one.
pub(in crate::formats) fn game_length(text: &str) -> usize {
    let mut depth = 0_usize;
    let mut in_string = false;
    let mut quoted = false;
    let pretty = text.starts_with('{') && !text.starts_with("{\"");
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            // A line that is cut short spares the next one.
            b'\n' if !pretty && text[at + 1..].starts_with('{') => return at,
            b'"' if !quoted => in_string = !in_string,
            _ if in_string => {}
            b'{' => depth += 1,
            b'}' if depth == 1 => return at + 1,
            b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        quoted = byte == b'\\' && !quoted;
    }
    text.len()
}

pub(crate) fn read_revision(text: &str) -> Result<(Record, u64), ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let stored = serde_json::from_str::<Stored>(text);
    let version = match &stored {
        Ok(stored) => stored.version,
        Err(_) => serde_json::from_str::<Header>(text).map_err(damaged)?.version,
    };
    if version > VERSION {
        return Err(ReadError::NewerVersion(version));
    }
    let mut stored = stored.map_err(damaged)?;
    if version < VERSION {
        bring_forward(&mut stored);
    }
    let variant = Variant::with_size(stored.game.parse().map_err(damaged)?, &stored.size)?;
    let is_reversed = take(&mut stored.more, REVERSED, Value::as_bool)?.unwrap_or_default();
    let variant = if is_reversed { variant.reversed() } else { Some(variant) };
    let variant = variant.ok_or_else(|| damaged("only Reversi can be reversed"))?;
    let mut record = Record::from_position(restore_start(variant, &stored.start)?);
    let nodes = replay(&mut record, &stored.moves)?;
    // After the moves, because none can be played after an ending.
    let notes = [stored.start.notes].into_iter().chain(stored.moves.into_iter().map(|mv| mv.notes));
    for (&node, notes) in nodes.iter().zip(notes) {
        restore_notes(&mut record, node, notes)?;
    }
    record.go_to(*nodes.get(stored.current).ok_or_else(|| damaged("current is not a move"))?);
    for (side, player) in [(Side::First, stored.first), (Side::Second, stored.second)] {
        record.info_mut().players[side] =
            Player { seat: player.seat.parse().map_err(damaged)?, name: player.name };
        record.unknown.insert(PLAYERS[side], player.more);
    }
    record.info_mut().tags = stored.tags;
    let end = record.end();
    stop_as_tagged(&mut record, end);
    let is_over = record.ending().is_some();
    let info = record.info_mut();
    info.started = stored.started.map(SystemTime::from);
    info.updated = stored.updated.map(SystemTime::from);
    info.seed = stored.seed;
    info.review = stored.more.remove(REVIEW);
    info.is_scripted = stored.more.remove(SCRIPTED) == Some(Value::Bool(true));
    info.time_control = take(&mut stored.more, TIME_CONTROL, |text| text.as_str()?.parse().ok())?;
    info.time_on_turn = take(&mut stored.more, TIME_ON_TURN, milliseconds)?.unwrap_or_default();
    if version < VERSION && is_over {
        info.time_control = time_control_in(&info.tags);
    }
    record.unknown.extend(stored.result.map(|result| (RESULT, result.more)));
    record.unknown.insert(GAME, stored.more);
    Ok((record, stored.revision))
}

/// In version 1, another program was free to use the names that version 2 has taken.
fn bring_forward(stored: &mut Stored) {
    let moves = stored.moves.iter_mut().map(|mv| &mut mv.notes.more);
    for fields in [&mut stored.more, &mut stored.start.notes.more].into_iter().chain(moves) {
        for name in [REVERSED, TIME_CONTROL, TIME_ON_TURN, TIME_LEFT, ENDING] {
            if let Some(value) = fields.remove(name) {
                fields.insert(format!("v1_{name}"), value);
            }
        }
    }
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::Damaged(cause.to_string().chars().take(200).collect())
}

/// Takes a field that must be good if it is there.
fn take<T>(
    fields: &mut UnknownFields,
    name: &str,
    read: fn(&Value) -> Option<T>,
) -> Result<Option<T>, ReadError> {
    let value = fields.remove(name).filter(|value| !value.is_null());
    value.map(|value| read(&value).ok_or_else(|| damaged(format!("{name} is {value}")))).transpose()
}

/// Takes a field that another program may have for another purpose, and that stays unknown if so.
fn take_if_good<T>(
    fields: &mut UnknownFields,
    name: &str,
    read: fn(&Value) -> Option<T>,
) -> Option<T> {
    read(fields.get(name)?).inspect(|_| drop(fields.remove(name)))
}

fn milliseconds(value: &Value) -> Option<Duration> {
    value.as_u64().map(Duration::from_millis)
}

fn restore_start(variant: Variant, start: &StoredStart) -> Result<Position, ReadError> {
    let is_row = |row: &String| {
        row.len() == usize::from(variant.columns()) && row.chars().all(|c| "XO-".contains(c))
    };
    if start.rows.len() != usize::from(variant.rows()) || !start.rows.iter().all(is_row) {
        return Err(damaged("start.rows is not a board of this size"));
    }
    let letters = start.rows.iter().flat_map(|row| row.chars());
    let squares = letters.map(|letter| obf::disc(letter.to_ascii_lowercase()).flatten());
    obf::from_squares(variant, squares.collect(), start.turn.into())
}

/// Plays every move, and gives the start and the node of each.
fn replay(record: &mut Record, moves: &[StoredMove]) -> Result<Vec<NodeId>, ReadError> {
    if moves.len() > Record::MOST_MOVES {
        return Err(ReadError::TooManyMoves(Record::MOST_MOVES));
    }
    let mut nodes = vec![NodeId::START];
    for (number, entry) in (1..).zip(moves) {
        let parent = nodes.get(entry.parent);
        let parent = *parent.ok_or_else(|| damaged(format!("move {number} has no parent")))?;
        let mv = entry.mv.parse().map_err(|_| ReadError::not_a_move(number, &entry.mv))?;
        if record.children(parent).any(|child| record.move_at(child) == Some(mv)) {
            return Err(damaged(format!("move {number} is there twice")));
        }
        record.go_to(parent);
        let node =
            record.play_aside(mv).map_err(|reason| ReadError::Illegal { number, mv, reason })?;
        record
            .set_played_by(node, entry.by.as_deref().map(str::parse).transpose().map_err(damaged)?);
        nodes.push(node);
    }
    Ok(nodes)
}

fn restore_notes(record: &mut Record, node: NodeId, notes: StoredNotes) -> Result<(), ReadError> {
    let StoredNotes { comment, resigned, mut more } = notes;
    record.set_resigned(node, resigned.map(Side::from));
    if comment.is_empty() && more.is_empty() {
        return Ok(());
    }
    record.set_comment(node, &comment);
    record.set_time_left(node, take(&mut more, TIME_LEFT, milliseconds)?);
    let ending = take(&mut more, ENDING, |phrase| read_ending(phrase.as_str()?))?;
    record.set_stopped(node, ending.or(record.stopped(node)));
    if node != NodeId::START {
        record.set_mark(node, take_if_good(&mut more, MARK, |mark| mark.as_str()?.parse().ok()));
        record.notes_mut(node).evaluation = take_if_good(&mut more, EVALUATION, Value::as_f64);
        record.notes_mut(node).time_spent = take_if_good(&mut more, TIME_SPENT, milliseconds);
    }
    record.notes_mut(node).unknown = more;
    Ok(())
}
