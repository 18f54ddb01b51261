//! Someone who has logged in and asked for something, as a door hands them over.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use ratatui::layout::Size;

use super::address::Origin;
use crate::front::lobby::Mailbox;
use crate::tui::connection::{Deliver, Output};

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Output,
    Error,
}

pub(super) trait Line: Send {
    /// Returns once the client has room for `bytes`, so that nothing queues up behind them.
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()>;

    fn listen(&mut self, deliver: Deliver);
}

/// How long the line last took there and back.
#[derive(Clone, Default)]
pub(super) struct Lag(Arc<AtomicU64>);

impl Lag {
    pub(super) fn get(&self) -> Duration {
        Duration::from_millis(self.0.load(Ordering::Relaxed))
    }

    pub(super) fn set(&self, lag: Duration) {
        self.0.store(lag.as_millis() as u64, Ordering::Relaxed);
    }
}

/// Who is on a connection.
#[derive(Clone)]
pub(super) struct Caller {
    pub(super) origin: Origin,
    /// The fingerprint of the key that signed the login.
    pub(super) key: Option<String>,
    /// It may hold anything, a secret code included, so it is never shown or logged.
    pub(super) user: String,
    pub(super) lag: Lag,
}

/// Whose a key is, under the user name that came with it.
#[derive(Clone, Copy)]
pub(super) enum KeyOwner {
    Named,
    /// The name is an account's, and the key is no account's.
    Stranger,
    Other,
}

/// What a client has said on a channel by the time that it asks for a command.
#[derive(Default)]
pub(super) struct Opening {
    pub(super) command: Vec<u8>,
    /// The client's own. The server's environment says nothing about a visitor.
    pub(super) variables: HashMap<String, String>,
    /// `None` without a terminal.
    pub(super) size: Option<Size>,
    /// A browser takes this in place of escape codes.
    pub(super) browser: Option<Encode>,
}

pub(super) type Encode = Box<dyn FnMut(&Output) -> String + Send>;

impl Opening {
    pub(super) const VARIABLES: [&str; 6] =
        ["LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"];

    pub(super) fn variable(&self, name: &str) -> String {
        self.variables.get(name).cloned().unwrap_or_default()
    }
}

pub(super) struct Call {
    pub(super) caller: Caller,
    pub(super) opening: Opening,
    pub(super) mailbox: Arc<Mailbox>,
    pub(super) line: Box<dyn Line>,
}

/// Serves a visitor on the calling thread, and returns the exit status.
pub(super) type Receive = Arc<dyn Fn(Call) -> u32 + Send + Sync>;
