//! A list of moves with a wrong one: the board before it, and the ways to go on.

use ratatui::layout::Size;

use crate::formats::{MoveList, ReadError};
use crate::game::{Move, Position, Record};
use crate::settings::Key;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, skip_columns, split_bottom, split_columns};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::widgets::{cycled, draw_buttons, window};
use crate::tui::input::{Input, Target};
use crate::tui::tips::{LEFT_RIGHT, Tips};
use crate::tui::visitor::Visitor;

const SIZE: Size = Size::new(78, 21);
const WORDS_WIDTH: u16 = 30;
const NARROWEST_BOARD: u16 = 20;
const FEWEST_MOVES_BEFORE_JUNK: usize = 4;

type Take = Box<dyn Fn(Vec<Move>, &mut Context)>;

pub(in crate::tui) struct WrongMove {
    /// The legal moves before the wrong one.
    record: Record,
    list: MoveList,
    selected: usize,
    take: Take,
}

/// Whether `list` looks like moves with a slip, and not like other text that begins with one.
pub(in crate::tui) fn is_nearly_right(list: &MoveList) -> bool {
    match list.fault {
        None | Some(ReadError::Illegal { .. }) => !list.moves.is_empty(),
        Some(_) => list.moves.len() >= FEWEST_MOVES_BEFORE_JUNK,
    }
}

/// `list` was read from `start`, and `take` gets the moves that are chosen.
pub(in crate::tui) fn ask(
    context: &mut Context,
    start: Position,
    list: MoveList,
    take: impl Fn(Vec<Move>, &mut Context) + 'static,
) {
    let record = Record::of_line(start, &list.moves);
    context.open(WrongMove { record, list, selected: 0, take: Box::new(take) });
}

/// Plays a list that was read from the shown `position`, or asks what to make of its wrong move.
pub(in crate::tui) fn play_or_ask(position: Position, list: MoveList, context: &mut Context) {
    if list.fault.is_some() {
        return ask(context, position, list, |moves, context| {
            context.send(Message::PlayLine(moves))
        });
    }
    if list.turned {
        context.inform(context.text().moves_were_turned());
    }
    context.send(Message::PlayLine(list.moves));
}

impl WrongMove {
    /// Each button's words and the moves that it stands for. Cancel comes after them.
    fn offers(&self, text: Text) -> Vec<(String, &[Move])> {
        let placed = self.record.placed_squares(self.record.current()).len();
        let repaired =
            self.list.nearest.iter().map(|repair| (text.use_reading_button(), &repair.moves[..]));
        let kept = (placed > 0).then(|| (text.keep_moves_button(placed), &self.list.moves[..]));
        repaired.chain(kept).collect()
    }
}

impl Dialog for WrongMove {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let buttons = self.offers(context.text()).len() + 1;
        let pressed = match input {
            Input::Click(Target::Button(index)) => index,
            Input::Key(key) => match context.visitor.keys().navigation(key) {
                Key::Enter => self.selected,
                Key::Left | Key::BackTab => {
                    return self.selected = cycled(self.selected, -1, buttons);
                }
                Key::Right | Key::Tab => return self.selected = cycled(self.selected, 1, buttons),
                _ => return context.ignore(key),
            },
            _ => return,
        };
        context.close();
        if let Some((_, moves)) = self.offers(context.text()).get(pressed) {
            (self.take)(moves.to_vec(), context);
        }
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

        let paragraphs = [
            (self.list.fault.as_ref().map(|fault| text.wrong_move(fault)), look.warning()),
            (repair.map(|repair| text.repair(repair)), look.accent()),
            (self.list.turned.then(|| text.moves_were_turned()), look.faint()),
            (
                has_board.then(|| {
                    text.board_before_it(
                        &text.for_game(self.record.variant().game()).headline(&self.record, shown),
                    )
                }),
                look.faint(),
            ),
        ];
        let paragraphs =
            paragraphs.into_iter().filter_map(|(words, style)| Some((words? + "\n", style)));
        paragraphs.fold(words, |rest, (words, style)| canvas.paragraph(rest, &words, style));
        let labels =
            self.offers(text).into_iter().map(|(label, _)| label).chain([text.cancel_button()]);
        draw_buttons(canvas, buttons, &Vec::from_iter(labels), Some(self.selected));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, LEFT_RIGHT, Text::short_select).enter(Text::short_ok).esc(Text::short_cancel);
    }

    fn manner(&self) -> Manner {
        Manner::Refusal
    }
}
