//! The screens, and the ways from one to another.

mod event;
pub(super) mod exercise;
mod game;
mod guest;
pub(super) mod lobby;
mod review;
mod shared;
mod start;
pub(super) mod study;

use std::time::SystemTime;

use self::event::EventScreen;
use self::exercise::{LessonScreen, PuzzleScreen, RetryScreen};
use self::game::GameScreen;
use self::guest::GuestScreen;
use self::lobby::LobbyScreen;
use self::review::ReviewScreen;
use self::shared::SharedScreen;
use self::start::StartScreen;
use self::study::{DrillScreen, EditorScreen, ExplorerScreen, ScoreSheetScreen};
use super::context::{Context, Destination, Message};
use super::table_view::{Role, TableView};
use super::visitor::Visitor;
use crate::explorer::Filter;
use crate::front::lobby::{EventRequest, Request};
use crate::game::{NodeId, Position, Record};
use crate::play::{PuzzleRun, Session};
use crate::settings::Action;
use crate::storage::Autosave;
use crate::tui::activity::{Activity, Subject};

macro_rules! screens {
    ($($name:ident($state:ty),)+) => {
        pub(super) enum Screen { $($name(Box<$state>)),+ }

        impl Screen {
            fn activity(&self) -> &dyn Activity {
                match self { $(Screen::$name(state) => state.as_ref()),+ }
            }

            fn activity_mut(&mut self) -> &mut dyn Activity {
                match self { $(Screen::$name(state) => state.as_mut()),+ }
            }
        }

        $(impl From<$state> for Screen {
            fn from(state: $state) -> Screen {
                Screen::$name(Box::new(state))
            }
        })+
    };
}

screens! {
    Start(StartScreen),
    Lobby(LobbyScreen),
    Event(EventScreen),
    Shared(SharedScreen),
    Game(GameScreen),
    Guest(GuestScreen),
    Review(ReviewScreen),
    Retry(RetryScreen),
    Lesson(LessonScreen),
    Puzzle(PuzzleScreen),
    Explorer(ExplorerScreen),
    Editor(EditorScreen),
    ScoreSheet(ScoreSheetScreen),
    Drill(DrillScreen),
}

/// Only the top screen is drawn, thinks and lets its clocks run.
pub(super) struct Screens {
    pub(super) top: Screen,
    /// Those that Esc goes back to, the nearest last.
    below: Vec<Screen>,
}

impl Screens {
    pub(super) fn new(visitor: &Visitor) -> Screens {
        Screens { top: StartScreen::new(visitor, None).into(), below: Vec::new() }
    }

    pub(super) fn top(&self) -> &dyn Activity {
        self.top.activity()
    }

    pub(super) fn update(&mut self, message: Message, context: &mut Context) {
        let mut top_down = std::iter::once(&mut self.top).chain(self.below.iter_mut().rev());
        match message {
            Message::TableChanged(latest) => {
                if let Some(Screen::Shared(it)) =
                    top_down.find(|it| matches!(it, Screen::Shared(_)))
                {
                    it.follow(*latest, context);
                }
            }
            Message::KeepTry(line) => {
                if let Some(Screen::Review(it)) =
                    top_down.find(|it| matches!(it, Screen::Review(_)))
                {
                    it.view.command(line, context);
                }
            }
            Message::Run(action) => self.run(action, context),
            message => self.top.activity_mut().update(message, context),
        }
    }

    /// Changes with each change of the game on the screen.
    pub(super) fn revision(&self) -> Option<u64> {
        Some(self.top().view()?.game.revision())
    }

    pub(super) fn go(&mut self, destination: Destination, context: &mut Context) {
        if matches!(
            destination,
            Destination::Drill(_) | Destination::Lesson(_) | Destination::Puzzles(..)
        ) {
            self.leave_exercise(context);
        }
        let now = context.now();
        let screen: Screen = match destination {
            Destination::Back => return self.back(context),
            Destination::Lobby => return self.enter_lobby(context),
            Destination::Unseated => return self.leave_table(context),
            Destination::Event => return self.follow_event(context),
            Destination::Table(view) => {
                self.leave_table(context);
                SharedScreen::new(*view).into()
            }
            Destination::Welcome => {
                return self.top = StartScreen::welcome(&context.visitor).into();
            }
            Destination::NewGame(new_game, series) => match Session::start(&new_game, now) {
                Ok(game) => return self.begin((game.continuing(series), None), context),
                Err(error) => return context.warn(context.text().verbatim(&error.to_string())),
            },
            Destination::Game(stored) => return self.begin(stored.open(now), context),
            Destination::Detour(detour) => GameScreen(TableView::on_detour(detour, now)).into(),
            Destination::Explorer(record, node, filter) => {
                ExplorerScreen::new(&record, node, filter, now).into()
            }
            Destination::Editor(position) => EditorScreen::new(&position).into(),
            Destination::Drill(drill) => DrillScreen::new(drill, context).into(),
            Destination::Retry(retry, game) => RetryScreen::new(retry, game).into(),
            Destination::Lesson(run) => LessonScreen::new(run, context).into(),
            Destination::Puzzles(game, idea) => PuzzleScreen::new(game, idea, context).into(),
            Destination::DailyPuzzle => {
                PuzzleScreen::of(PuzzleRun::daily(SystemTime::now()), context).into()
            }
        };
        self.push(screen, context);
    }

    fn enter_lobby(&mut self, context: &mut Context) {
        if context.visitor.club.attendance.is_some() {
            context.ask_club(Request::Event(EventRequest::LookAway));
        }
        self.top = LobbyScreen::new().into();
        self.below.clear();
        self.update(Message::Returned, context);
    }

    /// Tells the club if its table has given way to another screen.
    pub(super) fn report_leaving(&self, context: &mut Context) {
        let is_there =
            self.below.iter().chain([&self.top]).any(|it| matches!(it, Screen::Shared(_)));
        if !is_there && let Some(table) = context.visitor.club.table {
            context.ask_club(Request::Leave(table));
        }
    }

    /// The actions that lead to another screen. The others are the top screen's.
    fn run(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.top) {
            (Action::Lobby, top) if !matches!(top, Screen::Shared(_) | Screen::Game(_)) => {
                context.go(Destination::Lobby)
            }
            // A game here with the same names would look like the club's.
            (Action::NewGame, Screen::Review(_) | Screen::Game(_))
                if let Some(table) = context.visitor.club.table =>
            {
                context.ask_club(Request::Rematch(table))
            }
            (Action::Review, Screen::Shared(it)) => {
                let copy = it.own_copy(context.now());
                self.review(copy, context)
            }
            (Action::Review, Screen::Puzzle(it)) if let Some(view) = it.view() => {
                let copy = view.bare_copy();
                self.review(copy, context)
            }
            (Action::ChooseGame, Screen::Lobby(_)) => {
                let mut start = StartScreen::new(&context.visitor, None);
                start.can_cancel = true;
                self.push(start, context);
            }
            (Action::ChooseGame, top) if !matches!(top, Screen::Guest(_)) => {
                self.leave_exercise(context);
                if let Some(view) = self.top().view() {
                    let start = StartScreen::new(&context.visitor, Some(view.game.record()));
                    self.push(start, context);
                }
            }
            (Action::Review, Screen::Game(screen)) => {
                if let Some(review) = ReviewScreen::of(&mut screen.0, context) {
                    self.top = review.into();
                }
            }
            (Action::Explorer | Action::Editor | Action::ScoreSheet, _) => {
                self.study(action, context)
            }
            _ => self.top.activity_mut().update(Message::Run(action), context),
        }
    }

    fn review(&mut self, mut copy: TableView, context: &mut Context) {
        if let Some(review) = ReviewScreen::of(&mut copy, context) {
            self.push(review, context);
        }
    }

    /// Goes to the study desk with the position on the screen, or else with a new game's.
    fn study(&mut self, action: Action, context: &mut Context) {
        // The explorer would give a puzzle's answer away, while a drill's lines are there to study.
        if !matches!(self.top, Screen::Drill(_)) {
            self.leave_exercise(context);
        }
        let settings = context.visitor.settings();
        let Subject { game, position, .. } = self.top().subject();
        let usual = Position::new(settings.variant(game.unwrap_or(settings.new_game.game)));
        let (record, node) = match self.top().view() {
            Some(view) => (view.game.record().clone(), view.game.shown()),
            None => (Record::from_position(position.unwrap_or(usual)), NodeId::START),
        };
        match action {
            Action::Explorer => context.go(Destination::Explorer(record, node, Filter::default())),
            Action::Editor => context.go(Destination::Editor(record.position_at(node))),
            _ => self.push(ScoreSheetScreen::new(record.variant()), context),
        }
    }

    fn push(&mut self, screen: impl Into<Screen>, context: &mut Context) {
        self.update(Message::Leaving, context);
        self.below.push(std::mem::replace(&mut self.top, screen.into()));
    }

    /// Puts a game in the place of whatever was there. That is not saved again, since the new game
    /// may have taken its file over.
    fn begin(&mut self, (game, own_file): (Session, Option<Autosave>), context: &Context) {
        let mut view = TableView::new(game).saved_in(own_file);
        view.role = Role::at_home(&context.visitor);
        let screen = match view.role {
            Role::Guest => GuestScreen(GameScreen(view)).into(),
            _ => GameScreen(view).into(),
        };
        self.below.push(std::mem::replace(&mut self.top, screen));
        self.below.retain(|screen| matches!(screen, Screen::Lobby(_) | Screen::Event(_)));
    }

    fn back(&mut self, context: &mut Context) {
        let is_of_a_copy = matches!(self.below.last(), Some(Screen::Shared(_) | Screen::Puzzle(_)));
        if let (Screen::Review(review), false) = (&mut self.top, is_of_a_copy) {
            self.top = GameScreen(review.end()).into();
        } else if let Some(below) = self.below.pop() {
            self.top = below;
            self.update(Message::Returned, context);
        }
    }

    fn follow_event(&mut self, context: &mut Context) {
        self.below.retain(|screen| !matches!(screen, Screen::Event(_)));
        match (&self.top, context.visitor.club.attendance.is_some()) {
            (Screen::Lobby(_), true) => self.push(EventScreen::default(), context),
            (Screen::Event(_), false) => self.back(context),
            (Screen::Event(_), true) | (_, false) => {}
            (_, true) => self.below.insert(self.below.len().min(1), EventScreen::default().into()),
        }
    }

    /// Drops the club's table, and whatever was opened from it.
    fn leave_table(&mut self, context: &mut Context) {
        let is_table = |screen: &Screen| matches!(screen, Screen::Shared(_));
        let on_top = is_table(&self.top).then_some(self.below.len());
        if let Some(depth) = self.below.iter().position(is_table).or(on_top) {
            self.below.truncate(depth);
            self.top = self.below.pop().unwrap_or_else(|| LobbyScreen::new().into());
            self.update(Message::Returned, context);
        }
    }

    fn leave_exercise(&mut self, context: &mut Context) {
        if let Screen::Retry(_) | Screen::Lesson(_) | Screen::Puzzle(_) | Screen::Drill(_) =
            self.top
        {
            self.back(context);
        }
    }
}
