//! Colours and themes as the user names them. How they look is the screen's matter.

use super::value::{Allowed, Choice, Value, choices, none_or, or_word, values};
use crate::game::{BySide, Game};

choices! {
    Theme {
        Default = "default",
        Classic = "classic",
        /// What `board.theme`, which serves both games, calls classic.
        Chequered = "chequered" | "checkered",
        HighContrast = "high-contrast",
        ColourBlind = "colour-blind" | "color-blind",
    }
    /// The names of colours, which are also those of the sides.
    Hue {
        Red = "red", Orange = "orange", Yellow = "yellow", Green = "green", Cyan = "cyan",
        Blue = "blue", Purple = "purple", Pink = "pink", Brown = "brown", White = "white",
        Grey = "grey" | "gray", Black = "black",
    }
}

impl Theme {
    pub(super) fn discs(self, game: Game) -> BySide<Hue> {
        match self {
            Theme::Default => BySide::new(Hue::Red, Hue::Yellow),
            Theme::Classic if game.has_gravity() => BySide::new(Hue::Red, Hue::Yellow),
            Theme::Classic | Theme::Chequered => BySide::new(Hue::Black, Hue::White),
            Theme::HighContrast => BySide::new(Hue::Red, Hue::White),
            Theme::ColourBlind => BySide::new(Hue::Orange, Hue::Blue),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Rgb {
    /// What a person would call this colour.
    pub(crate) fn hue(self) -> Hue {
        let [red, green, blue] = [self.0, self.1, self.2].map(i32::from);
        let most = red.max(green).max(blue);
        let least = red.min(green).min(blue);
        let chroma = most - least;
        if chroma < 40 {
            return match most {
                ..75 => Hue::Black,
                75..200 => Hue::Grey,
                _ => Hue::White,
            };
        }
        let degrees = if most == red {
            (60 * (green - blue) / chroma).rem_euclid(360)
        } else if most == green {
            120 + 60 * (blue - red) / chroma
        } else {
            240 + 60 * (red - green) / chroma
        };
        match degrees {
            15..50 if most < 170 => Hue::Brown,
            15..44 => Hue::Orange,
            44..70 => Hue::Yellow,
            70..165 => Hue::Green,
            165..195 => Hue::Cyan,
            195..255 => Hue::Blue,
            255..305 => Hue::Purple,
            305..340 => Hue::Pink,
            _ if least > 150 => Hue::Pink,
            _ => Hue::Red,
        }
    }
}

/// The setting for one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Theme,
    Named(Hue),
    Exact(Rgb),
}

values! {
    Option<Theme> => Allowed::OneOf(format!("auto, {}", Theme::ids().join(", "))),
        |text| none_or("auto", text, Theme::parse),
        |theme| or_word("auto", theme.map(Theme::id));
    Paint => Allowed::Colour(Hue::ids().join(", ")),
        |text| match Hue::parse(text) {
            Some(hue) => Some(Paint::Named(hue)),
            None if text.eq_ignore_ascii_case("theme") => Some(Paint::Theme),
            None => from_hex(text).map(Paint::Exact),
        },
        |paint| match paint {
            Paint::Theme => "theme".to_owned(),
            Paint::Named(hue) => hue.written(),
            Paint::Exact(Rgb(red, green, blue)) => format!("#{red:02x}{green:02x}{blue:02x}"),
        };
}

fn from_hex(text: &str) -> Option<Rgb> {
    let digits = text.strip_prefix('#').unwrap_or(text).chars();
    match digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<Vec<_>>>()?[..] {
        [r, g, b] if text.starts_with('#') => Some(Rgb(r * 17, g * 17, b * 17)),
        [r, rr, g, gg, b, bb] => Some(Rgb(r * 16 + rr, g * 16 + gg, b * 16 + bb)),
        _ => None,
    }
}
