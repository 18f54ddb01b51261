//! The lobby's own menu.

use super::terms::{self, Reach};
use super::{account, events};
use crate::front::StoredGame;
use crate::front::lobby::{Lobby, Request, Role};
use crate::settings::{Action, Choice, choices};
use crate::tui::context::{Context, Destination};
use crate::tui::dialogs::options::Options;

choices! {
    Door {
        Find = "find",
        Seek = "seek",
        Challenge = "challenge",
        Invite = "invite",
        Computer = "computer",
        Puzzles = "puzzles",
        Lessons = "lessons",
        PastGames = "past_games",
        Account = "account",
        Events = "events",
        Talk = "talk",
        Organise = "organise",
        /// It stands in the list of games.
        Daily = "daily",
    }
}

impl Door {
    /// Each opens with its number, from 1.
    pub(super) const NUMBERED: &[Door] = Door::ALL.split_at(9).0;

    /// The numbered ones, and then those that this visitor has beside them.
    pub(super) fn of(lobby: &Lobby) -> Vec<Door> {
        let mut doors = [Door::NUMBERED, &[Door::Events, Door::Talk]].concat();
        if lobby.me.role == Role::Organiser {
            doors.push(Door::Organise);
        }
        doors
    }

    pub(super) fn open(self, lobby: &Lobby, context: &mut Context) {
        match self {
            Door::Find => context.ask_club(Request::Find(terms::usual(&context.visitor))),
            Door::Seek => terms::ask(context, Reach::Anyone, ""),
            Door::Challenge => terms::ask(context, Reach::Named, ""),
            Door::Invite => terms::ask(context, Reach::Invited, ""),
            Door::Computer => context.run(Action::ChooseGame),
            Door::Puzzles => context.run(Action::Puzzles),
            Door::Lessons => context.run(Action::Learn),
            Door::PastGames => {
                context.ask_club(Request::Profile { name: lobby.me.name.clone(), before: None });
            }
            Door::Account => context.open(Options::live(account::listing)),
            Door::Events => context.open(Options::live(events::listing)),
            Door::Talk => context.run(Action::Say),
            Door::Daily => context.go(Destination::DailyPuzzle),
            Door::Organise => context.ask_club(Request::OpenDesk),
        }
    }
}

pub(in crate::tui) fn resume_own_game(context: &mut Context) {
    if let Some(record) = context.visitor.club.own_game.clone() {
        context.go(Destination::Game(StoredGame::from_elsewhere(*record)));
    }
}
