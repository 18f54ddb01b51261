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
#[cfg(feature = "app")]
mod move_list;
pub mod obf;
mod packed;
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

#[cfg(feature = "app")]
pub(crate) use date::{is_impossible_date, is_placeholder};
#[cfg(feature = "app")]
pub(crate) use decode::decode;
pub use error::{ReadError, WriteError};
pub use file::read;
#[cfg(feature = "app")]
pub(crate) use file::{format_of, read_position, split};
pub use format::{Format, Loss, ParseFormatError};
#[cfg(feature = "app")]
pub(crate) use lines::with_line_feeds;
#[cfg(feature = "app")]
pub(crate) use move_list::{MoveList, Repair};
#[cfg(feature = "app")]
pub(crate) use packed::check_unpacked;
#[cfg(feature = "app")]
pub(crate) use picture::Picture;
#[cfg(feature = "app")]
pub(crate) use plain::is_turned;
#[cfg(feature = "app")]
pub(crate) use position_line::PositionLine;
#[cfg(feature = "app")]
pub(crate) use stated::{contradicts_moves, stated_result};
#[cfg(feature = "app")]
pub(crate) use table::{CSV_HEADER, Heading, Reading, Row, write_csv};
#[cfg(feature = "app")]
pub(crate) use tokens::Counting;
#[cfg(feature = "app")]
pub(crate) use unread::Unread;
pub use wthor::WthorNames;
