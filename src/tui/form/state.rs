//! The state of a form, and what input does to it.

use super::row::Row;
use crate::settings::{Allowed, Key};
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::draw::widgets::{PAGE, cycled};
use crate::tui::input::{Input, Target};
use crate::tui::keys::KeyTable;
use crate::tui::text_field::TextField;
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Button {
    Start,
    Open,
    Learn,
    Puzzles,
    Ok,
    Cancel,
    Save,
    Load,
    Reset,
}

impl Button {
    pub(super) fn label(self, text: Text) -> String {
        match self {
            Button::Start => text.start_button(),
            Button::Open => text.open_button(),
            Button::Learn => text.learn_button(),
            Button::Puzzles => text.puzzles_button(),
            Button::Ok => text.ok_button(),
            Button::Cancel => text.cancel_button(),
            Button::Save => text.save_button(),
            Button::Load => text.load_button(),
            Button::Reset => text.reset_button(),
        }
    }
}

/// What input leaves for the form's owner to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Reply {
    Pressed(Button),
    /// The form has no use for this key.
    Ignored(Key),
}

#[derive(Debug)]
pub(in crate::tui) struct Form<D> {
    pub(in crate::tui) draft: D,
    rows: fn(&D) -> Vec<Row<D>>,
    pub(super) buttons: &'static [Button],
    /// One past the rows is the buttons.
    pub(super) selected: usize,
    pub(super) button: usize,
    /// What is being typed in the selected row. The draft follows it whenever it is valid.
    pub(super) typing: Option<TextField>,
    /// Why the selected row cannot be left.
    error: Option<Allowed>,
}

impl<D> Form<D> {
    /// Enter presses the first button from any row. So does Space, if that button is Start.
    pub(in crate::tui) fn new(
        draft: D,
        rows: fn(&D) -> Vec<Row<D>>,
        buttons: &'static [Button],
    ) -> Form<D> {
        let mut form =
            Form { draft, rows, buttons, selected: 0, button: 0, typing: None, error: None };
        form.select(0, 1);
        form
    }

    pub(in crate::tui) fn rows(&self) -> Vec<Row<D>> {
        (self.rows)(&self.draft)
    }

    /// Each row that has a value: its index, its label after its heading, and the value.
    pub(in crate::tui) fn named_rows(&self, text: Text) -> Vec<(usize, String, String)> {
        let mut heading = String::new();
        let mut named = Vec::new();
        for (index, row) in self.rows().into_iter().enumerate() {
            let label = (row.label)(text);
            match row.value {
                Some(value) => named.push((index, text.labelled(&heading, &label), value(text))),
                None => heading = label,
            }
        }
        named
    }

    /// Such a form is long, so Tab goes straight to its buttons.
    pub(in crate::tui) fn has_headings(&self) -> bool {
        self.rows().iter().any(|row| row.value.is_none())
    }

    /// About the selected row.
    pub(in crate::tui) fn tip(&self, text: Text) -> Option<String> {
        self.selected_row()?.tip.map(|tip| tip(text))
    }

    /// What is allowed in the selected row, if the user tried to leave something else there.
    pub(in crate::tui) fn error(&self, text: Text) -> Option<String> {
        self.error.as_ref().map(|allowed| text.allowed(allowed))
    }

    pub(in crate::tui) fn handle(
        &mut self,
        input: Input,
        keys: &KeyTable,
        text: Text,
    ) -> Option<Reply> {
        if self.take_typing(&input, text) {
            return None;
        }
        let clicked = match input {
            Input::Click(Target::Button(index)) => self.buttons.get(index).copied(),
            _ => None,
        };
        if let Err(allowed) = self.apply_typing(text)
            && clicked != Some(Button::Cancel)
        {
            self.error = Some(allowed);
            return None;
        }
        match input {
            Input::Click(Target::Row(index)) if index == self.selected => self.step(1),
            Input::Click(Target::Row(index)) => self.select(index, 1),
            Input::Click(Target::Arrow(index, step)) => {
                self.select(index, 1);
                self.step(step);
            }
            Input::Key(key) => return self.press(key, keys),
            _ => {}
        }
        clicked.map(Reply::Pressed)
    }

    /// For a dialog: returns the button that was pressed, but for Cancel, which closes it.
    pub(in crate::tui) fn handle_in_dialog(
        &mut self,
        input: Input,
        context: &mut Context,
    ) -> Option<Button> {
        match self.handle(input, &context.visitor.keys(), context.text())? {
            Reply::Ignored(key) => context.ignore(key),
            Reply::Pressed(Button::Cancel) => context.close(),
            Reply::Pressed(button) => return Some(button),
        }
        None
    }

    pub(in crate::tui) fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(3, UP_DOWN, Text::short_select);
        if self.selected_row().is_none_or(|row| row.step.is_some()) {
            tips.keys(1, LEFT_RIGHT, Text::short_change);
        }
        if self.has_headings() {
            tips.keys(4, &[Key::Tab], Text::short_buttons);
        }
        if self.buttons.contains(&Button::Cancel) {
            tips.enter(Text::short_ok).esc(Text::short_cancel);
        }
    }

    fn press(&mut self, key: Key, keys: &KeyTable) -> Option<Reply> {
        let last = self.rows().len();
        let on_buttons = self.selected == last;
        let space_steps = !on_buttons && self.buttons[0] != Button::Start;
        match keys.navigation(key) {
            _ if key == Key::Char(' ') && space_steps => self.step(1),
            Key::Up | Key::BackTab => self.select(cycled(self.selected, -1, last + 1), -1),
            Key::Tab if self.has_headings() => self.select(if on_buttons { 0 } else { last }, 1),
            Key::Down | Key::Tab => self.select(cycled(self.selected, 1, last + 1), 1),
            Key::PageUp => self.select(self.selected.saturating_sub(PAGE), 1),
            Key::PageDown => self.select(self.selected + PAGE, 1),
            Key::Home => self.select(0, 1),
            Key::End => self.select(last, 1),
            Key::Left => self.step(-1),
            Key::Right => self.step(1),
            Key::Enter if on_buttons => return Some(Reply::Pressed(self.buttons[self.button])),
            Key::Enter => return Some(Reply::Pressed(self.buttons[0])),
            _ => return Some(Reply::Ignored(key)),
        }
        None
    }

    /// `None` on the buttons.
    fn selected_row(&self) -> Option<Row<D>> {
        self.rows().into_iter().nth(self.selected)
    }

    /// Selects the row at `index`, or the next one in `direction` that is no heading.
    pub(in crate::tui) fn select(&mut self, index: usize, direction: isize) {
        let rows = self.rows();
        self.selected = index.min(rows.len());
        while rows.get(self.selected).is_some_and(|row| row.value.is_none()) {
            self.selected = cycled(self.selected, direction, rows.len() + 1);
        }
        self.error = None;
        let free_text = rows.get(self.selected).and_then(|row| row.free_text.as_deref());
        self.typing = free_text.map(TextField::new);
    }

    fn step(&mut self, step: isize) {
        match self.selected_row().map(|row| row.step) {
            None => self.button = cycled(self.button, step, self.buttons.len()),
            Some(None) => {}
            Some(Some(step_draft)) => {
                self.typing = None;
                self.error = None;
                step_draft(&mut self.draft, step);
            }
        }
    }

    /// Says whether the input went into the selected row as text.
    fn take_typing(&mut self, input: &Input, text: Text) -> bool {
        let Some(row) = self.selected_row().filter(|row| row.enter.is_some()) else { return false };
        match input {
            // In free text there is nothing to step through. Elsewhere the arrows go back to that.
            Input::Key(Key::Left | Key::Right) if row.step.is_some() => self.typing = None,
            Input::Key(Key::Char(character)) if !(row.begins)(*character) => {}
            Input::Key(Key::Char(_)) | Input::Paste(_) => _ = self.typing.get_or_insert_default(),
            _ => {}
        }
        let taken = self.typing.as_mut().is_some_and(|typing| typing.handle(input));
        if taken {
            // Half a word is no mistake yet, so it is told only on leaving the row.
            let _ = self.apply_typing(text);
            self.error = None;
        }
        taken
    }

    fn apply_typing(&mut self, text: Text) -> Result<(), Allowed> {
        match (self.selected_row().and_then(|row| row.enter), &self.typing) {
            (Some(enter), Some(typing)) => enter(&mut self.draft, typing.value(), text),
            _ => Ok(()),
        }
    }
}
