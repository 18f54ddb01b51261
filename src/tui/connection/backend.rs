//! ratatui's back end, over memory. It cannot fail, so a dead line cannot make a `Terminal` panic.

use std::convert::Infallible;
use std::mem;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use super::contract::Changes;

/// Gathers the changes of a frame, for a connection to send. The cursor stays hidden.
#[derive(Default)]
pub(crate) struct MemoryBackend {
    pub(crate) size: Size,
    changes: Changes,
}

impl MemoryBackend {
    /// Those since the last call.
    pub(crate) fn take_changes(&mut self) -> Changes {
        Changes { size: self.size, ..mem::take(&mut self.changes) }
    }
}

impl Backend for MemoryBackend {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, content: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        self.changes.cells.extend(content.map(|(x, y, cell)| (Position::new(x, y), cell.clone())));
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.changes = Changes { clears: true, ..Changes::default() };
        Ok(())
    }

    /// A terminal that fills the screen clears only the whole of it.
    fn clear_region(&mut self, _: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(Position::ORIGIN)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, _: P) -> Result<(), Infallible> {
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
