//! A list of moves with a wrong one: the board before it, and the ways to go on.

use ratatui::layout::Size;

use super::question::Answers;
use crate::formats::MoveList;
use crate::game::{Move, Position, Record};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, skip_columns, split_bottom, split_columns};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::widgets::window;
use crate::tui::input::Input;
use crate::tui::tips::{LEFT_RIGHT, Tips};
use crate::tui::visitor::Visitor;

const SIZE: Size = Size::new(78, 21);
const WORDS_WIDTH: u16 = 30;
const NARROWEST_BOARD: u16 = 20;

struct WrongMove {
    /// The legal moves before the wrong one.
    record: Record,
    list: MoveList,
    answers: Answers,
}

/// `list` was read from `start`. `sequel` says what is to happen with any moves that are chosen.
pub(in crate::tui) fn ask(
    context: &mut Context,
    start: Position,
    list: MoveList,
    sequel: fn(Position, &[Move]) -> Vec<Message>,
) {
    let text = context.text();
    let record = Record::of_line(start, &list.moves);
    let mut answers = Answers::default();
    if let Some(repair) = &list.nearest {
        answers.add(text.use_reading_button(), sequel(start, &repair.moves));
    }
    if let placed @ 1.. = record.placed_squares(record.current()).len() {
        answers.add(text.keep_moves_button(placed), sequel(start, &list.moves));
    }
    answers.add(text.cancel_button(), []);
    context.open(WrongMove { record, list, answers });
}

/// Plays a list that was read from the shown `position`, or asks what to make of its wrong move.
pub(in crate::tui) fn play_or_ask(position: Position, list: MoveList, context: &mut Context) {
    if list.fault.is_some() {
        return ask(context, position, list, |_, moves| vec![Message::PlayLine(moves.to_vec())]);
    }
    if list.turned {
        context.inform(context.text().moves_were_turned());
    }
    context.send(Message::PlayLine(list.moves));
}

impl Dialog for WrongMove {
    fn handle(&mut self, input: Input, context: &mut Context) {
        self.answers.handle(input, context);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let inside = window(canvas, visitor.body(), SIZE, &text.wrong_move_title());
        let (top, buttons) = split_bottom(inside, 1);
        let has_board = top.width >= WORDS_WIDTH + NARROWEST_BOARD;
        let (words, room) = split_columns(top, if has_board { WORDS_WIDTH } else { top.width });
        let shown = self.record.current();
        let mut scene = Scene::still(*self.record.position());
        scene.last = self.record.placed_squares(shown).pop();
        let repair = self.list.nearest.as_ref();
        scene.hint = repair.and_then(|repair| Some((scene.position.target(repair.meant?)?, '?')));
        board::draw(canvas, &scene, skip_columns(room, 2));

        let headline = text.for_game(self.record.variant().game()).headline(&self.record, shown);
        let paragraphs = [
            (self.list.fault.as_ref().map(|fault| text.wrong_move(fault)), look.warning()),
            (repair.map(|repair| text.repair(repair)), look.accent()),
            (self.list.turned.then(|| text.moves_were_turned()), look.faint()),
            (has_board.then(|| text.board_before_it(&headline)), look.faint()),
        ];
        let paragraphs =
            paragraphs.into_iter().filter_map(|(words, style)| Some((words? + "\n", style)));
        paragraphs.fold(words, |rest, (words, style)| canvas.paragraph(rest, &words, style));
        self.answers.draw(canvas, buttons);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, LEFT_RIGHT, Text::short_select).enter(Text::short_ok).esc(Text::short_cancel);
    }

    fn manner(&self) -> Manner {
        Manner::Refusal
    }
}
