//! From a terminal's bytes to events, however the line has cut them up.
//!
//! termina's parser says what a sequence means. Where it ends is decided here, because the parser
//! has no limit, and reads the rest of a sequence that it does not know as keys.

use std::mem;
use std::time::{Duration, Instant};

use ratatui::layout::Position;
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind};

use super::contract::ConnectionEvent;
use crate::settings::Key;

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long an Esc is held back in case it starts a sequence.
const ESC_DELAY: Duration = Duration::from_millis(50);
/// The same for an Esc and a key that together start one, such as Esc and `O`.
const DOUBT: Duration = Duration::from_millis(200);
/// A single byte this long after an Esc was typed, even if it could go on with a sequence.
const ESC_PATIENCE: Duration = Duration::from_millis(500);
/// The same within a sequence or a paste, so that one with no end does not take the keyboard.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct Decoder {
    longest_paste: usize,
    /// The character, sequence or paste that has begun.
    pending: Vec<u8>,
    /// The Esc that `pending` starts with could wait no longer, and has acted as a key.
    has_escaped: bool,
    is_too_long: bool,
    last_read: Option<Instant>,
    events: Vec<ConnectionEvent>,
}

impl Decoder {
    /// It holds little more than `longest_paste` bytes.
    pub(crate) fn new(longest_paste: usize) -> Decoder {
        Decoder { longest_paste, ..Decoder::default() }
    }

    /// Takes the bytes of one read, or none when the [deadline](Self::deadline) has come.
    pub(crate) fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<ConnectionEvent> {
        if !bytes.is_empty() {
            let silence = self.last_read.replace(now).map(|last| now.duration_since(last));
            let patience = if self.pending == [ESC] { ESC_PATIENCE } else { PATIENCE };
            if bytes.len() == 1 && silence >= Some(patience) && !self.ends_paste(bytes[0]) {
                self.abandon();
            }
            for &byte in bytes {
                self.push(byte);
            }
        } else if self.deadline().is_some_and(|deadline| deadline <= now) {
            if self.pending == [ESC] {
                // It stays pending, since the rest of its sequence may still come.
                self.escape();
            } else {
                self.abandon();
            }
        }
        mem::take(&mut self.events)
    }

    /// When the start of a sequence that nothing has followed becomes keys.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        let wait = match self.pending[..] {
            [ESC] if !self.has_escaped => ESC_DELAY,
            [ESC, _, ..] if may_be_typed(&self.pending) => DOUBT,
            _ => return None,
        };
        Some(self.last_read? + wait)
    }

    fn ends_paste(&self, byte: u8) -> bool {
        let mut begun = (1..PASTE_END.len()).filter(|&at| self.pending.ends_with(&PASTE_END[..at]));
        self.pending.starts_with(PASTE_START) && begun.any(|at| PASTE_END[at] == byte)
    }

    fn push(&mut self, byte: u8) {
        if !goes_on(&self.pending, byte) {
            self.abandon();
        }
        self.pending.push(byte);
        if is_whole(&self.pending) {
            let whole = mem::take(&mut self.pending);
            self.has_escaped = false;
            if !mem::take(&mut self.is_too_long) {
                self.events.extend(meaning(&whole));
            }
        } else if self.pending.len() >= PASTE_START.len() + self.longest_paste + PASTE_END.len() {
            // Its first and last bytes are enough to find its end.
            self.pending.drain(PASTE_START.len()..self.pending.len() - PASTE_END.len());
            if !mem::replace(&mut self.is_too_long, true) {
                self.events.push(ConnectionEvent::PasteTooLong);
            }
        }
    }

    fn escape(&mut self) {
        if !mem::replace(&mut self.has_escaped, true) {
            self.events.push(ConnectionEvent::Key(Key::Esc));
        }
    }

    fn abandon(&mut self) {
        let pending = mem::take(&mut self.pending);
        if may_be_typed(&pending) {
            self.escape();
            self.events.extend(pending[1..].chunks(1).filter_map(meaning));
        }
        self.has_escaped = false;
        self.is_too_long = false;
    }
}

/// Whether these bytes of an unfinished sequence are as likely to be Esc and the keys after it.
fn may_be_typed(pending: &[u8]) -> bool {
    matches!(pending, [ESC] | [ESC, b'O' | b'P' | b']' | b'_'] | [ESC, b'O' | b'P', _])
}

/// No key is bound with Alt, so an Esc that is joined to a key is two keys. What may be typed goes
/// on only as the function keys and the answers of real terminals do.
fn goes_on(pending: &[u8], byte: u8) -> bool {
    match pending {
        _ if pending.starts_with(PASTE_START) => true,
        [ESC] => b"[O]P_\\".contains(&byte),
        [ESC, b'O'] => b"ABCDEFHMPQRSabcd12345678".contains(&byte),
        [ESC, b'O', _] => b"ABCDFHPQRS;".contains(&byte),
        [ESC, b'P'] => b"01>!".contains(&byte),
        [ESC, b'P', _] => b"$+|".contains(&byte),
        [ESC, b']'] => byte.is_ascii_digit(),
        [ESC, b'_'] => byte == b'G',
        [ESC, ..] => byte >= b' ' || byte == BEL,
        _ => (0x80..0xc0).contains(&byte),
    }
}

fn is_whole(pending: &[u8]) -> bool {
    match pending {
        _ if pending.starts_with(PASTE_START) => pending.ends_with(PASTE_END),
        // The mouse of old terminals, and the function keys of the Linux console.
        [ESC, b'[', b'M', rest @ ..] => rest.len() == 3,
        [ESC, b'[', b'[', rest @ ..] => rest.len() == 1,
        // rxvt ends shifted keys with `$`.
        [ESC, b'[', b'0'..=b'9', .., b'$'] => true,
        [ESC, b'[' | b'O', .., last] => (b'@'..=b'~').contains(last),
        // A string, such as the late answer to another program's question.
        [ESC, .., BEL] | [ESC, b'\\'] => true,
        [ESC, ..] => false,
        _ => !str::from_utf8(pending).is_err_and(|error| error.error_len().is_none()),
    }
}

fn meaning(whole: &[u8]) -> Option<ConnectionEvent> {
    if let Some(pasted) = whole.strip_prefix(PASTE_START) {
        let text = String::from_utf8_lossy(pasted.strip_suffix(PASTE_END)?);
        return Some(ConnectionEvent::Paste(text.into_owned()));
    }
    let mut parser = termina::Parser::default();
    parser.parse(whole, false);
    match parser.pop()? {
        termina::Event::Key(pressed) => match key(pressed)? {
            Key::Char(_) | Key::Ctrl(_) if whole[0] == ESC => None,
            key => Some(ConnectionEvent::Key(key)),
        },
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
