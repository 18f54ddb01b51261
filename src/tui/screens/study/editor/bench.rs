//! The position that is being set up, and what is known of it.

use crate::explorer::{Draft, Impossible};
use crate::game::{Position, Square, Variant};
use crate::play::Solving;

pub(super) struct Bench {
    pub(super) draft: Draft,
    /// The draft as a position, kept because the check may search.
    pub(super) checked: Result<Position, Impossible>,
    /// For undo, the latest last.
    pub(super) earlier: Vec<Draft>,
    pub(super) cursor: Square,
    pub(super) solving: Option<Solving>,
}

impl Bench {
    pub(super) fn new(position: &Position) -> Bench {
        let draft = Draft::from(position);
        let cursor = first_cursor(position.variant());
        Bench { draft, checked: draft.position(), earlier: Vec::new(), cursor, solving: None }
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft;
        change(&mut draft);
        if draft != self.draft {
            self.earlier.push(self.draft);
            self.show(draft);
        }
    }

    pub(super) fn is_solving(&self) -> bool {
        self.solving.as_ref().is_some_and(Solving::is_running)
    }

    pub(super) fn show(&mut self, draft: Draft) {
        if draft.variant() != self.draft.variant() {
            self.cursor = first_cursor(draft.variant());
        }
        self.draft = draft;
        self.checked = draft.position();
        self.solving = None;
    }
}

fn first_cursor(variant: Variant) -> Square {
    let row =
        if variant.game().has_gravity() { variant.rows() - 1 } else { variant.rows() / 2 - 2 };
    Square::new((variant.columns() - 1) / 2, row)
}
