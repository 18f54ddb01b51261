//! The ways to and from the screens of the club.

use std::time::SystemTime;

use super::event::EventScreen;
use super::exercise::PuzzleScreen;
use super::lobby::LobbyScreen;
use super::shared::SharedScreen;
use super::start::StartScreen;
use super::{Screen, Screens};
use crate::front::lobby::{EventRequest, Request, Sitting};
use crate::play::PuzzleRun;
use crate::settings::Action;
use crate::tui::club_news;
use crate::tui::context::{Context, Destination, Message};

impl Screens {
    pub(super) fn go_at_club(&mut self, destination: Destination, context: &mut Context) {
        match destination {
            Destination::Table(view) => {
                self.leave_table(context);
                self.push(SharedScreen::new(*view), context);
            }
            Destination::Unseated => self.leave_table(context),
            Destination::Event => self.follow_event(context),
            Destination::DailyPuzzle => {
                self.push(PuzzleScreen::of(PuzzleRun::daily(SystemTime::now()), context), context)
            }
            _ => {
                if context.visitor.club.attendance.is_some() {
                    context.ask_club(Request::Event(EventRequest::LookAway));
                }
                self.top = LobbyScreen::new().into();
                self.below.clear();
                self.update(Message::Returned, context);
            }
        }
    }

    /// Says whether `action` has a meaning of its own here.
    pub(super) fn run_at_club(&mut self, action: Action, context: &mut Context) -> bool {
        match (action, &self.top, context.visitor.club.table) {
            (Action::Lobby, Screen::Shared(_) | Screen::Game(_), _) => return false,
            (Action::Lobby, ..) => context.go(Destination::Lobby),
            (Action::Accept, ..) => club_news::accept_challenge(context),
            // A game here with the same names would look like the club's.
            (Action::NewGame, Screen::Review(_) | Screen::Game(_), Some(table)) => {
                context.ask_club(Request::Rematch(table))
            }
            (Action::Review, Screen::Shared(it), _) => {
                self.review(it.own_copy(context.now()), context)
            }
            (Action::ChooseGame, Screen::Lobby(_), _) => {
                let mut start = StartScreen::new(&context.visitor, None);
                start.can_cancel = true;
                self.push(start, context);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn follow_table(&mut self, latest: Sitting, context: &mut Context) {
        if let Some(Screen::Shared(it)) = self.top_down().find(|it| is_table(it)) {
            it.follow(latest, context);
        }
    }

    /// Tells the club if its table has given way to another screen.
    pub(in crate::tui) fn report_leaving(&self, context: &mut Context) {
        let is_there = self.below.iter().chain([&self.top]).any(is_table);
        if !is_there && let Some(table) = context.visitor.club.table {
            context.ask_club(Request::Leave(table));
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
        let on_top = is_table(&self.top).then_some(self.below.len());
        if let Some(depth) = self.below.iter().position(is_table).or(on_top) {
            self.below.truncate(depth);
            self.top = self.below.pop().unwrap_or_else(|| LobbyScreen::new().into());
            self.update(Message::Returned, context);
        }
    }
}

impl From<Request> for Message {
    fn from(request: Request) -> Message {
        Message::AskClub(request)
    }
}

fn is_table(screen: &Screen) -> bool {
    matches!(screen, Screen::Shared(_))
}
