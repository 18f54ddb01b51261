//! The rows of a form, as its draft lays them out.
//!
//! A draft lists its values on a [`Sheet`] whenever the rows are needed. A sheet that carries an
//! edit makes it as the row is listed, so one line both shows a value and changes it.

use crate::settings::{Allowed, Choice, Value};
use crate::text::{Named, Text};
use crate::tui::draw::widgets::cycled;

#[derive(Default)]
pub(in crate::tui) struct Row {
    pub(in crate::tui) label: String,
    /// A heading has none.
    pub(in crate::tui) value: Option<String>,
    pub(super) tip: Option<String>,
    pub(super) has_choices: bool,
    /// Whether a character begins the typing, in a row that takes any.
    pub(super) begins: Option<fn(char) -> bool>,
    /// What there is to edit, in a row of text alone.
    pub(super) free_text: Option<String>,
}

pub(super) enum Edit {
    Step(isize),
    Enter(String),
}

pub(in crate::tui) struct Sheet {
    pub(in crate::tui) text: Text,
    pub(in crate::tui) title: String,
    /// For a row that has none of its own.
    pub(in crate::tui) tip: String,
    pub(in crate::tui) rows: Vec<Row>,
    /// With the index of its row.
    edit: Option<(usize, Edit)>,
    /// What the row allows, if it does not take the edit.
    pub(super) refusal: Option<Allowed>,
}

impl Sheet {
    pub(super) fn new(text: Text, edit: Option<(usize, Edit)>) -> Sheet {
        let [title, tip] = Default::default();
        Sheet { text, title, tip, rows: Vec::new(), edit, refusal: None }
    }

    pub(in crate::tui) fn heading(&mut self, label: String) {
        self.rows.push(Row { label, ..Row::default() });
    }

    /// Any line of text.
    pub(in crate::tui) fn line(&mut self, label: String, place: &mut String) {
        let (text, written) = (self.text, place.clone());
        let row = self.value(label, place, |line| text.verbatim(&line));
        row.edited_as(written, |typed| Ok(typed.to_owned()));
    }

    /// A value that has words of its own.
    pub(in crate::tui) fn named<'a, T: Named>(
        &'a mut self,
        label: String,
        place: &'a mut T,
    ) -> Control<'a, T> {
        let text = self.text;
        self.value(label, place, |value| value.name(text))
    }

    pub(in crate::tui) fn value<'a, T: Clone>(
        &'a mut self,
        label: String,
        place: &'a mut T,
        words: impl FnOnce(T) -> String,
    ) -> Control<'a, T> {
        self.control(label, words(place.clone()), place.clone(), |value| *place = value)
    }

    /// For a value that takes more than an assignment to change.
    pub(in crate::tui) fn control<'a, T>(
        &'a mut self,
        label: String,
        words: String,
        value: T,
        set: impl FnMut(T) + 'a,
    ) -> Control<'a, T> {
        let edit = self.edit.take_if(|(index, _)| *index == self.rows.len()).map(|(_, edit)| edit);
        let row = self.rows.push_mut(Row { label, value: Some(words), ..Row::default() });
        let refusal = &mut self.refusal;
        Control { text: self.text, row, edit, refusal, value, set: Box::new(set) }
    }
}

/// The row that was just listed, which still knows that its value is a `T`.
pub(in crate::tui) struct Control<'a, T> {
    pub(super) text: Text,
    row: &'a mut Row,
    edit: Option<Edit>,
    refusal: &'a mut Option<Allowed>,
    value: T,
    set: Box<dyn FnMut(T) + 'a>,
}

impl<T: PartialEq> Control<'_, T> {
    /// The arrows step through `choices`. From any other value they go to the first.
    pub(in crate::tui) fn among(mut self, choices: impl IntoIterator<Item = T>) -> Self {
        self.row.has_choices = true;
        if let Some(Edit::Step(step)) = self.edit {
            let choices = Vec::from_iter(choices);
            let at = choices.iter().position(|choice| *choice == self.value);
            let next = at.map_or(0, |at| cycled(at, step, choices.len()));
            if let Some(choice) = choices.into_iter().nth(next) {
                (self.set)(choice);
            }
        }
        self
    }

    pub(in crate::tui) fn among_all(self) -> Self
    where
        T: Choice,
    {
        self.among(T::ALL.iter().copied())
    }

    pub(in crate::tui) fn tip(self, tip: String) -> Self {
        self.row.tip = Some(tip);
        self
    }

    /// Beside its choices, the row takes whatever `read` does.
    pub(in crate::tui) fn typed_as(self, read: impl FnOnce(&str) -> Result<T, Allowed>) -> Self {
        self.entered("", read)
    }

    /// Letters stay keys, as they must on a screen where they quit or open a dialog.
    pub(in crate::tui) fn begun_by_digit(self) -> Self {
        self.row.begins = Some(|character| character.is_ascii_digit());
        self
    }

    /// What was `written` there may stay, even if it could not be typed.
    fn edited_as(self, written: String, read: impl FnOnce(&str) -> Result<T, Allowed>) -> Self {
        self.row.free_text = Some(written.clone());
        self.entered(&written, read)
    }

    fn entered(mut self, unchanged: &str, read: impl FnOnce(&str) -> Result<T, Allowed>) -> Self {
        self.row.begins = Some(|character| character != ' ');
        if let Some(Edit::Enter(typed)) = &self.edit
            && typed != unchanged
        {
            match read(typed) {
                Ok(value) => (self.set)(value),
                Err(allowed) => *self.refusal = Some(allowed),
            }
        }
        self
    }
}

impl<T: Value> Control<'_, T> {
    /// Beside its choices, the row takes a typed number, with a decimal point or comma.
    pub(in crate::tui) fn typed(self) -> Self {
        self.typed_as(|typed| T::read(&typed.replace(',', ".")))
    }

    /// The row is text to edit, with no choices.
    pub(in crate::tui) fn free_text(self) -> Self {
        let written = self.value.written();
        self.edited_as(written, T::read)
    }
}
