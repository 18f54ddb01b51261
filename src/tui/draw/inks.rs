//! The board's colours in each colour tier.

use ratatui::style::Color;

use crate::game::{BySide, Game};
use crate::settings::{ColourTier, Hue, Rgb};
use crate::tui::theme::Colours;

const WHITE: Rgb = Rgb::hex(0xffffff);
const BLACK: Rgb = Rgb::hex(0x000000);

/// With no colour, every one is the terminal's own.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Inks {
    pub(in crate::tui) squares: [Color; 2],
    /// What discs lie on away from the board.
    pub(in crate::tui) backdrop: Color,
    /// The lines of a ruled board.
    pub(in crate::tui) grid: Color,
    pub(in crate::tui) hole: Color,
    pub(in crate::tui) discs: BySide<Color>,
    /// Whether a disc is black, white or grey.
    pub(in crate::tui) is_colourless: BySide<bool>,
    /// For a mark on a disc.
    pub(in crate::tui) on_discs: BySide<Color>,
    /// For a mark on the board.
    pub(in crate::tui) on_board: Color,
    /// The dot of a legal move.
    pub(in crate::tui) dots: BySide<Color>,
    // The grounds of marked squares.
    pub(in crate::tui) cursor: Color,
    pub(in crate::tui) flip: Color,
    on_flip: Color,
    pub(in crate::tui) last_square: Color,
    pub(in crate::tui) hint: Color,
    pub(in crate::tui) win: Color,
}

impl Inks {
    pub(in crate::tui) fn new(colours: Colours, game: Game, tier: ColourTier) -> Inks {
        let nearest = |Rgb(r, g, b)| anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).0;
        // The 16 colours are picked by hue, since the nearest by number is often grey or black.
        let ink = |rgb: Rgb, basic: Color| match tier {
            ColourTier::None => Color::Reset,
            ColourTier::Basic => basic,
            ColourTier::Truecolor => Color::Rgb(rgb.0, rgb.1, rgb.2),
            ColourTier::Auto | ColourTier::Indexed => Color::Indexed(nearest(rgb)),
        };
        let ground = |rgb: Rgb| ink(rgb, basic(rgb).0);
        let contrast = |rgb: Rgb| {
            if rgb.is_light() { ink(BLACK, Color::Black) } else { ink(WHITE, Color::White) }
        };
        let shifted = |rgb: Rgb| rgb.mixed(if rgb.is_light() { BLACK } else { WHITE }, 38);
        let tinted = |disc: Rgb, toward, percent| ink(disc.mixed(toward, percent), basic(disc).1);
        let each = |of: &dyn Fn(Rgb) -> Color| BySide::from_fn(|side| of(colours.discs[side]));
        let hues = BySide::from_fn(|side| colours.discs[side].hue());
        let has_disc =
            |wanted: &[Hue]| wanted.contains(&hues.first) || wanted.contains(&hues.second);
        // Behind a blue disc only lightness shows, to any eye.
        let flip = Rgb::hex(if has_disc(&[Hue::Blue, Hue::Cyan]) { 0xffffd7 } else { 0x005f87 });
        // Where discs fall, cyan is free of the cursor, and grey marks a win.
        let basic_last = match game.has_gravity() {
            true => Color::Cyan,
            false if has_disc(&[Hue::White, Hue::Grey]) => Color::Yellow,
            false if flip.is_light() => Color::Green,
            false => Color::Gray,
        };
        let (grid, basic_grid) = match basic(colours.squares[0]).0 {
            Color::Black => (Rgb::hex(0x808080), Color::Gray),
            _ => (BLACK, Color::Black),
        };
        let is_colourless = |side| matches!(hues[side], Hue::Black | Hue::White | Hue::Grey);
        let is_plain = colours.squares[0] == colours.squares[1] && !game.has_gravity();
        Inks {
            squares: colours.squares.map(ground),
            backdrop: ground(colours.backdrop),
            grid: ink(grid, basic_grid),
            hole: ground(colours.hole),
            discs: each(&|disc| tinted(disc, BLACK, 0)),
            is_colourless: BySide::from_fn(is_colourless),
            on_discs: each(&contrast),
            on_board: contrast(colours.squares[0]),
            dots: each(&|disc| match disc.hue() {
                // On a ruled board, black dots would be taken for the four that it has.
                Hue::Black if is_plain => tinted(disc, colours.squares[0], 45),
                Hue::Black => tinted(disc, WHITE, 0),
                _ => tinted(disc, WHITE, 25),
            }),
            cursor: ink(Rgb::hex(0x0087af), Color::Cyan),
            flip: ink(flip, if flip.is_light() { Color::Gray } else { Color::Magenta }),
            on_flip: contrast(flip),
            last_square: ink(shifted(colours.squares[0]), basic_last),
            hint: ink(Rgb::hex(0x875fd7), Color::Magenta),
            win: ink(Rgb::hex(0xd7ffff), Color::Gray),
        }
    }

    /// For a mark on a square of this colour.
    pub(in crate::tui) fn on(&self, ground: Color) -> Color {
        match ground {
            Color::Gray | Color::Cyan | Color::Yellow => Color::Black,
            _ if ground == self.flip => self.on_flip,
            _ => self.on_board,
        }
    }
}

/// Among the 16 colours: one of the eight backgrounds that every colour terminal has, and a disc.
fn basic(rgb: Rgb) -> (Color, Color) {
    let grey = if rgb.is_light() { Color::Gray } else { Color::Black };
    match rgb.hue() {
        Hue::Red => (Color::Red, Color::LightRed),
        Hue::Orange | Hue::Brown => (Color::Yellow, Color::Yellow),
        Hue::Yellow => (Color::Yellow, Color::LightYellow),
        Hue::Green => (Color::Green, Color::LightGreen),
        Hue::Cyan => (Color::Cyan, Color::LightCyan),
        Hue::Blue => (Color::Blue, Color::LightBlue),
        Hue::Purple => (Color::Magenta, Color::Magenta),
        Hue::Pink => (Color::Magenta, Color::LightMagenta),
        Hue::White => (grey, Color::White),
        Hue::Grey => (grey, Color::Gray),
        Hue::Black => (Color::Black, Color::Black),
    }
}
