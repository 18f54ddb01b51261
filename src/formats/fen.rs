//! A start position as chess writes it: `p` is a black disc, and a number counts empty squares.

use regex_lite::Captures;

use super::error::{ReadError, ReadResult};
use super::lines::pattern;
use super::obf;
use crate::game::{BySide, Position, Side, Variant};

/// Reversi starts from its highest row, as chess does, and Connect Four from the top.
fn in_written_order<T>(mut rows: Vec<T>, variant: Variant) -> Vec<T> {
    if !variant.game().has_gravity() {
        rows.reverse();
    }
    rows
}

pub(super) fn read(text: &str, variant: Variant) -> ReadResult<Position> {
    let mut fields = text.split_whitespace();
    let rows = fields.next().unwrap_or_default().splitn(17, '/');
    let rows: Option<Vec<_>> = rows.map(|row| read_row(row, variant.columns().into())).collect();
    let rows = rows.filter(|rows| rows.len() == usize::from(variant.rows()));
    let squares = in_written_order(rows.ok_or(ReadError::NotABoard)?, variant).concat();
    match fields.next() {
        Some("b" | "B") => obf::from_squares(variant, squares, Side::First),
        Some("w" | "W") => obf::from_squares(variant, squares, Side::Second),
        _ => Err(ReadError::NotABoard),
    }
}

fn read_row(text: &str, columns: usize) -> Option<obf::Squares> {
    let mut row = Vec::new();
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run {
            _ if row.len() >= columns => return None,
            b"p" => row.push(Some(Side::First)),
            b"P" => row.push(Some(Side::Second)),
            _ => row.extend(vec![None; str::from_utf8(run).ok()?.parse::<u8>().ok()?.into()]),
        }
    }
    (row.len() == columns).then_some(row)
}

pub(super) fn write(position: &Position) -> String {
    let rows = in_written_order(obf::rows(position, BySide::new('p', 'P')), position.variant());
    let rows = rows.join("/");
    let rows = pattern!("-+").replace_all(&rows, |gap: &Captures| gap[0].len().to_string());
    format!("{rows} {} - - 0 1", BySide::new('b', 'w')[position.turn()])
}
