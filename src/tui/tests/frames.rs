//! Frames on their way to a connection.

use super::*;
use crate::tui::connection::Figure;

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
fn a_graphical_connection_gets_the_board_as_a_picture_which_a_dialog_makes_deaf() {
    let mut program = Program::reversi("f5d6");
    assert_eq!(Display::new().draw(&program.app).figures, []);
    program.app.context.visitor.capabilities.graphical = true;
    let board = |program: &Program| {
        let picture = |figure| if let Figure::Board(it) = figure { Some(it) } else { None };
        Display::new().draw(&program.app).figures.into_iter().find_map(picture).unwrap()
    };
    let picture = board(&program);
    assert_eq!(picture.tiles.len(), 64);
    assert_eq!(picture.tiles.iter().filter(|tile| tile.disc.is_some()).count(), 6);
    assert!(picture.is_clickable && picture.is_my_move);
    assert!(!board(program.press("?")).is_clickable);
}
