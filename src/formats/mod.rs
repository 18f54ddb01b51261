//! A record to and from text or bytes, with one module for each format.
//!
//! [`read`] takes a file in any format, and [`Format::write`] writes a game.

mod date;
mod decode;
mod error;
mod escape;
mod facts;
mod fen;
mod file;
mod format;
pub mod ggf;
mod grid;
mod header;
pub mod json;
mod lines;
#[cfg(feature = "app")]
mod move_list;
pub mod obf;
mod pgn;
#[cfg(feature = "app")]
mod picture;
mod plain;
#[cfg(feature = "app")]
mod position_line;
mod properties;
mod replay;
mod reversed;
mod sgf;
mod stated;
mod table;
mod times;
mod tokens;
pub mod transcript;
mod unread;
mod wthor;

pub use error::{ReadError, WriteError};
pub use file::read;
pub use format::{Format, Loss, ParseFormatError};
pub use wthor::WthorNames;
#[cfg(feature = "app")]
pub(crate) use {
    date::{is_impossible_date, is_placeholder},
    decode::{check_unpacked, decode},
    file::{format_of, split},
    lines::with_line_feeds,
    move_list::{MoveList, Repair},
    picture::Picture,
    plain::is_turned,
    position_line::{PositionLine, read_position},
    stated::{contradicts_moves, stated_result},
    table::{CSV_HEADER, Heading, Reading, Row, write_csv},
    tokens::Counting,
    unread::Unread,
};
