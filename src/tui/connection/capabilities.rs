//! What a terminal says that it can do.

use ratatui::layout::Size;

use crate::settings::ColourTier;
use crate::text::Text;

/// These draw 256 colours without saying so in their name.
const MODERN_TERMINALS: [&str; 7] =
    ["alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm"];

/// A guest chooses the size, and must not choose how much memory the host gives.
pub(crate) const LARGEST_FOR_GUESTS: Size = Size::new(300, 100);
const USUAL_SIZE: Size = Size::new(80, 24);

/// Serial lines and some SSH clients report a size of zero.
pub(crate) fn usable_size(reported: Size, largest: Size) -> Size {
    if reported.width == 0 || reported.height == 0 {
        return USUAL_SIZE;
    }
    Size::new(reported.width.min(largest.width), reported.height.min(largest.height))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capabilities {
    /// Never [`ColourTier::Auto`].
    pub(crate) tier: ColourTier,
    /// It cannot show UTF-8, whatever the locale says.
    pub(crate) ascii_only: bool,
    /// A console or a hardware terminal: no alternate screen, no mouse, and half blocks at most.
    pub(crate) primitive: bool,
    /// tmux or GNU screen, which drop a request to copy unless they are set up for it.
    pub(super) multiplexed: bool,
    /// A browser, which draws boards by itself.
    pub(crate) graphical: bool,
}

impl Capabilities {
    /// `variable` gives the empty string for one that is not set. `TERM` alone is enough.
    pub(crate) fn from_environment(variable: impl Fn(&str) -> String) -> Capabilities {
        let term = variable("TERM").to_ascii_lowercase();
        let is_hardware = matches!(term.as_bytes(), b"dumb" | [b'v', b't', b'0'..=b'9', ..]);
        let is_console = term.starts_with("linux") || term.starts_with("cons");
        let is_windows = variable("OS") == "Windows_NT";
        let has = |word| term.split(['-', '.']).any(|part| part == word);
        let is_set = |name| !variable(name).is_empty();
        // GNU screen inherits COLORTERM from the terminal around it, and then garbles RGB.
        let colorterm = variable("COLORTERM").to_ascii_lowercase();
        let claims_rgb = matches!(colorterm.as_str(), "truecolor" | "24bit") && !has("screen");

        let tier = if is_set("NO_COLOR") || is_hardware || has("mono") || has("m") {
            ColourTier::None
        } else if is_console {
            ColourTier::Basic
        } else if claims_rgb || has("direct") || has("truecolor") {
            ColourTier::Truecolor
        } else if has("256color") || MODERN_TERMINALS.into_iter().any(has) || is_windows {
            ColourTier::Indexed
        } else {
            ColourTier::Basic
        };
        Capabilities {
            tier,
            ascii_only: is_hardware,
            primitive: is_hardware || is_console,
            graphical: false,
            multiplexed: has("tmux") || has("screen") || is_set("TMUX") || is_set("STY"),
        }
    }

    /// What can truly be said after a request to copy: that it was `sent`, or what to do `instead`.
    pub(crate) fn copy_notice(self, text: Text, sent: String, instead: &str) -> String {
        if self.primitive {
            text.no_clipboard(instead)
        } else if self.multiplexed {
            text.clipboard_blocked(instead)
        } else {
            sent
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tier_follows_term_colorterm_and_no_color() {
        for (term, colorterm, no_color, tier) in [
            ("xterm-256color", "", "", ColourTier::Indexed),
            ("xterm-256color", "truecolor", "", ColourTier::Truecolor),
            ("xterm-256color", "truecolor", "1", ColourTier::None),
            ("screen.xterm-256color", "truecolor", "", ColourTier::Indexed),
            ("tmux-256color", "", "", ColourTier::Indexed),
            ("xterm-kitty", "", "", ColourTier::Indexed),
            ("xterm-direct", "", "", ColourTier::Truecolor),
            ("xterm", "", "", ColourTier::Basic),
            ("screen", "", "", ColourTier::Basic),
            ("vte", "", "", ColourTier::Basic),
            ("linux", "truecolor", "", ColourTier::Basic),
            ("xterm-mono", "", "", ColourTier::None),
            ("vt100", "truecolor", "", ColourTier::None),
        ] {
            let variable = |name: &str| match name {
                "TERM" => term.to_owned(),
                "COLORTERM" => colorterm.to_owned(),
                _ => no_color.to_owned(),
            };
            assert_eq!(Capabilities::from_environment(variable).tier, tier, "{term}");
        }
    }
}
