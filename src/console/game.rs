//! The game in the console: the computer's work, the clocks and saving.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::user::{User, print};
use super::{describe, suspension};
use crate::coach::Threat;
use crate::front::StoredGame;
use crate::game::NodeId;
use crate::play::{Answer, Command, Event, Session, Task, Worker};
use crate::settings::Switch;
use crate::storage::{Author, Autosave, Saved};

pub(super) struct Console {
    pub(super) user: User,
    pub(super) game: Session,
    pub(super) autosave: Autosave,
    worker: Worker,
    answers: Receiver<Answer>,
    /// Whether the player has been told in this turn that time is short.
    has_warned: bool,
}

impl Console {
    pub(super) fn new(user: User, stored: StoredGame) -> io::Result<Console> {
        let (sender, answers) = mpsc::channel();
        let deliver = move |answer| drop(sender.send(answer));
        let worker = Worker::spawn(user.settings.engine_options(), deliver)?;
        worker.set_external_engines(user.settings.external_engines());
        let (game, own_file) = stored.open(Instant::now());
        let autosave = own_file.unwrap_or_else(|| Autosave::new(&user.folders));
        Ok(Console { user, game, autosave, worker, answers, has_warned: false })
    }

    pub(super) fn introduce(&mut self) -> io::Result<()> {
        let record = self.game.record();
        let text = self.user.text.for_game(record.variant().game());
        self.user.text = text;
        print(&format!("{}\n{}", describe::title(text, record), text.console_welcome()))?;
        if let Some(moves) = describe::last_move(text, record) {
            print(&moves)?;
        }
        self.show()
    }

    pub(super) fn show(&mut self) -> io::Result<()> {
        let now = Instant::now();
        self.has_warned = self.game.table().short_of_time(now).is_some();
        print(&describe::board_and_status(self.user.text, &self.game, now))
    }

    /// When time gets short, or else when it runs out.
    pub(super) fn next_alarm(&self, now: Instant) -> Option<Instant> {
        let table = self.game.table();
        table.warning_time().filter(|&warning| warning > now).or(table.next_deadline())
    }

    /// Tells when time has got short or run out, and says whether it has run out.
    pub(super) fn watch_clock(&mut self) -> io::Result<bool> {
        self.game.skip_time(suspension::take());
        let now = Instant::now();
        if self.game.apply(Command::Tick, now).is_ok_and(|events| !events.is_empty()) {
            self.save(Author::Computer)?;
            return self.show().map(|()| true);
        }
        if let Some(side) = self.game.table().short_of_time(now)
            && self.game.table().is_human(side)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            print(&self.user.text.little_time(&self.user.text.side(side)))?;
        }
        Ok(false)
    }

    /// Keeps what a running clock shows.
    pub(super) fn leave(&mut self) -> io::Result<()> {
        if self.game.table().next_deadline().is_some() {
            self.save(Author::Computer)?;
        }
        Ok(())
    }

    /// Waits for each of the computer's moves, and for what the coach was asked.
    pub(super) fn let_computer_work(&mut self) -> io::Result<()> {
        let User { text, ref settings, .. } = self.user;
        // A pace helps only someone who watches two computers.
        let is_watched = io::stdout().is_terminal() && self.game.table().human_side().is_none();
        let pace = if is_watched { settings.computer.pace.delay() } else { Duration::ZERO };
        self.game.set_guarded(settings.coach.guard == Switch::On);
        while let Some(request) = self.game.request(pace) {
            let before = self.game.record().current();
            let task = request.task.clone();
            self.worker.submit(request);
            match self.await_answer() {
                Some(Event::Moved(_) | Event::Resigned(_)) => {
                    self.after_move(before, Author::Computer)?
                }
                Some(Event::Hint(_)) => {}
                Some(Event::Failed(reason)) => {
                    let fault = self.game.engine_fault().map(|fault| text.engine_report(fault));
                    let fault = fault.unwrap_or_else(|| text.computer_failed(&reason));
                    print(&format!("{fault}\n{}", text.console_paused()))?;
                }
                Some(Event::Progress) if matches!(task, Task::Guard(_)) => self.warn()?,
                Some(Event::Progress) if matches!(task, Task::Review(..) | Task::Analysis(_)) => {}
                // Its answer came too late.
                Some(Event::Progress) => self.after_change("")?,
                None => drop(self.watch_clock()?),
            }
        }
        Ok(())
    }

    /// After the guard has checked a move.
    fn warn(&self) -> io::Result<()> {
        let text = self.user.text;
        let position = self.game.record().position();
        match (self.game.blunder(), Threat::in_position(position)) {
            (Some(it), _) => {
                print(&format!("{} {}", text.explanation(it), text.take_back_offer("undo")))
            }
            (_, Some(threat)) if self.game.table().ending().is_none() => {
                print(&text.threat(position, threat))
            }
            _ => Ok(()),
        }
    }

    /// Saves the game and then tells what has happened since `before`.
    pub(super) fn after_move(&mut self, before: NodeId, author: Author) -> io::Result<()> {
        self.save(author)?;
        print(&describe::moves_since(self.user.text, self.game.record(), before))?;
        self.show()
    }

    pub(super) fn after_change(&mut self, words: &str) -> io::Result<()> {
        self.save(Author::Person)?;
        words.lines().try_for_each(print)?;
        self.show()
    }

    /// `None` if a clock runs out first.
    fn await_answer(&mut self) -> Option<Event> {
        loop {
            let deadline = self.game.table().next_deadline();
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            let answer = self.answers.recv_timeout(left.unwrap_or(Duration::MAX));
            let suspended = suspension::take();
            self.game.skip_time(suspended);
            if answer.is_err() && !suspended.is_zero() {
                continue;
            }
            if let Some(event) = self.game.accept(answer.ok()?)
                && !self.game.is_thinking()
            {
                return Some(event);
            }
        }
    }

    pub(super) fn save(&mut self, author: Author) -> io::Result<()> {
        match self.autosave.save(self.game.record(), author) {
            Ok(Saved::InPlace) => Ok(()),
            Ok(Saved::AsCopy) => print(&self.user.text.saved_as_copy()),
            Ok(Saved::TakenOver) => {
                self.game.set_paused(true);
                print(&self.user.text.taken_over())
            }
            Err(error) => print(&self.user.text.saving_failed(&error)),
        }
    }
}
