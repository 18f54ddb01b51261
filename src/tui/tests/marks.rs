//! What must be told apart on a board can be, in every tier and theme and at every scale.

use std::collections::HashSet;

use itertools::iproduct;
use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::*;
use crate::game::{Move, Square};
use crate::settings::{Animations, Choice, ColourTier, Paint, Rgb, Switch, Theme};

/// The cells of a square. Connect Four's target is a whole column, with a label at its foot.
fn cells(program: &Program, name: &str) -> Vec<Cell> {
    let Ok(Move::Place(square)) = name.parse() else { panic!("{name}") };
    let is_column = program.record().variant().game() == Game::ConnectFour;
    let target = Target::Square(if is_column { Square::new(square.column, 0) } else { square });
    let (frame, mut area) = (program.frame(), program.place_of(target));
    if is_column {
        let height = area.width / 2;
        (area.y, area.height) = (area.bottom() - 1 - height * u16::from(6 - square.row), height);
    }
    area.positions().map(|at| frame[at].clone()).collect()
}

#[test]
fn sides_and_marks_differ_in_every_tier() {
    type Case = (fn() -> Program, &'static [&'static str]);
    let cases: [Case; 3] = [
        // Empty, legal, the cursor, Red, Yellow, the last move, and a disc to be flipped.
        (|| Program::reversi(OPENING), &["a2", "d1", "c6", "d3", "e7", "e2", "c5"]),
        // Empty, the ghost, Red, Yellow and the last move.
        (|| Program::connect4("human", "44536"), &["a1", "d4", "d6", "c6", "f6"]),
        // Red, and Red in the winning line.
        (|| Program::connect4("human", "12233434464"), &["d4", "a6"]),
    ];
    let windows = [
        (Switch::Off, false, 80, 24),
        (Switch::Off, true, 80, 24),
        (Switch::On, false, 80, 24),
        (Switch::Off, false, 40, 16),
        (Switch::On, false, 40, 16),
        (Switch::Off, false, 140, 45),
    ];
    for (&tier, &theme, (start, squares)) in iproduct!(ColourTier::ALL, Theme::ALL, cases) {
        for (ascii, primitive, width, height) in windows {
            let mut program = start().sized(width, height);
            let game = program.record().variant().game();
            program.visitor().capabilities.primitive = primitive;
            program.visitor().preferences.choose(|all| {
                all.terminal.color = tier;
                all.terminal.ascii = ascii;
                all.board.set_theme(game, theme);
            });
            if game == Game::Reversi {
                // The chequer alone must not set two squares apart.
                let grey = Paint::Exact(Rgb::hex(0x303030));
                program = program
                    .with(|all| all.board.light_square = grey)
                    .with(|all| all.board.dark_square = grey);
                program.send(Message::Point(Square::new(2, 5)), 0);
            }
            let looks: HashSet<_> = squares.iter().map(|square| cells(&program, square)).collect();
            let screen = program.screen();
            assert_eq!(looks.len(), squares.len(), "{tier:?} {theme:?} {ascii:?}\n{screen}");
        }
    }
}

#[test]
fn no_frame_has_a_colour_from_a_higher_tier() {
    let tiers = [ColourTier::Indexed, ColourTier::Basic, ColourTier::None];
    for (keys, tier) in iproduct!(["", "c", "b", "m", "g", "n"], tiers) {
        let mut program = Program::reversi(OPENING).with(|all| all.terminal.color = tier);
        let buffer = program.press(keys).frame();
        let is_allowed = |colour| match colour {
            Color::Rgb(..) => false,
            Color::Indexed(_) => tier == ColourTier::Indexed,
            Color::Reset => true,
            _ => tier != ColourTier::None,
        };
        assert!(buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]).all(is_allowed));
    }
}

#[test]
fn each_animation_has_its_own_switch_and_ends() {
    let frames = |on: Option<usize>| {
        let mut animations = Animations::default();
        for (index, switch) in Animations::SWITCHES.iter().enumerate() {
            *switch(&mut animations) = Some(index) == on;
        }
        // This move ends the game, unless the computer is to think about its answer.
        let moves = if animations.thinking { "" } else { "d3c3b3d2e1d6d7e3" };
        let mut program =
            Program::reversi(moves).with(|all| all.terminal.color = ColourTier::Indexed);
        program = program.with(|all| all.animations = animations.clone());
        let square = if moves.is_empty() { Square::new(5, 4) } else { Square::new(5, 3) };
        program.send(Message::Input(Input::Click(Target::Square(square))), 0);
        let mut frames = vec![program.frame()];
        while let Some(wait) = program.next_wake() {
            assert!(program.visitor().time_here() < Duration::from_secs(3), "{on:?} does not end");
            program.send(Message::Tick, wait.as_millis() as u64);
            frames.push(program.frame());
            if program.is_thinking() && frames.len() > 3 {
                program.answer("d6");
            }
        }
        frames.dedup();
        frames.len()
    };
    assert_eq!(frames(None), 1);
    for animation in 0..Animations::SWITCHES.len() {
        assert!(frames(Some(animation)) > 2, "{animation:?}");
    }
}
