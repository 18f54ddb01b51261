//! What a screen or a dialog may ask for while it takes in a message. Nothing here is done at once.

use std::any::Any;
use std::collections::VecDeque;
use std::time::Instant;

use super::draw::canvas::Canvas;
use super::input::Input;
use super::tips::Tips;
use super::visitor::{Notice, Visitor};
use crate::coach::Idea;
use crate::explorer::Filter;
use crate::explorer::drill::Drill;
use crate::front::{Files, StoredGame, lobby};
use crate::game::{Game, Move, NodeId, Position, Record};
use crate::play::{Command, LessonRun, NewGame, Request, Retry, Series, Session};
use crate::settings::{Action, Key, Preferences, Settings};
use crate::text::Text;

/// A dialog edits only its own copy of things, so closing it undoes its edits. Esc closes any.
pub(super) trait Dialog: Any {
    fn handle(&mut self, input: Input, context: &mut Context);

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor);

    fn tips(&self, tips: &mut Tips<'_>);

    /// Settings that show while the dialog is open.
    fn draft(&self) -> Option<&Preferences> {
        None
    }
}

/// What is done with the result of work, once that has come.
pub(super) type Sequel = Box<dyn FnOnce(&mut Context) + Send>;

/// What only the runtime can do.
pub(super) enum Effect {
    Think(Box<Request>),
    /// Quick work, which is done before the next frame.
    Files(Box<dyn FnOnce(&Files) -> Sequel>),
    /// Work that may take seconds, on a thread of its own.
    SlowFiles(Box<dyn FnOnce(&Files) -> Sequel + Send>),
    /// The settings have changed, from these stored ones.
    Adopt(Box<Settings>),
    Club(lobby::Request),
    Copy(String),
    Bell,
    Repaint,
    Suspend,
    Quit,
}

/// Another screen.
#[expect(clippy::large_enum_variant, reason = "it waits in a box")]
pub(super) enum Destination {
    /// The one below this.
    Back,
    Lobby,
    /// One that the club keeps. Whatever was on the screen waits below it.
    Table(Box<lobby::Sitting>),
    /// What was there before the club's table.
    Unseated,
    /// It takes the place of the game that there is, and goes on with this series.
    NewGame(NewGame, Series),
    /// It takes the place of the game that there is.
    Game(StoredGame),
    Retry(Retry, Session),
    /// The start screen, set for a newcomer.
    Welcome,
    Lesson(LessonRun),
    Puzzles(Game, Option<Idea>),
    /// At this node, with the rest of its line ahead.
    Explorer(Record, NodeId, Filter),
    Editor(Position),
    Drill(Drill),
    Visit(Visit),
}

/// A game over the screen that led to it, to which Esc goes back.
pub(super) struct Visit {
    pub(super) record: Record,
    pub(super) shown: NodeId,
    /// Whether it is saved once it changes.
    pub(super) is_kept: bool,
    pub(super) analyses: bool,
}

/// Is given every dialog and screen from the top, until it says that it has found its own.
pub(super) type Search = Box<dyn FnMut(&mut dyn Any, &mut Context) -> bool>;

/// What the app does next, before the message has been dealt with.
pub(super) enum Next {
    Open(Box<dyn Dialog>),
    Close,
    Go(Box<Destination>),
    Run(Action),
    Play(Move),
    PlayLine(Vec<Move>),
    Command(Command),
    With(Search),
}

pub(super) struct Context {
    pub(super) visitor: Visitor,
    pub(super) effects: Vec<Effect>,
    pub(super) next: VecDeque<Next>,
}

impl Context {
    pub(super) fn text(&self) -> Text {
        self.visitor.text()
    }

    pub(super) fn now(&self) -> Instant {
        self.visitor.now
    }

    pub(super) fn inform(&mut self, words: String) {
        self.visitor.notice = Some(Notice::Info(words));
    }

    pub(super) fn warn(&mut self, words: String) {
        self.visitor.notice = Some(Notice::Warning(words));
    }

    pub(super) fn open(&mut self, dialog: impl Dialog) {
        self.next.push_back(Next::Open(Box::new(dialog)));
    }

    pub(super) fn ask_club(&mut self, request: lobby::Request) {
        self.effects.push(Effect::Club(request));
    }

    /// Closes the top dialog.
    pub(super) fn close(&mut self) {
        self.next.push_back(Next::Close);
    }

    pub(super) fn go(&mut self, destination: Destination) {
        self.next.push_back(Next::Go(Box::new(destination)));
    }

    /// As if its key were pressed on the screen.
    pub(super) fn run(&mut self, action: Action) {
        self.next.push_back(Next::Run(action));
    }

    /// As if it were chosen on the screen's board.
    pub(super) fn play(&mut self, mv: Move) {
        self.next.push_back(Next::Play(mv));
    }

    /// Legal moves from the position that the screen shows.
    pub(super) fn play_line(&mut self, moves: Vec<Move>) {
        self.next.push_back(Next::PlayLine(moves));
    }

    /// For the screen's table.
    pub(super) fn command(&mut self, command: Command) {
        self.next.push_back(Next::Command(command));
    }

    /// Changes the topmost dialog or screen of type `T`, if there is one.
    pub(super) fn with<T: Any>(&mut self, change: impl FnOnce(&mut T, &mut Context) + 'static) {
        let mut change = Some(change);
        self.next.push_back(Next::With(Box::new(move |layer, context| {
            let Some(layer) = layer.downcast_mut() else { return false };
            change.take().into_iter().for_each(|change| change(layer, context));
            true
        })));
    }

    /// For a key that its receiver has no use for: a few work everywhere.
    pub(super) fn ignore(&mut self, key: Key) {
        let action = self.visitor.keys().action(key);
        if let Some(action @ (Action::Quit | Action::Suspend | Action::Repaint)) = action {
            self.run(action);
        }
    }

    /// For a visitor who may reach no file, neither `work` nor `then` is done.
    pub(super) fn use_files<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Files) -> T + 'static,
        then: impl FnOnce(T, &mut Context) + Send + 'static,
    ) {
        self.effects.push(Effect::Files(Box::new(|files| sequel(work(files), then))));
    }

    /// Makes `changed` the settings, and stores what differs.
    pub(super) fn adopt(&mut self, changed: Preferences) {
        let before = std::mem::replace(&mut self.visitor.preferences, changed);
        self.effects.push(Effect::Adopt(Box::new(before.stored().clone())));
    }

    /// Makes and stores one choice.
    pub(super) fn remember(&mut self, change: impl Fn(&mut Settings)) {
        let mut changed = self.visitor.preferences.clone();
        changed.choose(change);
        self.adopt(changed);
    }
}

pub(super) fn sequel<T: Send + 'static>(
    result: T,
    then: impl FnOnce(T, &mut Context) + Send + 'static,
) -> Sequel {
    Box::new(move |context| then(result, context))
}
