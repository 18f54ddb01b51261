//! The keys that apply now, as the footer lists them.

use ratatui::layout::Rect;

use super::draw::canvas::{Canvas, skip_columns, width_of};
use super::input::Target;
use super::visitor::Visitor;
use crate::settings::{Action, Key};
use crate::text::Text;

pub(super) const UP_DOWN: &[Key] = &[Key::Up, Key::Down];
pub(super) const LEFT_RIGHT: &[Key] = &[Key::Left, Key::Right];
const GAP: u16 = 2;

type Label = fn(Text) -> String;

pub(super) struct Tip {
    pub(super) key: String,
    pub(super) label: String,
    pub(super) target: Option<Target>,
    /// In a narrow window the highest go first.
    rank: u8,
}

impl Tip {
    fn width(&self) -> u16 {
        width_of(&self.key) + 1 + width_of(&self.label)
    }
}

pub(super) struct Tips<'a> {
    pub(super) visitor: &'a Visitor,
    pub(super) tips: Vec<Tip>,
}

impl<'a> Tips<'a> {
    pub(super) fn new(visitor: &'a Visitor) -> Tips<'a> {
        Tips { visitor, tips: Vec::new() }
    }

    pub(super) fn action(&mut self, rank: u8, action: Action, label: Label) -> &mut Self {
        let label = label(self.visitor.text());
        let target = Some(Target::Action(action));
        self.tips.extend(self.visitor.key_for(action).map(|key| Tip { key, label, target, rank }));
        self
    }

    pub(super) fn keys(&mut self, rank: u8, keys: &[Key], label: Label) -> &mut Self {
        let text = self.visitor.text();
        let key = keys.iter().map(|&key| text.key(key)).collect();
        let target = (keys.len() == 1).then(|| Target::Key(keys[0]));
        self.tips.push(Tip { key, label: label(text), target, rank });
        self
    }

    pub(super) fn enter(&mut self, label: Label) -> &mut Self {
        self.keys(0, &[Key::Enter], label)
    }

    pub(super) fn esc(&mut self, label: Label) -> &mut Self {
        self.keys(0, &[Key::Esc], label)
    }

    pub(super) fn menu_help_quit(&mut self) {
        self.action(2, Action::Lobby, Text::lobby_short_lobby);
        self.action(2, Action::Menu, Text::short_menu);
        self.action(4, Action::Palette, Text::short_commands);
        self.action(1, Action::Help, Text::short_help);
        self.action(5, Action::Quit, Text::short_quit);
    }

    pub(super) fn width(&self) -> u16 {
        self.tips.iter().map(|tip| tip.width() + GAP).sum::<u16>().saturating_sub(GAP)
    }

    pub(super) fn draw(mut self, canvas: &mut Canvas, area: Rect) {
        while self.width() > area.width
            && let Some(least) = (0..self.tips.len()).max_by_key(|&index| self.tips[index].rank)
        {
            self.tips.remove(least);
        }
        let mut rest = area;
        for tip in &self.tips {
            let after_key = canvas.write(rest, &tip.key, canvas.look.accent());
            let after = canvas.write(skip_columns(after_key, 1), &tip.label, canvas.look.faint());
            if let Some(target) = tip.target {
                canvas.target(Rect { width: tip.width(), ..rest }, target);
            }
            rest = skip_columns(after, GAP);
        }
    }
}
