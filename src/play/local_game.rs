//! A table, a viewer and the computer, kept in step for one front end.

use std::time::{Duration, Instant};

use super::computer::{Computer, Event, Finding};
use super::jobs::{Answer, Request, Task};
use super::new_game::{NewGame, NewGameError, Opening};
use super::series::Series;
use super::table::{Actor, Command, Refusal, Table, TableEvent};
use super::viewer::{Step, Viewer};
use crate::engine::Progress;
use crate::game::{IllegalMove, Level, Move, NodeId, Position, Record, Seat, Side};
use crate::protocol::ClientError;

#[derive(Debug)]
pub(crate) struct LocalGame {
    table: Table,
    pub(crate) viewer: Viewer,
    computer: Computer,
    /// The games before this one, of which it is a rematch.
    pub(crate) earlier_games: Series,
}

impl LocalGame {
    pub(crate) fn new(table: Table) -> LocalGame {
        let viewer = Viewer::new(&table);
        LocalGame { table, viewer, computer: Computer::default(), earlier_games: Series::default() }
    }

    /// Returns at once: a random opening is the computer's first job.
    pub(crate) fn start(new_game: &NewGame, now: Instant) -> Result<LocalGame, NewGameError> {
        if !matches!(new_game.opening, Opening::Random(_)) {
            return Ok(LocalGame::new(Table::new(new_game.record()?, now)));
        }
        let mut game =
            LocalGame::start(&NewGame { opening: Opening::Standard, ..new_game.clone() }, now)?;
        game.computer.ask(Task::NewGame(new_game.clone()));
        Ok(game)
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn record(&self) -> &Record {
        self.table.record()
    }

    pub(crate) fn shown(&self) -> NodeId {
        self.viewer.shown(&self.table)
    }

    pub(crate) fn shown_position(&self) -> Position {
        self.record().position_at(self.shown())
    }

    pub(crate) fn is_browsing(&self) -> bool {
        self.shown() != self.record().current()
    }

    pub(crate) fn show(&mut self, node: NodeId) {
        self.viewer.show(&self.table, node);
    }

    /// Shows the position after these moves from the start, as far as the record has them.
    pub(crate) fn show_after(&mut self, moves: &[Move]) {
        let record = self.record();
        let next = |node, &mv| record.children(node).find(|&it| record.move_at(it) == Some(mv));
        let node = moves.iter().fold(NodeId::START, |node, mv| next(node, mv).unwrap_or(node));
        self.show(node);
    }

    pub(crate) fn browse(&mut self, step: Step) {
        self.viewer.browse(&self.table, step);
    }

    /// The computer's side and level, in a game between it and a person.
    pub(crate) fn opponent(&self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| match self.table.seat(side) {
            Seat::Computer(level) if self.table.is_human(!side) => Some((side, level)),
            _ => None,
        })
    }

    /// This game counts while it stands finished, unless it was played elsewhere.
    pub(crate) fn series(&self) -> Series {
        let ending = self.table.ending().filter(|_| self.table.is_played_here());
        self.earlier_games.with(ending.and_then(|ending| ending.outcome))
    }

    /// A command of the person at the keyboard. One that moves the game also shows the result.
    pub(crate) fn apply(
        &mut self,
        command: Command,
        now: Instant,
    ) -> Result<Vec<TableEvent>, Refusal> {
        use Command::{
            Delete, GoTo, Pause, Play, PlayFrom, Promote, Redo, Resign, SwapSides, Undo,
        };
        let undoes_ending =
            command == Undo && self.record().stopped(self.record().current()).is_some();
        if matches!(command, Undo | Redo) && !undoes_ending && self.table.human_side().is_none() {
            self.apply(Pause(true), now)?;
        }
        let was_running = self.table.next_deadline().is_some();
        let is_timed = self.table.time_budget(now).is_some();
        let revision = self.table.revision();
        let events = self.table.apply(Actor::Host, command.clone(), now)?;
        match command {
            // Whoever edits a game is not ready for its clocks.
            Promote(_) if !was_running && self.table.next_deadline().is_some() => {
                self.apply(Pause(true), now)?;
            }
            // Or else a pause would be a way to play without the clocks.
            Play(_) | PlayFrom(..) if is_timed && self.table.is_paused() => {
                self.browse(Step::Present);
                self.apply(Pause(false), now)?;
            }
            Delete(node) => self.show(self.record().parent(node).unwrap_or(NodeId::START)),
            Play(_) | PlayFrom(..) | Undo | Redo | GoTo(_) | Resign(_) => {
                self.browse(Step::Present)
            }
            SwapSides if events == [TableEvent::Changed] => self.earlier_games.wins.swap(),
            Pause(true) => {
                self.computer.forget();
                self.viewer.rest();
            }
            Pause(false) => self.computer.fault = None,
            _ => {}
        }
        self.follow_change_since(revision, now);
        Ok(events)
    }

    fn follow_change_since(&mut self, revision: u64, now: Instant) {
        if self.table.revision() != revision {
            self.computer.forget();
            self.viewer.follow(&self.table);
            // Whatever was changed may have mended the engine's fault.
            if self.computer.fault.take().is_some() {
                let _ = self.table.apply(Actor::Host, Command::Pause(false), now);
            }
        }
    }

    /// Takes the latest copy of a table that is kept elsewhere.
    pub(crate) fn follow(&mut self, table: Table) {
        self.table = table;
        self.viewer.follow(&self.table);
    }

    /// Lets the computer play the next move of the live position, for either seat and while paused.
    pub(crate) fn ask_move(&mut self) -> Result<(), Refusal> {
        if self.table.ending().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        self.browse(Step::Present);
        self.computer.ask_move(&self.table);
        Ok(())
    }

    /// Asks for the idea of the shown position, or for the best move as well.
    pub(crate) fn ask_hint(&mut self, shows_move: bool) -> Result<(), Refusal> {
        if self.record().ending_at(self.shown()).is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        if Computer::is_to_move(&self.table) {
            return Err(Refusal::ComputersTurn(self.table.turn()));
        }
        self.computer.forget();
        self.viewer.ask_hint(&self.table, shows_move);
        Ok(())
    }

    /// Puts a review that has just been made into the record, and says whether to save that.
    pub(crate) fn keep_review(&mut self) -> bool {
        let values = self.viewer.reviewer.take_unsaved(self.table.record());
        values.is_some_and(|values| self.table.keep_review(values))
    }

    /// Gives the computer a job whose [`Finding`] the caller takes.
    pub(crate) fn ask(&mut self, task: Task) {
        self.computer.ask(task);
    }

    /// The work to start now, if there is any that has not been handed out. The game comes before
    /// the coach.
    pub(crate) fn request(&mut self, pace: Duration, now: Instant) -> Option<Request> {
        let request = self.computer.request(&self.table, pace, now);
        if self.computer.job.task().is_none() {
            return self.viewer.request(&self.table);
        }
        self.viewer.rest();
        self.viewer.follow(&self.table);
        request
    }

    pub(crate) fn accept(&mut self, answer: Answer, now: Instant) -> Option<Finding> {
        if !self.computer.job.awaits(&answer) {
            return self.viewer.accept(&self.table, answer).map(Finding::Event);
        }
        let revision = self.table.revision();
        let finding = self.computer.accept(&mut self.table, answer, now)?;
        self.follow_change_since(revision, now);
        let Finding::Game(record) = finding else { return Some(finding) };
        self.table.begin_with(*record, now);
        self.viewer = Viewer::new(&self.table);
        Some(Finding::Event(Event::Progress))
    }

    /// Stops every job. The next request asks again for those that are still due.
    pub(crate) fn rest(&mut self) {
        self.computer.job.stop();
        self.viewer.rest();
    }

    /// The job whose answer is awaited.
    pub(crate) fn task(&self) -> Option<&Task> {
        self.computer.job.task().or(self.viewer.job.task())
    }

    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.computer.job.progress().or(self.viewer.job.progress())
    }

    pub(crate) fn engine_fault(&self) -> Option<&ClientError> {
        self.computer.fault.as_ref()
    }
}
