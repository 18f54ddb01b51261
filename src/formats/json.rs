//! The project's own format, which holds everything in a record.

use std::time::{Duration, SystemTime};

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{ReadError, ReadResult};
use super::obf;
use super::stated::{is_resignation, read_ending, stop_as_tagged, tags_with_ending, write_ending};
use super::times::time_control_in;
use super::tokens::push_move;
use crate::game::{
    BySide, Ending, Mark, NodeId, Outcome, Player, Record, Side, Tag, UnknownFields, Variant,
};

/// Raise it with any change that an older release would misread.
const VERSION: u64 = 2;

const REVERSED: &str = "reversed";
const TIME_CONTROL: &str = "time_control";
const TIME_ON_TURN: &str = "ms_on_turn";
const TIME_LEFT: &str = "ms_left";
const ENDING: &str = "ending";
const MARK: &str = "mark";
const TIME_SPENT: &str = "ms_spent";
const EVALUATION: &str = "evaluation";
const REVIEW: &str = "review";
const SCRIPTED: &str = "scripted";

/// The parts whose unknown fields a record keeps apart from those of its moves.
const GAME: &str = "game";
const RESULT: &str = "result";
const PLAYERS: BySide<&str> = BySide::new("first", "second");

/// The fields that are often absent lie in `more`, among the unknown ones.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    revision: u64,
    game: String,
    size: String,
    start: StoredStart,
    first: StoredPlayer,
    second: StoredPlayer,
    started: Option<Timestamp>,
    updated: Option<Timestamp>,
    seed: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    tags: Vec<Tag>,
    /// For other programs. Reading derives it from the moves.
    result: Option<StoredResult>,
    current: usize,
    moves: Vec<StoredMove>,
    #[serde(flatten)]
    more: UnknownFields,
}

#[derive(Serialize, Deserialize)]
struct StoredStart {
    rows: Vec<String>,
    turn: Side,
    #[serde(flatten)]
    notes: StoredNotes,
}

#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    name: String,
    seat: String,
    #[serde(flatten)]
    more: UnknownFields,
}

#[derive(Serialize, Deserialize)]
struct StoredResult {
    winner: Option<Side>,
    resignation: bool,
    #[serde(flatten)]
    more: UnknownFields,
}

#[derive(Serialize, Deserialize)]
struct StoredMove {
    /// 0 is the start, and n is the nth entry of the list.
    parent: usize,
    #[serde(rename = "move")]
    mv: String,
    #[serde(default, skip_serializing_if = "is_default")]
    by: Option<String>,
    #[serde(flatten)]
    notes: StoredNotes,
}

/// What the start and the moves both have.
#[derive(Serialize, Deserialize)]
struct StoredNotes {
    #[serde(default, skip_serializing_if = "is_default")]
    comment: String,
    #[serde(default, skip_serializing_if = "is_default")]
    resigned: Option<Side>,
    #[serde(flatten)]
    more: UnknownFields,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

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
pub(super) fn game_length(text: &str) -> usize {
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

pub(crate) fn read_revision(text: &str) -> ReadResult<(Record, u64)> {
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
    let squares = obf::read_rows(&stored.start.rows, variant);
    let squares = squares.ok_or_else(|| damaged("start.rows is not a board of this size"))?;
    let mut record = Record::from_position(obf::from_squares(variant, squares, stored.start.turn)?);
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

type Parse<T> = fn(&Value) -> Option<T>;

/// Takes a field that must be good if it is there.
fn take<T>(fields: &mut UnknownFields, name: &str, read: Parse<T>) -> ReadResult<Option<T>> {
    let value = fields.remove(name).filter(|value| !value.is_null());
    value.map(|value| read(&value).ok_or_else(|| damaged(format!("{name} is {value}")))).transpose()
}

/// Takes a field that another program may have for another purpose, and that stays unknown if so.
fn take_if_good<T>(fields: &mut UnknownFields, name: &str, read: Parse<T>) -> Option<T> {
    read(fields.get(name)?).inspect(|_| drop(fields.remove(name)))
}

fn milliseconds(value: &Value) -> Option<Duration> {
    value.as_u64().map(Duration::from_millis)
}

/// Plays every move, and gives the start and the node of each.
fn replay(record: &mut Record, moves: &[StoredMove]) -> ReadResult<Vec<NodeId>> {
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
        let seat = entry.by.as_deref().map(str::parse).transpose();
        record.set_played_by(node, seat.map_err(damaged)?);
        nodes.push(node);
    }
    Ok(nodes)
}

fn restore_notes(record: &mut Record, node: NodeId, notes: StoredNotes) -> ReadResult<()> {
    let StoredNotes { comment, resigned, mut more } = notes;
    record.set_stopped(node, resigned.map(Ending::resignation));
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

/// Writes a record as one line of JSON.
pub fn write(record: &Record) -> String {
    write_revision(record, 0)
}

/// `revision` counts the writes of a file, so that any write can be told from the one before.
pub(crate) fn write_revision(record: &Record, revision: u64) -> String {
    let info = record.info();
    let nodes = record.subtree(NodeId::START);
    let numbers: Vec<(NodeId, usize)> = nodes.iter().copied().zip(0..).sorted_unstable().collect();
    let number = |node| numbers[numbers.partition_point(|&(earlier, _)| earlier < node)].1;
    let unknown = |part| record.unknown.get(part).cloned().unwrap_or_default();
    let player = |side| {
        let Player { seat, name } = &info.players[side];
        StoredPlayer { name: name.clone(), seat: seat.to_string(), more: unknown(PLAYERS[side]) }
    };
    let timestamp = |time: Option<SystemTime>| Timestamp::try_from(time?).ok();
    let store_move = |&node: &NodeId| {
        let mut mv = String::new();
        push_move(&mut mv, record.move_at(node)?);
        Some(StoredMove {
            parent: number(record.parent(node)?),
            mv,
            by: record.played_by(node).map(|seat| seat.to_string()),
            notes: store_notes(record, node),
        })
    };
    let start = record.position_at(NodeId::START);
    let mut stored = Stored {
        version: VERSION,
        revision,
        game: record.variant().game().to_string(),
        size: record.variant().size_id(),
        start: StoredStart {
            rows: obf::rows(&start, obf::LETTERS),
            turn: start.turn(),
            notes: store_notes(record, NodeId::START),
        },
        first: player(Side::First),
        second: player(Side::Second),
        started: timestamp(info.started),
        updated: timestamp(info.updated),
        seed: info.seed,
        tags: tags_with_ending(record),
        result: record.outcome().map(|outcome| StoredResult {
            winner: Side::BOTH.into_iter().find(|&side| outcome == Outcome::Win(side)),
            resignation: record.resigned(record.end()).is_some(),
            more: unknown(RESULT),
        }),
        current: number(record.current()),
        moves: nodes.iter().filter_map(store_move).collect(),
        more: unknown(GAME),
    };
    put(&mut stored.more, REVIEW, info.review.clone());
    put(&mut stored.more, SCRIPTED, info.is_scripted.then_some(true));
    put(&mut stored.more, REVERSED, record.variant().is_reversed().then_some(true));
    put(&mut stored.more, TIME_CONTROL, info.time_control.map(|control| control.to_string()));
    let on_turn = Some(info.time_on_turn).filter(|time| !time.is_zero());
    put(&mut stored.more, TIME_ON_TURN, on_turn.map(in_milliseconds));
    escape_controls(serde_json::to_string(&stored).expect("plain data always serialises"))
}

fn store_notes(record: &Record, node: NodeId) -> StoredNotes {
    let notes = record.notes(node);
    let mut more = notes.unknown.clone();
    put(&mut more, MARK, record.mark(node).map(Mark::symbol));
    put(&mut more, EVALUATION, notes.evaluation);
    put(&mut more, TIME_SPENT, notes.time_spent.map(in_milliseconds));
    put(&mut more, TIME_LEFT, record.time_left(node).map(in_milliseconds));
    // Tags can end only the main line, and only where no move follows.
    if let Some(ending) = record.stopped(node).filter(|ending| !is_resignation(ending))
        && (record.children(node).next().is_some() || node != record.end())
    {
        more.insert(ENDING.to_owned(), write_ending(ending).into());
    }
    StoredNotes { comment: record.comment(node).to_owned(), resigned: record.resigned(node), more }
}

fn put(fields: &mut UnknownFields, name: &str, value: Option<impl Into<Value>>) {
    fields.extend(value.map(|value| (name.to_owned(), value.into())));
}

fn in_milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// serde_json leaves DEL and the C1 controls as they are, and a terminal would obey them.
pub(crate) fn escape_controls(json: String) -> String {
    let is_raw = |c: char| matches!(c, '\u{7f}'..='\u{9f}');
    if (json.is_ascii() && !json.contains('\u{7f}')) || !json.contains(is_raw) {
        return json;
    }
    let written = |c: char| if is_raw(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    json.chars().map(written).collect()
}
