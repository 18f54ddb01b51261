//! The help: the keys, made from the key table, and each game's rules.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::coach::Forecast;
use crate::game::{Side, Variant};
use crate::settings::{Action, Choice, Key};
use crate::text::{Columns, Passage, Text};
use crate::tui::activity::{Activity, Page};
use crate::tui::context::{Context, Dialog};
use crate::tui::draw::canvas::{Canvas, centred, row, skip_rows, width_of, wrap};
use crate::tui::draw::look::Look;
use crate::tui::draw::widgets::{cycled, draw_scrolled, moved_in_list, window};
use crate::tui::input::{Input, Target};
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const SIZE: Size = Size::new(80, 30);
const TAB_ROWS: u16 = 1;

impl Page {
    fn all(visitor: &Visitor) -> Vec<Page> {
        let lobby = visitor.permissions.allow(Action::Lobby).then_some(Page::Lobby);
        let rules = Variant::KINDS.map(Page::Rules);
        let keys = visitor.has_menus().then_some(Page::Keys);
        lobby.into_iter().chain(keys).chain(rules).collect()
    }
}

#[derive(Debug)]
struct Help {
    page: Page,
    scroll: usize,
    /// Left out of the list of keys.
    barred: Vec<Action>,
}

pub(in crate::tui) fn open(context: &mut Context, screen: &dyn Activity) {
    // Elsewhere the help also tells of the keys of other screens.
    let is_seated = context.visitor.club.table.is_some();
    let barred = Action::ALL.iter().copied().filter(|&it| is_seated && !screen.offers(it));
    context.open(Help { page: screen.subject().help, scroll: 0, barred: barred.collect() });
}

pub(in crate::tui) fn open_rules(context: &mut Context, screen: &dyn Activity) {
    let board = screen.subject().board.unwrap_or(Variant::standard(context.visitor.game));
    context.open(Help { page: Page::Rules(board.kind()), scroll: 0, barred: Vec::new() });
}

impl Help {
    fn turn_to(&mut self, page: Page) {
        (self.page, self.scroll) = (page, 0);
    }

    fn lines(&self, visitor: &Visitor, width: u16) -> Vec<Line<'static>> {
        match self.page {
            Page::Lobby => lobby_lines(visitor, width),
            Page::Keys => {
                [key_lines(visitor, &self.barred, width), mark_lines(visitor, width)].concat()
            }
            Page::Rules(kind) => rule_lines(visitor, kind, width),
        }
    }

    fn most_scroll(&self, visitor: &Visitor) -> usize {
        let area = skip_rows(centred(visitor.body(), SIZE).inner(Margin::new(2, 1)), TAB_ROWS);
        self.lines(visitor, area.width).len().saturating_sub(area.height.into())
    }
}

impl Dialog for Help {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let keys = context.visitor.keys();
        let pages = Page::all(&context.visitor);
        let shown = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        let turn = |step| pages[cycled(shown, step, pages.len())];
        let most = self.most_scroll(&context.visitor);
        match input {
            Input::Click(Target::Row(index)) => self.turn_to(pages[index % pages.len()]),
            Input::Key(key) if keys.action(key) == Some(Action::Help) => context.close(),
            Input::Key(key) => match keys.navigation(key) {
                Key::Left | Key::BackTab => self.turn_to(turn(-1)),
                Key::Right | Key::Tab => self.turn_to(turn(1)),
                Key::Enter => context.close(),
                arrow => match moved_in_list(self.scroll.min(most), most + 1, arrow) {
                    Some(scroll) => self.scroll = scroll,
                    None => context.ignore(key),
                },
            },
            _ => {}
        }
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, LEFT_RIGHT, Text::short_page).keys(1, UP_DOWN, Text::short_scroll);
        tips.esc(Text::short_close);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let inside = window(canvas, visitor.body(), SIZE, &text.help_title());
        Page::all(visitor).into_iter().enumerate().fold(row(inside, 0), |rest, (index, page)| {
            let title = match page {
                Page::Lobby => format!(" {} ", text.lobby_help_title()),
                Page::Keys => format!(" {} ", text.keys_page()),
                Page::Rules(kind) => format!(" {} ", text.kind(kind)),
            };
            canvas.target(Rect { width: width_of(&title), ..rest }, Target::Row(index));
            canvas.write(
                rest,
                &title,
                if page == self.page { look.selection() } else { Style::new() },
            )
        });
        let area = skip_rows(inside, TAB_ROWS);
        draw_scrolled(canvas, area, self.lines(visitor, area.width), self.scroll);
    }
}

fn lobby_lines(visitor: &Visitor, width: u16) -> Vec<Line<'static>> {
    use Action::*;
    let text = visitor.text();
    let named = |keys: &[Key]| keys.iter().map(|&key| text.key(key)).collect::<Vec<_>>().join(" ");
    let own = [
        (text.verbatim("1–9"), "doors"),
        (named(&[Key::Tab, Key::Right]), "panes"),
        (named(UP_DOWN), "rows"),
        (named(&[Key::Enter]), "choose"),
        (named(&[Key::Delete]), "dismiss"),
        (named(&[Key::Esc]), "home"),
        (named(&visitor.keys().keys(Copy)), "copy"),
    ];
    let own = own.map(|(keys, topic)| (keys, text.lobby_help(topic)));
    let general = [Accept, Lobby, Settings, ChangeKeys, Menu, Rules, Quit]
        .map(|action| (named(&visitor.keys().keys(action)), text.action_name(action)));
    one_column(&visitor.look(), &[own, general].concat(), width)
}

/// In two columns where they fit.
fn key_lines(visitor: &Visitor, barred: &[Action], width: u16) -> Vec<Line<'static>> {
    let look = visitor.look();
    let text = visitor.text();
    let mut entries: Vec<(String, String)> = Vec::new();
    let applies =
        |&&action: &&Action| visitor.permissions.allow(action) && !barred.contains(&action);
    for &action in Action::ALL.iter().filter(applies) {
        let keys: Vec<String> =
            visitor.keys().keys(action).iter().map(|&key| text.key(key)).collect();
        entries.push((keys.join(" "), text.action_name(action)));
        if action == Action::Place {
            entries.push((text.verbatim("1–9"), text.drop_in_column()));
        }
    }
    entries.push((text.key(Key::Esc), text.cancel_anything()));
    entries.push((text.key(Key::INTERRUPT), text.quit_anywhere()));

    let column = |entries: &[(String, String)]| -> Vec<Vec<Span<'static>>> {
        let keys = entries.iter().map(|(keys, _)| width_of(keys)).max().unwrap_or(0);
        let labels = entries.iter().map(|(_, label)| width_of(label)).max().unwrap_or(0);
        let pad = |words: &str, width: u16| {
            format!("{words}{}", " ".repeat((width + 1 - width_of(words)).into()))
        };
        entries
            .iter()
            .map(|(key, label)| {
                vec![Span::styled(pad(key, keys), look.accent()), Span::raw(pad(label, labels))]
            })
            .collect()
    };
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let mut beside = column(right).into_iter();
    let paired: Vec<Line<'static>> = column(left)
        .into_iter()
        .map(|left| [left, beside.next().unwrap_or_default()].concat().into())
        .collect();
    if paired.iter().all(|line| line.width() <= usize::from(width) + 1) {
        return paired;
    }
    one_column(&look, &entries, width)
}

fn mark_lines(visitor: &Visitor, width: u16) -> Vec<Line<'static>> {
    let look = visitor.look();
    let text = visitor.text();
    let values = |forecasts: &[Forecast]| {
        forecasts
            .iter()
            .map(|&forecast| text.short_forecast(forecast))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let entries = [
        ("f5 (3)".to_owned(), text.flips_mark()),
        ("?! ? ??".to_owned(), text.verdict_marks()),
        ("(?)".to_owned(), text.fine_point_mark()),
        ("x {}".to_owned(), text.error_marks()),
        ("? !".to_owned(), text.hint_marks()),
        (
            values(&[Forecast::About(3), Forecast::Exactly(4), Forecast::Draws]),
            text.estimate_marks(),
        ),
        ("__".to_owned(), text.proof_mark()),
        (values(&[Forecast::WinsIn(2), Forecast::LosesIn(6)]), text.win_marks()),
    ];
    let heading = vec![Line::default(), Line::styled(text.marks_title(), look.strong())];
    [heading, one_column(&look, &entries, width)].concat()
}

fn one_column(look: &Look, entries: &[(String, String)], width: u16) -> Vec<Line<'static>> {
    let key_width = usize::from(width / 6).min(12);
    let single = |(keys, label): &(String, String)| {
        let keys = format!("{:<key_width$} ", Columns(keys));
        let indent = " ".repeat(width_of(&keys).into());
        let parts = wrap(label, width.saturating_sub(width_of(&keys))).into_iter().enumerate();
        parts.map(move |(part, words)| {
            Line::from(vec![
                Span::styled(if part == 0 { keys.clone() } else { indent.clone() }, look.accent()),
                Span::raw(words),
            ])
        })
    };
    entries.iter().flat_map(single).collect()
}

fn rule_lines(visitor: &Visitor, kind: Variant, width: u16) -> Vec<Line<'static>> {
    let look = visitor.look().in_game(kind.game());
    let mut lines = Vec::new();
    for passage in visitor.text().rules(kind) {
        match passage {
            Passage::Heading(words) => {
                lines.extend([Line::default(), Line::styled(words, look.accent())])
            }
            Passage::Paragraph(words) => {
                lines.extend(wrap(&words, width).into_iter().map(Line::from))
            }
            Passage::Diagram(rows) => {
                lines.push(Line::default());
                lines.extend(rows.iter().map(|row| diagram_line(&look, row)));
                lines.push(Line::default());
            }
        }
    }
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
