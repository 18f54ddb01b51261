//! The help: the keys, and each game's rules.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::help_keys::{self, Section, lobby_lines};
use crate::game::{Side, Variant};
use crate::settings::{Action, Key};
use crate::text::{Passage, Text};
use crate::tui::activity::{Activity, Page};
use crate::tui::context::{Context, Dialog};
use crate::tui::draw::canvas::{Canvas, centred, row, skip_rows, width_of, wrap};
use crate::tui::draw::look::Look;
use crate::tui::draw::widgets::{cycled, draw_scrolled, moved_in_list, window};
use crate::tui::input::{Input, Target};
use crate::tui::text_field::TextField;
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const SIZE: Size = Size::new(80, 30);

fn pages(visitor: &Visitor) -> Vec<Page> {
    let lobby = visitor.permissions.allow(Action::Lobby).then_some(Page::Lobby);
    let rules = Variant::KINDS.map(Page::Rules);
    let keys = visitor.has_menus().then_some(Page::Keys);
    lobby.into_iter().chain(keys).chain(rules).collect()
}

struct Help {
    page: Page,
    scroll: usize,
    keys: Vec<Section>,
    /// What is searched for among the keys.
    typed: TextField,
}

pub(in crate::tui) fn open(context: &mut Context, screen: &dyn Activity) {
    open_at(screen.subject().help, context, screen);
}

pub(in crate::tui) fn open_rules(context: &mut Context, screen: &dyn Activity) {
    let board = screen.subject().board.unwrap_or(Variant::standard(context.visitor.game));
    open_at(Page::Rules(board.kind()), context, screen);
}

fn open_at(page: Page, context: &mut Context, screen: &dyn Activity) {
    let keys = help_keys::sections(screen, &context.visitor);
    context.open(Help { page, scroll: 0, keys, typed: TextField::default() });
}

impl Help {
    fn lines(&self, visitor: &Visitor, width: u16) -> Vec<Line<'static>> {
        let (look, typed) = (visitor.look(), self.typed.value().trim());
        // A `/` may begin the search, as in a pager.
        let wanted = typed.strip_prefix('/').unwrap_or(typed);
        let lines = match self.page {
            Page::Lobby => lobby_lines(visitor, width),
            Page::Keys => help_keys::found(&self.keys, &look, wanted, width),
            Page::Rules(kind) => rule_lines(visitor, kind, width),
        };
        let nothing = Line::styled(visitor.text().nothing_matches(), look.faint());
        if lines.is_empty() { vec![Line::default(), nothing] } else { lines }
    }

    /// Below the tabs, and the field for the search.
    fn text_area(&self, inside: Rect) -> Rect {
        skip_rows(inside, 1 + u16::from(self.page == Page::Keys))
    }

    fn most_scroll(&self, visitor: &Visitor) -> usize {
        let area = self.text_area(centred(visitor.body(), SIZE).inner(Margin::new(2, 1)));
        self.lines(visitor, area.width).len().saturating_sub(area.height.into())
    }
}

impl Dialog for Help {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let keys = context.visitor.keys();
        let pages = pages(&context.visitor);
        let shown = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        let turned = |step| (pages[cycled(shown, step, pages.len())], 0);
        let most = self.most_scroll(&context.visitor);
        let is_text = matches!(
            input,
            Input::Key(Key::Char(_) | Key::Backspace | Key::Ctrl('u' | 'w')) | Input::Paste(_)
        );
        (self.page, self.scroll) = match input {
            Input::Click(Target::Row(index)) => (pages[index % pages.len()], 0),
            Input::Key(key) if keys.action(key) == Some(Action::Help) => return context.close(),
            _ if is_text && self.page == Page::Keys && self.typed.handle(&input) => (self.page, 0),
            Input::Key(key) => match keys.navigation(key) {
                Key::Left | Key::BackTab => turned(-1),
                Key::Right | Key::Tab => turned(1),
                Key::Enter => return context.close(),
                arrow => match moved_in_list(self.scroll.min(most), most + 1, arrow) {
                    Some(scroll) => (self.page, scroll),
                    None => return context.ignore(key),
                },
            },
            _ => return,
        };
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, LEFT_RIGHT, Text::short_page).keys(1, UP_DOWN, Text::short_scroll);
        tips.esc(Text::short_close);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let inside = window(canvas, visitor.body(), SIZE, &text.help_title());
        let mut tabs = row(inside, 0);
        for (index, page) in pages(visitor).into_iter().enumerate() {
            let title = match page {
                Page::Lobby => text.lobby_help_title(),
                Page::Keys => text.keys_page(),
                Page::Rules(kind) => text.kind(kind),
            };
            canvas.target(Rect { width: width_of(&title) + 2, ..tabs }, Target::Row(index));
            let style = if page == self.page { look.selection() } else { Style::new() };
            tabs = canvas.write(tabs, &format!(" {title} "), style);
        }
        if self.page == Page::Keys {
            let field = canvas.write(row(inside, 1), &(text.search_prompt() + " "), look.faint());
            canvas.text_field(field, &self.typed);
        }
        let area = self.text_area(inside);
        draw_scrolled(canvas, area, self.lines(visitor, area.width), self.scroll);
    }
}

fn rule_lines(visitor: &Visitor, kind: Variant, width: u16) -> Vec<Line<'static>> {
    let look = visitor.look().in_game(kind.game());
    let lines_of = |passage| match passage {
        Passage::Heading(words) => vec![Line::default(), Line::styled(words, look.accent())],
        Passage::Paragraph(words) => wrap(&words, width).into_iter().map(Line::from).collect(),
        Passage::Diagram(rows) => {
            let diagram = rows.iter().map(|row| diagram_line(&look, row)).collect();
            [vec![Line::default()], diagram, vec![Line::default()]].concat()
        }
    };
    let mut lines = Vec::from_iter(visitor.text().rules(kind).into_iter().flat_map(lines_of));
    lines.dedup_by(|line, before| line.spans.is_empty() && before.spans.is_empty());
    lines
}

/// Every other character of `row` is a square, or the space or arrow between two boards.
fn diagram_line(look: &Look, row: &str) -> Line<'static> {
    let inks = &look.inks;
    let board = Style::new().fg(inks.on_board).bg(inks.squares[0]);
    let disc = |side: Side| (look.glyph(side), board.fg(inks.discs[side]));
    let square = |symbol: char| {
        let (glyph, style) = match symbol {
            'X' => disc(Side::First),
            'O' => disc(Side::Second),
            '+' => ('+', board.fg(inks.dots.first).bold()),
            '.' => ('·', board),
            '>' => return Span::raw("→"),
            _ => return Span::raw(" "),
        };
        Span::styled(format!(" {glyph} "), style)
    };
    [Span::raw("  ")].into_iter().chain(row.chars().step_by(2).map(square)).collect()
}
