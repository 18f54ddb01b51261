//! The games of one file, with a field to search them.

use std::sync::Arc;

use super::finder::{Finder, Listed, has_every_word};
use crate::formats::ReadError;
use crate::settings::Key;
use crate::storage::{GameFile, Summary};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::reading::Wanted;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

struct GameList {
    file: Arc<GameFile>,
    games: Vec<Result<Summary, ReadError>>,
    /// For each game, in lower case: its number, its players and its occasion.
    searchable: Vec<String>,
    /// Of indexes into those.
    finder: Finder<usize>,
}

pub(in crate::tui) fn read_pasted(context: &mut Context, text: String) {
    context.send(Message::Read(Wanted::File(GameFile::pasted(text))));
}

pub(super) fn open(context: &mut Context, file: GameFile, games: Vec<Result<Summary, ReadError>>) {
    let words = |(number, game): (usize, &Result<Summary, ReadError>)| match game {
        Ok(Summary { names, occasion, .. }) => {
            format!("#{number} {} {} {occasion}", names.first, names.second).to_lowercase()
        }
        Err(_) => format!("#{number} !"),
    };
    let searchable = (1..).zip(&games).map(words).collect();
    let finder = Finder { listed: (0..games.len()).collect(), ..Finder::default() };
    context.open(GameList { file: Arc::new(file), games, searchable, finder });
}

impl GameList {
    fn describe(&self, index: usize, text: Text) -> Listed {
        let number = format!("#{} ", index + 1);
        match &self.games[index] {
            Ok(summary @ Summary { names, occasion, position, .. }) => {
                let text = text.for_game(position.variant().game());
                let players = number + &text.listed_players(names);
                let listed = Listed::new(players, text.verbatim(occasion), Ok(*position));
                Listed { result: text.scored_result(summary), ..listed }
            }
            Err(error) => {
                let reason = text.read_error(error);
                Listed::new(number + &text.unreadable(), reason.clone(), Err(reason))
            }
        }
    }
}

impl Dialog for GameList {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if self.finder.takes_typing(&input) {
            let wanted = self.finder.typed.value().to_lowercase();
            let matches = |&index: &usize| has_every_word(&self.searchable[index], &wanted);
            self.finder.listed = (0..self.games.len()).filter(matches).collect();
        } else if let Some(index) = self.finder.pick(&input, context) {
            context.send(Message::Read(Wanted::Game(Arc::clone(&self.file), index + 1)));
        }
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, UP_DOWN, Text::short_select).enter(Text::short_open).esc(Text::short_cancel);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let name = text.verbatim(&self.file.path.file_name().unwrap_or_default().to_string_lossy());
        let unreadable = self.games.iter().filter(|game| game.is_err()).count();
        let title = text.labelled(&name, &text.game_count(self.games.len(), unreadable));
        let words = [title, text.search_prompt(), text.no_game_matches()];
        let buttons = [(text.open_button(), Key::Enter)];
        self.finder.draw(canvas, visitor.body(), words, &buttons, |game| self.describe(game, text));
    }

    fn manner(&self) -> Manner {
        Manner::Source
    }
}
