//! The styles and glyphs that this terminal gets. Outside the board, the background is the
//! terminal's own, so each colour here reads on dark and on light.

use ratatui::style::{Color, Modifier, Style};

use super::inks::{Colours, Inks};
use crate::coach::{Blame, Judgement, Verdict};
use crate::game::{Game, Side};
use crate::settings::{Board, ColourTier, DiscStyle, Settings, Theme};
use crate::text::Text;
use crate::tui::connection::Capabilities;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Glyphs {
    All,
    /// What a console's font has: half blocks and plain lines.
    Console,
    Ascii,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Look {
    /// Never [`ColourTier::Auto`].
    pub(in crate::tui) tier: ColourTier,
    pub(in crate::tui) glyphs: Glyphs,
    /// Never [`DiscStyle::Theme`].
    pub(in crate::tui) discs: DiscStyle,
    pub(in crate::tui) inks: Inks,
    pub(in crate::tui) board: Board,
    /// Boards go out as pictures, and not in cells.
    pub(in crate::tui) is_graphical: bool,
    /// The discs and the inks are those of this game's theme.
    game: Game,
}

impl Look {
    pub(in crate::tui) fn new(
        settings: &Settings,
        capabilities: Capabilities,
        text: Text,
        game: Game,
    ) -> Look {
        let tier = match settings.terminal.color {
            // An account's choice is for its terminals.
            _ if capabilities.graphical => ColourTier::Truecolor,
            ColourTier::Auto => capabilities.tier,
            chosen => chosen,
        };
        let glyphs = match settings.board.disc_style {
            DiscStyle::Blocks => Glyphs::Ascii,
            _ if text.is_ascii() => Glyphs::Ascii,
            _ if capabilities.primitive => Glyphs::Console,
            _ => Glyphs::All,
        };
        Look::themed(settings.board, game, tier, glyphs, capabilities.graphical)
    }

    pub(in crate::tui) fn in_game(self, game: Game) -> Look {
        let Look { board, tier, glyphs, is_graphical, .. } = self;
        if game == self.game { self } else { Look::themed(board, game, tier, glyphs, is_graphical) }
    }

    fn themed(board: Board, game: Game, tier: ColourTier, glyphs: Glyphs, graphical: bool) -> Look {
        let inks = Inks::new(Colours::of(&board, game), game, tier);
        let same_colour = inks.discs.first == inks.discs.second;
        let discs = match (board.disc_style, glyphs) {
            (DiscStyle::Letters, _) => DiscStyle::Letters,
            (_, Glyphs::Ascii) if same_colour => DiscStyle::Letters,
            (_, Glyphs::Ascii) => DiscStyle::Blocks,
            _ if same_colour => DiscStyle::Shapes,
            (DiscStyle::Theme, _) if board.theme(game) == Theme::ColourBlind => DiscStyle::Shapes,
            (DiscStyle::Theme, _) => DiscStyle::Round,
            (chosen, _) => chosen,
        };
        Look { tier, glyphs, discs, inks, board, is_graphical: graphical, game }
    }

    /// Whether Reversi's squares are parted by lines, as they are when they have one colour.
    pub(in crate::tui) fn is_ruled(&self) -> bool {
        self.inks.squares[0] == self.inks.squares[1] && !self.is_mono() && !self.game.has_gravity()
    }

    pub(in crate::tui) fn has_star_points(&self) -> bool {
        self.board.theme(self.game) == Theme::Classic
    }

    pub(in crate::tui) fn is_mono(&self) -> bool {
        self.tier == ColourTier::None
    }

    /// Whether there are shades enough for tints.
    pub(in crate::tui) fn is_rich(&self) -> bool {
        matches!(self.tier, ColourTier::Truecolor | ColourTier::Indexed)
    }

    pub(in crate::tui) fn strong(&self) -> Style {
        Style::new().bold()
    }

    /// Basic terminals have no grey that shows on every background.
    pub(in crate::tui) fn faint(&self) -> Style {
        Style::new().fg(self.colour(244, Color::Reset))
    }

    /// Of the basic colours, only magenta and red read well on both black and white.
    pub(in crate::tui) fn accent(&self) -> Style {
        self.strong().fg(self.colour(32, Color::Magenta))
    }

    pub(in crate::tui) fn warning(&self) -> Style {
        self.strong().fg(self.colour(166, Color::Red))
    }

    pub(in crate::tui) fn border(&self, focused: bool) -> Style {
        if focused { self.accent() } else { self.faint() }
    }

    pub(in crate::tui) fn selection(&self) -> Style {
        self.band(self.colour(231, Color::White), self.colour(25, Color::Blue))
    }

    pub(in crate::tui) fn bar(&self) -> Style {
        self.band(self.colour(253, Color::Black), self.colour(237, Color::Gray))
    }

    pub(in crate::tui) fn verdict(&self, verdict: Verdict) -> Style {
        let style = if verdict >= Verdict::Mistake { self.strong() } else { Style::new() };
        style.fg(match verdict {
            Verdict::Best => self.colour(34, Color::Green),
            Verdict::Good => self.colour(37, Color::Reset),
            Verdict::Inaccuracy => self.colour(136, Color::LightBlue),
            Verdict::Mistake => self.colour(166, Color::Magenta),
            Verdict::Blunder => self.colour(196, Color::Red),
        })
    }

    /// A fine point has a colour of its own, since its verdict would not be fair.
    pub(in crate::tui) fn judgement(&self, judged: &Judgement) -> Style {
        match judged.blame().map(Blame::verdict) {
            _ if judged.is_opening => self.faint(),
            None => self.verdict(judged.verdict.min(Verdict::Good)),
            Some(None) => Style::new().fg(self.colour(135, Color::Reset)),
            Some(Some(verdict)) => self.verdict(verdict),
        }
    }

    /// A move's value on a board of any colour. With none, the best is reversed and a good one bold.
    pub(in crate::tui) fn value(&self, verdict: Verdict) -> Style {
        let best = self.band(self.colour(16, Color::Black), self.colour(114, Color::Green));
        let ink = match verdict {
            Verdict::Best => return best.bold(),
            Verdict::Good => self.colour(121, Color::LightGreen),
            Verdict::Inaccuracy => self.colour(227, Color::LightYellow),
            Verdict::Mistake => self.colour(215, Color::LightMagenta),
            Verdict::Blunder => self.colour(203, Color::LightRed),
        };
        let style = Style::new().fg(ink).bg(self.colour(233, Color::Black));
        if verdict == Verdict::Good { style.bold() } else { style }
    }

    /// A side's disc in one cell.
    pub(in crate::tui) fn glyph(&self, side: Side) -> char {
        match (self.discs, side) {
            (DiscStyle::Blocks | DiscStyle::Letters, Side::First) => 'X',
            (DiscStyle::Blocks | DiscStyle::Letters, Side::Second) => 'O',
            (DiscStyle::Shapes, Side::Second) => '○',
            _ => '●',
        }
    }

    /// The same in its colour, on the board's, which shows on any terminal background.
    pub(in crate::tui) fn chip(&self, side: Side) -> (char, Style) {
        (self.glyph(side), Style::new().fg(self.inks.discs[side]).bg(self.inks.backdrop))
    }

    /// The nearest glyph of the same width that this terminal has.
    pub(in crate::tui) fn restrict(&self, glyph: char) -> char {
        let (console, ascii) = match glyph {
            '╭' => ('┌', '+'),
            '╮' => ('┐', '+'),
            '╰' => ('└', '+'),
            '╯' => ('┘', '+'),
            '┌' | '┐' | '└' | '┘' => (glyph, '+'),
            '─' => (glyph, '-'),
            '━' => ('─', '='),
            '│' => (glyph, '|'),
            '┃' => ('▐', '#'),
            '●' => ('■', '#'),
            '○' => ('o', 'o'),
            '•' => (glyph, '*'),
            '·' => (glyph, '.'),
            '‹' => ('<', '<'),
            '›' | '▸' => ('>', '>'),
            '←' => (glyph, '<'),
            '→' => (glyph, '>'),
            '↑' => (glyph, '^'),
            '↓' => (glyph, 'v'),
            '×' => ('x', 'x'),
            '–' => ('-', '-'),
            '…' => ('.', '.'),
            '„' | '“' => ('"', '"'),
            _ => (glyph, glyph),
        };
        match self.glyphs {
            Glyphs::All => glyph,
            Glyphs::Console => console,
            Glyphs::Ascii => ascii,
        }
    }

    fn colour(&self, indexed: u8, basic: Color) -> Color {
        match self.tier {
            ColourTier::None => Color::Reset,
            ColourTier::Basic => basic,
            _ => Color::Indexed(indexed),
        }
    }

    fn band(&self, foreground: Color, background: Color) -> Style {
        let reversed = if self.is_mono() { Modifier::REVERSED } else { Modifier::empty() };
        Style::new().fg(foreground).bg(background).add_modifier(reversed)
    }
}
