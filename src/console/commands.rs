//! What each line of input does.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::Instant;

use super::describe;
use super::game::Console;
use super::user::{User, command_in, print};
use crate::front::{rematch, usual_game};
use crate::game::Move;
use crate::play::{Command, HintStep, NewGame, Series, Session, Table};
use crate::storage::{self, Author, Autosave, Cause, FileError};
use crate::text::{Text, narrowed};

impl Console {
    pub(super) fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let text = self.user.text;
        let game = &mut self.game;
        let kind = game.record().variant().game();
        let (word, argument) = command_in(line);
        match word.as_str() {
            "" => {}
            "quit" => return Ok(ControlFlow::Break(())),
            "help" => print(&format!("{}\n{}", text.how_to_move(kind), text.console_commands()))?,
            "rules" => print(&describe::rules(text, game.record().variant()))?,
            "board" => self.show()?,
            "moves" => print(&describe::choices(text, game))?,
            "history" => print(&describe::history(text, game.record()))?,
            "undo" => self.command(Command::Undo, &text.move_undone())?,
            "redo" => self.command(Command::Redo, &text.move_redone())?,
            "hint" => self.hint(HintStep::Move)?,
            "idea" => self.hint(HintStep::Idea)?,
            "analyse" => self.analyse(!argument.is_empty())?,
            "keep" => self.keep_opening()?,
            "forget" => self.forget_opening()?,
            "drill" => self.drill(&narrowed(argument))?,
            "review" => self.review(&narrowed(argument))?,
            "learn" => self.practise(|exercises| exercises.learn(argument))?,
            "puzzle" => self.practise(|it| it.solve_puzzles(&narrowed(argument)))?,
            "pause" => self.command(Command::Pause(true), "")?,
            "main" => self.command(Command::Promote(self.game.shown()), &text.made_main_line())?,
            "go" if game.is_paused() => game.set_paused(false),
            "go" => match game.play_one_move() {
                Ok(()) => self.note_script(),
                Err(refusal) => print(&text.refusal(refusal))?,
            },
            "resign" => match game.table().human_side() {
                Some(side) => {
                    if game.table().ending().is_none() {
                        self.note_script();
                    }
                    self.command(Command::Resign(side), "")?
                }
                None => print(&text.nobody_to_resign())?,
            },
            "save" => self.save_copy(argument)?,
            "new" => self.new_game(argument)?,
            _ => self.play(line)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn note_script(&mut self) {
        if !io::stdin().is_terminal() {
            self.game.mark_as_scripted();
        }
    }

    fn command(&mut self, command: Command, done: &str) -> io::Result<()> {
        match self.game.apply(command, Instant::now()) {
            Ok(_) => self.after_change(done),
            Err(refusal) => print(&self.user.text.refusal(refusal)),
        }
    }

    fn play(&mut self, line: &str) -> io::Result<()> {
        let text = self.user.text;
        let now = Instant::now();
        let before = self.game.record().current();
        let Some(mv) = Text::move_named(line) else {
            let legal = self.game.record().position().legal_moves();
            let example = legal.first().map_or_else(|| "new".to_owned(), Move::to_string);
            return print(&text.not_understood(&text.excerpt(line), &example));
        };
        match self.game.apply(Command::Play(mv), now) {
            Ok(_) => {
                self.note_script();
                self.after_move(before, Author::Person)
            }
            Err(refusal) => {
                let status = describe::status(text, &self.game, now);
                print(&format!("{}\n{status}", text.sentences([text.refusal(refusal)])))
            }
        }
    }

    /// Another kind of game keeps the players and the clock, and begins a new series.
    fn new_game(&mut self, name: &str) -> io::Result<()> {
        let User { settings, text, .. } = &self.user;
        let rematch = rematch(settings, self.game.record());
        let (new_game, series) = match Text::game_named(name) {
            None if name.is_empty() => (rematch, self.game.series()),
            None => return print(&text.no_such_game(&text.excerpt(name))),
            Some(kind) => {
                let usual = usual_game(settings, settings.sized(kind), rematch.seed);
                let NewGame { players, clock, .. } = rematch;
                (NewGame { players, clock, ..usual }, Series::default())
            }
        };
        self.leave()?;
        let record = new_game.record().map_err(io::Error::other)?;
        self.game = Session::at(Table::new(record, Instant::now())).continuing(series);
        self.autosave = Autosave::new(&self.user.folders);
        self.introduce()
    }

    fn save_copy(&mut self, name: &str) -> io::Result<()> {
        let text = self.user.text;
        let name = match name {
            "" => self.user.ask(&text.ask_name())?.unwrap_or_default(),
            given => given.to_owned(),
        };
        if name.is_empty() {
            return print(&text.not_saved());
        }
        let folders = self.user.folders.clone();
        let write = |overwrite| {
            let path = folders.game_file(&name)?;
            storage::save_copy(self.game.record(), &path, overwrite).map(|()| path)
        };
        let mut written = write(false);
        if let Err(FileError { path, cause: Cause::Exists }) = &written {
            let question = text.ask_overwrite(&text.path(path));
            let answer = self.user.ask(&format!("{question} {}", text.yes_or_no()))?;
            if answer.is_none_or(|answer| Text::command_named(&answer) != "yes") {
                return print(&text.not_saved());
            }
            written = write(true);
        }
        match written {
            Ok(path) => print(&text.saved_to(&text.path(&path))),
            Err(error) => print(&text.saving_failed(&error)),
        }
    }
}
