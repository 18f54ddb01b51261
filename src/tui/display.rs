//! ratatui's `Terminal`, and what else is known of the frame that a connection shows.

use ratatui::Terminal;
use ratatui::layout::{Position, Rect};

use super::app::App;
use super::connection::{Changes, MemoryBackend};
use super::draw::canvas::Regions;
use super::input::Target;

pub(super) struct Display {
    terminal: Terminal<MemoryBackend>,
    regions: Regions,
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
        let mut changes = self.terminal.backend_mut().take_changes();
        changes.figures = std::mem::take(&mut self.regions.figures);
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

    pub(super) fn target_at(&self, at: Position) -> Option<Target> {
        self.regions.target_at(at)
    }
}
