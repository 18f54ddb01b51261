//! The palettes: what each theme and each named colour looks like.

use crate::game::{BySide, Game};
use crate::settings::{Board, DiscStyle, Hue, Paint, Rgb, Theme};

/// The colours of one game's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colours {
    /// The light square, then the dark one.
    pub(super) squares: [Rgb; 2],
    /// An empty place in Connect Four.
    pub(super) hole: Rgb,
    /// What discs lie on away from the board.
    pub(super) backdrop: Rgb,
    pub(super) discs: BySide<Rgb>,
}

impl Colours {
    /// The theme's colours, with the user's own in their places. Each of a theme's has a close
    /// match among the 256, which is what most SSH users get.
    pub(super) fn of(board: &Board, game: Game) -> Colours {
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

/// Never [`DiscStyle::Theme`].
pub(super) fn disc_style(board: &Board, game: Game) -> DiscStyle {
    match (board.disc_style, board.theme(game)) {
        (DiscStyle::Theme, Theme::ColourBlind) => DiscStyle::Shapes,
        (DiscStyle::Theme, _) => DiscStyle::Round,
        (chosen, _) => chosen,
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

impl Rgb {
    pub(super) const fn hex(value: u32) -> Rgb {
        let [_, red, green, blue] = value.to_be_bytes();
        Rgb(red, green, blue)
    }

    /// This colour with `percent` of `other` mixed in.
    pub(super) fn mixed(self, other: Rgb, percent: u16) -> Rgb {
        let mix =
            |a: u8, b: u8| ((u16::from(a) * (100 - percent) + u16::from(b) * percent) / 100) as u8;
        Rgb(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    pub(super) fn is_light(self) -> bool {
        3 * u32::from(self.0) + 6 * u32::from(self.1) + u32::from(self.2) > 1400
    }

    /// Whether a glance would take the two for one colour, by a distance weighted as the eye is.
    pub(super) fn resembles(self, other: Rgb) -> bool {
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
