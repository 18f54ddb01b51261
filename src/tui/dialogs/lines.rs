//! The ranked lines of the analysis, to step into one or keep it as a variation.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use crate::coach::Verdict;
use crate::engine::Analysis;
use crate::game::{Move, NodeId, Position, Record};
use crate::play::Command;
use crate::settings::Key;
use crate::text::Text;
use crate::tui::context::{Context, Destination, Detour, Dialog};
use crate::tui::draw::canvas::{Canvas, width_of, wrap};
use crate::tui::draw::widgets::{draw_key_buttons, window};
use crate::tui::input::Input;
use crate::tui::list::{self, Picker};
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const WIDTH: u16 = 76;
/// The border, a gap and the buttons.
const FRAME_HEIGHT: u16 = 4;
const VALUE_WIDTH: u16 = 5;

/// The analysis stands still here, so that no row moves under the selection.
struct Lines {
    record: Record,
    node: NodeId,
    analysis: Analysis,
    selected: usize,
    can_keep: bool,
}

/// `can_keep` says whether the game takes a line as a variation.
pub(in crate::tui) fn open(
    context: &mut Context,
    record: &Record,
    node: NodeId,
    analysis: &Analysis,
    can_keep: bool,
) {
    let (record, analysis) = (record.clone(), analysis.clone());
    context.open(Lines { record, node, analysis, selected: 0, can_keep });
}

fn moves_of(analysis: &Analysis, rank: usize) -> Vec<Move> {
    let value = analysis.moves.get(rank);
    value.map(|value| [&[value.mv], &value.line[..]].concat()).unwrap_or_default()
}

/// Shows a line on a board of its own, which leaves the game as it is.
pub(in crate::tui) fn step_into(
    context: &mut Context,
    game: &Record,
    node: NodeId,
    analysis: &Analysis,
    rank: usize,
) {
    let before = game.moves_to(node);
    let moves = [before.clone(), moves_of(analysis, rank)].concat();
    let record = Record::of_line(game.position_at(NodeId::START), &moves);
    let shown = record.onward_from(NodeId::START).nth(before.len() + 1).unwrap_or(record.end());
    context.go(Destination::Detour(Detour { record, shown, is_kept: false, analyses: true }));
}

/// One row a move: itself, its value, and as much of its line as fits.
pub(in crate::tui) fn draw_ranking(
    canvas: &mut Canvas,
    area: Rect,
    position: &Position,
    analysis: &Analysis,
    selected: Option<usize>,
) {
    let Canvas { look, text, .. } = *canvas;
    let move_width =
        analysis.moves.iter().map(|value| width_of(&text.listed_move(value.mv))).max().unwrap_or(0);
    let widths = [Length(move_width + 1), Length(VALUE_WIDTH), Length(2), Fill(1)];
    let line_width = area.width.saturating_sub(move_width + VALUE_WIDTH + 3);
    Picker::new(analysis.moves.len(), selected).draw_table(canvas, area, widths, |rank| {
        let value = &analysis.moves[rank];
        let verdict = Verdict::at_a_glance(position.variant(), analysis, value.score);
        let words = text.short_value(position, analysis, value.mv);
        let replies = Vec::from_iter(value.line.iter().map(|&mv| text.listed_move(mv))).join(" ");
        [
            Line::styled(text.listed_move(value.mv), look.strong()),
            Line::styled(words, look.verdict(verdict)).right_aligned(),
            Line::default(),
            Line::styled(wrap(&replies, line_width).swap_remove(0), look.faint()),
        ]
    });
}

impl Dialog for Lines {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if self.can_keep && matches!(input, Input::Key(Key::Tab)) {
            context.close();
            context.command(Command::AddLine(self.node, moves_of(&self.analysis, self.selected)));
            context.inform(context.text().line_kept());
        } else if list::pick(&mut self.selected, self.analysis.moves.len(), &input, context) {
            step_into(context, &self.record, self.node, &self.analysis, self.selected);
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let position = self.record.position_at(self.node);
        let size = Size::new(WIDTH, self.analysis.moves.len() as u16 + FRAME_HEIGHT);
        let title = text.analysis_heading(&position, &self.analysis);
        let layout = Layout::vertical([Fill(1), Length(1)]).spacing(1);
        let [list, buttons] = window(canvas, visitor.body(), size, &title).layout(&layout);
        draw_ranking(canvas, list, &position, &self.analysis, Some(self.selected));
        let mut keys = vec![(text.step_in_button(), Key::Enter), (text.cancel_button(), Key::Esc)];
        if self.can_keep {
            keys.insert(1, (text.keep_line_button(), Key::Tab));
        }
        draw_key_buttons(canvas, buttons, &keys);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(2, UP_DOWN, Text::short_select).enter(Text::short_step_in);
        if self.can_keep {
            tips.keys(1, &[Key::Tab], Text::short_keep_line);
        }
        tips.esc(Text::short_cancel);
    }
}
