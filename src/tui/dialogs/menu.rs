//! The menu bar, and its menus.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::settings::{Action, Key};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner};
use crate::tui::draw::canvas::{Canvas, row, width_of, wrap};
use crate::tui::draw::widgets::cycled;
use crate::tui::input::{Input, Target};
use crate::tui::list::{Item, Picker};
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const LOGO: &str = " flipfour ";

struct MenuList {
    title: fn(Text) -> String,
    items: &'static [Action],
}

#[rustfmt::skip]
const MENUS: [MenuList; 6] = {
    use Action::*;
    [
        MenuList { title: Text::game_menu, items: &[
            NewGame, NextLevel, ChooseGame, Open, SaveAs, Export, Copy, Undo, Redo, Lobby, Quit,
        ] },
        MenuList { title: Text::players_menu, items: &[
            Players, SwapSides, Resign, Draw, Claim, Say, Block, Accept, Pause, OneMove,
        ] },
        MenuList { title: Text::coach_menu, items: &[
            MoveDialog, Hint, NextLegal, Analysis, Review, NextMistake, TryAgain, Learn, Puzzles, Practise, Statistics,
        ] },
        MenuList { title: Text::study_menu, items: &[
            Explorer, FilterGames, ScoreSheet, Editor, Drill, FromOpening, Details, Comment,
            StepIntoLine, ExportPosition,
        ] },
        MenuList { title: Text::view_menu, items: &[
            Settings, ChangeKeys, SaveSettings, LoadSettings, ResetSettings,
            SwitchPane, Back, Forward, ToStart,
            ToPresent, NextVariation, MakeMainLine, DeleteVariation, Rotate, Mirror, MoveNumbers,
            ReadAll, Repaint,
        ] },
        MenuList { title: Text::help_menu, items: &[Help, Rules] },
    ]
};

pub(in crate::tui) struct Menu {
    open: usize,
    selected: usize,
    /// What the screen below can do.
    offered: Vec<Action>,
}

impl Menu {
    pub(in crate::tui) fn new(open: usize, offered: Vec<Action>) -> Menu {
        Menu { open: open % MENUS.len(), selected: 0, offered }
    }

    fn items(&self, visitor: &Visitor) -> Vec<Action> {
        MENUS[self.open]
            .items
            .iter()
            .copied()
            .filter(|&item| visitor.permissions.allow(item))
            .collect()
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
        chosen.into_iter().for_each(|action| context.run(action));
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
        let title = |words: String| {
            let start = wrap(&words, columns).swap_remove(0);
            format!("{before}{start}{after}")
        };
        MENUS.iter().map(|menu| title((menu.title)(text))).collect()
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
