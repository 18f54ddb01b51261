//! The list of legal moves, with what each one does. It takes the place of the status and the
//! history, so the board stays in view.

use std::ops::ControlFlow;

use ratatui::style::Style;
use ratatui::text::Span;

use super::layout::Arrangement;
use crate::coach::{Fact, facts};
use crate::formats;
use crate::game::{IllegalMove, Move, Position, Record, Square};
use crate::settings::Key;
use crate::text::{Columns, Text};
use crate::tui::context::Context;
use crate::tui::dialogs::wrong_move;
use crate::tui::draw::canvas::{
    Canvas, padded, skip_columns, skip_rows, split_columns, width_of, wrap,
};
use crate::tui::input::Input;
use crate::tui::list::{self, Item, Picker};
use crate::tui::text_field::TextField;
use crate::tui::tips::{Tips, UP_DOWN};

/// It grows with several moves.
const FIELD_WIDTH: u16 = 8;

pub(in crate::tui) struct MoveList {
    position: Position,
    moves: Vec<(Move, Vec<Fact>)>,
    selected: usize,
    typed: TextField,
    /// Enter was pressed on text that is no move.
    not_a_move: bool,
}

impl MoveList {
    /// Starts on the move under the cursor, if that is legal.
    pub(super) fn new(position: Position, cursor: Square) -> MoveList {
        let pointed_at = position.move_at(cursor);
        let moves: Vec<_> =
            position.legal_moves().into_iter().map(|mv| (mv, facts(&position, mv))).collect();
        let selected = moves.iter().position(|&(mv, _)| mv == pointed_at).unwrap_or(0);
        MoveList { position, moves, selected, typed: TextField::default(), not_a_move: false }
    }

    pub(super) fn selected_move(&self) -> Option<Move> {
        self.moves.get(self.selected).map(|&(mv, _)| mv)
    }

    /// Why the typed move cannot be played, unless more typing could make it a legal one.
    fn typed_fault(&self) -> Option<IllegalMove> {
        if self.first_match().is_some() || self.several_moves().is_some() {
            return None;
        }
        self.position.after(self.typed.value().parse().ok()?).err()
    }

    /// Breaks when the list is done with.
    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> ControlFlow<()> {
        self.not_a_move = false;
        let before = self.selected;
        let is_listed = self.typed.value().trim().is_empty() || self.first_match().is_some();
        match input {
            _ if self.typed.handle(&input) => self.selected = self.first_match().unwrap_or(before),
            Input::Key(Key::Esc) => return ControlFlow::Break(()),
            Input::Key(Key::Enter) if !is_listed => match self.several_moves() {
                Some(list) => {
                    wrong_move::play_or_ask(self.position, list, context);
                    return ControlFlow::Break(());
                }
                None => self.not_a_move = self.typed.value().parse::<Move>().is_err(),
            },
            _ if list::pick(&mut self.selected, self.moves.len(), &input, context) => {
                context.play(self.moves[self.selected].0);
                return ControlFlow::Break(());
            }
            _ if self.selected != before => self.typed = TextField::default(),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    /// What was typed, if it is more than one move.
    fn several_moves(&self) -> Option<formats::MoveList> {
        let list = formats::MoveList::read(&self.position, self.typed.value());
        (list.moves.len() + usize::from(list.fault.is_some()) > 1).then_some(list)
    }

    /// The board after several typed moves, as far as they are legal.
    pub(super) fn typed_line(&self) -> Option<Record> {
        Some(Record::of_line(self.position, &self.several_moves()?.moves))
    }

    /// The move that was typed, or else the first that begins so.
    fn first_match(&self) -> Option<usize> {
        let typed = self.typed.value().trim().to_ascii_lowercase();
        let names = || self.moves.iter().map(|(mv, _)| mv.to_string());
        let begun = || names().position(|name| !typed.is_empty() && name.starts_with(&typed));
        names().position(|name| name == typed).or_else(begun)
    }

    pub(super) fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, UP_DOWN, Text::short_select).enter(Text::short_play).esc(Text::short_cancel);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, arrangement: Arrangement) {
        let Canvas { look, text, .. } = *canvas;
        let title = text.move_dialog_title();
        let inside = padded(match arrangement {
            Arrangement::Wide { side, .. } => canvas.pane(side, &title, look.accent()),
            Arrangement::Compact { status, .. } => {
                canvas.clear(status);
                status
            }
        });
        let after_prompt = canvas.write(inside, &text.move_prompt(), look.strong());
        let width = FIELD_WIDTH.max(width_of(self.typed.value()).saturating_add(1));
        let (field, beside) = split_columns(skip_columns(after_prompt, 1), width);
        canvas.text_field(field, &self.typed);

        let fault = self.typed_fault().map(|fault| text.illegal(fault));
        let fault = fault.or_else(|| self.not_a_move.then(|| text.not_in_list()));
        let words = fault.as_deref().unwrap_or("");
        let area = match inside.height {
            1 if fault.is_none() => skip_columns(beside, 1),
            ..6 => {
                canvas.write(skip_columns(beside, 1), words, look.warning());
                skip_rows(inside, 1)
            }
            _ => canvas.paragraph(skip_rows(inside, 1), words, look.warning()),
        };

        // A move's facts may take several lines.
        let names = self.moves.iter().map(|&(mv, _)| width_of(&text.listed_move(mv)));
        let name_width = names.max().unwrap_or(0) + 2;
        Picker::new(self.moves.len(), self.selected).draw(canvas, area, |index| {
            let (mv, facts) = &self.moves[index];
            let is_bad = |fact: &Fact| {
                matches!(fact, Fact::GivesCorner(_) | Fact::AllowsFour(_) | Fact::Loses)
            };
            let style = match facts.as_slice() {
                facts if facts.iter().any(is_bad) => look.warning().not_bold(),
                [] | [Fact::Flips(_) | Fact::Lands { .. }] => Style::new(),
                _ => look.accent(),
            };
            let line = |name: &str, words: &String| {
                let name = format!("{:<1$}", Columns(name), name_width.into());
                Span::styled(name, look.strong()) + Span::styled(words.clone(), style)
            };
            let lines = wrap(&text.facts(facts), area.width.saturating_sub(name_width));
            let first = Item::new(line(&text.listed_move(*mv), &lines[0]));
            lines[1..].iter().fold(first, |item, words| item.below(line("", words)))
        });
    }
}
