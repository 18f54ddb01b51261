//! Keys by name.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The keys that are written as a word.
#[rustfmt::skip]
const NAMED: [Key; 15] = [
    Key::Char(' '), Key::Enter, Key::Esc, Key::Tab, Key::BackTab, Key::Backspace, Key::Delete,
    Key::Up, Key::Down, Key::Left, Key::Right, Key::Home, Key::End, Key::PageUp, Key::PageDown,
];

impl Key {
    /// Quits from everywhere, whatever the table says.
    pub(crate) const INTERRUPT: Key = Key::Ctrl('c');

    /// A single character keeps its case. Names may have any.
    pub(crate) fn parse(text: &str) -> Option<Key> {
        let only = |text: &str| text.parse::<char>().ok().filter(|c| !c.is_control());
        if let Some(character) = only(text).or_else(|| only(text.trim())) {
            return Some(Key::Char(character));
        }
        let name = text.trim().to_ascii_lowercase();
        if let Some(letter) = name.strip_prefix("ctrl-").or_else(|| name.strip_prefix("ctrl+")) {
            return only(letter).filter(char::is_ascii_lowercase).map(Key::Ctrl);
        }
        let function = name.strip_prefix('f').and_then(|number| number.parse().ok());
        let named = NAMED.into_iter().find(|key| key.to_string().eq_ignore_ascii_case(&name));
        function.filter(|n| (1..=12).contains(n)).map(Key::Function).or(named)
    }

    /// Whether a settings file can give it to an action.
    pub(crate) fn can_be_bound(self) -> bool {
        !self.is_reserved() && Key::parse(&self.to_string()) == Some(self)
    }

    /// Whether its job is fixed. Terminals send Ctrl-H, I, J and M as Backspace, Tab and Enter.
    pub(super) fn is_reserved(self) -> bool {
        matches!(self, Key::Esc | Key::Char('1'..='9') | Key::Ctrl('c' | 'h' | 'i' | 'j' | 'm'))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Char(' ') => f.write_str("Space"),
            Key::Char(character) => write!(f, "{character}"),
            Key::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Key::Function(number) => write!(f, "F{number}"),
            named => write!(f, "{named:?}"),
        }
    }
}
