//! The screens, and the ways from one to another.

mod activity;
pub(super) mod exercise;
mod game;
pub(super) mod lobby;
mod review;
mod shared;
mod start;
pub(super) mod study;

use std::any::Any;

pub(super) use self::activity::Activity;
use self::exercise::{LessonScreen, PuzzleScreen, RetryScreen};
use self::game::GameScreen;
use self::lobby::LobbyScreen;
use self::review::ReviewScreen;
pub(super) use self::shared::SharedScreen;
use self::start::StartScreen;
use self::study::{DrillScreen, EditorScreen, ExplorerScreen, ScoreSheetScreen};
use super::context::{Context, Destination};
use super::dialogs::question;
use super::table_view::TableView;
use super::visitor::Visitor;
use crate::explorer::Filter;
use crate::front::lobby::Request;
use crate::game::{NodeId, Record};
use crate::play::Session;
use crate::settings::Action;
use crate::text::Text;

macro_rules! screens {
    ($($name:ident($state:ty),)+) => {
        enum Screen { $($name(Box<$state>)),+ }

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
    Shared(SharedScreen),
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
    top: Screen,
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

    pub(super) fn top_mut(&mut self) -> &mut dyn Activity {
        self.top.activity_mut()
    }

    pub(super) fn top_down(&mut self) -> impl Iterator<Item = &mut dyn Any> {
        let all = std::iter::once(&mut self.top).chain(self.below.iter_mut().rev());
        all.map(|screen| screen.activity_mut() as &mut dyn Any)
    }

    /// Changes with each change of the game on the screen.
    pub(super) fn revision(&self) -> Option<u64> {
        Some(self.top().view()?.game.revision())
    }

    pub(super) fn go(&mut self, destination: Destination, context: &mut Context) {
        match destination {
            Destination::Back => self.back(context),
            Destination::Lobby => {
                self.top = LobbyScreen::new().into();
                self.below.clear();
                self.top_mut().uncover(context);
            }
            Destination::Table(view) => {
                self.leave_table(context);
                self.push(SharedScreen::new(*view), context);
            }
            Destination::Unseated => self.leave_table(context),
            Destination::NewGame(new_game, series) => {
                match Session::start(&new_game, context.now()) {
                    Ok(game) => {
                        self.begin(GameScreen(
                            TableView::new(game.continuing(series)).saved_in(None),
                        ));
                    }
                    Err(error) => context.warn(context.text().verbatim(&error.to_string())),
                }
            }
            Destination::Game(stored) => {
                let (game, own_file) = stored.open(context.now());
                self.begin(GameScreen(TableView::new(game).saved_in(own_file)));
            }
            Destination::Retry(retry, game) => self.push(RetryScreen::new(retry, game), context),
            Destination::Explorer(record, node, filter) => {
                self.push(ExplorerScreen::new(&record, node, filter, context), context);
            }
            Destination::Editor(position) => self.push(EditorScreen::new(&position), context),
            Destination::Drill(drill) => {
                self.leave_exercise(context);
                self.push(DrillScreen::new(drill, context), context);
            }
            Destination::Visit(visit) => {
                self.push(GameScreen(TableView::visiting(visit, context.now())), context)
            }
            Destination::Welcome => self.top = StartScreen::welcome(&context.visitor).into(),
            Destination::Lesson(run) => {
                self.leave_exercise(context);
                self.push(LessonScreen::new(run, context), context);
            }
            Destination::Puzzles(game, idea) => {
                self.leave_exercise(context);
                let puzzles = PuzzleScreen::new(game, idea, context);
                self.push(puzzles, context);
            }
        }
    }

    /// Tells the club if its table has given way to another screen.
    pub(super) fn report_leaving(&self, context: &mut Context) {
        let is_there =
            self.below.iter().chain([&self.top]).any(|it| matches!(it, Screen::Shared(_)));
        if let Some(table) = context.visitor.club.table.filter(|_| !is_there) {
            context.ask_club(Request::Leave(table));
        }
    }

    /// The actions that lead to another screen. The others are the top screen's.
    pub(super) fn run(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.top) {
            (Action::Lobby, Screen::Game(screen)) if screen.0.game.record().ending().is_none() => {
                question::ask(context, Text::lobby_ask_drop_game, |it| it.go(Destination::Lobby));
            }
            (Action::Lobby, top) if !matches!(top, Screen::Shared(_)) => {
                context.go(Destination::Lobby)
            }
            (Action::Review, Screen::Shared(screen)) => {
                if let Some(review) = ReviewScreen::of(&mut screen.own_copy(context.now()), context)
                {
                    self.push(review, context);
                }
            }
            (Action::ChooseGame, Screen::Lobby(_)) => {
                let mut start = StartScreen::new(&context.visitor, None);
                start.can_cancel = true;
                self.push(start, context);
            }
            (Action::ChooseGame, Screen::Game(screen)) if !context.visitor.has_menus() => {
                screen.play_other_game(context)
            }
            (Action::ChooseGame, _) => {
                self.leave_exercise(context);
                if let Some(view) = self.top().view() {
                    let start = StartScreen::new(&context.visitor, Some(view.game.record()));
                    self.push(start, context);
                }
            }
            (Action::Review, Screen::Game(screen)) => {
                screen.0.look_up_departure(context, |departure, context| {
                    context.with(move |review: &mut ReviewScreen, _| {
                        review.view_mut().into_iter().for_each(|view| view.departure = departure);
                    });
                });
                if let Some(review) = ReviewScreen::of(&mut screen.0, context) {
                    self.top = review.into();
                }
            }
            (Action::Explorer | Action::Editor | Action::ScoreSheet, _) => {
                self.study(action, context)
            }
            (Action::Review, Screen::Puzzle(screen)) => {
                if let Some(review) = ReviewScreen::of(&mut screen.copy_of_view(), context) {
                    self.push(review, context);
                }
            }
            _ => self.top_mut().run(action, context),
        }
    }

    /// Goes to the study desk with the position on the screen, or else with a new game's.
    fn study(&mut self, action: Action, context: &mut Context) {
        // The explorer would give a puzzle's answer away, while a drill's lines are there to study.
        if !matches!(self.top, Screen::Drill(_)) {
            self.leave_exercise(context);
        }
        let settings = context.visitor.settings();
        let variant = settings.variant(self.top().game().unwrap_or(settings.new_game.game));
        let (record, node) = self.top().shown().unwrap_or((Record::new(variant), NodeId::START));
        match action {
            Action::Explorer => context.go(Destination::Explorer(record, node, Filter::default())),
            Action::Editor => context.go(Destination::Editor(record.position_at(node))),
            _ => self.push(ScoreSheetScreen::new(record.variant()), context),
        }
    }

    fn push(&mut self, screen: impl Into<Screen>, context: &mut Context) {
        self.top_mut().cover(context);
        self.below.push(std::mem::replace(&mut self.top, screen.into()));
    }

    /// Puts a game in the place of whatever was there. That is not saved again, since the new game
    /// may have taken its file over.
    fn begin(&mut self, screen: impl Into<Screen>) {
        self.below.push(std::mem::replace(&mut self.top, screen.into()));
        self.below.retain(|screen| matches!(screen, Screen::Lobby(_)));
    }

    fn back(&mut self, context: &mut Context) {
        let is_of_a_copy = matches!(self.below.last(), Some(Screen::Shared(_) | Screen::Puzzle(_)));
        if let (Screen::Review(review), false) = (&mut self.top, is_of_a_copy) {
            self.top = GameScreen(review.end()).into();
        } else if let Some(below) = self.below.pop() {
            self.top = below;
            self.top_mut().uncover(context);
        }
    }

    /// Drops the club's table, and whatever was opened from it.
    fn leave_table(&mut self, context: &mut Context) {
        let is_table = |screen: &Screen| matches!(screen, Screen::Shared(_));
        let on_top = is_table(&self.top).then_some(self.below.len());
        if let Some(depth) = self.below.iter().position(is_table).or(on_top) {
            self.below.truncate(depth);
            self.top = self.below.pop().unwrap_or_else(|| LobbyScreen::new().into());
            self.top_mut().uncover(context);
        }
    }

    fn leave_exercise(&mut self, context: &mut Context) {
        if matches!(
            self.top,
            Screen::Retry(_) | Screen::Lesson(_) | Screen::Puzzle(_) | Screen::Drill(_)
        ) {
            self.back(context);
        }
    }
}
