//! The list beside the editor's board.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explorer::Draft;
use crate::front::Permission;
use crate::settings::Action;
use crate::text::Text;
use crate::tui::draw::canvas::{Canvas, first_visible, row, split_columns};
use crate::tui::draw::widgets::{draw_scroll_marks, draw_stepper};
use crate::tui::input::Target;
use crate::tui::visitor::Visitor;

const LABEL_WIDTH: u16 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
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
    pub(super) const ALL: &[Tool] = {
        use Tool::*;
        &[Turn, Play, Analyse, Solve, Save, Export, Clear, Reset, Game, Size]
    };

    pub(super) fn open_to(visitor: &Visitor) -> Vec<Tool> {
        let mut all = Tool::ALL.to_vec();
        all.retain(|tool| match tool {
            // It may search for hours.
            Tool::Solve => visitor.permissions.have(Permission::Resources),
            _ => tool.action().is_none_or(|action| visitor.permissions.allow(action)),
        });
        all
    }

    /// The action whose key does the same.
    pub(super) fn action(self) -> Option<Action> {
        match self {
            Tool::Turn => Some(Action::SwapSides),
            Tool::Play => Some(Action::NewGame),
            Tool::Analyse => Some(Action::Analysis),
            Tool::Solve => Some(Action::Hint),
            Tool::Save => Some(Action::SaveAs),
            Tool::Export => Some(Action::ExportPosition),
            Tool::Reset => Some(Action::ToStart),
            Tool::Clear | Tool::Game | Tool::Size => None,
        }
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

    fn label(self, text: Text) -> String {
        match self {
            Tool::Turn => text.tool_turn(),
            Tool::Play => text.tool_play(),
            Tool::Analyse => text.tool_analyse(),
            Tool::Solve => text.tool_solve(),
            Tool::Save => text.tool_save(),
            Tool::Export => text.tool_export(),
            Tool::Clear => text.tool_clear(),
            Tool::Reset => text.tool_reset(),
            Tool::Game => text.tool_game(),
            Tool::Size => text.tool_size(),
        }
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    visitor: &Visitor,
    area: Rect,
    draft: &Draft,
    selected: Option<usize>,
) {
    let Canvas { look, text, .. } = *canvas;
    let tools = Tool::open_to(visitor);
    let first = first_visible(selected.unwrap_or(0), tools.len(), area);
    draw_scroll_marks(canvas, area, first, tools.len());
    for (index, tool) in tools.into_iter().enumerate().skip(first).take(area.height.into()) {
        let line = row(area, index - first);
        let is_selected = selected == Some(index);
        let value = tool.value(draft, text);
        let style = if is_selected && value.is_none() { look.selection() } else { Style::new() };
        canvas.fill(line, style);
        canvas.write(line, &tool.label(text), style);
        canvas.target(line, Target::Row(index));
        if let Some(value) = value {
            draw_stepper(canvas, split_columns(line, LABEL_WIDTH).1, index, &value, is_selected);
        } else if let Some(key) = tool.action().and_then(|action| visitor.key_for(action)) {
            canvas.line(
                line,
                Line::from(Span::styled(key, if is_selected { style } else { look.accent() }))
                    .right_aligned(),
            );
        }
    }
}
