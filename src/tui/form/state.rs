//! The state of a form, and what input does to it.

use super::row::{Edit, Row, Sheet};
use crate::settings::{Action, Allowed, Key};
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::draw::widgets::{PAGE, cycled};
use crate::tui::input::{Input, Target};
use crate::tui::text_field::TextField;
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

#[derive(Clone, Copy)]
pub(in crate::tui) enum Button {
    Start,
    Ok,
    Cancel,
    /// With its label. It is there for a visitor who may use the action.
    Run(Action, fn(Text) -> String),
}

/// What input leaves for the form's owner to do.
pub(in crate::tui) enum Reply {
    /// By Start or OK.
    Submitted,
    /// The form has no use for this key.
    Ignored(Key),
}

pub(in crate::tui) struct Form<D> {
    pub(in crate::tui) draft: D,
    lay_out: fn(&mut D, &mut Sheet),
    pub(super) buttons: Vec<Button>,
    /// One past the rows is the buttons.
    pub(super) selected: usize,
    pub(super) button: usize,
    /// What is being typed in the selected row. The draft follows it whenever it is valid.
    pub(super) typing: Option<TextField>,
    /// Why the selected row cannot be left.
    error: Option<Allowed>,
}

impl<D: Clone> Form<D> {
    /// Enter presses the first button from any row. So does Space, if that button is Start.
    pub(in crate::tui) fn new(
        draft: D,
        lay_out: fn(&mut D, &mut Sheet),
        buttons: &[Button],
        visitor: &Visitor,
    ) -> Form<D> {
        let mut buttons = buttons.to_vec();
        buttons.retain(|it| !matches!(*it, Button::Run(it, _) if !visitor.permissions.allow(it)));
        let mut form =
            Form { draft, lay_out, buttons, selected: 0, button: 0, typing: None, error: None };
        form.select(0, 1, visitor.text());
        form
    }

    pub(in crate::tui) fn sheet(&self, text: Text) -> Sheet {
        let mut sheet = Sheet::new(text, None);
        (self.lay_out)(&mut self.draft.clone(), &mut sheet);
        sheet
    }

    /// About the selected row.
    pub(in crate::tui) fn tip(&self, text: Text) -> Option<String> {
        self.selected_row(text)?.tip
    }

    /// What is allowed in the selected row, if the user tried to leave something else there.
    pub(in crate::tui) fn error(&self, text: Text) -> Option<String> {
        self.error.as_ref().map(|allowed| text.allowed(allowed))
    }

    pub(in crate::tui) fn handle(&mut self, input: Input, context: &mut Context) -> Option<Reply> {
        let text = context.text();
        if self.take_typing(&input, text) {
            return None;
        }
        let cancel = self.buttons.iter().position(|button| matches!(button, Button::Cancel));
        match input {
            Input::Click(Target::Button(index)) if Some(index) == cancel => context.close(),
            _ if let Some(allowed) = self.apply_typing(text) => self.error = Some(allowed),
            Input::Click(Target::Button(index)) => return self.press_button(index, context),
            Input::Click(Target::Row(index)) if index == self.selected => self.step(1, text),
            Input::Click(Target::Row(index)) => self.select(index, 1, text),
            Input::Click(Target::Arrow(index, step)) => {
                self.select(index, 1, text);
                self.step(step, text);
            }
            Input::Key(key) => return self.press(key, context),
            _ => {}
        }
        None
    }

    /// For a dialog, where few other keys work.
    pub(in crate::tui) fn is_submitted_by(&mut self, input: Input, context: &mut Context) -> bool {
        let reply = self.handle(input, context);
        if let Some(Reply::Ignored(key)) = reply {
            context.ignore(key);
        }
        matches!(reply, Some(Reply::Submitted))
    }

    pub(in crate::tui) fn tips(&self, tips: &mut Tips<'_>) {
        let rows = self.sheet(tips.visitor.text()).rows;
        tips.keys(3, UP_DOWN, Text::short_select);
        if rows.get(self.selected).is_none_or(|row| row.has_choices) {
            tips.keys(1, LEFT_RIGHT, Text::short_change);
        }
        if has_headings(&rows) {
            tips.keys(4, &[Key::Tab], Text::short_buttons);
        }
        if matches!(self.buttons[0], Button::Ok) {
            tips.enter(Text::short_ok).esc(Text::short_cancel);
        }
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Option<Reply> {
        let text = context.text();
        let rows = self.sheet(text).rows;
        let last = rows.len();
        let on_buttons = self.selected == last;
        let space_steps = !on_buttons && !matches!(self.buttons[0], Button::Start);
        match context.visitor.keys().navigation(key) {
            _ if key == Key::Char(' ') && space_steps => self.step(1, text),
            Key::Up | Key::BackTab => self.select(cycled(self.selected, -1, last + 1), -1, text),
            Key::Tab if has_headings(&rows) && !on_buttons => self.select(last, 1, text),
            Key::Down | Key::Tab => self.select(cycled(self.selected, 1, last + 1), 1, text),
            Key::PageUp => self.select(self.selected.saturating_sub(PAGE), 1, text),
            Key::PageDown => self.select(self.selected + PAGE, 1, text),
            Key::Home => self.select(0, 1, text),
            Key::End => self.select(last, 1, text),
            Key::Left => self.step(-1, text),
            Key::Right => self.step(1, text),
            Key::Enter if on_buttons => return self.press_button(self.button, context),
            Key::Enter => return Some(Reply::Submitted),
            _ => return Some(Reply::Ignored(key)),
        }
        None
    }

    fn press_button(&self, index: usize, context: &mut Context) -> Option<Reply> {
        match *self.buttons.get(index)? {
            Button::Start | Button::Ok => return Some(Reply::Submitted),
            Button::Cancel => context.close(),
            Button::Run(action, _) => context.run(action),
        }
        None
    }

    /// `None` on the buttons.
    pub(super) fn selected_row(&self, text: Text) -> Option<Row> {
        self.sheet(text).rows.into_iter().nth(self.selected)
    }

    /// Selects the row at `index`, or the next one in `direction` that is no heading.
    pub(in crate::tui) fn select(&mut self, index: usize, direction: isize, text: Text) {
        let rows = self.sheet(text).rows;
        self.selected = index.min(rows.len());
        while rows.get(self.selected).is_some_and(|row| row.value.is_none()) {
            self.selected = cycled(self.selected, direction, rows.len() + 1);
        }
        self.error = None;
        let free_text = rows.get(self.selected).and_then(|row| row.free_text.as_deref());
        self.typing = free_text.map(TextField::new);
    }

    fn step(&mut self, step: isize, text: Text) {
        match self.selected_row(text) {
            None => self.button = cycled(self.button, step, self.buttons.len()),
            Some(row) if row.has_choices => {
                self.typing = None;
                self.error = self.edit(Edit::Step(step), text);
            }
            Some(_) => {}
        }
    }

    /// Says whether the input went into the selected row as text.
    fn take_typing(&mut self, input: &Input, text: Text) -> bool {
        let Some(Row { begins: Some(begins), has_choices, .. }) = self.selected_row(text) else {
            return false;
        };
        match input {
            // In free text there is nothing to step through. Elsewhere the arrows go back to that.
            Input::Key(Key::Left | Key::Right) if has_choices => self.typing = None,
            Input::Key(Key::Char(character)) if !begins(*character) => {}
            Input::Key(Key::Char(_)) | Input::Paste(_) => _ = self.typing.get_or_insert_default(),
            _ => {}
        }
        let taken = self.typing.as_mut().is_some_and(|typing| typing.handle(input));
        if taken {
            // Half a word is no mistake yet, so it is told only on leaving the row.
            self.apply_typing(text);
            self.error = None;
        }
        taken
    }

    fn apply_typing(&mut self, text: Text) -> Option<Allowed> {
        self.edit(Edit::Enter(self.typing.as_ref()?.value().to_owned()), text)
    }

    /// Returns what the selected row allows, if it does not take `edit`.
    fn edit(&mut self, edit: Edit, text: Text) -> Option<Allowed> {
        let mut sheet = Sheet::new(text, Some((self.selected, edit)));
        (self.lay_out)(&mut self.draft, &mut sheet);
        sheet.refusal
    }
}

/// Such a form is long, so Tab goes straight to its buttons.
pub(super) fn has_headings(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.value.is_none())
}
