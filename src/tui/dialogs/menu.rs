//! The menu bar, and its menus.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::settings::{Action, Choice, Group, Key};
use crate::text::Text;
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Dialog, Manner};
use crate::tui::draw::canvas::{Canvas, row, width_of, wrap};
use crate::tui::draw::widgets::cycled;
use crate::tui::input::{Input, Target};
use crate::tui::list::{Item, Picker};
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const LOGO: &str = " flipfour ";

const MENUS: [Group; 6] =
    [Group::Game, Group::Players, Group::Coach, Group::Study, Group::View, Group::Help];

struct Menu {
    open: usize,
    selected: usize,
    /// What the screen below can do.
    offered: Vec<Action>,
}

pub(in crate::tui) fn open(context: &mut Context, screen: &dyn Activity, open: usize) {
    context.open(Menu { open, selected: 0, offered: screen.actions(&context.visitor) });
}

impl Menu {
    fn items(&self, visitor: &Visitor) -> Vec<Action> {
        let is_item =
            |&it: &Action| it.group() == MENUS[self.open] && visitor.permissions.allow(it);
        Action::ALL.iter().copied().filter(is_item).collect()
    }
}

fn choose(action: Action, context: &mut Context) {
    context.close();
    if action != Action::Menu {
        context.run(action);
    }
}

impl Dialog for Menu {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let items = self.items(&context.visitor);
        let keys = context.visitor.keys();
        let turned = |step| (cycled(self.open, step, MENUS.len()), 0);
        let moved = |step| (self.open, cycled(self.selected, step, items.len()));
        (self.open, self.selected) = match input.navigated(&keys) {
            Input::Click(Target::Menu(index)) if index == self.open => return context.close(),
            Input::Click(Target::Menu(index)) => (index, 0),
            Input::Click(Target::Action(action)) => return choose(action, context),
            Input::Key(Key::Left | Key::BackTab) => turned(-1),
            Input::Key(Key::Right) => turned(1),
            Input::Key(Key::Up) => moved(-1),
            Input::Key(Key::Down) => moved(1),
            Input::Key(Key::Enter) => return choose(items[self.selected], context),
            Input::Key(key) if let Some(action) = keys.action(key) => {
                return choose(action, context);
            }
            _ => return,
        };
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, &[LEFT_RIGHT, UP_DOWN].concat(), Text::short_select);
        tips.enter(Text::short_ok).esc(Text::short_close);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let body = visitor.body();
        let items = self.items(visitor);
        let key = |action: Action| visitor.key_for(action).unwrap_or_default();
        draw_bar(canvas, Some(self.open));
        let widths = items.iter().map(|&action| width_of(&(text.action(action) + &key(action))));
        let width = (widths.max().unwrap_or(0) + 7).min(body.width);
        let x = menu_titles(text, body.width)[self.open].0.x.min(body.width - width);
        let pane = Rect::new(x, body.y, width, (items.len() as u16 + 2).min(body.height));

        canvas.target(body, Target::Key(Key::Esc));
        let inside = canvas.pane(pane, "", look.accent());
        let target = |index: usize| Target::Action(items[index]);
        let picker = Picker::new(items.len(), self.selected).with_targets(&target);
        picker.draw(canvas, inside, |index| {
            let action = items[index];
            let dimmed = |style| if self.offered.contains(&action) { style } else { look.faint() };
            let name = Span::styled(format!(" {}", text.action(action)), dimmed(Style::new()));
            Item::new(name).aside(Span::styled(key(action) + " ", dimmed(look.accent())))
        });
    }

    fn manner(&self) -> Manner {
        Manner::Keys
    }
}

/// Where each menu's title lies. In a narrow window the logo goes, and then the titles shorten.
fn menu_titles(text: Text, width: u16) -> Vec<(Rect, String)> {
    let titles = |columns: u16, before: &str, after: &str| {
        MENUS.map(|menu| format!("{before}{}{after}", wrap(&text.group(menu), columns)[0]))
    };
    let logo = width_of(LOGO);
    let choices = [
        (logo, titles(20, "  ", "  ")),
        (logo, titles(20, " ", " ")),
        (0, titles(20, " ", " ")),
        (0, titles(20, " ", "")),
    ];
    let fits = |(start, titles): &(u16, [String; 6])| start + width_of(&titles.concat()) <= width;
    let (mut x, titles) = choices.into_iter().find(fits).unwrap_or((0, titles(4, " ", "")));
    let place = |title: String| {
        let area = Rect::new(x, 0, width_of(&title), 1);
        x = area.right();
        (area, title)
    };
    titles.into_iter().map(place).collect()
}

pub(in crate::tui) fn draw_bar(canvas: &mut Canvas, open: Option<usize>) {
    let look = canvas.look;
    let bar = row(canvas.area(), 0);
    canvas.fill(bar, look.bar());
    let titles = menu_titles(canvas.text, bar.width);
    if titles.first().is_some_and(|(area, _)| area.x > 0) {
        let style = |index| {
            if look.is_rich() { look.strong().fg(Color::Indexed(index)) } else { Style::new() }
        };
        let rest = canvas.write(bar, &LOGO[..5], style(203));
        canvas.write(rest, &LOGO[5..], style(220));
    }
    let marked = if look.is_mono() { Style::new().not_reversed() } else { look.selection() };
    for (index, (area, title)) in titles.into_iter().enumerate() {
        canvas.write(area, &title, if open == Some(index) { marked } else { Style::new() });
        canvas.target(area, Target::Menu(index));
    }
}
