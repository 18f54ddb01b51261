//! The visitor's own name, keys and blocks.

use super::link::LinkDialog;
use crate::front::lobby::{Naming, Notice, Request, Role};
use crate::settings::Choice;
use crate::text::Text;
use crate::tui::context::Message;
use crate::tui::dialogs::options::{Listing, Options};
use crate::tui::dialogs::question::Question;
use crate::tui::visitor::Visitor;

pub(super) fn listing(visitor: &Visitor) -> Option<Listing> {
    let text = visitor.text();
    let lobby = visitor.club.lobby.as_ref()?;
    let account = &lobby.account;
    let mut listing = Listing::titled(lobby.me.name.clone());
    if !lobby.me.is_guest() {
        listing.title = text.with_aside(&lobby.me.name, &text.order_role(lobby.me.role.id()));
        let linking = account.link_line.as_ref().map(|_| text.lobby_link_how());
        listing.lines.push(linking.unwrap_or_else(|| text.lobby_account_is()));
        listing.command.clone_from(&account.link_line);
        listing.offer(text.lobby_link(), [Request::LinkKey.into()]);
        if let Some(link) = account.link_address.clone() {
            listing.offer(text.lobby_web_link(), [Message::open(LinkDialog(link))]);
        }
        listing.request(text.lobby_rename(), Request::ChangeName(Naming::Account));
    } else if account.keys.is_empty() {
        listing.lines.push(text.lobby_guest_without_key());
        listing.lines.extend(account.way_back.as_ref().map(|_| text.club_way_back()));
        listing.command.clone_from(&account.way_back);
        listing.request(text.lobby_guest_name(), Request::ChangeName(Naming::Guest));
    } else {
        listing.lines.push(text.lobby_guest_with_key());
        listing.request(text.lobby_name_title(), Request::ChangeName(Naming::Account));
        listing.request(text.lobby_guest_name(), Request::ChangeName(Naming::Guest));
    }
    if lobby.me.role == Role::Account {
        let words = if account.has_applied { text.order_has_applied() } else { text.order_apply() };
        listing.offer(words, [Request::Apply.into()]);
    }
    let refuses = account.refuses_takebacks;
    listing.offer(text.lobby_takebacks(refuses), [Request::RefuseTakebacks(!refuses).into()]);
    if let Some(fingerprint) = &account.asking_key {
        listing.offer(text.club_notice(&Notice::KeyAsks), [key_question(fingerprint, text)]);
    }
    for key in if lobby.me.is_guest() { &[][..] } else { &account.keys } {
        let (when, deed) = if key.is_current {
            (text.lobby_this_key(), Message::Warn(text.club_notice(&Notice::KeyInUse)))
        } else {
            let remove = Message::AskClub(Request::RemoveKey(key.fingerprint.clone()));
            let question = Question::new(text.lobby_ask_remove_key(&key.fingerprint), remove, text);
            (text.date(key.added), Message::open(question))
        };
        listing.offer(format!("{}  {when}", key.fingerprint), [deed]);
    }
    for card in &account.blocked {
        listing.offer(text.lobby_unblock(&card.name), [Request::Unblock(card.id).into()]);
    }
    Some(listing)
}

/// The refusal comes first, so that a stray Enter lets nobody in.
pub(in crate::tui) fn key_question(fingerprint: &str, text: Text) -> Message {
    let mut listing = Listing::titled(text.lobby_link());
    listing.lines = vec![text.lobby_compare_key(), fingerprint.to_owned()];
    for is_mine in [false, true] {
        let answer = Request::ConfirmKey { fingerprint: fingerprint.to_owned(), is_mine };
        listing.request(text.lobby_key_answer(is_mine), answer);
    }
    Message::open(Options::fixed(listing))
}
