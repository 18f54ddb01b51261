//! The list beside the editor's board.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::explorer::Draft;
use crate::front::Permission;
use crate::settings::Action;
use crate::text::Text;
use crate::tui::draw::canvas::{Canvas, split_columns};
use crate::tui::draw::widgets::draw_stepper;
use crate::tui::list::{Item, Picker};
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
    let value = |index: usize| tools.get(index)?.value(draft, text);
    let picker =
        Picker::new(tools.len(), selected).highlighting(selected.and_then(value).is_none());
    let places = picker.draw(canvas, area, |index| {
        let key = tools[index].action().and_then(|action| visitor.key_for(action));
        let key = Span::styled(key.unwrap_or_default(), look.accent());
        Item::new(tools[index].label(text)).aside(key)
    });
    for (index, line) in places {
        if let Some(value) = value(index) {
            let stepper = split_columns(line, LABEL_WIDTH).1;
            draw_stepper(canvas, stepper, index, &value, selected == Some(index));
        }
    }
}
