//! Writing a saved game.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use serde_json::Value;

use super::stored::SCRIPTED;
use super::stored::*;
use crate::formats::obf;
use crate::formats::stated::{is_resignation, tags_with_ending, write_ending};
use crate::formats::tokens::push_move;
use crate::game::{BySide, Ending, Mark, NodeId, Outcome, Player, Record, Side, UnknownFields};

/// Writes a record as one line of JSON.
pub fn write(record: &Record) -> String {
    write_revision(record, 0)
}

/// `revision` counts the writes of a file, so that any write can be told from the one before.
pub(crate) fn write_revision(record: &Record, revision: u64) -> String {
    let info = record.info();
    let nodes = record.subtree(NodeId::START);
    let mut numbers: Vec<(NodeId, usize)> = nodes.iter().copied().zip(0..).collect();
    numbers.sort_unstable();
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
            rows: obf::rows(&start, BySide::new('X', 'O')),
            turn: STORED_SIDES[start.turn()],
            notes: store_notes(record, NodeId::START),
        },
        first: player(Side::First),
        second: player(Side::Second),
        started: timestamp(info.started),
        updated: timestamp(info.updated),
        seed: info.seed,
        tags: tags_with_ending(record),
        result: record.outcome().map(|outcome| StoredResult {
            winner: match outcome {
                Outcome::Win(side) => Some(STORED_SIDES[side]),
                Outcome::Draw => None,
            },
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
    put(&mut stored.more, TIME_ON_TURN, on_turn.map(milliseconds));
    escape_controls(serde_json::to_string(&stored).expect("plain data always serialises"))
}

/// Tags can end only the main line, and only where no move follows.
fn untagged_ending(record: &Record, node: NodeId) -> Option<Ending> {
    let ending = record.stopped(node).filter(|ending| !is_resignation(ending))?;
    (record.children(node).next().is_some() || node != record.end()).then_some(ending)
}

fn store_notes(record: &Record, node: NodeId) -> StoredNotes {
    let notes = record.notes(node);
    let mut more = notes.unknown.clone();
    put(&mut more, MARK, record.mark(node).map(Mark::symbol));
    put(&mut more, EVALUATION, notes.evaluation);
    put(&mut more, TIME_SPENT, notes.time_spent.map(milliseconds));
    put(&mut more, TIME_LEFT, record.time_left(node).map(milliseconds));
    put(&mut more, ENDING, untagged_ending(record, node).map(write_ending));
    let resigned = record.resigned(node).map(|side| STORED_SIDES[side]);
    StoredNotes { comment: record.comment(node).to_owned(), resigned, more }
}

fn put(fields: &mut UnknownFields, name: &str, value: Option<impl Into<Value>>) {
    if let Some(value) = value {
        fields.insert(name.to_owned(), value.into());
    }
}

fn milliseconds(time: Duration) -> u64 {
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
