//! The words for keys and for what they do.

use super::wording::Text;
use crate::settings::{Action, Key};

impl Text {
    pub(crate) fn key(self, key: Key) -> String {
        match key {
            Key::Left => self.fit("←"),
            Key::Right => self.fit("→"),
            Key::Up => self.fit("↑"),
            Key::Down => self.fit("↓"),
            Key::Char(' ') => self.space_key(),
            Key::Home => self.home_key(),
            Key::End => self.end_key(),
            Key::Delete => self.delete_key(),
            Key::Enter => self.enter_key(),
            Key::Esc => self.escape_key(),
            Key::Backspace => self.backspace_key(),
            Key::PageUp => self.page_up_key(),
            Key::PageDown => self.page_down_key(),
            Key::Ctrl(letter) => self.control_key(letter.to_ascii_uppercase()),
            _ => self.verbatim(&key.to_string()),
        }
    }

    /// Without the dots that announce a dialog in a menu.
    pub(crate) fn action_name(self, action: Action) -> String {
        self.action(action).trim_end_matches(['…', '.']).to_owned()
    }

    /// The letter that answers a question with yes.
    pub(crate) fn yes_key(self) -> Key {
        Key::Char(self.short_yes().chars().next().filter(char::is_ascii).unwrap_or('y'))
    }
}
