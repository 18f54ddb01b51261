//! What comes from a connection, alike for every terminal.

use ratatui::layout::{Position, Size};
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind};

use crate::settings::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ConnectionEvent {
    Key(Key),
    Paste(String),
    /// A paste or a sequence has passed the limit, and is dropped.
    PasteTooLong,
    Click(Position),
    /// The wheel, as the arrow that it stands for.
    Scroll(Key, Position),
    Resized(Size),
    /// Another program has had the terminal, so nothing is known of what it shows.
    Repaint,
    /// A signal asks for what Ctrl-Z does.
    #[cfg(unix)]
    Suspend,
    /// The terminal is gone, or a signal asks the program to end.
    Closed,
}

impl ConnectionEvent {
    pub(super) fn from_parsed(event: termina::Event) -> Option<ConnectionEvent> {
        match event {
            termina::Event::Key(pressed) => key(pressed).map(ConnectionEvent::Key),
            termina::Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(ConnectionEvent::Click(at)),
                    MouseEventKind::ScrollUp => Some(ConnectionEvent::Scroll(Key::Up, at)),
                    MouseEventKind::ScrollDown => Some(ConnectionEvent::Scroll(Key::Down, at)),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

fn key(pressed: KeyEvent) -> Option<Key> {
    let control = pressed.modifiers.contains(Modifiers::CONTROL);
    Some(match pressed.code {
        _ if pressed.kind == KeyEventKind::Release => return None,
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(letter) if control => Key::Ctrl(letter),
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Function(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
