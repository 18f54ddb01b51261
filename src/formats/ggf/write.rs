//! Writing GGF.

use std::fmt::Write;

use super::clocks::start_clocks;
use super::vocabulary::{
    COMMENT, RESERVED, SIDES, TYPE, VOCABULARY, has_komi, read_result, read_type, write_result,
    write_tags, write_type,
};
use crate::formats::error::WriteError;
use crate::formats::escape::escape;
use crate::formats::stated::StatedResult;
use crate::formats::tokens::push_move;
use crate::formats::{header, obf};
use crate::game::{BySide, Move, NodeId, Record, Side};

const DISCS: BySide<char> = BySide::new('*', 'O');

/// Writes the main line of a Reversi game, on one line.
pub fn write(record: &Record) -> Result<String, WriteError> {
    let variant = record.variant();
    if variant.game().has_gravity() {
        return Err(WriteError::Game(variant.game()));
    }
    let start = record.position_at(NodeId::START);
    let end = record.position_at(record.end());
    let result = write_result(&StatedResult::of(record, &end), variant);
    let size = variant.columns();
    let mut kind = write_type(variant);
    let mut misfit = None;
    let mut out = String::from("(;GM[Othello]");
    let stated = read_result(&result, &end, record.info().tag(TYPE).is_some_and(has_komi));
    let mut others =
        header::write(record, &VOCABULARY, (stated, &end), |key, value, more| match key {
            TYPE if read_type(value) == Ok(variant) => value.clone_into(&mut kind),
            TYPE => misfit = Some((key.to_owned(), value.to_owned())),
            _ => {
                out.extend([key, "["]);
                escape(&mut out, value, &format!("{RESERVED}{more}"), "");
                out.push(']');
            }
        });
    others.extend(misfit);
    if !others.is_empty() {
        let _ = write!(out, "{COMMENT}[{}]", write_tags(&others));
    }
    let rows = obf::rows(&start, DISCS).join(" ");
    let _ = write!(out, "{TYPE}[{kind}]RE[{result}]BO[{size} {rows} {}]", DISCS[start.turn()]);
    write_moves(&mut out, record, start.turn());
    Ok(out + ";)")
}

fn write_moves(out: &mut String, record: &Record, mut side: Side) {
    let mut clocks = start_clocks(record);
    for node in record.onward_from(NodeId::START).skip(1) {
        let mut spent = record.notes(node).time_spent;
        if let Some((clock, left)) = clocks[side].as_mut().zip(record.time_left(node)) {
            spent = spent.or(Some(clock.with_increment().saturating_sub(left)));
            clock.left = left;
        }
        out.extend([SIDES[side], "["]);
        match record.move_at(node) {
            Some(mv @ Move::Place(_)) => push_move(out, mv),
            _ => out.push_str("PA"),
        }
        let evaluation = record.notes(node).evaluation.map(decimal);
        match (evaluation, spent.map(|time| decimal(time.as_millis() as f64 / 1000.0))) {
            (None, None) => {}
            (Some(evaluation), None) => out.extend(["/", &evaluation]),
            (evaluation, Some(seconds)) => {
                out.extend(["/", &evaluation.unwrap_or_default(), "/", &seconds])
            }
        }
        out.push(']');
        side = !side;
    }
}

/// With two decimals, as the server writes numbers, or with more if it has more.
fn decimal(number: f64) -> String {
    let usual = format!("{number:.2}");
    if usual.parse() == Ok(number) { usual } else { number.to_string() }
}
