//! A record to and from text or bytes, with one module for each format.
//!
//! [`read`] takes a file in any format, and [`Format::write`] writes a game.

mod date;
mod decode;
mod error;
mod escape;
mod facts;
mod file;
mod format;
pub mod ggf;
mod grid;
mod header;
pub mod json;
mod lines;
mod move_list;
pub mod obf;
mod packed;
mod pgn;
mod picture;
mod plain;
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

#[cfg(feature = "app")]
pub(crate) use date::is_impossible_date;
pub(crate) use date::is_placeholder;
pub(crate) use decode::decode;
pub use error::{ReadError, WriteError};
pub use file::read;
pub(crate) use file::{format_of, read_position, split};
pub use format::{Format, Loss, ParseFormatError};
pub(crate) use lines::with_line_feeds;
pub(crate) use move_list::{MoveList, Repair};
pub(crate) use packed::check_unpacked;
pub(crate) use picture::Picture;
pub(crate) use plain::is_turned;
pub(crate) use position_line::PositionLine;
pub(crate) use stated::{contradicts_moves, stated_result};
pub(crate) use table::{CSV_HEADER, Heading, Reading, Row, write_csv};
pub(crate) use tokens::Counting;
pub(crate) use unread::Unread;
pub use wthor::WthorNames;
