//! The state of a table on the screen, and how moves, answers and time change it.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::layout::{Arrangement, StatusLines, TALL_SIDE};
use super::move_list::MoveList;
use super::saving::Saving;
use crate::coach::Puzzle;
use crate::explorer::Departure;
use crate::game::{IllegalMove, Move, NodeId, Side};
use crate::play::{Answer, Command, Event, Refusal, Session, Step, Table, Task};
use crate::storage::{Author, Autosave};
use crate::tui::context::{Context, Effect, Visit};
use crate::tui::draw::motion::Motion;
use crate::tui::visitor::{Notice, Visitor};

const FRAME_TIME: Duration = Duration::from_millis(30);
pub(super) const SPINNER_STEP: Duration = Duration::from_millis(150);
/// Keyboards repeat faster than this, and fingers do not.
const KEY_REPEAT: Duration = Duration::from_millis(70);

pub(in crate::tui) enum Focus {
    Board,
    History,
    Moves(MoveList),
}

/// Where the table's authority is.
enum Place {
    /// Here. A game is saved, and an exercise is not.
    Here(Option<Saving>),
    /// This is a copy, and commands wait to be sent. A spectator has no side.
    Elsewhere { side: Option<Side>, outbox: Vec<Command> },
}

pub(in crate::tui) struct TableView {
    pub(in crate::tui) game: Session,
    pub(in crate::tui) focus: Focus,
    /// Whether several moves may be played at once, which an exercise does not allow.
    pub(in crate::tui) takes_lines: bool,
    /// Whether Esc goes back to the screen that led here.
    pub(in crate::tui) is_visit: bool,
    pub(in crate::tui) departure: Option<Departure>,
    pub(super) motion: Option<Motion>,
    /// When a placement was last dropped, to tell a held key from a new press.
    pub(super) dropped_placement: Option<Instant>,
    place: Place,
    /// Its clocks were running when it was put away.
    is_put_away: bool,
    has_rung: bool,
    /// The revision of the game at which its card was closed.
    closed_card: Option<u64>,
}

impl TableView {
    pub(in crate::tui) fn new(game: Session) -> TableView {
        TableView {
            game,
            focus: Focus::Board,
            takes_lines: false,
            is_visit: false,
            departure: None,
            motion: None,
            dropped_placement: None,
            place: Place::Here(None),
            is_put_away: false,
            has_rung: false,
            closed_card: None,
        }
    }

    /// With `None`, it gets a file of its own when it first changes.
    pub(in crate::tui) fn saved_in(self, own_file: Option<Autosave>) -> TableView {
        TableView {
            place: Place::Here(Some(Saving::new(self.game.table(), own_file))),
            takes_lines: true,
            ..self
        }
    }

    pub(in crate::tui) fn visiting(visit: Visit, now: Instant) -> TableView {
        let mut game = Session::at(Table::opened(visit.record, now));
        game.show(visit.shown);
        game.set_analysing(visit.analyses);
        let focus = if game.is_browsing() { Focus::History } else { Focus::Board };
        let view = TableView { focus, takes_lines: true, is_visit: true, ..TableView::new(game) };
        if visit.is_kept { view.saved_in(None) } else { view }
    }

    /// Where the game saves itself, once it has.
    pub(in crate::tui) fn own_file(&self) -> Option<PathBuf> {
        let Place::Here(saving) = &self.place else { return None };
        saving.as_ref()?.path()
    }

    /// Of a table that is kept elsewhere.
    pub(in crate::tui) fn of_shared(table: Table, side: Option<Side>) -> TableView {
        let place = Place::Elsewhere { side, outbox: Vec::new() };
        TableView { place, ..TableView::new(Session::at(table)) }
    }

    /// Moves it to another screen, and leaves a bare copy for the one that is about to go.
    pub(in crate::tui) fn take(&mut self) -> TableView {
        std::mem::replace(self, TableView::new(Session::at(self.game.table().clone())))
    }

    /// Whether the person here chooses the moves of `side`.
    pub(in crate::tui) fn controls(&self, side: Side) -> bool {
        match self.place {
            Place::Here(_) => self.game.table().is_human(side),
            Place::Elsewhere { side: own, .. } => own == Some(side),
        }
    }

    /// The side that the person here speaks for: the one to move, if it is theirs.
    pub(in crate::tui) fn own_side(&self) -> Option<Side> {
        let turn = self.game.table().turn();
        [turn, !turn].into_iter().find(|&side| self.controls(side))
    }

    /// Why the person cannot move in the shown position, if they cannot.
    pub(super) fn obstacle(&self) -> Option<Refusal> {
        let turn = self.game.shown_position().turn();
        match self.place {
            _ if self.game.record().ending_at(self.game.shown()).is_some() => {
                Some(IllegalMove::GameOver.into())
            }
            Place::Here(_) => (!self.controls(turn)).then_some(Refusal::ComputersTurn(turn)),
            Place::Elsewhere { side: None, .. } => Some(Refusal::NotAllowed),
            Place::Elsewhere { .. } if self.game.is_browsing() => Some(Refusal::NotAllowed),
            Place::Elsewhere { .. } => (!self.controls(turn)).then_some(Refusal::OpponentsTurn),
        }
    }

    /// Plays the person's move in the shown position, or says why not.
    pub(in crate::tui) fn play(&mut self, mv: Move, context: &mut Context) {
        let now = context.now();
        let was_held = self.dropped_placement.take().is_some_and(|at| now < at + KEY_REPEAT);
        let position = self.game.shown_position();
        let refusal = self.obstacle().or_else(|| Some(position.after(mv).err()?.into()));
        let is_early = matches!(refusal, Some(Refusal::ComputersTurn(_) | Refusal::OpponentsTurn));
        self.dropped_placement = (is_early || was_held).then_some(now);
        if was_held && !is_early {
            return context.warn(context.text().key_still_held());
        }
        if let Some(refusal) = refusal {
            return report(refusal, context);
        }
        self.game.viewer.cursor = position.target(mv).unwrap_or(self.game.viewer.cursor);
        self.focus = Focus::Board;
        let command = match self.place {
            Place::Here(_) => Command::PlayFrom(self.game.shown(), mv),
            Place::Elsewhere { .. } => Command::Play(mv),
        };
        self.command(command, context);
    }

    /// Says whether the table has taken it. If not, the status says why.
    pub(in crate::tui) fn command(&mut self, command: Command, context: &mut Context) -> bool {
        if let Place::Elsewhere { outbox, .. } = &mut self.place {
            outbox.push(command);
            return true;
        }
        // Nobody may be watching when a clock runs out or is stopped.
        let is_of_clock = matches!(command, Command::Tick | Command::Pause(_));
        let author = if is_of_clock { Author::Computer } else { Author::Person };
        let stops_clock =
            command == Command::Pause(true) && self.game.table().next_deadline().is_some();
        let from = if let Command::PlayFrom(node, _) = command { Some(node) } else { None };
        let done =
            self.game.apply(command, context.now()).map_err(|refusal| report(refusal, context));
        if let Some(from) = from {
            self.animate_move_from(from, &context.visitor);
        }
        if stops_clock {
            self.save(author, context);
        }
        self.save_changes(author, context);
        done.is_ok()
    }

    /// The commands for a table that is kept elsewhere.
    pub(in crate::tui) fn take_commands(&mut self) -> Vec<Command> {
        match &mut self.place {
            Place::Elsewhere { outbox, .. } => std::mem::take(outbox),
            Place::Here(_) => Vec::new(),
        }
    }

    /// Takes the latest copy of a table that is kept elsewhere.
    pub(in crate::tui) fn follow(&mut self, table: Table, context: &mut Context) {
        let before = self.game.record().current();
        self.game.follow(table);
        self.after_others_move(before, context);
    }

    /// Returns a puzzle that has been made.
    pub(in crate::tui) fn answer(
        &mut self,
        answer: Answer,
        context: &mut Context,
    ) -> Option<Puzzle> {
        let before = self.game.record().current();
        match self.game.accept_at(answer, context.now())? {
            Event::Moved(_) => self.after_others_move(before, context),
            Event::Failed(reason) if self.game.engine_fault().is_none() => {
                context.warn(context.text().computer_failed(&reason));
            }
            _ => {}
        }
        self.save_changes(Author::Computer, context);
        self.game.take_puzzle()
    }

    pub(in crate::tui) fn follow_up(&mut self, context: &mut Context) {
        let now = context.now();
        let is_late = self.game.table().next_deadline().is_some_and(|deadline| deadline <= now);
        if is_late && matches!(self.place, Place::Here(_)) {
            self.command(Command::Tick, context);
        }
        let is_short = self.game.table().short_of_time(now).is_some_and(|side| self.controls(side));
        if is_short && !std::mem::replace(&mut self.has_rung, true) {
            context.effects.push(Effect::Bell);
        }
        let shown = self.game.shown();
        self.motion.take_if(|motion| motion.is_over(now) || motion.node != shown);
        self.game.viewer.charts_line = context.visitor.body().height >= TALL_SIDE;
        let pace = context.visitor.settings().computer.pace.delay();
        context.effects.extend(self.game.request_at(pace, now).map(Box::new).map(Effect::Think));
    }

    /// Stops the computer and the clocks, and saves what a save has not caught.
    pub(in crate::tui) fn put_away(&mut self, context: &mut Context) {
        self.game.rest();
        if matches!(self.place, Place::Here(_)) && self.game.table().next_deadline().is_some() {
            self.is_put_away = self.command(Command::Pause(true), context);
        }
        if context.visitor.save_failure.is_some() {
            self.save(Author::Person, context);
        }
    }

    pub(in crate::tui) fn take_up(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_put_away) {
            self.command(Command::Pause(false), context);
        }
    }

    /// Leaves the history or else the analysis, and says whether it was in either.
    pub(in crate::tui) fn step_out(&mut self) -> bool {
        if self.game.is_browsing() || matches!(self.focus, Focus::History) {
            self.leave_history();
            return true;
        }
        let was_analysing = self.game.viewer.is_analysing();
        self.game.set_analysing(false);
        was_analysing
    }

    /// Whether the game stands at its end, with a card that has not been closed.
    pub(in crate::tui) fn shows_card(&self) -> bool {
        let table = self.game.table();
        let is_at_end = table.ending().is_some() && !self.game.is_browsing();
        is_at_end
            && matches!(self.focus, Focus::Board)
            && self.closed_card != Some(table.revision())
    }

    pub(super) fn has_panes(&self, visitor: &Visitor) -> bool {
        let arrangement =
            Arrangement::new(self.game.record().variant(), visitor, StatusLines::Usual);
        matches!(arrangement, Arrangement::Wide { .. })
    }

    /// Says whether there was one.
    pub(super) fn close_card(&mut self) -> bool {
        let was_shown = self.shows_card();
        self.closed_card = was_shown.then(|| self.game.revision()).or(self.closed_card);
        was_shown
    }

    pub(in crate::tui) fn leave_history(&mut self) {
        self.focus = Focus::Board;
        self.game.browse(Step::Present);
    }

    /// Whether the player waits for the computer. The coach shows its own progress.
    pub(super) fn is_waiting(&self) -> bool {
        self.game
            .task()
            .is_some_and(|task| !matches!(task, Task::Value(..) | Task::Guard(_) | Task::Analysis))
    }

    pub(in crate::tui) fn time_to_next_frame(&self, visitor: &Visitor) -> Option<Duration> {
        let spins = self.is_waiting() && visitor.settings().animations.thinking;
        let clock = self.game.table().next_deadline().and_then(|deadline| {
            let left = self.game.table().clocks(visitor.now)?[self.game.table().turn()];
            let to_next_second = Duration::from_nanos(left.subsec_nanos().into());
            let wait =
                if to_next_second.is_zero() { Duration::from_secs(1) } else { to_next_second };
            Some(wait.min(deadline.checked_duration_since(visitor.now)?))
        });
        let into_step = visitor.time_here().as_millis() % SPINNER_STEP.as_millis();
        let spinner = spins.then(|| SPINNER_STEP - Duration::from_millis(into_step as u64));
        [self.motion.as_ref().map(|_| FRAME_TIME), spinner, clock].into_iter().flatten().min()
    }

    fn after_others_move(&mut self, before: NodeId, context: &mut Context) {
        if self.game.record().current() != before {
            context.visitor.notice.take_if(|notice| matches!(notice, Notice::NotYourTurn(_)));
            if matches!(self.focus, Focus::Moves(_)) {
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

    fn save_changes(&mut self, author: Author, context: &mut Context) {
        let revision = self.game.revision();
        if matches!(&self.place, Place::Here(Some(saving)) if saving.saved_revision != revision) {
            self.save(author, context);
        }
    }

    pub(in crate::tui) fn save(&mut self, author: Author, context: &mut Context) {
        if let Place::Here(Some(saving)) = &mut self.place {
            saving.save(self.game.table(), author, context);
        }
    }
}

pub(in crate::tui) fn report(refusal: Refusal, context: &mut Context) {
    let words = context.text().refusal(refusal);
    context.visitor.notice = Some(match refusal {
        Refusal::ComputersTurn(_) | Refusal::OpponentsTurn => Notice::NotYourTurn(words),
        Refusal::NothingToUndo | Refusal::NothingToRedo => Notice::Info(words),
        _ => Notice::Warning(words),
    });
}
