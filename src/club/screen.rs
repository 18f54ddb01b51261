//! A visitor's terminal or browser, as the connection that an interface is drawn on.

use std::io;

use ratatui::layout::Size;

use super::call::{Call, Opening, Stream};
use crate::text::Locale;
use crate::tui::connection::{
    Capabilities, Connection, Deliver, Output, enter_screen, escape_codes, leave_screen,
};

pub(super) struct RemoteScreen<'a> {
    call: &'a mut Call,
    capabilities: Capabilities,
}

impl RemoteScreen<'_> {
    pub(super) fn enter(call: &mut Call) -> io::Result<RemoteScreen<'_>> {
        let capabilities = capabilities(&call.opening);
        if !capabilities.graphical {
            call.line.write(Stream::Output, enter_screen(capabilities).as_bytes())?;
        }
        Ok(RemoteScreen { call, capabilities })
    }
}

impl Connection for RemoteScreen<'_> {
    fn send(&mut self, output: &Output) -> io::Result<()> {
        let Call { opening, line, .. } = self.call;
        let message = match &mut opening.browser {
            Some(encode) => encode(output),
            None => escape_codes(output, self.capabilities),
        };
        if message.is_empty() { Ok(()) } else { line.write(Stream::Output, message.as_bytes()) }
    }

    fn size(&self) -> Size {
        self.call.opening.size.unwrap_or_default()
    }

    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn locale(&self) -> Locale {
        locale(&self.call.opening)
    }

    fn listen(&mut self, deliver: Deliver) -> io::Result<()> {
        self.call.line.listen(deliver);
        Ok(())
    }
}

impl Drop for RemoteScreen<'_> {
    fn drop(&mut self) {
        if !self.capabilities.graphical {
            let _ =
                self.call.line.write(Stream::Output, leave_screen(self.capabilities).as_bytes());
        }
    }
}

fn capabilities(opening: &Opening) -> Capabilities {
    let mut capabilities = Capabilities::from_environment(|name| opening.variable(name));
    capabilities.graphical = opening.browser.is_some();
    capabilities
}

pub(super) fn locale(opening: &Opening) -> Locale {
    let category = |name| {
        let values = ["LC_ALL", name, "LANG"].map(|name| opening.variable(name));
        Locale::from_lang(values.iter().find(|value| !value.is_empty()).map_or("", String::as_str))
    };
    let ascii = category("LC_CTYPE").ascii || capabilities(opening).ascii_only;
    Locale { ascii, ..category("LC_MESSAGES") }
}
