//! Waiting for reading that may take seconds, and showing what it finds. Closing the dialog stops it.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::question::{remark, unless_failed};
use super::{game_list, statistics, wrong_move};
use crate::engine::Stop;
use crate::front::StoredGame;
use crate::game::Record;
use crate::tui::context::{Context, Destination, Dialog, Effect, Message};
use crate::tui::draw::canvas::{Canvas, width_of};
use crate::tui::draw::widgets::window;
use crate::tui::input::Input;
use crate::tui::reading::{Found, Wanted};
use crate::tui::visitor::Visitor;

struct Waiting(Stop);

pub(in crate::tui) fn read(wanted: Wanted, context: &mut Context) {
    let Some(files) = context.files() else { return };
    let stop = Stop::new();
    context.effects.push(Effect::Read(wanted, files.folders.clone(), stop.clone()));
    context.open(Waiting(stop));
}

fn show(found: Found, context: &mut Context) {
    match found {
        Found::Game(record) => context.send(open_game(*record)),
        Found::Games(file, games) => game_list::open(context, file, games),
        Found::Faulty(start, list) => wrong_move::ask(context, start, list, |start, moves| {
            vec![open_game(Record::of_line(start, moves))]
        }),
        Found::Statistics(statistics) => statistics::show(statistics, context),
        // The prompt closes, and the list below it gets them.
        Found::Lines(Ok(lines)) => {
            context.messages.extend([Message::Close, Message::UseLines(lines)])
        }
        Found::Lines(Err(error)) => remark(context, context.text().lines_error(&error)),
    }
}

fn open_game(record: Record) -> Message {
    Destination::Game(StoredGame::from_elsewhere(record)).into()
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Dialog for Waiting {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if let Input::Key(key) = input {
            context.ignore(key);
        }
    }

    fn hear(&mut self, message: Message, context: &mut Context) -> Option<Message> {
        let Message::Found(stop, found) = message else { return Some(message) };
        if !stop.is_raised() {
            context.close();
            show(unless_failed(*found, context)?, context);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let words = canvas.text.reading_games();
        let inside = window(canvas, visitor.body(), Size::new(width_of(&words) + 4, 3), "");
        canvas.write(inside, &words, Style::new());
    }
}
