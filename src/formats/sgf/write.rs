//! Writing SGF.

use std::fmt::Write;

use super::vocabulary::{
    ENDS, RULES, SIDES, TIMES_LEFT, VOCABULARY, mark_property, read_result, write_result,
};
use crate::formats::error::WriteError;
use crate::formats::escape::escape;
use crate::formats::header;
use crate::formats::header::OTHER_TAG;
use crate::formats::reversed;
use crate::formats::stated::{StatedResult, write_ending};
use crate::formats::times::seconds;
use crate::game::{Move, NodeId, Position, Record, Side, Square};

pub(in crate::formats) fn write(record: &Record) -> Result<String, WriteError> {
    let variant = record.variant();
    if variant.game().has_gravity() {
        return Err(WriteError::Game(variant.game()));
    }
    let start = record.position_at(NodeId::START);
    let end = record.position_at(record.end());
    let result = write_result(&StatedResult::of(record, &end));
    let mut out = format!("(;GM[2]FF[4]CA[UTF-8]SZ[{}]", variant.columns());
    let mut property = |key: &str, value: &str, reserved: &str| {
        out.extend([key, "["]);
        escape(&mut out, value, reserved, "[]\\");
        out.push(']');
    };
    if variant.is_reversed() {
        property(RULES, reversed::NAME, "");
    }
    let mut displaced = None;
    let stated = read_result(&result, &end);
    let mut others =
        header::write(record, &VOCABULARY, (stated, &end), |key, value, more| match key {
            RULES if variant.is_reversed() => displaced = Some((key.to_owned(), value.to_owned())),
            _ => property(key, value, more),
        });
    others.extend(displaced);
    // A key may stand only once in a node, and then takes a list.
    let mut key = OTHER_TAG;
    for text in others.iter().flat_map(|(name, value)| [name, value]) {
        property(std::mem::take(&mut key), text, "");
    }
    let _ = writeln!(out, "RE[{result}]");
    write_setup(&mut out, &start);
    write_tree(&mut out, record, start.turn());
    Ok(out + ")")
}

fn write_setup(out: &mut String, start: &Position) {
    let usual = Position::new(start.variant());
    for (mut key, disc) in [("AB", Some(Side::First)), ("AW", Some(Side::Second)), ("AE", None)] {
        let listed = |&s: &Square| start.disc(s) == disc && disc.or(usual.disc(s)).is_some();
        for square in start.variant().squares().filter(listed) {
            let _ = write!(out, "{}[{square}]", std::mem::take(&mut key));
        }
    }
    out.extend(["PL[", SIDES[start.turn()], "]"]);
}

fn write_tree(out: &mut String, record: &Record, first_mover: Side) {
    enum Step {
        Node { node: NodeId, mover: Side },
        Text(&'static str),
    }
    let end = record.end();
    let mut steps = vec![Step::Node { node: NodeId::START, mover: !first_mover }];
    while let Some(step) = steps.pop() {
        let (node, mover) = match step {
            Step::Node { node, mover } => (node, mover),
            Step::Text(text) => {
                out.push_str(text);
                continue;
            }
        };
        let _ = match record.move_at(node) {
            Some(Move::Place(square)) => write!(out, ";{}[{square}]", SIDES[mover]),
            Some(_) if !is_implied(record, node) => write!(out, ";{}[]", SIDES[mover]),
            _ => Ok(()),
        };
        if let Some((key, value)) = record.mark(node).map(mark_property) {
            out.extend([key, "[", value, "]"]);
        }
        if let Some(time) = record.time_left(node) {
            out.extend([TIMES_LEFT[mover], "[", &seconds(time), "]"]);
        }
        if !record.comment(node).is_empty() {
            out.push_str("C[");
            escape(out, record.comment(node), "", "[]\\\n");
            out.push(']');
        }
        if node != end
            && let Some(ending) = record.stopped(node)
        {
            let resigned = record.resigned(node).map(|side| SIDES[side].to_owned());
            out.extend([ENDS, "[", &resigned.unwrap_or_else(|| write_ending(ending)), "]"]);
        }
        let next = |node| Step::Node { node, mover: !mover };
        let mut children = record.children(node);
        match (children.next(), children.next()) {
            (None, _) => {}
            (Some(only), None) if node != end => steps.push(next(only)),
            _ => {
                // After an ending off the board, the main line is an empty branch.
                out.push_str(if node == end { "\n(;)" } else { "" });
                for child in record.children(node).collect::<Vec<_>>().into_iter().rev() {
                    steps.extend([Step::Text(")"), next(child), Step::Text("\n(")]);
                }
            }
        }
    }
}

/// Whether a pass can be left out. Edax ends a game at one that is written.
fn is_implied(record: &Record, pass: NodeId) -> bool {
    let is_bare = record.comment(pass).is_empty() && record.mark(pass).is_none();
    is_bare && record.stopped(pass).is_none() && record.children(pass).next().is_some()
}
