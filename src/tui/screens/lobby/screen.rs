//! The lobby's state, and what keys and clicks do there.

use super::entries::{Choice, Door, Entry, Pane, invitation};
use super::link::LinkDialog;
use super::porch::Porch;
use super::talk::TalkDialog;
use super::terms::{self, Reach};
use super::{listings, view};
use crate::front::StoredGame;
use crate::front::lobby::{Audience, Card, EventRequest, Lobby, Notice, Offer, Request, Venue};
use crate::settings::{Action, Key, Scope};
use crate::text::Text;
use crate::tui::activity::{Activity, Page, Subject};
use crate::tui::context::{Context, Destination, Message};
use crate::tui::dialogs::options::{Options, copy_command};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::screens::cursor::Cursor;
use crate::tui::text_field::TextField;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const HOME: Cursor<Pane> = Cursor { pane: Pane::Doors, choice: Some(Choice::Door(Door::Find)) };

pub(in crate::tui) struct LobbyScreen {
    cursor: Cursor<Pane>,
    /// In the porch. `None` while the field holds the club's suggestion.
    typed_name: Option<TextField>,
}

impl LobbyScreen {
    pub(in crate::tui) fn new() -> LobbyScreen {
        LobbyScreen { cursor: HOME, typed_name: None }
    }

    fn choose(&self, lobby: &Lobby, context: &mut Context) {
        let request = match self.cursor.entry(lobby) {
            Some(Entry::Door(door)) => return open(door, lobby, context),
            Some(Entry::Offer(Offer { audience: Audience::Invited(_, Some(link)), .. })) => {
                return context.open(LinkDialog(link.clone()));
            }
            Some(Entry::House(level)) => {
                return terms::ask(context, Reach::Named, &Card::of_house(level).name);
            }
            Some(Entry::Offer(offer)) if offer.from.id == lobby.me.id => Request::Dismiss(offer.id),
            Some(Entry::Offer(offer)) => Request::Accept(offer.id),
            Some(Entry::OwnGame(_)) => return resume_own_game(context),
            Some(Entry::Event(card)) => Request::Event(EventRequest::Look(card.id)),
            Some(Entry::Game(game)) => Request::Open(game.id),
            Some(Entry::Person(card, _) | Entry::Leader(card, _)) => {
                Request::Profile { name: card.name.clone(), before: None }
            }
            _ => return context.warn(context.text().club_notice(&Notice::Outdated)),
        };
        context.ask_club(request);
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        let Some(lobby) = context.visitor.club.lobby.clone() else { return };
        match input.navigated(&context.visitor.keys()) {
            _ if let Some(porch) = Porch::of(&lobby) => {
                porch.handle(input, &mut self.typed_name, context)
            }
            Input::Key(Key::Char(digit @ '1'..='9')) => {
                open(Door::NUMBERED[digit as usize - '1' as usize], &lobby, context)
            }
            Input::Key(Key::Esc) => self.cursor = HOME,
            Input::Key(Key::Delete | Key::Backspace) => {
                if let Some(Entry::Offer(offer)) = self.cursor.entry(&lobby) {
                    context.ask_club(Request::Dismiss(offer.id));
                }
            }
            _ if self.cursor.handle(input, &lobby, context) => self.choose(&lobby, context),
            _ => {}
        }
    }
}

fn open(door: Door, lobby: &Lobby, context: &mut Context) {
    match door {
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
        Door::Account => context.open(Options::live(listings::account)),
        Door::Events => context.open(Options::live(listings::events)),
        Door::Talk => context.run(Action::Say),
        Door::Daily => context.go(Destination::DailyPuzzle),
        Door::Organise => context.ask_club(Request::OpenDesk),
    }
}

pub(in crate::tui) fn resume_own_game(context: &mut Context) {
    if let Some(record) = context.visitor.club.own_game.clone() {
        context.go(Destination::Game(StoredGame::from_elsewhere(*record)));
    }
}

impl Activity for LobbyScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        let lobby = context.visitor.club.lobby.as_deref();
        match message {
            Message::Input(input) => self.handle(input.plain(), context),
            Message::Run(Action::Copy) => {
                if let Some((line, link)) = lobby.and_then(|it| invitation(it, self.cursor.choice))
                {
                    copy_command(link.unwrap_or(line).to_owned(), context);
                }
            }
            Message::Run(Action::Say) => context.open(TalkDialog::new(Some(Venue::Lobby))),
            Message::Run(Action::NewGame) => context.run(Action::ChooseGame),
            // The next question begins with its own suggestion.
            Message::Settled if lobby.is_some_and(|it| it.account.name_wanted.is_none()) => {
                self.typed_name = None
            }
            Message::Leaving => context.ask_club(Request::LookAtLobby(false)),
            Message::Returned => {
                self.cursor = HOME;
                context.ask_club(Request::LookAtLobby(true));
            }
            _ => {}
        }
    }

    fn subject(&self) -> Subject {
        Subject { help: Page::Lobby, ..Subject::default() }
    }

    fn offers(&self, action: Action) -> bool {
        action.is_within(Scope::Elsewhere)
            || [Action::NewGame, Action::ChooseGame, Action::Copy, Action::Say].contains(&action)
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Some(lobby) = &visitor.club.lobby else { return };
        view::draw(canvas, visitor, lobby, self.cursor);
        if let Some(porch) = Porch::of(lobby) {
            porch.draw(canvas, visitor.body(), self.typed_name.as_ref());
        }
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        let Some(lobby) = &tips.visitor.club.lobby else { return };
        if let Some(porch) = Porch::of(lobby) {
            return porch.tips(tips);
        }
        match self.cursor.entry(lobby) {
            Some(Entry::Door(Door::Find)) => tips.enter(Text::lobby_short_find),
            Some(Entry::Offer(Offer { audience: Audience::Invited(_, Some(_)), .. })) => {
                tips.enter(Text::short_open).keys(1, &[Key::Delete], Text::lobby_short_withdraw)
            }
            Some(Entry::Offer(offer)) if offer.from.id == lobby.me.id => {
                tips.enter(Text::lobby_short_withdraw)
            }
            Some(Entry::Offer(offer)) if lobby.offers.iter().any(|own| own.id == offer.id) => {
                tips.enter(Text::short_play).keys(1, &[Key::Delete], Text::lobby_short_decline)
            }
            Some(Entry::Offer(_) | Entry::House(_)) => tips.enter(Text::short_play),
            _ => tips.enter(Text::short_open),
        };
        if lobby.offers.iter().any(|offer| Some(offer.id) == tips.visitor.club.challenge) {
            tips.action(0, Action::Accept, Text::lobby_short_accept);
        }
        tips.keys(3, UP_DOWN, Text::short_select).keys(1, &[Key::Tab], Text::lobby_short_pane);
        if invitation(lobby, None).is_some() {
            tips.action(1, Action::Copy, Text::lobby_short_copy);
        }
        tips.action(4, Action::Settings, Text::short_settings);
        tips.action(5, Action::Help, Text::short_help).action(2, Action::Quit, Text::short_quit);
    }
}
