//! The games of one file, with a field to search them.

use std::sync::Arc;

use super::games::{Listed, draw_frame, draw_list};
use super::reading;
use super::wrong_move;
use crate::formats::{MoveList, ReadError, decode};
use crate::front::{Files, StoredGame};
use crate::game::{Game, Position, Record, Variant};
use crate::storage::{FileError, GameFile, Summary};
use crate::text::Text;
use crate::tui::context::{Context, Destination, Dialog, Manner};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::{Input, Target};
use crate::tui::list;
use crate::tui::text_field::TextField;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

pub(in crate::tui) struct GameList {
    file: Arc<GameFile>,
    games: Vec<Result<Summary, ReadError>>,
    /// For each game, in lower case: its number, its players and its occasion.
    searchable: Vec<String>,
    /// The games that have every typed word, as indexes.
    listed: Vec<usize>,
    selected: usize,
    typed: TextField,
}

enum Contents {
    One(Box<Record>),
    Many(GameList),
    /// A list of moves from this start, with a wrong one.
    Faulty(Position, MoveList),
}

/// Opens the one game of a file from elsewhere, or lists its many.
pub(in crate::tui) fn read(
    context: &mut Context,
    file: impl FnOnce(&Files) -> Result<GameFile, FileError> + Send + 'static,
) {
    reading::read(
        context,
        |files, stop| {
            let file = file(files)?;
            if !file.has_many() {
                return file
                    .game(1)
                    .map(|record| Contents::One(Box::new(record)))
                    .or_else(|error| faulty_list(&file).ok_or(error));
            }
            let games = file.summaries(stop);
            Ok(Contents::Many(GameList::new(Arc::new(file), games)))
        },
        |contents, context| match contents {
            Contents::One(record) => open_game(*record, context),
            Contents::Many(list) => context.open(list),
            Contents::Faulty(start, list) => {
                wrong_move::ask(context, start, list, move |moves, context| {
                    open_game(Record::of_line(start, &moves), context);
                })
            }
        },
    );
}

/// Of the games that the file could be a list of, the one in which it gets furthest.
fn faulty_list(file: &GameFile) -> Option<Contents> {
    let Some(Err(
        ReadError::Illegal { .. } | ReadError::NotAMove { .. } | ReadError::OtherBoard { .. },
    )) = file.games().next()
    else {
        return None;
    };
    let starts = Game::ALL.iter().map(|&game| Position::new(Variant::standard(game)));
    let lists = starts.map(|start| (start, MoveList::read(&start, &decode(&file.bytes))));
    let (start, list) = lists.max_by_key(|(_, list)| list.moves.len())?;
    (list.fault.is_some() && wrong_move::is_nearly_right(&list))
        .then_some(Contents::Faulty(start, list))
}

pub(in crate::tui) fn read_pasted(context: &mut Context, text: String) {
    read(context, |_| Ok(GameFile::pasted(text)));
}

fn open_game(record: Record, context: &mut Context) {
    context.go(Destination::Game(StoredGame::from_elsewhere(record)));
}

impl GameList {
    pub(in crate::tui) fn new(
        file: Arc<GameFile>,
        games: Vec<Result<Summary, ReadError>>,
    ) -> GameList {
        let words = |(number, game): (usize, &Result<Summary, ReadError>)| match game {
            Ok(Summary { names, occasion, .. }) => {
                format!("#{number} {} {} {occasion}", names.first, names.second).to_lowercase()
            }
            Err(_) => format!("#{number} !"),
        };
        let searchable = (1..).zip(&games).map(words).collect();
        GameList {
            file,
            listed: (0..games.len()).collect(),
            games,
            searchable,
            selected: 0,
            typed: TextField::default(),
        }
    }

    fn search(&mut self) {
        let wanted = self.typed.value().to_lowercase();
        let matches = |&index: &usize| {
            wanted.split_whitespace().all(|word| self.searchable[index].contains(word))
        };
        self.listed = (0..self.games.len()).filter(matches).collect();
        self.selected = 0;
    }

    fn open(&self, context: &mut Context) {
        if let Some(&index) = self.listed.get(self.selected) {
            let file = Arc::clone(&self.file);
            reading::read(context, move |_, _| file.game(index + 1), open_game);
        }
    }
}

impl Dialog for GameList {
    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Click(Target::Button(0)) => self.open(context),
            Input::Click(Target::Button(_)) => context.close(),
            _ if self.typed.handle(&input) => self.search(),
            _ if list::pick(&mut self.selected, self.listed.len(), &input, context) => {
                self.open(context)
            }
            _ => {}
        }
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, UP_DOWN, Text::short_select).enter(Text::short_open).esc(Text::short_cancel);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let name = text.verbatim(&self.file.path.file_name().unwrap_or_default().to_string_lossy());
        let unreadable = self.games.iter().filter(|game| game.is_err()).count();
        let title = text.games_in_file(&name, self.games.len(), unreadable);
        let areas = draw_frame(
            canvas,
            visitor.body(),
            &title,
            (&text.search_prompt(), &self.typed),
            &[text.open_button(), text.cancel_button()],
        );
        if self.listed.is_empty() {
            canvas.paragraph(areas.0, &text.no_game_matches(), canvas.look.faint());
            return;
        }
        draw_list(canvas, areas, self.selected, self.listed.len(), |row| {
            game_of_file(text, self, self.listed[row])
        });
    }

    fn manner(&self) -> Manner {
        Manner::Source
    }
}

fn game_of_file(text: Text, list: &GameList, index: usize) -> Listed {
    let number = format!("#{} ", index + 1);
    match &list.games[index] {
        Ok(summary @ Summary { names, occasion, position, .. }) => {
            let text = text.for_game(position.variant().game());
            let players = number + &text.listed_players(names);
            Listed {
                lines: [
                    (players, String::new()),
                    (text.verbatim(occasion), text.scored_result(summary)),
                ],
                preview: Ok(*position),
            }
        }
        Err(error) => {
            let reason = text.read_error(error);
            Listed {
                lines: [
                    (number + &text.unreadable(), String::new()),
                    (reason.clone(), String::new()),
                ],
                preview: Err(reason),
            }
        }
    }
}
