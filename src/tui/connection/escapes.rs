//! From output to the fewest escape codes that show it on a terminal, near or far.

use crossterm::Command;
use crossterm::cursor::{Hide, MoveRight, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use termina::escape::osc::{Osc, Selection};

use super::capabilities::Capabilities;
use super::contract::{Changes, Output};

const PLAIN: &str = "\x1b[m";
const CLEAR: &str = "\x1b[m\x1b[H\x1b[2J";
/// Clicks only. crossterm's command asks for every motion too, which would flood a slow line.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

/// Each with the codes that turn it on and off.
const ATTRIBUTES: [(Modifier, u8, u8); 3] =
    [(Modifier::BOLD, 1, 22), (Modifier::UNDERLINED, 4, 24), (Modifier::REVERSED, 7, 27)];

/// Dark and bright. They get their own codes, since basic terminals misread those of the 256.
const BASIC_COLOURS: [[Color; 2]; 8] = [
    [Color::Black, Color::DarkGray],
    [Color::Red, Color::LightRed],
    [Color::Green, Color::LightGreen],
    [Color::Yellow, Color::LightYellow],
    [Color::Blue, Color::LightBlue],
    [Color::Magenta, Color::LightMagenta],
    [Color::Cyan, Color::LightCyan],
    [Color::Gray, Color::White],
];
const FOREGROUND: usize = 30;
const BACKGROUND: usize = 40;

/// What is sent before the first frame.
pub(crate) fn enter_screen(capabilities: Capabilities) -> String {
    if capabilities.primitive {
        codes(Hide)
    } else {
        [codes(EnterAlternateScreen), codes(EnableBracketedPaste), codes(Hide)].concat()
    }
}

/// Undoes [`enter_screen`] and whatever a frame has set.
pub(crate) fn leave_screen(capabilities: Capabilities) -> String {
    if capabilities.primitive {
        return [CLEAR, &codes(Show)].concat();
    }
    // GNU screen has no alternate screen unless it is set up for one.
    let wipe = if capabilities.multiplexed { CLEAR } else { PLAIN };
    let modes = [codes(Show), codes(DisableBracketedPaste), codes(LeaveAlternateScreen)];
    [wipe, MOUSE_OFF, &modes.concat()].concat()
}

/// To be sent in one write. A frame with no changes gives nothing.
pub(crate) fn escape_codes(output: &Output, capabilities: Capabilities) -> String {
    match output {
        Output::Bell => "\x07".to_owned(),
        // A console would print the request.
        Output::Copy(_) if capabilities.primitive => String::new(),
        Output::Copy(text) => Osc::SetSelection(Selection::CLIPBOARD, text).to_string(),
        Output::Frame(changes) if capabilities.primitive => draw(changes),
        Output::Frame(changes) => {
            let mouse = changes.mouse.map_or("", |on| if on { MOUSE_ON } else { MOUSE_OFF });
            let drawn = draw(changes);
            if drawn.is_empty() {
                return mouse.to_owned();
            }
            [mouse, &codes(BeginSynchronizedUpdate), &drawn, &codes(EndSynchronizedUpdate)].concat()
        }
    }
}

/// Starts and ends with the terminal's own colours.
fn draw(changes: &Changes) -> String {
    let mut output = String::from(if changes.clears { CLEAR } else { "" });
    let mut pen = Pen::default();
    let mut cursor: Option<Position> = None;
    for (at, cell) in &changes.cells {
        match cursor {
            Some(from) if from == *at => {}
            Some(from) if from.y == at.y && from.x < at.x => {
                output += &codes(MoveRight(at.x - from.x))
            }
            _ => output += &codes(MoveTo(at.x, at.y)),
        }
        pen.change(cell, &mut output);
        output += cell.symbol();
        cursor = sure_width(cell.symbol()).map(|width| Position::new(at.x + width, at.y));
    }
    if pen != Pen::default() {
        output += PLAIN;
    }
    output
}

/// Not by `Display`, which on Windows may act on the host's own console.
fn codes(command: impl Command) -> String {
    let mut codes = String::new();
    // Writing to a string cannot fail.
    let _ = command.write_ansi(&mut codes);
    codes
}

/// Terminals disagree on the width of much else, and the rest of the line must not shift.
fn sure_width(symbol: &str) -> Option<u16> {
    match symbol.parse().ok()? {
        ..'\u{300}' | '\u{2500}'..'\u{25fd}' => Some(1),
        // Kana and kanji.
        'ぁ'..='ん' | 'ァ'..='ー' | '\u{4e00}'..='\u{9fa5}' => Some(2),
        _ => None,
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    foreground: Color,
    background: Color,
    attributes: Modifier,
}

impl Pen {
    /// Becomes a pen that draws `cell`, and writes the codes for that.
    fn change(&mut self, cell: &Cell, output: &mut String) {
        let mut wanted =
            Pen { foreground: cell.fg, background: cell.bg, attributes: cell.modifier };
        if cell.symbol() == " " && cell.modifier.is_empty() && cell.bg != Color::Reset {
            // A blank shows no foreground, so changing it would only cost bytes.
            wanted.foreground = self.foreground;
        }
        if wanted == *self {
            return;
        }
        let mut codes = Vec::new();
        // A VT100 knows no codes that turn one attribute off, and it has no colours to keep.
        if wanted.foreground == Color::Reset && wanted.background == Color::Reset {
            codes.push("0".to_owned());
            *self = Pen::default();
        }
        for (attribute, on, off) in ATTRIBUTES {
            match (self.attributes.contains(attribute), wanted.attributes.contains(attribute)) {
                (false, true) => codes.push(on.to_string()),
                (true, false) => codes.push(off.to_string()),
                _ => {}
            }
        }
        if wanted.foreground != self.foreground {
            codes.push(colour_code(wanted.foreground, FOREGROUND));
        }
        if wanted.background != self.background {
            codes.push(colour_code(wanted.background, BACKGROUND));
        }
        output.extend(["\x1b[", &codes.join(";"), "m"]);
        *self = wanted;
    }
}

fn colour_code(colour: Color, base: usize) -> String {
    match (colour, BASIC_COLOURS.iter().position(|pair| pair.contains(&colour))) {
        (Color::Rgb(red, green, blue), _) => format!("{};2;{red};{green};{blue}", base + 8),
        (Color::Indexed(index), _) => format!("{};5;{index}", base + 8),
        (_, Some(hue)) if colour == BASIC_COLOURS[hue][0] => (base + hue).to_string(),
        (_, Some(hue)) => (base + 60 + hue).to_string(),
        (_, None) => (base + 9).to_string(),
    }
}
