//! Games as CSV that a spreadsheet leaves as it is.

use std::iter::repeat;

use itertools::Itertools;

use super::cell::{NO_MOVES, starts_formula};
use super::heading::Heading;
use super::row::Row;
use crate::formats::date::{Notation, is_placeholder};
use crate::formats::error::WriteError;
use crate::formats::escape::escape;
use crate::formats::stated::StatedResult;
use crate::formats::{obf, reversed, transcript};
use crate::game::{BySide, NodeId, Outcome, Position, Record};

pub(crate) const CSV_HEADER: &str = "game,size,black,white,date,event,round,result,moves";

/// One row under [`CSV_HEADER`]. A spreadsheet would round `4453661…` and take `1-0` for a date.
pub(crate) fn write_csv(record: &Record) -> Result<String, WriteError> {
    let variant = record.variant();
    if record.position_at(NodeId::START) != Position::new(variant) {
        return Err(WriteError::StartPosition);
    }
    let info = record.info();
    let tag = |name| info.tag(name).filter(|value| !is_placeholder(value)).unwrap_or_default();
    let date = match Notation::Sgf.restate_date(tag("Date")) {
        (Some(date), true) => date,
        _ if tag("Date").is_empty() => Notation::Sgf.start_date(info).unwrap_or_default(),
        _ => tag("Date").to_owned(),
    };
    let result = match StatedResult::of(record, &record.position_at(record.end())).outcome() {
        Some(Outcome::Win(side)) => BySide::new("black", "white")[side],
        Some(Outcome::Draw) => "draw",
        None => "",
    };
    let moves = transcript::write_with(record, " ");
    let game = if variant.is_reversed() { reversed::NAME } else { variant.game().id() };
    let BySide { first, second } = &info.players;
    let moves = if moves.is_empty() { NO_MOVES } else { &moves };
    let size = variant.size_id();
    let cells =
        [game, &size, &first.name, &second.name, &date, tag("Event"), tag("Round"), result, moves];
    Ok(write_row(b',', cells.map(as_text)))
}

/// `text` so that neither a spreadsheet nor a terminal obeys it.
fn as_text(text: &str) -> String {
    format!("{}{}", if starts_formula(text) { "'" } else { "" }, escape(text, "", ""))
}

impl Heading {
    /// The header again, with more columns. One whose name is taken gets a `2` after it.
    pub(crate) fn written_with(&self, more: &[&str]) -> String {
        let is_taken = |name: &str| self.names.iter().any(|taken| taken == name);
        let more = more.iter().map(|&it| it.to_owned() + if is_taken(it) { "2" } else { "" });
        let header = self.written(&self.names, more);
        let rule = "---|".repeat(header.matches(" |").count());
        if self.delimiter == b'|' { format!("{header}\n|{rule}") } else { header }
    }

    /// One cell for each column, without the empty ones outside Markdown's outer bars, and `more`.
    fn written(&self, cells: &[String], more: impl Iterator<Item = String>) -> String {
        let columns = self.names.iter().zip(cells.iter().cloned().chain(repeat(String::new())));
        let kept = columns.filter(|it| self.delimiter != b'|' || it.0.len() + it.1.len() > 0);
        write_row(self.delimiter, kept.map(|it| it.1).chain(more).map(|it| self.as_cell(&it)))
    }

    /// Numbers and boards stay as they are. Quotes can hold line breaks and tabs, but Markdown has none.
    fn as_cell(&self, text: &str) -> String {
        let is_disc = |c: char| c == ' ' || obf::disc(c).is_some();
        match self.delimiter {
            _ if text.parse::<f64>().is_ok() || text.chars().all(is_disc) => text.to_owned(),
            b'|' => as_text(text),
            _ => as_text(text).replace("&#10;", "\n").replace("&#9;", "\t"),
        }
    }
}

impl Row {
    /// The row again, with more cells.
    pub(crate) fn written_with(&self, more: impl Iterator<Item = String>) -> String {
        self.heading.written(&self.cells, more)
    }
}

/// With no line break at its end.
fn write_row(delimiter: u8, cells: impl IntoIterator<Item = String>) -> String {
    if delimiter == b'|' {
        return format!("| {} |", cells.into_iter().map(|it| it.replace('|', "\\|")).join(" | "));
    }
    let mut writer =
        csv::WriterBuilder::new().delimiter(delimiter).buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells).expect("memory takes any bytes");
    let line = writer.into_inner().expect("memory takes any bytes");
    String::from_utf8_lossy(&line).trim_end_matches('\n').to_owned()
}
