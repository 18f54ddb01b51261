//! How moves, answers and time change a table on the screen.

use std::time::Duration;

use super::layout::TALL_SIDE;
use super::state::{Focus, SPINNER_STEP, TableView, report};
use crate::game::NodeId;
use crate::play::{Answer, Command, Event, Table};
use crate::storage::Author;
use crate::tui::context::{Context, Destination, Effect, Message};
use crate::tui::dialogs::question::remark;
use crate::tui::draw::motion::Motion;
use crate::tui::visitor::{Notice, Visitor};

const FRAME_TIME: Duration = Duration::from_millis(30);

impl TableView {
    /// What a message does unless the screen has its own use for it.
    pub(in crate::tui) fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Input(input) => self.handle(input, context),
            Message::StepOut if self.step_out() => {}
            Message::StepOut => context.go(Destination::Back),
            Message::Run(action) => self.run(action, context),
            Message::Point(square) => self.point_at(square),
            Message::Play(mv) => self.play(mv, context),
            Message::PlayLine(moves) => self.play_line(&moves, context),
            Message::ShowLine(moves) => self.game.show_after(&moves),
            Message::Command(command) => _ = self.command(command, context),
            Message::Answer(answer) => self.answer(answer, context),
            Message::Settled => self.follow_up(context),
            Message::Leaving => self.put_away(context),
            Message::Returned if self.is_put_away => {
                self.is_put_away = false;
                self.command(Command::Pause(false), context);
            }
            _ => {}
        }
    }

    /// Says whether the table has taken it. If not, the status says why.
    pub(in crate::tui) fn command(&mut self, command: Command, context: &mut Context) -> bool {
        // Nobody may be watching when a clock runs out or is stopped.
        let is_of_clock = matches!(command, Command::Tick | Command::Pause(_));
        let author = if is_of_clock { Author::Computer } else { Author::Person };
        let stops_clock =
            command == Command::Pause(true) && self.game.table().next_deadline().is_some();
        let from = if let Command::PlayFrom(node, _) = command { Some(node) } else { None };
        let done = self.game.apply(command, context.now()).map_err(|it| report(it, context));
        if let Some(from) = from {
            self.animate_move_from(from, &context.visitor);
        }
        if stops_clock {
            self.save(author, context);
        }
        self.save_changes(author, context);
        done.is_ok()
    }

    /// Takes the latest copy of a table that is kept elsewhere.
    pub(in crate::tui) fn follow(&mut self, table: Table, context: &mut Context) {
        let before = self.game.record().current();
        self.game.follow(table);
        self.after_others_move(before, context);
    }

    pub(in crate::tui) fn answer(&mut self, answer: Answer, context: &mut Context) {
        let before = self.game.record().current();
        let Some(event) = self.game.accept_at(answer, context.now()) else { return };
        match event {
            Event::Moved(_) => self.after_others_move(before, context),
            Event::Failed(reason) => match self.game.engine_fault() {
                None => context.warn(context.text().computer_failed(&reason)),
                // The status has no room for what a bot was asked.
                Some(fault) if fault.exchange.is_some() => {
                    remark(context, context.text().engine_report(fault));
                }
                Some(_) => {}
            },
            _ => {}
        }
        self.save_changes(Author::Computer, context);
    }

    pub(in crate::tui) fn follow_up(&mut self, context: &mut Context) {
        let now = context.now();
        let is_late = self.game.table().next_deadline().is_some_and(|deadline| deadline <= now);
        if is_late && !self.role.is_remote() {
            self.command(Command::Tick, context);
        }
        self.follow_premove(context);
        let is_short = self.game.table().short_of_time(now).is_some_and(|side| self.controls(side));
        if is_short && !std::mem::replace(&mut self.has_rung, true) {
            context.effects.push(Effect::Bell);
        }
        let shown = self.game.shown();
        self.motion.take_if(|motion| motion.is_over(now) || motion.node != shown);
        self.game.viewer.charts_line = context.visitor.body().height >= TALL_SIDE;
        let pace = context.visitor.settings().computer.pace.delay();
        if let Some(request) = self.game.request_at(pace, now) {
            context.effects.push(Effect::Think(Box::new(request)));
        }
        if let Some(wait) = self.time_to_next_frame(&context.visitor) {
            context.wake_in(wait);
        }
    }

    /// Stops the computer and the clocks, and saves what a save has not caught.
    fn put_away(&mut self, context: &mut Context) {
        self.game.rest();
        self.premove = None;
        if !self.role.is_remote() && self.game.table().next_deadline().is_some() {
            self.is_put_away = self.command(Command::Pause(true), context);
        }
        if context.visitor.save_failure.is_some() {
            self.save(Author::Person, context);
        }
    }

    fn time_to_next_frame(&self, visitor: &Visitor) -> Option<Duration> {
        let spins = self.is_waiting() && visitor.settings().animations.thinking;
        let table = self.game.table();
        let clock = table.next_deadline().and_then(|deadline| {
            let to_next_second = match table.clocks(visitor.now)?[table.turn()].subsec_nanos() {
                0 => Duration::from_secs(1),
                nanos => Duration::from_nanos(nanos.into()),
            };
            Some(to_next_second.min(deadline.checked_duration_since(visitor.now)?))
        });
        let into_step = visitor.time_here().as_millis() % SPINNER_STEP.as_millis();
        let spinner = spins.then(|| SPINNER_STEP - Duration::from_millis(into_step as u64));
        [self.motion.as_ref().map(|_| FRAME_TIME), spinner, clock].into_iter().flatten().min()
    }

    fn after_others_move(&mut self, before: NodeId, context: &mut Context) {
        if self.game.record().current() != before {
            context.visitor.notice.take_if(|notice| matches!(notice, Notice::NotYourTurn(_)));
            if self.is_listing_moves() {
                self.focus = Focus::Board;
            }
            self.animate_move_from(before, &context.visitor);
        }
    }

    fn animate_move_from(&mut self, from: NodeId, visitor: &Visitor) {
        let record = self.game.record();
        if record.back_from(record.current()).skip(1).any(|node| node == from) {
            self.motion = Motion::of_last_move(record, visitor.settings(), visitor.now);
        }
    }
}
