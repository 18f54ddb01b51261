//! The list of saved games, with a field for a name or a path.

use std::collections::HashMap;
use std::path::PathBuf;

use super::games::{Listed, draw_frame, draw_list};
use super::{game_list, prompt, question, remark};
use crate::formats::{self, WthorNames};
use crate::front::Files;
use crate::game::Record;
use crate::settings::Key;
use crate::storage::{self, FileError, GameEntry, GameFile, Summary, looks_like_path};
use crate::text::Text;
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Destination, Dialog, Manner, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::{Input, Target};
use crate::tui::list;
use crate::tui::text_field::TextField;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const BUTTONS: [Key; 3] = [Key::Enter, Key::Delete, Key::Esc];
/// More than the dialog shows at once.
const READ_AHEAD: usize = 20;

#[derive(Default)]
pub(in crate::tui) struct OpenGame {
    all: Vec<GameEntry>,
    /// Those of `all` that match what is typed.
    listed: Vec<usize>,
    /// Only games near the selection are read.
    pub(in crate::tui) peeked: HashMap<PathBuf, Result<Record, FileError>>,
    selected: usize,
    typed: TextField,
    completions: Vec<String>,
    /// The file of the game on the board.
    playing: Option<PathBuf>,
}

pub(in crate::tui) fn open(context: &mut Context, screen: &dyn Activity) {
    if let Some(list) = context.source.take() {
        return context.send(Message::Open(list));
    }
    let playing = screen.view().and_then(|view| view.own_file());
    let mut dialog = OpenGame { playing, ..OpenGame::default() };
    dialog.list(context);
    context.open(dialog);
}

impl OpenGame {
    fn list(&mut self, context: &Context) {
        let Some(files) = context.files() else { return };
        self.set_games(storage::list_games(&files.folders));
    }

    pub(in crate::tui) fn set_games(&mut self, games: Vec<GameEntry>) {
        self.all = games;
        self.filter();
        self.peek();
    }

    fn complete(&mut self, context: &Context) {
        let Some(files) = context.files() else { return };
        self.completions = files.folders.completions(self.typed.value());
        self.typed.complete(&self.completions);
        self.filter();
    }

    fn entry(&self, row: usize) -> Option<&GameEntry> {
        self.all.get(*self.listed.get(row)?)
    }

    fn peek(&mut self) {
        let first = self.selected.saturating_sub(READ_AHEAD);
        for &index in self.listed.iter().skip(first).take(2 * READ_AHEAD + 1) {
            let path = &self.all[index].path;
            self.peeked.entry(path.clone()).or_insert_with(|| storage::peek_game(path));
        }
    }

    /// One of the games that saved themselves goes on in its file. Any other file may be large.
    fn open(&self, context: &mut Context) {
        let Some(Files { folders, .. }) = context.files() else { return };
        let path = match (self.entry(self.selected), self.typed.value().trim()) {
            (Some(entry), _) => entry.path.clone(),
            (None, "") => return,
            (None, typed) => folders.expand(typed),
        };
        if !storage::is_recent_game(folders, &path) {
            game_list::read(context, move |_| GameFile::from_path(&path));
        } else if let Some(own) = remark::unless_failed(storage::open_game(folders, &path), context)
        {
            context.go(Destination::Game(own.into()));
        }
    }

    fn ask_to_delete(&self, context: &mut Context) {
        let Some(path) = self.entry(self.selected).map(|entry| entry.path.clone()) else { return };
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let own = self.playing.as_ref().and_then(|own| own.file_name());
        let ask = if own == path.file_name() { Text::ask_delete_current } else { Text::ask_delete };
        let words = ask(context.text(), &context.text().verbatim(&name));
        question::ask(context, words, Message::DeleteGame(path));
    }

    fn filter(&mut self) {
        let wanted = self.typed.value().trim().to_lowercase();
        let stem = |entry: &GameEntry| {
            entry.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
        };
        let matches = |entry: &GameEntry| {
            wanted.is_empty() || !looks_like_path(&wanted) && stem(entry).contains(&wanted)
        };
        self.listed = (0..self.all.len()).filter(|&index| matches(&self.all[index])).collect();
        // A name typed in full is the one that Enter opens.
        if let Some(exact) = self
            .listed
            .iter()
            .position(|&index| !wanted.is_empty() && stem(&self.all[index]) == wanted)
        {
            self.listed[..=exact].rotate_right(1);
        }
        self.selected = self.selected.min(self.listed.len().saturating_sub(1));
    }
}

impl Dialog for OpenGame {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let input = match input {
            Input::Click(Target::Button(index)) => Input::Key(BUTTONS[index % BUTTONS.len()]),
            other => other,
        };
        match input {
            Input::Key(Key::Esc) => context.close(),
            Input::Key(Key::Enter) => self.open(context),
            Input::Paste(text) if starts_with_game(&text) => game_list::read_pasted(context, text),
            Input::Key(Key::Tab) => self.complete(context),
            // At the end of the text, Delete has nothing else to delete.
            Input::Key(Key::Delete) if self.typed.around_caret().1.is_empty() => {
                self.ask_to_delete(context)
            }
            _ if self.typed.handle(&input) => {
                self.completions.clear();
                self.selected = 0;
                self.filter();
            }
            _ if list::pick(&mut self.selected, self.listed.len(), &input, context) => {
                self.open(context)
            }
            _ => {}
        }
        self.peek();
    }

    fn hear(&mut self, message: Message, context: &mut Context) {
        if let Message::DeleteGame(path) = message {
            remark::unless_failed(storage::delete_game(&path), context);
            self.list(context);
        }
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(3, UP_DOWN, Text::short_select).enter(Text::short_open);
        tips.keys(2, &[Key::Tab], Text::short_complete).keys(1, &[Key::Delete], Text::short_delete);
        tips.esc(Text::short_cancel);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let buttons = [text.open_button(), text.delete_button(), text.cancel_button()];
        let (area, foot) = draw_frame(
            canvas,
            visitor.body(),
            &text.open_title(),
            (&text.open_prompt(), &self.typed),
            &buttons,
        );
        if self.listed.is_empty() {
            let advice = if self.typed.value().is_empty() {
                text.no_saved_games()
            } else {
                text.enter_opens_path()
            };
            let below = canvas.paragraph(area, &advice, canvas.look.faint());
            return prompt::draw_suggestions(canvas, below, &self.completions, None);
        }
        draw_list(canvas, (area, foot), self.selected, self.listed.len(), |row| {
            saved_game(text, self, &self.all[self.listed[row]])
        });
    }

    fn manner(&self) -> Manner {
        Manner::Text
    }
}

/// Anything else that is pasted is a path or a name.
fn starts_with_game(text: &str) -> bool {
    formats::read(text.as_bytes(), &WthorNames::default()).next().is_some_and(|game| game.is_ok())
}

fn saved_game(text: Text, open: &OpenGame, entry: &GameEntry) -> Listed {
    match open.peeked.get(&entry.path) {
        Some(Ok(record)) => {
            let text = text.for_game(record.variant().game());
            let name = entry
                .name
                .as_deref()
                .map_or_else(|| text.variant(record.variant()), |name| text.verbatim(name));
            let date = text.date(record.info().updated.unwrap_or(entry.modified));
            let result = match record.current() == record.end() {
                _ if record.stopped(record.current()).is_some() => {
                    text.headline(record, record.current())
                }
                true => text.scored_result(&Summary::of(record)),
                false => text.result(record.outcome_at(record.current())),
            };
            Listed {
                lines: [(name, date), (text.players(record), result)],
                preview: Ok(*record.position()),
            }
        }
        unread => {
            let name = text.verbatim(&entry.path.file_name().unwrap_or_default().to_string_lossy());
            let reason =
                unread.and_then(|read| read.as_ref().err()).map(|error| text.file_error(error));
            Listed {
                lines: [(name, text.date(entry.modified)), (text.unreadable(), String::new())],
                preview: Err(reason.unwrap_or_default()),
            }
        }
    }
}
