//! Colours and attributes, in the fewest codes. The 16 basic colours get their own codes, since
//! basic terminals misread those of the 256.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// Each with the codes that turn it on and off.
const ATTRIBUTES: [(Modifier, u8, u8); 3] =
    [(Modifier::BOLD, 1, 22), (Modifier::UNDERLINED, 4, 24), (Modifier::REVERSED, 7, 27)];

const BASIC_COLOURS: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];

const FOREGROUND: usize = 30;
const BACKGROUND: usize = 40;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pen {
    foreground: Color,
    background: Color,
    attributes: Modifier,
}

impl Pen {
    /// Becomes a pen that draws `cell`, and writes the codes for that.
    pub(super) fn change(&mut self, cell: &Cell, output: &mut String) {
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
    match (colour, BASIC_COLOURS.iter().position(|&basic| basic == colour)) {
        (Color::Rgb(red, green, blue), _) => format!("{};2;{red};{green};{blue}", base + 8),
        (Color::Indexed(index), _) => format!("{};5;{index}", base + 8),
        (_, Some(dark @ ..8)) => (base + dark).to_string(),
        (_, Some(bright)) => (base + 60 + bright - 8).to_string(),
        (_, None) => (base + 9).to_string(),
    }
}
