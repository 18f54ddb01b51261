//! ratatui's `Terminal` over memory, and what else is known of the frame that a connection shows.

use std::convert::Infallible;
use std::mem;

use ratatui::Terminal;
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect, Size};

use super::app::App;
use super::connection::Changes;
use super::draw::canvas::Regions;

pub(super) struct Display {
    terminal: Terminal<MemoryBackend>,
    pub(super) regions: Regions,
    reports_clicks: bool,
}

impl Display {
    pub(super) fn new() -> Display {
        let Ok(terminal) = Terminal::new(MemoryBackend::default());
        Display { terminal, regions: Regions::default(), reports_clicks: false }
    }

    pub(super) fn draw(&mut self, app: &App) -> Changes {
        self.terminal.backend_mut().size = app.visitor().size;
        let Ok(_) = self.terminal.draw(|frame| self.regions = app.render(frame.buffer_mut()));
        let mut changes = mem::take(&mut self.terminal.backend_mut().changes);
        changes.size = app.visitor().size;
        changes.figures = mem::take(&mut self.regions.figures);
        if self.reports_clicks != app.visitor().settings().terminal.mouse {
            self.reports_clicks = !self.reports_clicks;
            changes.mouse = Some(self.reports_clicks);
        }
        changes
    }

    /// Makes the next frame a whole one.
    pub(super) fn forget(&mut self) {
        let area = Rect::from(self.terminal.backend().size);
        let Ok(()) = self.terminal.resize(area);
    }
}

/// Gathers the changes of a frame. It cannot fail, so a dead line cannot make a `Terminal` panic.
/// The cursor stays hidden.
#[derive(Default)]
struct MemoryBackend {
    size: Size,
    changes: Changes,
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
