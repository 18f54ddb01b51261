//! A visitor's terminal, as the connection that an interface is drawn on.

use std::io;

use ratatui::layout::Size;

use super::call::{Line, Opening, Stream};
use crate::text::Locale;
use crate::tui::connection::{
    Capabilities, Connection, Deliver, Output, enter_screen, escape_codes, leave_screen,
};

pub(super) struct RemoteScreen<'a> {
    line: &'a mut dyn Line,
    size: Size,
    capabilities: Capabilities,
    locale: Locale,
}

impl<'a> RemoteScreen<'a> {
    pub(super) fn enter(line: &'a mut dyn Line, opening: &Opening, size: Size) -> io::Result<Self> {
        let capabilities = capabilities(opening);
        line.write(Stream::Output, enter_screen(capabilities).as_bytes())?;
        Ok(RemoteScreen { line, size, capabilities, locale: locale(opening) })
    }
}

impl Connection for RemoteScreen<'_> {
    fn send(&mut self, output: &Output) -> io::Result<()> {
        let codes = escape_codes(output, self.capabilities);
        if codes.is_empty() { Ok(()) } else { self.line.write(Stream::Output, codes.as_bytes()) }
    }

    fn size(&self) -> Size {
        self.size
    }

    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn locale(&self) -> Locale {
        self.locale
    }

    fn listen(&mut self, deliver: Deliver) -> io::Result<()> {
        self.line.listen(deliver);
        Ok(())
    }
}

impl Drop for RemoteScreen<'_> {
    fn drop(&mut self) {
        let _ = self.line.write(Stream::Output, leave_screen(self.capabilities).as_bytes());
    }
}

fn capabilities(opening: &Opening) -> Capabilities {
    Capabilities::from_environment(|name| opening.variable(name))
}

pub(super) fn locale(opening: &Opening) -> Locale {
    let category = |name| {
        let values = ["LC_ALL", name, "LANG"].map(|name| opening.variable(name));
        Locale::from_lang(values.iter().find(|value| !value.is_empty()).map_or("", String::as_str))
    };
    let ascii = category("LC_CTYPE").ascii || capabilities(opening).ascii_only;
    Locale { ascii, ..category("LC_MESSAGES") }
}
