//! One row of a form, made from a typed value and its setter.

use std::rc::Rc;

use crate::settings::{Allowed, Value};
use crate::text::Text;
use crate::tui::draw::widgets::cycled;

/// Words in whichever language applies when they are drawn.
type Words = Box<dyn Fn(Text) -> String>;
type Setter<D, T> = Rc<dyn Fn(&mut D, T)>;
type Step<D> = Box<dyn Fn(&mut D, isize)>;
type Enter<D> = Box<dyn Fn(&mut D, &str, Text) -> Result<(), Allowed>>;

/// Rows are made anew from the draft `D` whenever they are needed.
pub(in crate::tui) struct Row<D> {
    pub(super) label: Words,
    /// A heading has none.
    pub(super) value: Option<Words>,
    pub(super) tip: Option<Words>,
    pub(super) step: Option<Step<D>>,
    pub(super) enter: Option<Enter<D>>,
    /// Whether a character begins the typing.
    pub(super) begins: fn(char) -> bool,
    /// What there is to edit, in a row of text alone.
    pub(super) free_text: Option<String>,
}

impl<D> Row<D> {
    pub(in crate::tui) fn heading(label: fn(Text) -> String) -> Row<D> {
        let label = Box::new(label);
        let begins = |character| character != ' ';
        Row { label, value: None, tip: None, step: None, enter: None, begins, free_text: None }
    }

    /// Any line of text, which is kept in `place`.
    pub(in crate::tui) fn text(
        label: fn(Text) -> String,
        value: &str,
        place: fn(&mut D) -> &mut String,
    ) -> Row<D>
    where
        D: 'static,
    {
        let shown = value.to_owned();
        Row {
            value: Some(Box::new(move |text| text.verbatim(&shown))),
            enter: Some(Box::new(move |draft, typed, _| {
                typed.clone_into(place(draft));
                Ok(())
            })),
            free_text: Some(value.to_owned()),
            ..Row::heading(label)
        }
    }
}

/// A row in the making, which still knows that its value is a `T`.
pub(in crate::tui) struct Control<D, T> {
    row: Row<D>,
    value: T,
    set: Setter<D, T>,
}

impl<D: 'static, T: Clone + PartialEq + 'static> Control<D, T> {
    pub(in crate::tui) fn new(
        label: impl Fn(Text) -> String + 'static,
        value: T,
        words: fn(&T, Text) -> String,
        set: impl Fn(&mut D, T) + 'static,
    ) -> Self {
        let shown = value.clone();
        let row = Row {
            label: Box::new(label),
            value: Some(Box::new(move |text| words(&shown, text))),
            ..Row::heading(|_| String::new())
        };
        Control { row, value, set: Rc::new(set) }
    }

    /// The arrows step through `choices`. From any other value they go to the first.
    pub(in crate::tui) fn among(mut self, choices: impl IntoIterator<Item = T>) -> Self {
        let choices: Vec<T> = choices.into_iter().collect();
        let at = choices.iter().position(|choice| *choice == self.value);
        let set = self.set.clone();
        self.row.step = Some(Box::new(move |draft, step| {
            if let Some(choice) = choices.get(at.map_or(0, |at| cycled(at, step, choices.len()))) {
                set(draft, choice.clone());
            }
        }));
        self
    }

    pub(in crate::tui) fn tip(mut self, tip: impl Fn(Text) -> String + 'static) -> Self {
        self.row.tip = Some(Box::new(tip));
        self
    }

    /// Beside its choices, the row takes whatever `read` does.
    pub(in crate::tui) fn typed_as(mut self, read: fn(&str, Text) -> Result<T, Allowed>) -> Self {
        let set = self.set.clone();
        self.row.enter = Some(Box::new(move |draft, typed, text| match typed {
            "" => Ok(()),
            _ => read(typed, text).map(|value| set(draft, value)),
        }));
        self
    }

    /// Letters stay keys, as they must on a screen where they quit or open a dialog.
    pub(in crate::tui) fn begun_by_digit(mut self) -> Self {
        self.row.begins = |character| character.is_ascii_digit();
        self
    }

    pub(in crate::tui) fn row(self) -> Row<D> {
        self.row
    }
}

impl<D: 'static, T: Value> Control<D, T> {
    /// Beside its choices, the row takes a typed number, with a decimal point or comma.
    pub(in crate::tui) fn typed(self) -> Self {
        self.typed_as(|typed, _| T::read(&typed.replace(',', ".")))
    }

    /// The row is text to edit, with no choices.
    pub(in crate::tui) fn free_text(mut self) -> Self {
        let written = self.value.written();
        let set = self.set.clone();
        self.row.free_text = Some(written.clone());
        // What was there may stay, even if it could not be typed.
        self.row.enter = Some(Box::new(move |draft, typed, _| match typed == written {
            true => Ok(()),
            false => T::read(typed).map(|value| set(draft, value)),
        }));
        self
    }
}
