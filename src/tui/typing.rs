//! Keys that come through an input method.

use std::any::Any;

use super::context::Dialog;
use super::dialogs::comment::Comment;
use super::dialogs::menu::Menu;
use super::dialogs::open::OpenGame;
use super::dialogs::prompt::Prompt;
use super::dialogs::question::Question;
use super::input::Input;
use crate::settings::Key;
use crate::text::key_behind;

/// A file's name and a comment stay as they are typed. Where no text is typed, even kana are keys.
pub(super) fn as_meant(input: Input, dialog: Option<&dyn Dialog>) -> Input {
    let dialog = dialog.map(|dialog| dialog as &dyn Any);
    if dialog.is_some_and(|it| it.is::<Prompt>() || it.is::<OpenGame>() || it.is::<Comment>()) {
        return input;
    }
    match input.narrowed() {
        Input::Key(Key::Char(typed))
            if dialog.is_none_or(|it| it.is::<Menu>() || it.is::<Question>()) =>
        {
            Input::Key(Key::Char(key_behind(typed)))
        }
        narrowed => narrowed,
    }
}
