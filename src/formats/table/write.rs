//! Games as CSV that a spreadsheet leaves as it is.

use jiff::Timestamp;

use super::cell::as_text;
use super::heading::Heading;
use super::row::Row;
use crate::formats::date::{DateNotation, is_placeholder};
use crate::formats::error::WriteError;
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
    let date = match (DateNotation::Sgf.restate(tag("Date")), info.started) {
        ((Some(date), true), _) => date,
        (_, Some(started)) if tag("Date").is_empty() => Timestamp::try_from(started)
            .map(|time| DateNotation::Sgf.of_time(time))
            .unwrap_or_default(),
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
    let moves = if moves.is_empty() { "-" } else { &moves };
    let size = variant.size_id();
    let cells =
        [game, &size, &first.name, &second.name, &date, tag("Event"), tag("Round"), result, moves];
    Ok(write_row(b',', cells.map(as_text)))
}

impl Heading {
    /// The header again, with more columns. One whose name is taken gets a `2` after it.
    pub(crate) fn written_with(&self, more: &[&str]) -> String {
        let is_taken = |name: &str| self.names.iter().any(|taken| taken == name);
        let more = more
            .iter()
            .map(|&name| if is_taken(name) { format!("{name}2") } else { name.to_owned() });
        let names: Vec<String> =
            self.filled(&self.names).map(|name| self.as_cell(name)).chain(more).collect();
        let rule = format!("\n|{}", "---|".repeat(names.len()));
        write_row(self.delimiter, names) + if self.delimiter == b'|' { &rule } else { "" }
    }

    /// Quotes can hold line breaks and tabs, but Markdown has none.
    fn as_cell(&self, text: &str) -> String {
        let cell = as_text(text);
        if self.delimiter == b'|' {
            cell
        } else {
            cell.replace("&#10;", "\n").replace("&#9;", "\t")
        }
    }

    /// One cell for each column, without the empty ones outside Markdown's outer bars.
    fn filled<'a>(&'a self, cells: &'a [String]) -> impl Iterator<Item = &'a str> {
        let cells = cells.iter().map(String::as_str).chain(std::iter::repeat(""));
        let columns = self.names.iter().zip(cells);
        columns
            .filter(|(name, cell)| self.delimiter != b'|' || !(name.is_empty() && cell.is_empty()))
            .map(|it| it.1)
    }
}

impl Row {
    /// The row again, with more cells. Numbers and boards stay as they are.
    pub(crate) fn written_with(&self, more: impl Iterator<Item = String>) -> String {
        let more: Vec<String> = more.collect();
        let cells = self.heading.filled(&self.cells).chain(more.iter().map(String::as_str));
        let is_harmless = |cell: &str| {
            let is_disc = |c: char| c == ' ' || obf::disc(c.to_ascii_lowercase()).is_some();
            cell.parse::<f64>().is_ok() || cell.chars().all(is_disc)
        };
        write_row(
            self.heading.delimiter,
            cells.map(
                |cell| if is_harmless(cell) { cell.to_owned() } else { self.heading.as_cell(cell) },
            ),
        )
    }
}

/// With no line break at its end.
fn write_row(delimiter: u8, cells: impl IntoIterator<Item = String>) -> String {
    if delimiter == b'|' {
        return cells
            .into_iter()
            .fold("|".into(), |row, cell| format!("{row} {} |", cell.replace('|', "\\|")));
    }
    let mut writer =
        csv::WriterBuilder::new().delimiter(delimiter).buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells).expect("memory takes any bytes");
    let line = writer.into_inner().expect("memory takes any bytes");
    String::from_utf8_lossy(&line).trim_end_matches('\n').to_owned()
}
