//! The messages of the interface, and what a screen or a dialog may ask for while it takes one in.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::draw::canvas::Canvas;
use super::input::Input;
use super::reading::{Found, Wanted};
use super::tips::Tips;
use super::visitor::{Notice, Visitor};
use crate::coach::Idea;
use crate::engine::Stop;
use crate::explorer::drill::Drill;
use crate::explorer::{Filter, Line};
#[cfg(feature = "club")]
use crate::front::lobby;
use crate::front::{Files, StoredGame};
use crate::game::{Game, Move, NodeId, Position, Record, Square};
use crate::play::{Answer, Command, LessonRun, NewGame, Request, Retry, Series, Session};
use crate::settings::{Action, Key, Preferences, Settings};
use crate::storage::{FileError, Folders};
use crate::text::Text;

/// A dialog edits only its own copy of things, so closing it undoes its edits. Esc closes any.
pub(super) trait Dialog: Send {
    fn handle(&mut self, input: Input, context: &mut Context);

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor);

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.esc(Text::short_cancel);
    }

    /// Takes the answer to something that it has begun, and gives any other message back.
    fn hear(&mut self, message: Message, _: &mut Context) -> Option<Message> {
        Some(message)
    }

    fn manner(&self) -> Manner {
        Manner::Plain
    }

    /// Settings that show while the dialog is open.
    fn draft(&self) -> Option<&Preferences> {
        None
    }
}

/// How a dialog takes keys, and how it gets on with others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    Plain,
    /// It takes no text, so even kana are keys.
    Keys,
    /// What is typed stays as it is typed.
    Text,
    /// As `Text`, and so small that it hides while it is covered.
    SmallText,
    /// It hides while it is covered.
    #[cfg(feature = "club")]
    Small,
    /// It has refused a paste, and gives way to the next.
    Refusal,
    /// A list of games, which is kept for picking the next one.
    Source,
}

/// Everything that happens in the interface.
pub(super) enum Message {
    // From the runtime.
    Input(Input),
    Resize(Size),
    Answer(Answer),
    #[cfg(feature = "club")]
    News(Box<lobby::News>),
    /// Time has passed.
    Tick,

    // For the app.
    Open(Box<dyn Dialog>),
    /// Of the top dialog.
    Close,
    Go(Box<Destination>),
    #[cfg(feature = "club")]
    AskClub(lobby::Request),
    /// With a dialog to wait in.
    Read(Wanted),
    /// Shows whatever the frame has cut off.
    ReadAll,
    /// It outlasts whatever else the present message has to say.
    Warn(String),
    /// The key of this action, which may have been hit by mistake.
    Pressed(Action),

    // For the top screen.
    /// The screen offers this action, and the visitor may use it.
    Run(Action),
    /// The screen does not offer this action, and may say why.
    Refused(Action),
    /// Esc, which leaves the innermost thing that the player is in.
    StepOut,
    /// Puts the board's cursor on a square.
    Point(Square),
    /// A move that the person has chosen, in whatever way.
    Play(Move),
    /// Legal moves from the position that is shown.
    PlayLine(Vec<Move>),
    /// Shows the position after these moves from the start.
    ShowLine(Vec<Move>),
    Command(Command),
    Filter(Filter),
    /// All else has been dealt with: the time for what follows from the state.
    Settled,
    /// Another screen takes its place, or the program stops for a while or for good.
    Leaving,
    Returned,

    // For a screen that may be covered.
    /// The latest state of the club's table.
    #[cfg(feature = "club")]
    TableChanged(Box<lobby::Sitting>),
    /// Keeps a second try in the reviewed game.
    KeepTry(Command),

    // For the top dialog.
    /// It is of no use if its flag is raised.
    Found(Stop, Box<Result<Found, FileError>>),
    /// Openings from a file, to pick from.
    UseLines(Vec<Line>),
    /// The user agrees to change a file that exists.
    Overwrite,
    DeleteGame(PathBuf),
    BindKeys(Action, Vec<Key>),
    /// In their dialog if it is open, so that Cancel undoes that too.
    ReplaceSettings(Box<Settings>),
}

impl Message {
    pub(super) fn open(dialog: impl Dialog + 'static) -> Message {
        Message::Open(Box::new(dialog))
    }
}

impl From<Destination> for Message {
    fn from(destination: Destination) -> Message {
        Message::Go(Box::new(destination))
    }
}

/// What only the runtime can do.
pub(super) enum Effect {
    Think(Box<Request>),
    /// On a thread of its own. [`Message::Found`] follows it.
    Read(Wanted, Folders, Stop),
    /// The settings have changed.
    SetUpEngines,
    #[cfg(feature = "club")]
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
    #[cfg(feature = "club")]
    Lobby,
    /// One that the club keeps. Whatever was on the screen waits below it.
    #[cfg(feature = "club")]
    Table(Box<lobby::Sitting>),
    /// What was there before the club's table.
    #[cfg(feature = "club")]
    Unseated,
    /// The club's event has come or gone. Its place is just above the lobby.
    #[cfg(feature = "club")]
    Event,
    /// It takes the place of the game that there is, and goes on with this series.
    NewGame(NewGame, Series),
    /// It takes the place of the game that there is.
    Game(StoredGame),
    Retry(Retry, Session),
    /// The start screen, set for a newcomer.
    Welcome,
    Lesson(LessonRun),
    Puzzles(Game, Option<Idea>),
    #[cfg(feature = "club")]
    DailyPuzzle,
    /// At this node, with the rest of its line ahead.
    Explorer(Record, NodeId, Filter),
    Editor(Position),
    Drill(Drill),
    Detour(Detour),
}

/// A game over the screen that led to it, to which Esc goes back.
pub(super) struct Detour {
    pub(super) record: Record,
    pub(super) shown: NodeId,
    /// Whether it is saved once it changes.
    pub(super) is_kept: bool,
    pub(super) analyses: bool,
}

pub(super) struct Context {
    pub(super) visitor: Visitor,
    /// Without the permission there are none, so nothing that a guest does can reach a file.
    pub(super) files: Option<Files>,
    pub(super) effects: Vec<Effect>,
    /// They are dealt with before the next frame.
    pub(super) messages: VecDeque<Message>,
    /// The list that the game was picked from, for picking the next.
    pub(super) source: Option<Box<dyn Dialog>>,
    /// How long until the picture changes by itself. `None` while nothing moves.
    pub(super) time_to_next_frame: Option<Duration>,
}

impl Context {
    pub(super) fn send(&mut self, message: Message) {
        self.messages.push_back(message);
    }

    pub(super) fn files(&self) -> Option<&Files> {
        self.files.as_ref()
    }

    /// Asks for a [`Message::Tick`], unless another message comes sooner.
    pub(super) fn wake_in(&mut self, wait: Duration) {
        self.time_to_next_frame = Some(self.time_to_next_frame.map_or(wait, |it| it.min(wait)));
    }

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

    pub(super) fn open(&mut self, dialog: impl Dialog + 'static) {
        self.send(Message::open(dialog));
    }

    #[cfg(feature = "club")]
    pub(super) fn ask_club(&mut self, request: lobby::Request) {
        self.effects.push(Effect::Club(request));
    }

    /// Closes the top dialog.
    pub(super) fn close(&mut self) {
        self.send(Message::Close);
    }

    pub(super) fn go(&mut self, destination: Destination) {
        self.send(destination.into());
    }

    /// As if its key were pressed on the screen.
    pub(super) fn run(&mut self, action: Action) {
        self.send(Message::Run(action));
    }

    /// Runs the action of `key`, if it has one.
    pub(super) fn run_key(&mut self, key: Key) {
        if let Some(action) = self.visitor.keys().action(key) {
            self.run(action);
        }
    }

    /// As if it were chosen on the screen's board.
    pub(super) fn play(&mut self, mv: Move) {
        self.send(Message::Play(mv));
    }

    /// For the screen's table.
    pub(super) fn command(&mut self, command: Command) {
        self.send(Message::Command(command));
    }

    /// For a key that its receiver has no use for: a few work everywhere.
    pub(super) fn ignore(&mut self, key: Key) {
        let action = self.visitor.keys().action(key);
        if let Some(action @ (Action::Quit | Action::Suspend | Action::Repaint)) = action {
            self.run(action);
        }
    }
}
