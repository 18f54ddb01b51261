//! What the runtime asks of a terminal, near or far, and what passes between them.

use std::io;

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use super::capabilities::Capabilities;
use super::figure::Figure;
use crate::settings::Key;

/// Takes each event, and returns false once nobody listens any more. It may block.
pub(crate) type Deliver = Box<dyn FnMut(ConnectionEvent) -> bool + Send>;

/// Whoever makes one enters the screen first, and leaves it when the connection is dropped.
pub(crate) trait Connection {
    /// Sends `output` in one piece, and waits while the line is busy. After an error it is gone.
    fn send(&mut self, output: &Output) -> io::Result<()>;

    fn size(&self) -> Size;

    fn capabilities(&self) -> Capabilities;

    /// Hands every event to `deliver` from now on, starting with those that have waited.
    fn listen(&mut self, deliver: Deliver) -> io::Result<()>;

    /// Hands the terminal to the shell, and returns when it comes back in need of a repaint.
    fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What comes from a connection, alike for every terminal.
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

/// What goes to a connection, alike for every terminal and for a browser.
#[derive(Debug, PartialEq)]
pub(crate) enum Output {
    Frame(Changes),
    Bell,
    /// A request to put this on the clipboard.
    Copy(String),
}

/// How a frame differs from the one before.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Changes {
    pub(crate) size: Size,
    /// The screen is to be blanked first.
    pub(crate) clears: bool,
    /// Row by row. A wide character also covers the cell after it.
    pub(crate) cells: Vec<(Position, Cell)>,
    /// Whether clicks are wanted, if that has changed.
    pub(crate) mouse: Option<bool>,
    /// All of the frame's, from the lowest up. Only a graphical connection gets any.
    pub(crate) figures: Vec<Figure>,
}
