//! The list beside the editor's board, and what each of its tools does.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::bench::Bench;
use crate::explorer::Draft;
use crate::front::Permission;
use crate::game::{Move, NodeId, Position, Record, Variant};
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

/// With the action whose key does the same.
pub(super) const TOOLS: [Tool; 10] = [
    tool(Text::tool_turn, Some(Action::SwapSides), Job::Turn),
    tool(Text::tool_play, Some(Action::NewGame), Job::Play),
    tool(Text::tool_analyse, Some(Action::Analysis), Job::Analyse),
    tool(Text::tool_solve, Some(Action::Hint), Job::Solve),
    tool(Text::tool_save, Some(Action::SaveAs), Job::Save),
    tool(Text::tool_export, Some(Action::ExportPosition), Job::Export),
    tool(Text::tool_clear, None, Job::Clear),
    tool(Text::tool_reset, Some(Action::ToStart), Job::Reset),
    tool(Text::tool_game, None, Job::Game),
    tool(Text::tool_size, None, Job::Size),
];

#[derive(Clone, Copy)]
pub(super) struct Tool {
    label: fn(Text) -> String,
    pub(super) action: Option<Action>,
    job: Job,
}

#[derive(Clone, Copy)]
enum Job {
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

const fn tool(label: fn(Text) -> String, action: Option<Action>, job: Job) -> Tool {
    Tool { label, action, job }
}

impl Tool {
    pub(super) fn open_to(visitor: &Visitor) -> Vec<Tool> {
        let is_open = |tool: &Tool| match tool.job {
            // It may search for hours.
            Job::Solve => visitor.permissions.have(Permission::Resources),
            _ => tool.action.is_none_or(|action| visitor.permissions.allow(action)),
        };
        TOOLS.into_iter().filter(is_open).collect()
    }

    /// What the arrows step through, if they do.
    pub(super) fn value(self, draft: &Draft, text: Text) -> Option<String> {
        match self.job {
            Job::Turn => Some(text.side(draft.turn)),
            Job::Game => Some(text.kind(draft.variant())),
            Job::Size => Some(text.size(draft.variant())),
            _ => None,
        }
    }

    pub(super) fn apply(self, bench: &mut Bench, step: isize, context: &mut Context) {
        let (variant, text) = (bench.draft.variant(), context.text());
        let start_with = |variant| move |it: &mut Draft| *it = Draft::from(&Position::new(variant));
        let next = |all: &[Variant], current| {
            all[cycled(all.iter().position(|&it| it == current).unwrap_or(0), step, all.len())]
        };
        match (self.job, bench.checked.map(Record::from_position)) {
            (Job::Turn, _) => bench.edit(|draft| draft.turn = !draft.turn),
            (Job::Clear, _) => bench.edit(|draft| {
                for square in variant.squares() {
                    draft.put(square, None);
                }
            }),
            (Job::Reset, _) => bench.edit(start_with(variant)),
            (Job::Game, _) => bench.edit(start_with(next(&Variant::KINDS, variant.kind()))),
            (Job::Size, _) => bench.edit(start_with(next(&variant.sizes().collect_vec(), variant))),
            (_, Err(why)) => context.warn(text.refused_position(&text.impossible(why, variant))),
            (Job::Save, Ok(record)) => prompt::open(context, Errand::Save(record)),
            (Job::Export, Ok(record)) => {
                prompt::open(context, Errand::ExportPosition(record, NodeId::START))
            }
            (_, Ok(record)) if record.outcome().is_some() => context.warn(text.illegal_game_over()),
            (Job::Play, Ok(record)) => openings::play_from(context, *record.position(), Vec::new()),
            (Job::Analyse, Ok(mut record)) => {
                let shown = record.play(Move::Pass).unwrap_or(NodeId::START);
                let detour = Detour { record, shown, is_kept: true, analyses: true };
                context.go(Destination::Detour(detour));
            }
            (Job::Solve, Ok(record)) => {
                let (solving, request) = Solving::start(*record.position());
                bench.solving = Some(solving);
                context.effects.push(Effect::Think(Box::new(request)));
            }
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
        let key = tools[index].action.and_then(|action| visitor.key_for(action));
        let key = Span::styled(key.unwrap_or_default(), look.accent());
        Item::new((tools[index].label)(text)).aside(key)
    });
    for (index, line) in places {
        if let Some(value) = value(index) {
            let stepper = split_columns(line, LABEL_WIDTH).1;
            draw_stepper(canvas, stepper, index, &value, selected == Some(index));
        }
    }
}
