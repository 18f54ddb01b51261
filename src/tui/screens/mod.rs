//! The screens, and the ways from one to another.

#[cfg(feature = "club")]
mod club;
#[cfg(feature = "club")]
mod cursor;
#[cfg(feature = "club")]
mod event;
pub(super) mod exercise;
mod game;
#[cfg(feature = "club")]
pub(super) mod lobby;
mod review;
#[cfg(feature = "club")]
mod shared;
mod start;
pub(super) mod study;

use ratatui::style::Style;

use self::exercise::{LessonScreen, PuzzleScreen, RetryScreen};
use self::game::GameScreen;
use self::review::ReviewScreen;
use self::start::StartScreen;
use self::study::{DrillScreen, EditorScreen, ExplorerScreen, ScoreSheetScreen};
use super::context::{Context, Destination, Message};
use super::table_view::{Role, TableView};
use super::visitor::{Notice, Visitor};
use crate::explorer::Filter;
use crate::game::{NodeId, Position, Record};
use crate::play::Session;
use crate::settings::Action;
use crate::storage::Autosave;
use crate::tui::activity::{Activity, Subject};

macro_rules! screens {
    ($($(#[$gate:meta])? $name:ident($state:ty),)+) => {
        pub(super) enum Screen { $($(#[$gate])? $name(Box<$state>)),+ }

        impl Screen {
            fn activity(&self) -> &dyn Activity {
                match self { $($(#[$gate])? Screen::$name(state) => state.as_ref()),+ }
            }

            fn activity_mut(&mut self) -> &mut dyn Activity {
                match self { $($(#[$gate])? Screen::$name(state) => state.as_mut()),+ }
            }
        }

        $($(#[$gate])? impl From<$state> for Screen {
            fn from(state: $state) -> Screen {
                Screen::$name(Box::new(state))
            }
        })+
    };
}

screens! {
    Start(StartScreen),
    #[cfg(feature = "club")]
    Lobby(lobby::LobbyScreen),
    #[cfg(feature = "club")]
    Event(event::EventScreen),
    #[cfg(feature = "club")]
    Shared(shared::SharedScreen),
    Game(GameScreen),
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
        match message {
            #[cfg(feature = "club")]
            Message::TableChanged(latest) => self.follow_table(*latest, context),
            Message::KeepTry(line) => {
                let review = self.top_down().find(|it| matches!(it, Screen::Review(_)));
                if let Some(Screen::Review(it)) = review {
                    it.view.command(line, context);
                }
            }
            #[cfg(feature = "club")]
            Message::Run(action) if self.run_at_club(action, context) => {}
            Message::Run(action) => self.run(action, context),
            message => self.top.activity_mut().update(message, context),
        }
    }

    fn top_down(&mut self) -> impl Iterator<Item = &mut Screen> {
        std::iter::once(&mut self.top).chain(self.below.iter_mut().rev())
    }

    /// Changes with each change of the game on the screen.
    pub(super) fn revision(&self) -> Option<u64> {
        Some(self.top().view()?.game.revision())
    }

    pub(super) fn go(&mut self, destination: Destination, context: &mut Context) {
        if let Destination::Drill(_) | Destination::Lesson(_) | Destination::Puzzles(..) =
            destination
        {
            self.leave_exercise(context);
        }
        let now = context.now();
        let screen: Screen = match destination {
            Destination::Back => return self.back(context),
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
            #[cfg(feature = "club")]
            destination => return self.go_at_club(destination, context),
        };
        self.push(screen, context);
    }

    /// The actions that lead to another screen. The others are the top screen's.
    fn run(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.top) {
            (Action::Review, Screen::Puzzle(it)) if let Some(view) = it.view() => {
                let copy = TableView::at(view.game.table().clone());
                self.review(copy, context)
            }
            (Action::ChooseGame, top) if !matches!(&*top, Screen::Game(it) if it.0.is_for_guest()) =>
            {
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
        view.role = if context.visitor.has_menus() { Role::Local } else { Role::Guest };
        self.below.push(std::mem::replace(&mut self.top, GameScreen(view).into()));
        self.below.retain(|screen| match screen {
            #[cfg(feature = "club")]
            Screen::Lobby(_) | Screen::Event(_) => true,
            _ => false,
        });
    }

    fn back(&mut self, context: &mut Context) {
        if let Screen::Review(review) = &mut self.top
            && review.view.takes_lines
        {
            // A review that has the game itself, and no copy, gives it back.
            self.top = GameScreen(review.end()).into();
        } else if let Some(below) = self.below.pop() {
            self.top = below;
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

/// The visitor's notice with its style, which is `of_info` unless it warns.
fn notice(visitor: &Visitor, of_info: Style) -> Option<(String, Style)> {
    let notice = visitor.notice.as_ref()?;
    let style = if matches!(notice, Notice::Info(_)) { of_info } else { visitor.look().warning() };
    Some((notice.words(), style))
}
