//! A visitor's terminal or browser, as the connection that an interface is drawn on.

use std::io;

use ratatui::layout::Size;

use super::door::{Call, Stream};
use crate::tui::connection::{
    Capabilities, Connection, Deliver, Output, enter_screen, escape_codes, leave_screen,
};

pub(super) struct RemoteScreen<'a> {
    call: &'a mut Call,
    capabilities: Capabilities,
}

impl RemoteScreen<'_> {
    pub(super) fn enter(call: &mut Call) -> io::Result<RemoteScreen<'_>> {
        let capabilities = call.opening.capabilities();
        if !capabilities.graphical {
            call.send(Stream::Output, enter_screen(capabilities))?;
        }
        Ok(RemoteScreen { call, capabilities })
    }
}

impl Connection for RemoteScreen<'_> {
    fn send(&mut self, output: &Output) -> io::Result<()> {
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
