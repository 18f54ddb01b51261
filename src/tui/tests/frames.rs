//! Frames on their way to a connection.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::*;
use crate::tui::connection::{Figure, Output, escape_codes};
use crate::tui::display::Display;
use crate::tui::input::Target;

pub(super) struct Drawn {
    pub(super) buffer: Buffer,
    pub(super) targets: Vec<(Rect, Target)>,
    pub(super) cut: Vec<(Rect, String)>,
}

impl App {
    pub(super) fn draw(&self) -> Drawn {
        let mut buffer = Buffer::empty(self.visitor().size.into());
        let regions = self.render(&mut buffer);
        Drawn { buffer, targets: regions.targets, cut: regions.cut }
    }
}

impl Program {
    /// The escape codes of the next frame.
    pub(super) fn sent_to(&self, display: &mut Display) -> String {
        escape_codes(&Output::Frame(display.draw(&self.app)), self.app.visitor().capabilities)
    }
}

#[test]
fn changes_leave_the_screen_as_a_whole_frame_does() {
    LANGUAGE.set(Language::Japanese);
    let mut program = Program::reversi(OPENING);
    let mut display = Display::new();
    let mut terminal = vt100::Parser::default();
    for key in "Right c Down Tab Esc F10 Right Right Down Esc ? Down Esc g Down Esc L".split(' ') {
        terminal.process(program.press(key).sent_to(&mut display).as_bytes());
        assert_eq!(program.sent_to(&mut display), "");
        let mut fresh = vt100::Parser::default();
        fresh.process(program.sent_to(&mut Display::new()).as_bytes());
        for at in Rect::new(0, 0, 80, 24).positions() {
            let [changed, whole] = [&terminal, &fresh].map(|terminal| {
                let cell = terminal.screen().cell(at.y, at.x).unwrap();
                (cell.contents().trim(), cell.inverse() && !cell.is_wide_continuation())
            });
            assert_eq!(changed, whole, "{at} after {key}");
        }
    }
}

#[test]
fn a_frame_tells_where_the_squares_and_discs_are_and_what_hides_them() {
    let mut program = Program::reversi("f5d6");
    let figures = Display::new().draw(&program.app).figures;
    let count = |holds: fn(&&Figure) -> bool| figures.iter().filter(holds).count();
    assert_eq!(count(|figure| matches!(figure, Figure::Square { .. })), 64);
    assert_eq!(count(|figure| matches!(figure, Figure::Square { disc: Some(_), .. })), 6);
    let figures = Display::new().draw(&program.press("?").app).figures;
    assert!(matches!(figures.last(), Some(Figure::Pane(_))));
}
