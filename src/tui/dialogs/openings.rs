//! Picking an opening, by name or from a file: to drill it, or to start a game from it.

use std::time::SystemTime;

use super::games::{Listed, draw_frame, draw_list};
use super::prompt::Prompt;
use super::reading;
use super::remark::Remark;
use crate::explorer::Line;
use crate::explorer::drill::{Drill, Memory};
use crate::front::{Permission, StoredGame, usual_game};
use crate::game::{Move, Position, Record, Seat, Side};
use crate::play::{Opening, Series};
use crate::settings::Key;
use crate::storage::GameFile;
use crate::text::Text;
use crate::tui::context::{Context, Destination, Dialog};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::{Input, Target};
use crate::tui::list;
use crate::tui::text_field::TextField;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Use {
    Drill,
    Game,
}

#[derive(Clone, Copy)]
enum Item {
    Repertoire,
    File,
    /// Every listed line: all to drill, or one at random to play.
    All,
    Line(usize),
}

struct Openings {
    purpose: Use,
    /// The person's.
    side: Side,
    lines: Vec<Line>,
    is_from_file: bool,
    items: Vec<Item>,
    selected: usize,
    typed: TextField,
}

pub(in crate::tui) fn open(context: &mut Context, purpose: Use) {
    let mut lines = Line::all_named();
    lines.retain(|line| line.start.variant().game() == context.visitor.game);
    Openings::show(context, purpose, lines, None);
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

fn ask_for_file(context: &mut Context, purpose: Use, side: Side) {
    let mut prompt = Prompt::new(Text::lines_file_title, move |entered, context| {
        let typed = entered.name.to_owned();
        reading::read(
            context,
            move |files, _| {
                let path = files.folders.expand(&typed);
                let saved =
                    files.folders.game_file(&typed).ok().filter(|it| !path.exists() && it.exists());
                Ok(Line::all_in(&GameFile::from_path(saved.as_deref().unwrap_or(&path))?))
            },
            move |lines, context| match lines {
                Ok(lines) => {
                    // The prompt, and the list below it.
                    context.close();
                    context.close();
                    Openings::show(context, purpose, lines, Some(side));
                }
                Err(error) => context.open(Remark(context.text().lines_error(&error))),
            },
        );
    });
    prompt.advice = Text::lines_file_tip;
    context.open(prompt);
}

fn begin_drill(context: &mut Context, lines: Vec<Line>, side: Side) {
    // What cannot be read is reported when the first result is to be kept.
    let memory = context.files().and_then(|files| Memory::read(&files.folders).ok());
    match Drill::new(lines, side, &memory.unwrap_or_default()) {
        Some(drill) => context.go(Destination::Drill(drill)),
        None => context.open(Remark(context.text().nothing_to_drill(&context.text().side(side)))),
    }
}

fn drill_repertoire(context: &mut Context, side: Side) {
    let text = context.text();
    let Some(files) = context.files() else { return };
    match Drill::of_repertoire(&files.folders, context.visitor.game, side, SystemTime::now()) {
        Ok(Some(drill)) => context.go(Destination::Drill(drill)),
        Ok(None) => context.open(Remark(text.no_openings_yet(&text.side(side)))),
        Err(error) => context.open(Remark(text.file_error(&error))),
    }
}

impl Openings {
    /// `side` is known once a file has been asked for.
    fn show(context: &mut Context, purpose: Use, lines: Vec<Line>, side: Option<Side>) {
        let mut openings = Openings {
            purpose,
            side: side.unwrap_or(Side::First),
            lines,
            is_from_file: side.is_some(),
            items: Vec::new(),
            selected: 0,
            typed: TextField::default(),
        };
        openings.search(&context.visitor);
        context.open(openings);
    }

    fn search(&mut self, visitor: &Visitor) {
        let wanted = self.typed.value().to_lowercase();
        let called = |line: &Line| visitor.text().opening_called(&line.name).to_lowercase();
        let matches = |line: &Line| {
            let words =
                format!("{} {} {}", line.name.to_lowercase(), called(line), line.transcript());
            wanted.split_whitespace().all(|word| words.contains(word))
        };
        let listed =
            (0..self.lines.len()).filter(|&index| wanted.is_empty() || matches(&self.lines[index]));
        let mut items: Vec<Item> = listed.map(Item::Line).collect();
        // The name that was typed comes before those that only hold it.
        let is_named = |line: &Line| {
            [line.name.to_lowercase(), called(line)].contains(&wanted.trim().to_owned())
        };
        items.sort_by_key(
            |item| !matches!(item, Item::Line(index) if is_named(&self.lines[*index])),
        );
        let has_many = items.len() > 1;
        self.selected = usize::from(has_many && !wanted.is_empty());
        let asks_for_file =
            wanted.is_empty() && !self.is_from_file && visitor.permissions.have(Permission::Files);
        self.items.clear();
        if asks_for_file {
            self.items.push(Item::File);
            if self.purpose == Use::Drill {
                self.items.push(Item::Repertoire);
            }
        }
        if has_many {
            self.items.push(Item::All);
        }
        self.items.extend(items);
    }

    fn listed(&self) -> impl Iterator<Item = &Line> {
        self.items.iter().filter_map(|item| match item {
            Item::Line(index) => Some(&self.lines[*index]),
            Item::Repertoire | Item::File | Item::All => None,
        })
    }

    fn choose(&self, context: &mut Context) {
        let lines = match self.items.get(self.selected) {
            None => return,
            Some(Item::Repertoire) => return drill_repertoire(context, self.side),
            Some(Item::File) => return ask_for_file(context, self.purpose, self.side),
            Some(Item::All) => self.listed().cloned().collect(),
            Some(&Item::Line(index)) if self.purpose == Use::Drill && !self.is_from_file => {
                self.lines[index].family()
            }
            Some(&Item::Line(index)) => vec![self.lines[index].clone()],
        };
        if self.purpose == Use::Drill {
            return begin_drill(context, lines, self.side);
        }
        if let Some(line) = Line::pick(&lines, context.visitor.take_seed()) {
            play_as(context, self.side, line.start, line.moves.clone());
        }
    }

    fn describe(&self, item: Item, text: Text) -> Listed {
        let (name, below, preview) = match item {
            Item::Repertoire => (text.my_openings(), String::new(), Err(text.my_openings_tip())),
            Item::File => (text.file_item(), String::new(), Err(text.lines_file_tip())),
            Item::All => {
                let count = self.listed().count();
                let name = if self.purpose == Use::Drill {
                    text.all_lines(count)
                } else {
                    text.random_line(count)
                };
                (name, String::new(), Err(String::new()))
            }
            Item::Line(index) => {
                let line = &self.lines[index];
                let name = if line.name.is_empty() {
                    format!("#{}", index + 1)
                } else {
                    text.opening_called(&line.name)
                };
                (name, line.transcript(), Ok(*Record::of_line(line.start, &line.moves).position()))
            }
        };
        Listed { lines: [(name, String::new()), (below, String::new())], preview }
    }
}

impl Dialog for Openings {
    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Click(Target::Button(0)) => self.choose(context),
            Input::Key(Key::Tab | Key::BackTab) | Input::Click(Target::Button(1)) => {
                self.side = !self.side
            }
            Input::Click(Target::Button(_)) => context.close(),
            _ if self.typed.handle(&input) => self.search(&context.visitor),
            _ if list::pick(&mut self.selected, self.items.len(), &input, context) => {
                self.choose(context)
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let side = text.side(self.side);
        let title =
            if self.purpose == Use::Drill { text.drill_as(&side) } else { text.opening_as(&side) };
        let buttons = [text.start_button(), text.other_side_button(), text.cancel_button()];
        let areas = draw_frame(
            canvas,
            visitor.body(),
            &title,
            (&text.search_prompt(), &self.typed),
            &buttons,
        );
        if self.items.is_empty() {
            canvas.paragraph(areas.0, &text.no_opening_matches(), canvas.look.faint());
            return;
        }
        draw_list(canvas, areas, self.selected, self.items.len(), |row| {
            self.describe(self.items[row], text)
        });
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(2, UP_DOWN, Text::short_select).enter(Text::short_start);
        tips.keys(1, &[Key::Tab], Text::short_other_side).esc(Text::short_cancel);
    }
}
