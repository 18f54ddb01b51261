//! What each line of input does.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::Instant;

use super::describe;
use super::exercises::Exercises;
use super::game::Console;
use super::user::{User, command_in, print};
use crate::explorer::{Deviation, Repertoire};
use crate::front::{rematch, usual_game};
use crate::game::{IllegalMove, Move, Side};
use crate::play::{Command, HintStep, NewGame, Patience, Series, Session, Table};
use crate::storage::{self, Author, Autosave, Cause, FileError};
use crate::text::{Text, narrowed};

impl Console {
    pub(super) fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let text = self.user.text;
        let game = &mut self.game;
        let kind = game.record().variant().game();
        let is_over = game.table().ending().is_some();
        let (word, argument) = command_in(line);
        match word.as_str() {
            "" => {}
            "quit" => return Ok(ControlFlow::Break(())),
            "help" => print(&format!("{}\n{}", text.how_to_move(kind), text.console_commands()))?,
            "rules" => print(&describe::rules(text, game.record().variant()))?,
            "board" => self.show()?,
            "moves" if is_over => print(&describe::status(text, game, Instant::now()))?,
            "moves" => print(&describe::moves_with_facts(text, game.record().position()))?,
            "history" => print(&describe::history(text, game.record()))?,
            "undo" => self.command(Command::Undo, &text.move_undone())?,
            "redo" => self.command(Command::Redo, &text.move_redone())?,
            "hint" => self.hint(HintStep::Move)?,
            "idea" => self.hint(HintStep::Idea)?,
            "analyse" if is_over => print(&text.refusal(IllegalMove::GameOver.into()))?,
            "analyse" => self.analyse(!argument.is_empty())?,
            "keep" | "forget" => self.revise_repertoire(word == "keep")?,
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
                    if !is_over {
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

    /// Waits for the hint. Scripts read its move as one line, so its reason comes only after its idea.
    fn hint(&mut self, step: HintStep) -> io::Result<()> {
        let text = self.user.text;
        let has_the_idea = self.game.hint_step() == Some(HintStep::Idea);
        if let Err(refusal) = self.game.ask_hint_step(step) {
            return print(&text.refusal(refusal));
        }
        self.let_computer_work()?;
        let asked = self.game.viewer.asked_hint(self.game.table());
        let Some(hint) = asked.and_then(|asked| asked.hint.as_ref()) else { return Ok(()) };
        let lines = text.hint_lines(hint, step);
        print(&if has_the_idea { lines.join("\n") } else { lines[0].clone() })
    }

    /// Prints the value of every move, after the time for one move or once they are exact.
    fn analyse(&mut self, until_exact: bool) -> io::Result<()> {
        let text = self.user.text;
        print(&text.analysing())?;
        self.game.analyse(if until_exact { Patience::UntilExact } else { Patience::OneMove });
        self.let_computer_work()?;
        if let Some(analysis) = self.game.analysis() {
            print(&text.analysis_in_full(&self.game.shown_position(), analysis))?;
        }
        self.game.set_analysing(false);
        Ok(())
    }

    /// Prints the errors of the game and its lessons. With the name of an effort it searches anew.
    fn review(&mut self, effort: &str) -> io::Result<()> {
        let text = self.user.text;
        if self.game.record().main_line().is_empty() {
            return print(&text.no_moves_yet());
        }
        match text.effort_named(effort) {
            Some(effort) => self.game.review_anew(effort),
            None if effort.is_empty() => self.game.set_reviewing(true),
            None => return print(&text.no_such_effort()),
        }
        print(&text.console_reviewing())?;
        self.let_computer_work()?;
        if self.game.keep_review() {
            self.save(Author::Computer)?;
        }
        let record = self.game.record();
        if let Some(review) = self.game.review() {
            for (node, judged) in review.moves().filter(|(_, judged)| judged.blame().is_some()) {
                print(&text.spoken_error(record, node, judged))?;
            }
            print(&text.review_summary(record, review).join("\n"))?;
            for deviation in Deviation::all_in(record, &self.user.folders) {
                print(&text.deviation(record, &deviation))?;
            }
            let side = self.game.table().human_side();
            if let Some(takeaway) = side.and_then(|side| review.takeaway(side)) {
                print(&text.console_practise(takeaway.idea.id()))?;
            }
        }
        self.game.set_reviewing(false);
        Ok(())
    }

    fn revise_repertoire(&self, keeps_line: bool) -> io::Result<()> {
        let User { text, ref folders, .. } = self.user;
        let (record, shown) = (self.game.record(), self.game.shown());
        let done = match keeps_line {
            true => Repertoire::add(folders, record, shown).map(|it| text.opening_kept(it)),
            false => Repertoire::remove(folders, record, shown).map(|it| text.opening_dropped(it)),
        };
        print(&done.unwrap_or_else(|error| text.saving_failed(&error)))
    }

    /// For side 1 or 2, or else the person's.
    fn drill(&mut self, side: &str) -> io::Result<()> {
        let text = self.user.text;
        let side = match side {
            "" => self.game.table().human_side().unwrap_or(Side::First),
            "1" | "first" => Side::First,
            "2" | "second" => Side::Second,
            other => return print(&text.not_understood(&text.excerpt(other), "drill 2")),
        };
        self.practise(|exercises| exercises.drill(side))
    }

    /// Runs lessons or puzzles on the kind of game that is being played, and then returns to it.
    fn practise(
        &mut self,
        exercise: impl FnOnce(&mut Exercises<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let record = self.game.record();
        let game = record.variant().game();
        let seed = record.info().seed.wrapping_add(record.node_count() as u64);
        exercise(&mut Exercises::new(game, seed, &mut self.user)?)?;
        self.show()
    }
}
