//! Someone who has logged in and asked for something, as a door hands them over.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use ratatui::layout::Size;
use tokio::sync::{mpsc, oneshot};

use crate::club::address::Origin;
use crate::front::lobby::Mailbox;
use crate::text::Locale;
use crate::tui::connection::{
    self, Capabilities, Connection, Deliver, enter_screen, escape_codes, leave_screen,
};

#[derive(Clone, Copy)]
pub(in crate::club) enum Stream {
    Output,
    Error,
}

pub(in crate::club) enum Output {
    /// The visitor waits until the receipt comes or is dropped.
    Text(Stream, String, oneshot::Sender<()>),
    Exit(u32),
}

/// How long the line last took there and back.
#[derive(Clone, Default)]
pub(in crate::club) struct Lag(Arc<AtomicU64>);

impl Lag {
    pub(in crate::club) fn get(&self) -> Duration {
        Duration::from_millis(self.0.load(Ordering::Relaxed))
    }

    pub(in crate::club) fn set(&self, lag: Duration) {
        self.0.store(lag.as_millis() as u64, Ordering::Relaxed);
    }
}

/// Who is on a connection.
#[derive(Clone)]
pub(in crate::club) struct Caller {
    pub(in crate::club) origin: Origin,
    /// The fingerprint of the key that signed the login.
    pub(in crate::club) key: Option<String>,
    /// It may hold anything, a secret code included, so it is never shown or logged.
    pub(in crate::club) user: String,
    pub(in crate::club) lag: Lag,
}

impl Caller {
    /// Before they have logged in.
    pub(in crate::club) fn at(origin: Origin) -> Caller {
        Caller { origin, key: None, user: String::new(), lag: Lag::default() }
    }
}

/// Whose a key is, under the user name that came with it.
#[derive(Clone, Copy)]
pub(in crate::club) enum KeyOwner {
    Named,
    /// The name is an account's, and the key is no account's.
    Stranger,
    Other,
}

/// What a client has said on a channel by the time that it asks for a command.
#[derive(Default)]
pub(in crate::club) struct Opening {
    pub(in crate::club) command: Vec<u8>,
    /// The client's own. The server's environment says nothing about a visitor.
    pub(in crate::club) variables: HashMap<String, String>,
    /// `None` without a terminal.
    pub(in crate::club) size: Option<Size>,
    /// A browser takes this in place of escape codes.
    pub(in crate::club) browser: Option<Encode>,
}

pub(in crate::club) type Encode = Box<dyn FnMut(&connection::Output) -> String + Send>;

impl Opening {
    pub(in crate::club) const VARIABLES: [&str; 6] =
        ["LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"];

    pub(in crate::club) fn variable(&self, name: &str) -> String {
        self.variables.get(name).cloned().unwrap_or_default()
    }

    fn capabilities(&self) -> Capabilities {
        let mut capabilities = Capabilities::from_environment(|name| self.variable(name));
        capabilities.graphical = self.browser.is_some();
        capabilities
    }

    pub(in crate::club) fn locale(&self) -> Locale {
        let category = |name| {
            let values = ["LC_ALL", name, "LANG"].map(|name| self.variable(name));
            Locale::from_lang(values.iter().find(|it| !it.is_empty()).map_or("", String::as_str))
        };
        let ascii = category("LC_CTYPE").ascii || self.capabilities().ascii_only;
        Locale { ascii, ..category("LC_MESSAGES") }
    }
}

pub(in crate::club) struct Call {
    pub(in crate::club) caller: Caller,
    pub(in crate::club) opening: Opening,
    pub(in crate::club) mailbox: Arc<Mailbox>,
    pub(super) output: mpsc::Sender<Output>,
    pub(super) listener: Option<oneshot::Sender<Deliver>>,
}

impl Call {
    /// Returns once the client has room for `text`, so that nothing queues up behind it.
    pub(in crate::club) fn send(&self, stream: Stream, text: String) -> io::Result<()> {
        let (sent, receipt) = oneshot::channel();
        // If that fails it drops `sent`, which the next line notices.
        let _ = self.output.blocking_send(Output::Text(stream, text, sent));
        receipt.blocking_recv().map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    /// A client that has asked for a terminal leaves it to the server to end lines, and has one stream.
    pub(in crate::club) fn write(&self, stream: Stream, words: &str) -> io::Result<()> {
        match self.opening.size {
            // A browser shows these as the last words of its visit.
            _ if self.opening.browser.is_some() => self.send(Stream::Error, words.to_owned()),
            Some(_) => self.send(Stream::Output, words.replace('\n', "\r\n")),
            None => self.send(stream, words.to_owned()),
        }
    }

    /// If it fails, the visitor is gone.
    pub(in crate::club) fn say(&self, stream: Stream, lines: &str) {
        let _ = self.write(stream, &format!("{lines}\n"));
    }

    pub(in crate::club) fn listen(&mut self, deliver: Deliver) {
        if let Some(listener) = self.listener.take() {
            let _ = listener.send(deliver);
        }
    }
}

/// A visitor's terminal or browser, as the connection that an interface is drawn on.
pub(in crate::club) struct RemoteScreen<'a> {
    call: &'a mut Call,
    capabilities: Capabilities,
}

impl RemoteScreen<'_> {
    pub(in crate::club) fn enter(call: &mut Call) -> io::Result<RemoteScreen<'_>> {
        let capabilities = call.opening.capabilities();
        if !capabilities.graphical {
            call.send(Stream::Output, enter_screen(capabilities))?;
        }
        Ok(RemoteScreen { call, capabilities })
    }
}

impl Connection for RemoteScreen<'_> {
    fn send(&mut self, output: &connection::Output) -> io::Result<()> {
        let message = match &mut self.call.opening.browser {
            Some(encode) => encode(output),
            None => escape_codes(output, self.capabilities),
        };
        if message.is_empty() { Ok(()) } else { self.call.send(Stream::Output, message) }
    }

    fn size(&self) -> Size {
        self.call.opening.size.unwrap_or_default()
    }

    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn listen(&mut self, deliver: Deliver) -> io::Result<()> {
        self.call.listen(deliver);
        Ok(())
    }
}

impl Drop for RemoteScreen<'_> {
    fn drop(&mut self) {
        if !self.capabilities.graphical {
            let _ = self.call.send(Stream::Output, leave_screen(self.capabilities));
        }
    }
}
