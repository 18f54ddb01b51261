//! The visitor's own name, keys and blocks.

use ratatui::style::Style;

use crate::front::lobby::{Account, NameFault, Request};
use crate::settings::Key;
use crate::tui::context::{Context, Message};
use crate::tui::dialogs::options::{Listing, Options};
use crate::tui::dialogs::question;
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{lines_in, small_window};
use crate::tui::input::Input;
use crate::tui::text_field::TextField;
use crate::tui::visitor::Visitor;

pub(super) fn open(context: &mut Context) {
    context.open(Options::new(|visitor| listing(visitor).unwrap_or_default()));
}

fn listing(visitor: &Visitor) -> Option<Listing> {
    let text = visitor.text();
    let lobby = visitor.club.lobby.as_ref()?;
    let account = &lobby.account;
    let mut listing = Listing::titled(lobby.me.name.clone());
    if !lobby.me.is_guest {
        listing.lines.push(if account.link_line.is_some() {
            text.lobby_link_how()
        } else {
            text.lobby_account_is()
        });
        listing.command.clone_from(&account.link_line);
        listing.offer(text.lobby_link(), |context| context.ask_club(Request::LinkKey));
    } else if account.keys.is_empty() {
        listing.lines.push(text.lobby_guest_without_key());
        listing.lines.extend(account.way_back.as_ref().map(|_| text.club_way_back()));
        listing.command.clone_from(&account.way_back);
    } else {
        listing.lines.push(text.lobby_guest_with_key());
        listing.offer(text.lobby_name_title(), |context| {
            // No name is a wrong one, so the club asks for another.
            context.ask_club(Request::ChooseName(Some(String::new())));
            context.close();
        });
    }
    if let Some(fingerprint) = account.asking_key.clone() {
        listing.offer(text.club_key_asks(), |context| ask_about_key(context, fingerprint));
    }
    for key in account.keys.iter().filter(|_| !lobby.me.is_guest) {
        let when = if key.is_current { text.lobby_this_key() } else { text.date(key.added) };
        let fingerprint = key.fingerprint.clone();
        let is_current = key.is_current;
        listing.offer(format!("{fingerprint}  {when}"), move |context| {
            if is_current {
                return context.warn(context.text().club_key_in_use());
            }
            let remove = Request::RemoveKey(fingerprint.clone());
            let words = context.text().lobby_ask_remove_key(&fingerprint);
            question::ask(context, words, Message::AskClub(remove));
        });
    }
    for card in &account.blocked {
        let unblock = Request::Unblock(card.id);
        listing.offer(text.lobby_unblock(&card.name), |context| context.ask_club(unblock));
    }
    Some(listing)
}

/// The refusal comes first, so that a stray Enter lets nobody in.
pub(in crate::tui) fn ask_about_key(context: &mut Context, fingerprint: String) {
    context.open(Options::new(move |visitor| {
        let text = visitor.text();
        let mut listing = Listing::titled(text.lobby_link());
        listing.lines = vec![text.lobby_compare_key(), fingerprint.clone()];
        for is_mine in [false, true] {
            let answer = Request::ConfirmKey { fingerprint: fingerprint.clone(), is_mine };
            listing.offer(text.lobby_key_answer(is_mine), |context| {
                context.ask_club(answer);
                context.close();
            });
        }
        listing
    }));
}

/// What the club wants settled first: a name, or a new key. It is no dialog, because only the club
/// can close it.
pub(super) struct NameQuestion(TextField);

impl Default for NameQuestion {
    fn default() -> NameQuestion {
        NameQuestion(TextField::new(""))
    }
}

impl NameQuestion {
    pub(super) fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Key(Key::Enter) => {
                context.ask_club(Request::ChooseName(Some(self.0.value().to_owned())))
            }
            Input::Key(Key::Esc) => context.ask_club(Request::ChooseName(None)),
            input => drop(self.0.handle(&input)),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, visitor: &Visitor, account: &Account) {
        let text = canvas.text;
        let (title, words) = match (account.name_wanted, &account.waiting_key) {
            (Some(fault @ NameFault::Malformed { .. }), _) => {
                (text.lobby_name_title(), text.name_fault(fault))
            }
            (Some(fault), _) => (
                text.lobby_name_title(),
                text.sentences([text.name_fault(fault), text.lobby_another_name()]),
            ),
            (None, Some(fingerprint)) => (text.lobby_link(), text.lobby_key_waits(fingerprint)),
            (None, None) => return,
        };
        canvas.forget_targets();
        let (top, field) =
            small_window(canvas, visitor.body(), &title, lines_in(visitor.body(), &words));
        canvas.paragraph(top, &words, Style::new());
        if account.name_wanted.is_some() {
            canvas.text_field(field, &self.0);
        }
    }
}
