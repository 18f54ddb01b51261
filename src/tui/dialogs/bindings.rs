//! Giving keys to actions.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::question;
use crate::settings::{Action, Choice, Key};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{cycled, draw_buttons, message, moved_in_list, window};
use crate::tui::input::{Input, Target};
use crate::tui::keys::KeyTable;
use crate::tui::list::{Item, Picker};
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const SIZE: Size = Size::new(72, 30);
const ADVICE_ROWS: u16 = 2;
const ADD_KEY: Key = Key::Char('+');
const BUTTONS: [fn(Text) -> String; 3] = [Text::ok_button, Text::cancel_button, Text::reset_button];
const OK: usize = 0;
const CANCEL: usize = 1;

/// The keys in force go on working here until OK is pressed.
struct KeyList {
    draft: KeyTable,
    actions: Vec<Action>,
    selected: usize,
    /// Set while the buttons have the focus.
    button: Option<usize>,
}

/// Waits for the key that `action` gets, beside those in `kept`.
struct KeyPress {
    action: Action,
    kept: Vec<Key>,
}

pub(in crate::tui) fn open(context: &mut Context) {
    let visitor = &context.visitor;
    let actions = Action::ALL.iter().copied().filter(|&it| visitor.permissions.allow(it)).collect();
    context.open(KeyList { draft: visitor.keys(), actions, selected: 0, button: None });
}

impl KeyList {
    fn press(&mut self, key: Key, context: &mut Context) {
        let action = self.actions[self.selected];
        match (context.visitor.keys().navigation(key), self.button) {
            (Key::Tab | Key::BackTab, button) => self.button = button.xor(Some(OK)),
            (Key::Enter, Some(button)) => self.press_button(button, context),
            (Key::Left, Some(button)) => self.button = Some(cycled(button, -1, BUTTONS.len())),
            (Key::Right, Some(button)) => self.button = Some(cycled(button, 1, BUTTONS.len())),
            (Key::Enter, None) => context.open(KeyPress { action, kept: Vec::new() }),
            (ADD_KEY, None) => context.open(KeyPress { action, kept: self.draft.keys(action) }),
            (Key::Delete | Key::Backspace, None) => self.bind(action, Vec::new(), context),
            (arrow, _) => match moved_in_list(self.selected, self.actions.len(), arrow) {
                Some(index) => self.select(index),
                None => context.ignore(key),
            },
        }
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        self.button = None;
    }

    fn press_button(&mut self, button: usize, context: &mut Context) {
        match button {
            OK => {
                context.close();
                context.remember(|settings| settings.keys = self.draft.own().clone());
            }
            CANCEL => context.close(),
            _ => {
                self.draft = KeyTable::default();
                self.button = Some(OK);
                context.inform(context.text().bindings_are_reset());
            }
        }
    }

    /// Asks first if that takes the key from another action in the list.
    fn offer(&mut self, action: Action, mut keys: Vec<Key>, key: Key, context: &mut Context) {
        keys.retain(|&kept| kept != key);
        keys.push(key);
        let holder = self.draft.action(key);
        let Some(holder) =
            holder.filter(|holder| *holder != action && self.actions.contains(holder))
        else {
            return self.bind(action, keys, context);
        };
        let text = context.text();
        let words = text.bindings_clash(
            &text.key(key),
            &text.action_name(holder),
            &text.action_name(action),
        );
        question::ask(context, words, Message::BindKeys(action, keys));
    }

    /// The menu leads back here, and a visitor of the club has no file to repair.
    fn bind(&mut self, action: Action, keys: Vec<Key>, context: &mut Context) {
        let mut changed = self.draft.clone();
        changed.bind(action, keys);
        if changed.keys(Action::Menu).is_empty() && !self.draft.keys(Action::Menu).is_empty() {
            return context.warn(context.text().bindings_menu_needs_key());
        }
        self.draft = changed;
    }
}

impl Dialog for KeyList {
    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Key(key) => self.press(key, context),
            Input::Click(Target::Button(button)) => self.press_button(button, context),
            Input::Click(Target::Row(index)) => {
                let was_selected = index == self.selected && self.button.is_none();
                self.select(index);
                if was_selected {
                    self.press(Key::Enter, context);
                }
            }
            _ => {}
        }
    }

    fn hear(&mut self, message: Message, context: &mut Context) -> Option<Message> {
        match message {
            Message::OfferKey(action, key, kept) => self.offer(action, kept, key, context),
            Message::BindKeys(action, keys) => self.bind(action, keys, context),
            _ => return Some(message),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let inside = window(canvas, visitor.body(), SIZE, &text.keys_page());
        let layout = Layout::vertical([Fill(1), Length(ADVICE_ROWS), Length(1)]);
        let [list, advice, buttons] = inside.layout(&layout);
        let picker = Picker::new(self.actions.len(), self.selected);
        picker.highlighting(self.button.is_none()).draw(canvas, list, |index| {
            let action = self.actions[index];
            let keys: Vec<_> = self.draft.keys(action).iter().map(|&key| text.key(key)).collect();
            let keys = if keys.is_empty() { text.bindings_no_key() } else { keys.join(" ") };
            Item::new(text.action_name(action)).aside(Span::styled(keys, look.accent()))
        });
        let (words, style) = match &visitor.notice {
            Some(notice) => (notice.words(), look.warning()),
            None => (text.bindings_tip(), look.faint()),
        };
        canvas.paragraph(advice, &words, style);
        let labels = BUTTONS.map(|label| label(text)).into_iter().zip((0..).map(Target::Button));
        draw_buttons(canvas, buttons, &Vec::from_iter(labels), self.button.map(Target::Button));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if self.button.is_some() {
            tips.keys(1, LEFT_RIGHT, Text::short_select).enter(Text::short_ok);
        } else {
            tips.keys(4, UP_DOWN, Text::short_select).enter(Text::short_change);
            tips.keys(2, &[ADD_KEY], Text::bindings_short_add);
            tips.keys(3, &[Key::Delete], Text::short_delete);
            tips.keys(1, &[Key::Tab], Text::short_buttons);
        }
        tips.esc(Text::short_cancel);
    }
}

impl Dialog for KeyPress {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let Input::Key(key) = input else { return };
        if !key.can_be_bound() {
            return context.warn(context.text().bindings_fixed(&context.text().key(key)));
        }
        context.close();
        context.send(Message::OfferKey(self.action, key, self.kept.clone()));
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let (words, style) = match &visitor.notice {
            Some(notice) => (notice.words(), look.warning()),
            None => (text.bindings_press(), Style::new()),
        };
        message(canvas, visitor.body(), &text.action_name(self.action), &words, style);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.esc(Text::short_cancel);
    }
}
