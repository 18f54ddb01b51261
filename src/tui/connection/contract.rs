//! What the runtime asks of a terminal, near or far.

use std::io;

use ratatui::layout::Size;

use super::capabilities::Capabilities;
use super::event::ConnectionEvent;
use super::output::Output;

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
