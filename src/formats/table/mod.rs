//! Tables of games or positions: CSV, TSV and Markdown.

mod cell;
mod heading;
mod row;
#[cfg(feature = "app")]
mod write;

pub(crate) use heading::{Heading, Reading};
#[cfg(feature = "app")]
pub(crate) use {
    row::Row,
    write::{CSV_HEADER, write_csv},
};
