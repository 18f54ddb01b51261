//! The list of saved games, with a field for a name or a path.

use std::collections::HashMap;
use std::path::PathBuf;

use super::finder::{Finder, Listed};
use super::question::{self, unless_failed};
use super::{game_list, prompt};
use crate::formats::{self, WthorNames};
use crate::front::Files;
use crate::game::Record;
use crate::settings::Key;
use crate::storage::{self, FileError, GameEntry, Summary, looks_like_path};
use crate::text::Text;
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Destination, Dialog, Manner, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::reading::Wanted;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

/// More than the dialog shows at once.
const READ_AHEAD: usize = 20;

#[derive(Default)]
pub(in crate::tui) struct OpenGame {
    all: Vec<GameEntry>,
    /// Of indexes into `all`.
    finder: Finder<usize>,
    /// Only games near the selection are read.
    pub(in crate::tui) peeked: HashMap<PathBuf, Result<Record, FileError>>,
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

    fn entry(&self) -> Option<&GameEntry> {
        self.all.get(self.finder.current()?)
    }

    fn peek(&mut self) {
        let first = self.finder.selected.saturating_sub(READ_AHEAD);
        for &index in self.finder.listed.iter().skip(first).take(2 * READ_AHEAD + 1) {
            let path = &self.all[index].path;
            self.peeked.entry(path.clone()).or_insert_with(|| storage::peek_game(path));
        }
    }

    /// One of the games that saved themselves goes on in its file. Any other file may be large.
    fn open(&self, context: &mut Context) {
        let Some(Files { folders, .. }) = context.files() else { return };
        let path = match (self.entry(), self.finder.typed.value().trim()) {
            (Some(entry), _) => entry.path.clone(),
            (None, "") => return,
            (None, typed) => folders.expand(typed),
        };
        if !storage::is_recent_game(folders, &path) {
            context.send(Message::Read(Wanted::Path(path)));
        } else if let Some(own) = unless_failed(storage::open_game(folders, &path), context) {
            context.go(Destination::Game(own.into()));
        }
    }

    fn ask_to_delete(&self, context: &mut Context) {
        let Some(path) = self.entry().map(|entry| entry.path.clone()) else { return };
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let own = self.playing.as_ref().and_then(|own| own.file_name());
        let ask = if own == path.file_name() { Text::ask_delete_current } else { Text::ask_delete };
        let words = ask(context.text(), &context.text().verbatim(&name));
        question::ask(context, words, Message::DeleteGame(path));
    }

    fn filter(&mut self) {
        let Finder { typed, listed, selected } = &mut self.finder;
        let wanted = typed.value().trim().to_lowercase();
        let stem = |index: usize| {
            self.all[index].path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
        };
        let is_name = wanted.is_empty() || !looks_like_path(&wanted);
        let candidates = if is_name { 0..self.all.len() } else { 0..0 };
        *listed = candidates.filter(|&index| stem(index).contains(&wanted)).collect();
        // A name typed in full is the one that Enter opens.
        listed.sort_by_key(|&index| stem(index) != wanted);
        *selected = (*selected).min(listed.len().saturating_sub(1));
    }

    fn describe(&self, entry: &GameEntry, text: Text) -> Listed {
        let peeked = self.peeked.get(&entry.path);
        let Some(Ok(record)) = peeked else {
            let name = text.verbatim(&entry.path.file_name().unwrap_or_default().to_string_lossy());
            let error = peeked.and_then(|peeked| peeked.as_ref().err());
            let preview = Err(error.map(|error| text.file_error(error)).unwrap_or_default());
            let listed = Listed::new(name, text.unreadable(), preview);
            return Listed { date: text.date(entry.modified), ..listed };
        };
        let (text, now) = (text.for_game(record.variant().game()), record.current());
        let name =
            entry.name.as_ref().map_or(text.variant(record.variant()), |it| text.verbatim(it));
        let date = text.date(record.info().updated.unwrap_or(entry.modified));
        let result = match record.stopped(now) {
            Some(_) => text.headline(record, now),
            None if now == record.end() => text.scored_result(&Summary::of(record)),
            None => text.result(record.outcome_at(now)),
        };
        Listed { date, result, ..Listed::new(name, text.players(record), Ok(*record.position())) }
    }
}

impl Dialog for OpenGame {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let typed = &mut self.finder.typed;
        match input {
            Input::Key(Key::Enter) => self.open(context),
            Input::Paste(text) if starts_with_game(&text) => game_list::read_pasted(context, text),
            Input::Key(Key::Tab) if let Some(files) = context.files() => {
                self.completions = files.folders.completions(typed.value());
                typed.complete(&self.completions);
                self.filter();
            }
            // At the end of the text, Delete has nothing else to delete.
            Input::Key(Key::Delete) if typed.around_caret().1.is_empty() => {
                self.ask_to_delete(context)
            }
            _ if self.finder.takes_typing(&input) => {
                self.completions.clear();
                self.filter();
            }
            _ if self.finder.pick(&input, context).is_some() => self.open(context),
            _ => {}
        }
        self.peek();
    }

    fn hear(&mut self, message: Message, context: &mut Context) -> Option<Message> {
        let Message::DeleteGame(path) = message else { return Some(message) };
        unless_failed(storage::delete_game(&path), context);
        self.list(context);
        None
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(3, UP_DOWN, Text::short_select).enter(Text::short_open);
        tips.keys(2, &[Key::Tab], Text::short_complete).keys(1, &[Key::Delete], Text::short_delete);
        tips.esc(Text::short_cancel);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let buttons = [(text.open_button(), Key::Enter), (text.delete_button(), Key::Delete)];
        let is_blank = self.finder.typed.value().is_empty();
        let advice = if is_blank { text.no_saved_games() } else { text.enter_opens_path() };
        let words = [text.open_title(), text.open_prompt(), advice];
        let describe = |index: usize| self.describe(&self.all[index], text);
        let rest = self.finder.draw(canvas, visitor.body(), words, &buttons, describe);
        prompt::draw_suggestions(canvas, rest, &self.completions, None);
    }

    fn manner(&self) -> Manner {
        Manner::Text
    }
}

/// Anything else that is pasted is a path or a name.
fn starts_with_game(text: &str) -> bool {
    formats::read(text.as_bytes(), &WthorNames::default()).next().is_some_and(|game| game.is_ok())
}
