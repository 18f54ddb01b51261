//! The local terminal as a connection.

use std::io;
use std::sync::mpsc::{self, Receiver};

use ratatui::layout::Size;

use super::input::{self, Arrival};
use super::modes;
use crate::tui::connection::{
    Capabilities, Connection, Deliver, LARGEST_FOR_GUESTS, Output, escape_codes,
};

/// No real window is larger, and a frame of the size that a client may claim would fill the memory.
const LARGEST: Size = Size::new(1000, 300);
/// The reader waits beyond this, so that a flood of input cannot fill the memory.
const QUEUE_LENGTH: usize = 16;

/// Owns the terminal's modes, and undoes them however the program ends.
pub(crate) struct LocalTerminal {
    capabilities: Capabilities,
    largest: Size,
    /// Until somebody listens.
    arrivals: Option<Receiver<Arrival>>,
}

impl LocalTerminal {
    /// A `guest` gets a smaller window.
    pub(crate) fn open(guest: bool) -> io::Result<LocalTerminal> {
        let capabilities =
            Capabilities::from_environment(|name| std::env::var(name).unwrap_or_default());
        let largest = if guest { LARGEST_FOR_GUESTS } else { LARGEST };
        let (sender, arrivals) = mpsc::sync_channel(QUEUE_LENGTH);
        #[cfg(unix)]
        super::signals::watch(&sender)?;
        let terminal = LocalTerminal { capabilities, largest, arrivals: Some(arrivals) };
        modes::open(capabilities)?;
        input::read(sender)?;
        Ok(terminal)
    }
}

impl Connection for LocalTerminal {
    fn send(&mut self, output: &Output) -> io::Result<()> {
        modes::send(escape_codes(output, self.capabilities).as_bytes())
    }

    fn size(&self) -> Size {
        input::size(self.largest)
    }

    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn listen(&mut self, deliver: Deliver) -> io::Result<()> {
        let arrivals = self.arrivals.take().ok_or(io::ErrorKind::AlreadyExists)?;
        input::decode(arrivals, self.largest, deliver)
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        // Held throughout, so that no other thread enters the screen in between.
        let _output = io::stdout().lock();
        modes::leave();
        super::system::stop_job();
        modes::enter()
    }
}

impl Drop for LocalTerminal {
    fn drop(&mut self) {
        modes::close();
    }
}
