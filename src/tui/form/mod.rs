//! A form: rows to step through or type in, and buttons. It is a view of a draft of any type.

mod dialog;
mod draw;
mod row;
pub(super) mod settings_rows;
mod state;

pub(super) use dialog::Draft;
pub(super) use row::{Control, Row};
pub(super) use state::{Button, Form, Reply};
