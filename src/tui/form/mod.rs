//! A form: rows to step through or type in, and buttons. It is a view of a draft of any type.

mod row;
mod settings_rows;
mod state;
mod view;

pub(super) use row::Sheet;
pub(super) use settings_rows::field;
pub(super) use state::{Button, Form, Reply};
pub(super) use view::Draft;
