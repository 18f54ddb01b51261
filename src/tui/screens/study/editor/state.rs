//! The position that is being set up, and the tools beside it.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::explorer::{Draft, Impossible};
use crate::front::Permission;
use crate::game::{Move, NodeId, Position, Record, Square, Variant};
use crate::play::Solving;
use crate::settings::Action;
use crate::text::Text;
use crate::tui::context::{Context, Destination, Detour, Effect};
use crate::tui::dialogs::errand::Errand;
use crate::tui::dialogs::{openings, prompt};
use crate::tui::draw::canvas::{Canvas, split_columns};
use crate::tui::draw::widgets::{cycled, draw_stepper};
use crate::tui::list::{Item, Picker};
use crate::tui::visitor::Visitor;

const LABEL_WIDTH: u16 = 8;

/// With its label, and the action whose key does the same.
type Listed = (Tool, fn(Text) -> String, Option<Action>);

pub(super) const TOOLS: [Listed; 10] = [
    (Tool::Turn, Text::tool_turn, Some(Action::SwapSides)),
    (Tool::Play, Text::tool_play, Some(Action::NewGame)),
    (Tool::Analyse, Text::tool_analyse, Some(Action::Analysis)),
    (Tool::Solve, Text::tool_solve, Some(Action::Hint)),
    (Tool::Save, Text::tool_save, Some(Action::SaveAs)),
    (Tool::Export, Text::tool_export, Some(Action::ExportPosition)),
    (Tool::Clear, Text::tool_clear, None),
    (Tool::Reset, Text::tool_reset, Some(Action::ToStart)),
    (Tool::Game, Text::tool_game, None),
    (Tool::Size, Text::tool_size, None),
];

#[derive(Clone, Copy)]
pub(super) enum Tool {
    Turn,
    Play,
    Analyse,
    Solve,
    Save,
    Export,
    Clear,
    Reset,
    Game,
    Size,
}

impl Tool {
    pub(super) fn open_to(visitor: &Visitor) -> Vec<Listed> {
        let is_open = |&(tool, _, action): &Listed| match tool {
            // It may search for hours.
            Tool::Solve => visitor.permissions.have(Permission::Resources),
            _ => action.is_none_or(|action| visitor.permissions.allow(action)),
        };
        TOOLS.into_iter().filter(is_open).collect()
    }

    /// What the arrows step through, if they do.
    pub(super) fn value(self, draft: &Draft, text: Text) -> Option<String> {
        match self {
            Tool::Turn => Some(text.side(draft.turn)),
            Tool::Game => Some(text.kind(draft.variant())),
            Tool::Size => Some(text.size(draft.variant())),
            _ => None,
        }
    }
}

pub(in crate::tui) struct EditorScreen {
    pub(super) draft: Draft,
    /// The draft as a position, kept because the check may search.
    pub(super) checked: Result<Position, Impossible>,
    /// For undo, the latest last.
    pub(super) earlier: Vec<Draft>,
    pub(super) cursor: Square,
    pub(super) solving: Option<Solving>,
    /// `None` while the board has the focus.
    pub(super) selected_tool: Option<usize>,
}

impl EditorScreen {
    pub(in crate::tui) fn new(position: &Position) -> EditorScreen {
        let (draft, cursor) = (Draft::from(position), first_cursor(position.variant()));
        let (checked, earlier) = (draft.position(), Vec::new());
        EditorScreen { draft, checked, earlier, cursor, solving: None, selected_tool: None }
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

    pub(super) fn use_tool(&mut self, index: usize, step: isize, context: &mut Context) {
        // A click may have been aimed at a longer list, which has closed since the last frame.
        let Some(&(tool, ..)) = Tool::open_to(&context.visitor).get(index) else { return };
        let (variant, text) = (self.draft.variant(), context.text());
        let start_with = |variant| move |it: &mut Draft| *it = Draft::from(&Position::new(variant));
        let next = |all: &[Variant], current| {
            all[cycled(all.iter().position(|&it| it == current).unwrap_or(0), step, all.len())]
        };
        match (tool, self.checked.map(Record::from_position)) {
            (Tool::Turn, _) => self.edit(|draft| draft.turn = !draft.turn),
            (Tool::Clear, _) => self.edit(|draft| {
                for square in variant.squares() {
                    draft.put(square, None);
                }
            }),
            (Tool::Reset, _) => self.edit(start_with(variant)),
            (Tool::Game, _) => self.edit(start_with(next(&Variant::KINDS, variant.kind()))),
            (Tool::Size, _) => self.edit(start_with(next(&variant.sizes().collect_vec(), variant))),
            (_, Err(why)) => context.warn(text.refused_position(&text.impossible(why, variant))),
            (Tool::Save, Ok(record)) => prompt::open(context, Errand::Save(record)),
            (Tool::Export, Ok(record)) => {
                prompt::open(context, Errand::ExportPosition(record, NodeId::START))
            }
            (_, Ok(record)) if record.outcome().is_some() => context.warn(text.illegal_game_over()),
            (Tool::Play, Ok(record)) => {
                openings::play_from(context, *record.position(), Vec::new())
            }
            (Tool::Analyse, Ok(mut record)) => {
                let shown = record.play(Move::Pass).unwrap_or(NodeId::START);
                let detour = Detour { record, shown, is_kept: true, analyses: true };
                context.go(Destination::Detour(detour));
            }
            (Tool::Solve, Ok(record)) => {
                let (solving, request) = Solving::start(*record.position());
                self.solving = Some(solving);
                context.effects.push(Effect::Think(Box::new(request)));
            }
        }
    }

    pub(super) fn draw_tools(&self, canvas: &mut Canvas, visitor: &Visitor, area: Rect) {
        let Canvas { look, text, .. } = *canvas;
        let (tools, selected) = (Tool::open_to(visitor), self.selected_tool);
        let value = |index: usize| tools.get(index)?.0.value(&self.draft, text);
        let picker =
            Picker::new(tools.len(), selected).highlighting(selected.and_then(value).is_none());
        let places = picker.draw(canvas, area, |index| {
            let (_, label, action) = tools[index];
            let key = action.and_then(|action| visitor.key_for(action));
            let key = Span::styled(key.unwrap_or_default(), look.accent());
            Item::new(label(text)).aside(key)
        });
        for (index, line) in places {
            if let Some(value) = value(index) {
                let stepper = split_columns(line, LABEL_WIDTH).1;
                draw_stepper(canvas, stepper, index, &value, selected == Some(index));
            }
        }
    }
}

fn first_cursor(variant: Variant) -> Square {
    let row =
        if variant.game().has_gravity() { variant.rows() - 1 } else { variant.rows() / 2 - 2 };
    Square::new((variant.columns() - 1) / 2, row)
}
