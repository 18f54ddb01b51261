//! What the user does.

use unicode_normalization::UnicodeNormalization;

use crate::game::{NodeId, Square};
use crate::settings::{Action, Bindings, Key};

#[derive(Clone, Debug)]
pub(super) enum Input {
    Key(Key),
    Paste(String),
    Click(Target),
    /// The wheel, as the arrow that it stands for, over this target.
    Scroll(Key, Option<Target>),
}

impl Input {
    /// Away from a board, the wheel and a click on a key in the footer are keys.
    pub(super) fn plain(self) -> Input {
        match self {
            Input::Scroll(key, _) | Input::Click(Target::Key(key)) => Input::Key(key),
            other => other,
        }
    }

    /// See [`Bindings::navigation`].
    pub(super) fn navigated(&self, keys: &Bindings) -> Input {
        if let Input::Key(key) = *self { Input::Key(keys.navigation(key)) } else { self.clone() }
    }

    /// A full-width key from an input method as its plain twin.
    pub(super) fn narrowed(self) -> Input {
        let Input::Key(Key::Char(typed)) = self else { return self };
        Input::Key(Key::Char(match typed {
            '！'..='～' | '\u{3000}' => typed.nfkc().next().unwrap_or(typed),
            '、' => ',',
            '。' => '.',
            _ => typed,
        }))
    }
}

/// What a place on the screen does when clicked. Drawing lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Key(Key),
    Action(Action),
    Square(Square),
    Node(NodeId),
    Menu(usize),
    /// A row, page or item of the top dialog.
    Row(usize),
    /// The arrow that steps a row's value back or on.
    Arrow(usize, isize),
    Button(usize),
}
