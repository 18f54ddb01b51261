//! A list of moves with a wrong one: the board before it, and the ways to go on.

use super::question::{Matter, Question};
use crate::formats::MoveList;
use crate::game::{Move, Position, Record};
use crate::tui::context::{Context, Message};
use crate::tui::draw::scene::Scene;

/// `list` was read from `start`. `sequel` says what is to happen with any moves that are chosen.
pub(in crate::tui) fn ask(
    context: &mut Context,
    start: Position,
    list: MoveList,
    sequel: fn(Position, &[Move]) -> Vec<Message>,
) {
    let (text, look) = (context.text(), context.visitor.look());
    let record = Record::of_line(start, &list.moves);
    let placed = record.placed_squares(record.current());
    let mut scene = Box::new(Scene::after(&record));
    let mut paragraphs =
        Vec::from_iter(list.fault.map(|it| (text.wrong_move(&it), look.warning())));
    let mut answers = Vec::new();
    if let Some(repair) = &list.nearest {
        scene.hint_at(repair.meant, '?');
        paragraphs.push((text.repair(repair), look.accent()));
        answers.push((text.use_reading_button(), sequel(start, &repair.moves)));
    }
    if list.turned {
        paragraphs.push((text.moves_were_turned(), look.faint()));
    }
    if !placed.is_empty() {
        answers.push((text.keep_moves_button(placed.len()), sequel(start, &list.moves)));
    }
    answers.push((text.cancel_button(), Vec::new()));
    let headline = text.for_game(start.variant().game()).headline(&record, record.current());
    let matter = Matter::Board(paragraphs, scene, text.board_before_it(&headline));
    context.open(Question { title: text.wrong_move_title(), matter, answers, selected: 0 });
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
