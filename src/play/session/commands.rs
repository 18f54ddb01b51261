//! What the person at the keyboard does to the game.

use std::time::{Duration, Instant};

use super::state::Session;
use crate::game::{Move, NodeId, Player, Side};
use crate::play::table::{Actor, Command, Refusal, Table, TableEvent};
use crate::play::viewer::Step;

/// Changing the game.
impl Session {
    /// Plays a person's move in the shown position.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.apply_now(Command::PlayFrom(self.shown(), mv))
    }

    /// Gives a side to another player or level, at any time.
    pub fn set_player(&mut self, side: Side, player: Player) {
        let _ = self.apply_now(Command::Seat(side, player));
    }

    /// Lets each player go on with the other's discs.
    pub fn swap_sides(&mut self) {
        let _ = self.apply_now(Command::SwapSides);
    }

    /// Ends the game with a loss for `side`. Undo takes that back.
    pub fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        self.apply_now(Command::Resign(side))
    }

    /// Goes back to a person's last turn, and says whether there was one. Between two computers
    /// it takes back one move and pauses. After a resignation it takes back only that.
    pub fn undo(&mut self) -> bool {
        self.apply_now(Command::Undo).is_ok()
    }

    /// Plays undone moves again, up to a person's next turn, and says whether there were any.
    pub fn redo(&mut self) -> bool {
        self.apply_now(Command::Redo).is_ok()
    }

    /// Makes the shown position the live one. The moves after it stay in the record.
    pub fn play_on_from_shown(&mut self) {
        if self.is_browsing() {
            let _ = self.apply_now(Command::GoTo(self.shown()));
        }
    }

    /// Stops the clocks and the computer's search and holds back its moves, or lets both go on.
    pub fn set_paused(&mut self, paused: bool) {
        let _ = self.apply_now(Command::Pause(paused));
    }

    /// Any command of the person at the keyboard. One that moves the game also shows the result.
    pub fn apply(&mut self, command: Command, now: Instant) -> Result<Vec<TableEvent>, Refusal> {
        use Command::{Delete, GoTo, Pause, Play, PlayFrom, Promote, Redo, Resign, Undo};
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
            Command::SwapSides if events == [TableEvent::Changed] => self.earlier_games.wins.swap(),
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

    /// Time that has just passed, and that the running clock must not count.
    pub fn skip_time(&mut self, time: Duration) {
        self.table.skip_time(time);
    }

    /// Says that a program and not a person has led to the live position. Unless that is in a
    /// variation, the game then counts for nobody's statistics.
    pub fn mark_as_scripted(&mut self) {
        self.table.mark_as_scripted();
    }

    fn apply_now(&mut self, command: Command) -> Result<(), Refusal> {
        self.apply(command, Instant::now()).map(drop)
    }

    pub(super) fn follow_change_since(&mut self, revision: u64, now: Instant) {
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
    pub fn follow(&mut self, table: Table) {
        self.table = table;
        self.viewer.follow(&self.table);
    }
}
