//! Text in no format of its own: move lists and boards, amid whatever else people paste.

mod fields;
mod joined;
mod layout;
mod line;
mod listed;
mod rows;
mod survey;

pub(super) use fields::read_foreign_json;
#[cfg(feature = "app")]
pub(crate) use joined::is_turned;
pub(super) use joined::take_game;
pub(super) use layout::{Layout, with_title};
pub(super) use line::Line;
#[cfg(feature = "app")]
pub(super) use line::{is_remark, moves_amid_text};
pub(super) use listed::Listed;
#[cfg(feature = "app")]
pub(super) use survey::first_line_from_zero;
