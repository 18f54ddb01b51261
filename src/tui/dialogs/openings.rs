//! Picking an opening, by name or from a file: to drill it, or to start a game from it.

use std::time::SystemTime;

use super::errand::Errand;
use super::finder::{Finder, Listed, has_every_word};
use super::prompt;
use super::question::remark;
use crate::explorer::Line;
use crate::explorer::drill::{Drill, Memory};
use crate::front::{Permission, StoredGame, usual_game};
use crate::game::{Move, Position, Record, Seat, Side};
use crate::play::{Opening, Series};
use crate::settings::Key;
use crate::text::Text;
use crate::tui::context::{Context, Destination, Dialog, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Use {
    Drill,
    Game,
}

#[derive(Clone, Copy, Default)]
enum Item {
    Repertoire,
    File,
    /// Every listed line: all to drill, or one at random to play.
    #[default]
    All,
    Line(usize),
}

struct Openings {
    purpose: Use,
    /// The person's.
    side: Side,
    lines: Vec<Line>,
    is_from_file: bool,
    finder: Finder<Item>,
}

pub(in crate::tui) fn open(context: &mut Context, purpose: Use) {
    let mut lines = Line::all_named();
    lines.retain(|line| line.start.variant().game() == context.visitor.game);
    let finder = Finder::default();
    let mut openings = Openings { purpose, side: Side::First, lines, is_from_file: false, finder };
    openings.search(&context.visitor);
    context.open(openings);
}

/// A game with the usual players, in which the person has the side to move after `moves`.
pub(in crate::tui) fn play_from(context: &mut Context, start: Position, moves: Vec<Move>) {
    let turn = Record::of_line(start, &moves).position().turn();
    play_as(context, turn, start, moves);
}

fn play_as(context: &mut Context, side: Side, start: Position, moves: Vec<Move>) {
    let variant = start.variant();
    let seed = context.visitor.take_seed();
    let mut game = usual_game(context.visitor.settings(), variant, seed);
    if game.players[side].seat != Seat::Human {
        game.players.swap();
    }
    if start == Position::new(variant) {
        game.opening = Opening::Moves(moves);
        return context.go(Destination::NewGame(game, Series::default()));
    }
    game.opening = Opening::Standard;
    let mut record = Record::of_line(start, &moves);
    if let Ok(usual) = game.record() {
        *record.info_mut() = usual.info().clone();
    }
    context.go(Destination::Game(StoredGame::from_elsewhere(record)));
}

fn begin_drill(context: &mut Context, lines: Vec<Line>, side: Side) {
    // What cannot be read is reported when the first result is to be kept.
    let memory = context.files().and_then(|files| Memory::read(&files.folders).ok());
    match Drill::new(lines, side, &memory.unwrap_or_default()) {
        Some(drill) => context.go(Destination::Drill(drill)),
        None => remark(context, context.text().nothing_to_drill(&context.text().side(side))),
    }
}

fn drill_repertoire(context: &mut Context, side: Side) {
    let text = context.text();
    let Some(files) = context.files() else { return };
    match Drill::of_repertoire(&files.folders, context.visitor.game, side, SystemTime::now()) {
        Ok(Some(drill)) => context.go(Destination::Drill(drill)),
        Ok(None) => remark(context, text.no_openings_yet(&text.side(side))),
        Err(error) => remark(context, text.file_error(&error)),
    }
}

impl Openings {
    fn search(&mut self, visitor: &Visitor) {
        let wanted = self.finder.typed.value().trim().to_lowercase();
        let text = visitor.text();
        let names = |line: &Line| {
            [line.name.to_lowercase(), text.opening_called(&line.name).to_lowercase()]
        };
        let mut found = Vec::from_iter(0..self.lines.len());
        let mut items = Vec::new();
        if !wanted.is_empty() {
            let words = |line: &Line| format!("{} {}", names(line).join(" "), line.transcript());
            found.retain(|&index| has_every_word(&words(&self.lines[index]), &wanted));
            // The name that was typed comes before those that only hold it.
            found.sort_by_cached_key(|&index| !names(&self.lines[index]).contains(&wanted));
        } else if !self.is_from_file && visitor.permissions.have(Permission::Files) {
            items.push(Item::File);
            if self.purpose == Use::Drill {
                items.push(Item::Repertoire);
            }
        }
        if found.len() > 1 {
            items.push(Item::All);
            self.finder.selected = usize::from(!wanted.is_empty());
        }
        items.extend(found.into_iter().map(Item::Line));
        self.finder.listed = items;
    }

    fn listed(&self) -> impl Iterator<Item = &Line> {
        self.finder.listed.iter().filter_map(|item| match item {
            Item::Line(index) => Some(&self.lines[*index]),
            Item::Repertoire | Item::File | Item::All => None,
        })
    }

    fn choose(&self, item: Item, context: &mut Context) {
        let lines = match item {
            Item::Repertoire => return drill_repertoire(context, self.side),
            Item::File => return prompt::open(context, Errand::ReadLines),
            Item::All => self.listed().cloned().collect(),
            Item::Line(index) if self.purpose == Use::Drill && !self.is_from_file => {
                self.lines[index].family()
            }
            Item::Line(index) => vec![self.lines[index].clone()],
        };
        if self.purpose == Use::Drill {
            return begin_drill(context, lines, self.side);
        }
        if let Some(line) = Line::pick(&lines, context.visitor.take_seed()) {
            play_as(context, self.side, line.start, line.moves.clone());
        }
    }

    fn describe(&self, item: Item, text: Text) -> Listed {
        let explained = |name, words| Listed::new(name, String::new(), Err(words));
        match item {
            Item::Repertoire => explained(text.my_openings(), text.my_openings_tip()),
            Item::File => explained(text.file_item(), text.lines_file_tip()),
            Item::All if self.purpose == Use::Drill => {
                explained(text.all_lines(self.listed().count()), String::new())
            }
            Item::All => explained(text.random_line(self.listed().count()), String::new()),
            Item::Line(index) => {
                let line = &self.lines[index];
                let number = format!("#{}", index + 1);
                let name =
                    if line.name.is_empty() { number } else { text.opening_called(&line.name) };
                let end = *Record::of_line(line.start, &line.moves).position();
                Listed::new(name, line.transcript(), Ok(end))
            }
        }
    }
}

impl Dialog for Openings {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if let Input::Key(Key::Tab | Key::BackTab) = input {
            self.side = !self.side;
        } else if self.finder.takes_typing(&input) {
            self.search(&context.visitor);
        } else if let Some(item) = self.finder.pick(&input, context) {
            self.choose(item, context);
        }
    }

    fn hear(&mut self, message: Message, context: &mut Context) -> Option<Message> {
        let Message::UseLines(lines) = message else { return Some(message) };
        *self = Openings { lines, is_from_file: true, finder: Finder::default(), ..*self };
        self.search(&context.visitor);
        None
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let side = text.side(self.side);
        let title =
            if self.purpose == Use::Drill { text.drill_as(&side) } else { text.opening_as(&side) };
        let words = [title, text.search_prompt(), text.no_opening_matches()];
        let buttons = [(text.start_button(), Key::Enter), (text.other_side_button(), Key::Tab)];
        self.finder.draw(canvas, visitor.body(), words, &buttons, |item| self.describe(item, text));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(2, UP_DOWN, Text::short_select).enter(Text::short_start);
        tips.keys(1, &[Key::Tab], Text::short_other_side).esc(Text::short_cancel);
    }
}
