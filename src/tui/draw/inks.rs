//! The board's colours: each theme's and each named one, and what they become in each colour tier.

use ratatui::style::Color;

use crate::game::{BySide, Game};
use crate::settings::{Board, ColourTier, Hue, Paint, Rgb, Theme};

const WHITE: Rgb = Rgb::hex(0xffffff);
const BLACK: Rgb = Rgb::hex(0x000000);

/// The colours of one game's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Colours {
    /// The light square, then the dark one.
    pub(in crate::tui) squares: [Rgb; 2],
    /// An empty place in Connect Four.
    pub(in crate::tui) hole: Rgb,
    /// What discs lie on away from the board.
    pub(in crate::tui) backdrop: Rgb,
    pub(in crate::tui) discs: BySide<Rgb>,
}

impl Colours {
    /// The theme's colours, with the user's own in their places. Each of a theme's has a close
    /// match among the 256, which is what most SSH users get.
    pub(in crate::tui) fn of(board: &Board, game: Game) -> Colours {
        let (light, dark, frame, hole) = match board.theme(game) {
            Theme::Default => (0x3f4552, 0x2c303a, 0x0a5fc0, 0x151a24),
            Theme::Classic if game.has_gravity() => (0x2c303a, 0x2c303a, 0x0050d7, 0x0a1028),
            Theme::Classic => (0x00875f, 0x00875f, 0x00875f, 0x005f00),
            Theme::Chequered => (0x009f5f, 0x00875f, 0x00875f, 0x005f00),
            Theme::HighContrast => (0x3a3a3a, 0x000000, 0x0000d7, 0x000000),
            Theme::ColourBlind => (0x3a3a3a, 0x262626, 0x585858, 0x121212),
        };
        let (even, odd) = if game.has_gravity() { (frame, frame) } else { (light, dark) };
        let squares = [(board.light_square, even), (board.dark_square, odd)];
        let discs = BySide::new(board.first_disc, board.second_disc);
        Colours {
            squares: squares.map(|(paint, of_theme)| painted(paint, Rgb::hex(of_theme))),
            hole: Rgb::hex(hole),
            backdrop: painted(board.dark_square, Rgb::hex(dark)),
            discs: BySide::from_fn(|side| painted(discs[side], palette(board.hue(game, side)))),
        }
    }
}

fn painted(paint: Paint, of_theme: Rgb) -> Rgb {
    match paint {
        Paint::Theme => of_theme,
        Paint::Named(hue) => palette(hue),
        Paint::Exact(rgb) => rgb,
    }
}

fn palette(hue: Hue) -> Rgb {
    Rgb::hex(match hue {
        Hue::Red => 0xe8262c,
        Hue::Orange => 0xff8700,
        Hue::Yellow => 0xffd21f,
        Hue::Green => 0x00af5f,
        Hue::Cyan => 0x00d7d7,
        Hue::Blue => 0x1f87ff,
        Hue::Purple => 0xaf5fff,
        Hue::Pink => 0xff87d7,
        Hue::Brown => 0x875f00,
        Hue::White => 0xffffff,
        Hue::Grey => 0x949494,
        Hue::Black => 0x080808,
    })
}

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

impl Rgb {
    pub(in crate::tui) const fn hex(value: u32) -> Rgb {
        let [_, red, green, blue] = value.to_be_bytes();
        Rgb(red, green, blue)
    }

    /// This colour with `percent` of `other` mixed in.
    fn mixed(self, other: Rgb, percent: u16) -> Rgb {
        let mix =
            |a: u8, b: u8| ((u16::from(a) * (100 - percent) + u16::from(b) * percent) / 100) as u8;
        Rgb(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    fn is_light(self) -> bool {
        3 * u32::from(self.0) + 6 * u32::from(self.1) + u32::from(self.2) > 1400
    }

    /// Whether a glance would take the two for one colour, by a distance weighted as the eye is.
    pub(in crate::tui) fn resembles(self, other: Rgb) -> bool {
        let squared = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        3 * squared(self.0, other.0) + 4 * squared(self.1, other.1) + 2 * squared(self.2, other.2)
            < 100 * 100
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Choice;

    #[test]
    fn each_colour_of_the_palette_has_its_own_name_and_look() {
        for &hue in Hue::ALL {
            assert_eq!(palette(hue).hue(), hue);
            let alike = Hue::ALL.iter().filter(|&&other| palette(hue).resembles(palette(other)));
            assert_eq!(alike.collect::<Vec<_>>(), [&hue]);
        }
        assert_eq!(Rgb::hex(0x000080).hue(), Hue::Blue);
    }
}
