//! Text in no format of its own: move lists and boards, amid whatever else people paste.

mod collection;
mod fields;
mod joined;
mod layout;
mod line;
mod listed;

pub(super) use collection::array_as_lines;
pub(super) use fields::{read_foreign_json, read_link};
pub(super) use joined::take_game;
pub(super) use layout::{Layout, with_title};
pub(super) use line::Line;
pub(super) use listed::Listed;
#[cfg(feature = "app")]
pub(crate) use {joined::is_turned, layout::line_from_zero, line::is_remark};
