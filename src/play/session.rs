//! A table, a viewer and the computer, kept in step for one front end.

use std::time::{Duration, Instant};

use super::computer::{Computer, Event};
use super::jobs::{Answer, Patience, Request, Task};
use super::new_game::{NewGame, NewGameError, Opening};
use super::series::Series;
use super::table::{Actor, Command, Kind, Refusal, Table, TableEvent};
use super::viewer::{HintStep, Step, Viewer};
#[cfg(feature = "app")]
use crate::coach::Hint;
use crate::coach::{Difficulty, Effort, Idea, Judgement, Puzzle, PuzzleRequest, Review};
use crate::engine::{Analysis, Progress};
use crate::game::{
    BySide, IllegalMove, Level, Move, NodeId, Outcome, Player, Position, Record, Seat, Side,
};
#[cfg(feature = "app")]
use crate::protocol::ClientError;

/// A game in progress: a [`Table`], one [`Viewer`] of it, and the computer's seats. Forced passes
/// are played for both sides.
///
/// The live position is the record's current one. The shown position differs from it while the
/// player browses. A method that is not told the time reads the system's clock.
#[derive(Debug)]
pub struct Session {
    table: Table,
    pub(crate) viewer: Viewer,
    computer: Computer,
    /// The games before this one, of which it is a rematch.
    earlier_games: Series,
}

/// Starting a game.
impl Session {
    /// Goes on from the record's current position, with no clocks. A move from the past always
    /// starts a new main line.
    pub fn new(record: Record) -> Session {
        Session::at(Table::of_kind(record, Kind::Casual, Instant::now()))
    }

    /// Goes on with the table's game and its clocks.
    pub fn at(table: Table) -> Session {
        let viewer = Viewer::new(&table);
        Session { table, viewer, computer: Computer::default(), earlier_games: Series::default() }
    }

    /// Begins a game, with its clocks. It returns at once: a random opening is the first request.
    pub fn start(new_game: &NewGame, now: Instant) -> Result<Session, NewGameError> {
        if !matches!(new_game.opening, Opening::Random(_)) {
            return Ok(Session::at(Table::new(new_game.record()?, now)));
        }
        let mut session =
            Session::start(&NewGame { opening: Opening::Standard, ..new_game.clone() }, now)?;
        session.computer.ask(Task::NewGame(new_game.clone()));
        Ok(session)
    }

    /// A new game with the same board and players, which carries on the series.
    pub fn rematch(&self) -> Session {
        let record = NewGame::rematch(self.record()).record().expect("it began so before");
        Session::at(self.table.next_game(record, Instant::now())).continuing(self.series())
    }

    /// Makes it the next game of `series`.
    pub fn continuing(self, series: Series) -> Session {
        Session { earlier_games: series, ..self }
    }
}

/// The state of the game.
impl Session {
    /// The table, which has the ending, the offers and the next deadline.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The game so far.
    pub fn record(&self) -> &Record {
        self.table.record()
    }

    /// A number that grows whenever the record changes, to tell when to save it.
    pub fn revision(&self) -> u64 {
        self.table.revision()
    }

    /// How the game has ended at the live position.
    pub fn outcome(&self) -> Option<Outcome> {
        self.table.ending()?.outcome
    }

    /// The time that each side has left, if the game has clocks. At [`Table::next_deadline`],
    /// [`apply`](Session::apply) a [`Command::Tick`].
    pub fn clocks(&self, now: Instant) -> Option<BySide<Duration>> {
        self.table.clocks(now)
    }

    /// Whether the clocks stand and the computer holds back its moves.
    pub fn is_paused(&self) -> bool {
        self.table.is_paused()
    }

    /// Who plays `side`.
    pub fn player(&self, side: Side) -> &Player {
        &self.record().info().players[side]
    }

    /// The computer's side and level, in a game between it and a person.
    pub fn opponent(&self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| match self.player(side).seat {
            Seat::Computer(level) if self.table.is_human(!side) => Some((side, level)),
            _ => None,
        })
    }

    /// The score of the series. This game counts while it stands finished, unless it came so from
    /// elsewhere.
    pub fn series(&self) -> Series {
        self.earlier_games.with(if self.table.is_played_here() { self.outcome() } else { None })
    }
}

/// Browsing, which changes nothing of the game.
impl Session {
    /// The node whose position is on show.
    pub fn shown(&self) -> NodeId {
        self.viewer.shown(&self.table)
    }

    /// The position on show.
    pub fn shown_position(&self) -> Position {
        self.record().position_at(self.shown())
    }

    /// Whether the shown position is not the live one.
    pub fn is_browsing(&self) -> bool {
        self.shown() != self.record().current()
    }

    /// Shows any node of the record.
    pub fn show(&mut self, node: NodeId) {
        self.viewer.show(&self.table, node);
    }

    /// Shows the position after these moves from the start, as far as the record has them.
    pub fn show_after(&mut self, moves: &[Move]) {
        let record = self.record();
        let next = |node, &mv| record.children(node).find(|&it| record.move_at(it) == Some(mv));
        let node = moves.iter().fold(NodeId::START, |node, mv| next(node, mv).unwrap_or(node));
        self.show(node);
    }

    /// Shows another position of the shown line.
    pub fn browse(&mut self, step: Step) {
        self.viewer.browse(&self.table, step);
    }
}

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
    pub fn follow(&mut self, table: Table) {
        self.table = table;
        self.viewer.follow(&self.table);
    }
}

/// The coach. What it is asked for comes through the next requests.
impl Session {
    /// Asks for the best move in the shown position.
    pub fn ask_hint(&mut self) -> Result<(), Refusal> {
        self.ask_hint_step(HintStep::Move)
    }

    /// Asks for a hint in the shown position, up to this step.
    pub fn ask_hint_step(&mut self, step: HintStep) -> Result<(), Refusal> {
        if self.record().ending_at(self.shown()).is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        if Computer::is_to_move(&self.table) {
            return Err(Refusal::ComputersTurn(self.table.turn()));
        }
        self.computer.forget();
        self.viewer.ask_hint(&self.table, step);
        Ok(())
    }

    /// How much of a hint has been asked for in the shown position.
    pub fn hint_step(&self) -> Option<HintStep> {
        Some(self.viewer.asked_hint(&self.table)?.step)
    }

    /// The suggested move for the shown position. It stays until the game changes.
    pub fn hint(&self) -> Option<Move> {
        let asked = self.viewer.asked_hint(&self.table).filter(|it| it.step == HintStep::Move)?;
        Some(asked.hint.as_ref()?.best)
    }

    /// What the hint for the shown position says to think about, if it has found an idea.
    pub fn hint_idea(&self) -> Option<Idea> {
        self.viewer.asked_hint(&self.table)?.hint.as_ref()?.idea()
    }

    /// Turns the analysis of whichever position is shown on or off.
    pub fn set_analysing(&mut self, on: bool) {
        self.viewer.set_analysing(on);
    }

    /// The analysis of the shown position, as far as it has come.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.viewer.analysis(&self.table)
    }

    /// As an exercise with these answers, and perhaps a hint of its own.
    #[cfg(feature = "app")]
    pub(super) fn posing(mut self, answers: &[Move], hint: Option<Hint>) -> Session {
        self.viewer.pose(&self.table, answers, hint);
        self
    }

    /// Turns the analysis on, and says how long it may take over the shown position.
    pub fn analyse(&mut self, patience: Patience) {
        self.viewer.analyse(&self.table, patience);
    }

    /// Turns the review of the main line on or off. One that was saved with the game is used.
    pub fn set_reviewing(&mut self, on: bool) {
        self.viewer.set_reviewing(on);
    }

    /// Turns the review on, and makes it anew with `effort`.
    pub fn review_anew(&mut self, effort: Effort) {
        self.viewer.review_anew(effort);
    }

    /// The review, once every position has been valued.
    pub fn review(&self) -> Option<&Review> {
        self.viewer.review()
    }

    /// The verdict on the move at `node`, which may be known before the review is whole.
    pub fn judgement(&self, node: NodeId) -> Option<&Judgement> {
        self.viewer.reviewer.judgement(node)
    }

    /// How many positions the review has valued, and how many there are.
    pub fn review_progress(&self) -> (usize, usize) {
        self.viewer.reviewer.progress(self.record())
    }

    /// The review's mistakes to go through: against the computer, the person's.
    pub fn mistakes(&self) -> Vec<NodeId> {
        self.viewer.reviewer.mistakes(&self.table)
    }

    /// Asks for a puzzle of this session's game and seed, for a solver with `rating`.
    pub fn ask_puzzle(&mut self, difficulty: Difficulty, rating: u32) {
        self.ask(Task::Puzzle(PuzzleRequest {
            game: self.record().variant().game(),
            difficulty,
            solver_rating: rating,
            idea: None,
            seed: self.record().info().seed,
            repeats: Vec::new(),
            own_moves: Vec::new(),
        }));
    }

    /// The puzzle that was asked for, once it has come.
    pub fn take_puzzle(&mut self) -> Option<Puzzle> {
        self.computer.puzzle.take().map(|puzzle| *puzzle)
    }

    /// Puts a review that has just been made into the record, and says whether to save that.
    pub fn keep_review(&mut self) -> bool {
        let values = self.viewer.reviewer.take_unsaved(self.table.record());
        values.is_some_and(|values| self.table.keep_review(values))
    }

    /// Turns on or off the guard, which checks each move of a person's for a plain blunder.
    pub fn set_guarded(&mut self, on: bool) {
        self.viewer.guard.is_on = on;
    }

    /// The person's last move, if the guard finds that it is one to take back.
    pub fn blunder(&self) -> Option<&Judgement> {
        self.viewer.guard.blunder(self.record())
    }
}

/// The engine's work.
impl Session {
    /// Lets the computer play the next move of the live position, for either seat and while paused.
    pub fn play_one_move(&mut self) -> Result<(), Refusal> {
        if self.table.ending().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        self.browse(Step::Present);
        self.computer.ask_move(&self.table);
        Ok(())
    }

    /// The work that the computer should start now, if there is any that it has not been given.
    /// Its move comes no sooner than `pace`, and later after a pass unless `pace` is zero.
    pub fn request(&mut self, pace: Duration) -> Option<Request> {
        self.request_at(pace, Instant::now())
    }

    /// [`Session::request`], told the time. The game comes before the coach.
    pub fn request_at(&mut self, pace: Duration, now: Instant) -> Option<Request> {
        let request = self.computer.request(&self.table, pace, now);
        if self.computer.job.task().is_none() {
            return self.viewer.request(&self.table);
        }
        self.viewer.rest();
        self.viewer.follow(&self.table);
        request
    }

    /// Takes in an answer. One to a request that no longer applies does nothing.
    pub fn accept(&mut self, answer: Answer) -> Option<Event> {
        self.accept_at(answer, Instant::now())
    }

    /// [`Session::accept`], told the time.
    pub fn accept_at(&mut self, answer: Answer, now: Instant) -> Option<Event> {
        if !self.computer.job.awaits(&answer) {
            return self.viewer.accept(&self.table, answer);
        }
        let revision = self.table.revision();
        let was_starting = matches!(self.task(), Some(Task::NewGame(_)));
        let event = self.computer.accept(&mut self.table, answer, now)?;
        self.follow_change_since(revision, now);
        if was_starting {
            self.viewer = Viewer::new(&self.table);
        }
        Some(event)
    }

    /// Whether an answer is awaited.
    pub fn is_thinking(&self) -> bool {
        self.task().is_some()
    }

    /// How far the awaited search has come.
    pub fn progress(&self) -> Option<&Progress> {
        self.computer.job.progress().or(self.viewer.job.progress())
    }

    /// Stops every job. The next request asks again for those that are still due.
    pub fn rest(&mut self) {
        self.computer.job.stop();
        self.viewer.rest();
    }

    /// The job whose answer is awaited.
    pub(crate) fn task(&self) -> Option<&Task> {
        self.computer.job.task().or(self.viewer.job.task())
    }

    /// Gives the computer a job beyond its turns.
    pub(crate) fn ask(&mut self, task: Task) {
        self.computer.ask(task);
    }

    #[cfg(feature = "app")]
    pub(crate) fn engine_fault(&self) -> Option<&ClientError> {
        self.computer.fault.as_ref()
    }
}
