//! Giving keys to actions.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::question;
use crate::settings::{Action, Bindings, Choice, Key};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{cycled, draw_buttons, message, moved_in_list, window};
use crate::tui::input::{Input, Target};
use crate::tui::list::{self, Item, Picker};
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
    draft: Bindings,
    actions: Vec<Action>,
    selected: usize,
    /// Set while the buttons have the focus.
    button: Option<usize>,
}

/// Waits for the key that `action` gets, beside those in `kept`.
struct KeyPress {
    action: Action,
    kept: Vec<Key>,
    draft: Bindings,
}

pub(in crate::tui) fn open(context: &mut Context) {
    let visitor = &context.visitor;
    let actions = Action::ALL.iter().copied().filter(|&it| visitor.permissions.allow(it)).collect();
    context.open(KeyList { draft: visitor.keys(), actions, selected: 0, button: None });
}

impl KeyList {
    fn press_button(&mut self, button: usize, context: &mut Context) {
        match button {
            OK => {
                context.close();
                context.remember(|settings| settings.keys = self.draft.clone());
            }
            CANCEL => context.close(),
            _ => {
                self.draft = Bindings::default();
                self.button = Some(OK);
                context.inform(context.text().bindings_are_reset());
            }
        }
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
        let action = self.actions[self.selected];
        let wait_for_key = |kept| KeyPress { action, kept, draft: self.draft.clone() };
        let turned = |button, step| Some(cycled(button, step, BUTTONS.len()));
        match (input.navigated(&context.visitor.keys()), self.button) {
            (Input::Key(Key::Tab | Key::BackTab), button) => self.button = button.xor(Some(OK)),
            (Input::Click(Target::Button(button)), _) | (Input::Key(Key::Enter), Some(button)) => {
                self.press_button(button, context)
            }
            (Input::Key(Key::Left), Some(button)) => self.button = turned(button, -1),
            (Input::Key(Key::Right), Some(button)) => self.button = turned(button, 1),
            (Input::Key(key), Some(_)) if moved_in_list(0, 1, key).is_none() => context.ignore(key),
            (Input::Click(Target::Row(row)), Some(_)) => (self.selected, self.button) = (row, None),
            (Input::Key(ADD_KEY), None) => context.open(wait_for_key(self.draft.keys(action))),
            (Input::Key(Key::Delete | Key::Backspace), None) => self.bind(action, vec![], context),
            _ if list::pick(&mut self.selected, self.actions.len(), &input, context) => {
                context.open(wait_for_key(Vec::new()))
            }
            _ => self.button = None,
        }
    }

    fn hear(&mut self, message: Message, context: &mut Context) -> Option<Message> {
        let Message::BindKeys(action, keys) = message else { return Some(message) };
        self.bind(action, keys, context);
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
        let text = context.text();
        if !key.can_be_bound() {
            return context.warn(text.bindings_fixed(&text.key(key)));
        }
        context.close();
        let keys = self.kept.iter().copied().filter(|&kept| kept != key).chain([key]);
        let bind = Message::BindKeys(self.action, keys.collect());
        match self.draft.action(key) {
            Some(holder) if holder != self.action && context.visitor.permissions.allow(holder) => {
                let [holder, taker] = [holder, self.action].map(|it| text.action_name(it));
                question::ask(context, text.bindings_clash(&text.key(key), &holder, &taker), bind);
            }
            _ => context.send(bind),
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let (words, style) = match &visitor.notice {
            Some(notice) => (notice.words(), look.warning()),
            None => (text.bindings_press(), Style::new()),
        };
        message(canvas, visitor.body(), &text.action_name(self.action), &words, style);
    }
}
