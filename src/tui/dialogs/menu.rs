//! The menu bar, and its menus.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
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
    context.open(Menu {
        open: open % MENUS.len(),
        selected: 0,
        offered: screen.actions(&context.visitor),
    });
}

pub(super) fn title(group: Group, text: Text) -> String {
    match group {
        Group::Around => text.group_around(),
        Group::Game => text.game_menu(),
        Group::Players => text.players_menu(),
        Group::Coach => text.coach_menu(),
        Group::Study => text.study_menu(),
        Group::View => text.view_menu(),
        Group::Help => text.help_menu(),
    }
}

impl Menu {
    fn items(&self, visitor: &Visitor) -> Vec<Action> {
        let is_item =
            |&it: &Action| it.group() == MENUS[self.open] && visitor.permissions.allow(it);
        Action::ALL.iter().copied().filter(is_item).collect()
    }

    fn turn_to(&mut self, index: usize) {
        self.open = index % MENUS.len();
        self.selected = 0;
    }
}

impl Dialog for Menu {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let items = self.items(&context.visitor);
        let keys = context.visitor.keys();
        let chosen = match input {
            Input::Click(Target::Menu(index)) if index == self.open => None,
            Input::Click(Target::Menu(index)) => return self.turn_to(index),
            Input::Click(Target::Action(action)) => Some(action),
            Input::Key(key) => match (keys.navigation(key), keys.action(key)) {
                (Key::Left | Key::BackTab, _) => {
                    return self.turn_to(cycled(self.open, -1, MENUS.len()));
                }
                (Key::Right, _) => return self.turn_to(self.open + 1),
                (Key::Up, _) => return self.selected = cycled(self.selected, -1, items.len()),
                (Key::Down, _) => return self.selected = cycled(self.selected, 1, items.len()),
                (Key::Enter, _) => items.get(self.selected).copied(),
                (_, Some(Action::Menu)) => None,
                (_, Some(action)) => Some(action),
                (_, None) => return,
            },
            _ => return,
        };
        context.close();
        if let Some(action) = chosen {
            context.run(action);
        }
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
        let widest = items
            .iter()
            .map(|&action| width_of(&text.action(action)) + width_of(&key(action)))
            .max()
            .unwrap_or(0);
        let width = (widest + 7).min(body.width);
        let x = menu_titles(text, body.width)[self.open].0.x.min(body.width - width);
        let pane = Rect::new(x, body.y, width, (items.len() as u16 + 2).min(body.height));

        canvas.target(body, Target::Key(Key::Esc));
        let inside = canvas.pane(pane, "", look.accent());
        let target = |index: usize| Target::Action(items[index]);
        Picker::new(items.len(), self.selected).with_targets(&target).draw(
            canvas,
            inside,
            |index| {
                let action = items[index];
                let (label_style, key_style) = match self.offered.contains(&action) {
                    true => (Style::new(), look.accent()),
                    false => (look.faint(), look.faint()),
                };
                Item::new(Span::styled(format!(" {}", text.action(action)), label_style))
                    .aside(Span::styled(format!("{} ", key(action)), key_style))
            },
        );
    }

    fn manner(&self) -> Manner {
        Manner::Keys
    }
}

/// Where each menu's title lies. In a narrow window the logo goes, and then the titles shorten.
fn menu_titles(text: Text, width: u16) -> Vec<(Rect, String)> {
    let titles = |columns: u16, before: &str, after: &str| -> Vec<String> {
        let padded = |words: String| {
            let start = wrap(&words, columns).swap_remove(0);
            format!("{before}{start}{after}")
        };
        MENUS.iter().map(|&menu| padded(title(menu, text))).collect()
    };
    let logo = width_of(LOGO);
    let choices = [
        (logo, titles(20, "  ", "  ")),
        (logo, titles(20, " ", " ")),
        (0, titles(20, " ", " ")),
        (0, titles(20, " ", "")),
    ];
    let fits = |(start, titles): &(u16, Vec<String>)| start + width_of(&titles.concat()) <= width;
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
        let halves = [(&LOGO[..5], 203), (&LOGO[5..], 220)];
        halves.into_iter().fold(bar, |rest, (half, index)| {
            let style =
                if look.is_rich() { look.strong().fg(Color::Indexed(index)) } else { Style::new() };
            canvas.write(rest, half, style)
        });
    }
    for (index, (area, title)) in titles.into_iter().enumerate() {
        let style = match open {
            Some(open) if open == index && look.is_mono() => {
                Style::new().remove_modifier(Modifier::REVERSED)
            }
            Some(open) if open == index => look.selection(),
            _ => Style::new(),
        };
        canvas.write(area, &title, style);
        canvas.target(area, Target::Menu(index));
    }
}
