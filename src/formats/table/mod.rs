//! Tables of games or positions: CSV, TSV and Markdown.

mod cell;
mod heading;
mod row;
mod write;

pub(crate) use heading::{Heading, Reading};
pub(crate) use row::Row;
pub(crate) use write::{CSV_HEADER, write_csv};
