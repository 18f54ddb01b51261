//! The visitor's own name, keys and blocks.

use super::link::LinkDialog;
use crate::front::lobby::{Naming, Notice, Request, Role};
use crate::settings::Choice;
use crate::tui::context::{Context, Message};
use crate::tui::dialogs::options::{Listing, Options};
use crate::tui::dialogs::question;
use crate::tui::visitor::Visitor;

pub(super) fn open(context: &mut Context) {
    context.open(Options::new(|visitor| listing(visitor).unwrap_or_default()));
}

fn listing(visitor: &Visitor) -> Option<Listing> {
    let text = visitor.text();
    let lobby = visitor.club.lobby.as_ref()?;
    let account = &lobby.account;
    let mut listing = Listing::titled(lobby.me.name.clone());
    let rename = |naming| {
        move |context: &mut Context| {
            context.ask_club(Request::ChangeName(naming));
            context.close();
        }
    };
    if !lobby.me.is_guest() {
        listing.title = text.with_aside(&lobby.me.name, &text.order_role(lobby.me.role.id()));
        listing.lines.push(if account.link_line.is_some() {
            text.lobby_link_how()
        } else {
            text.lobby_account_is()
        });
        listing.command.clone_from(&account.link_line);
        listing.offer(text.lobby_link(), |context| context.ask_club(Request::LinkKey));
        if let Some(link) = account.link_address.clone() {
            listing.offer(text.lobby_web_link(), |context| context.open(LinkDialog(link)));
        }
        listing.offer(text.lobby_rename(), rename(Naming::Account));
    } else if account.keys.is_empty() {
        listing.lines.push(text.lobby_guest_without_key());
        listing.lines.extend(account.way_back.as_ref().map(|_| text.club_way_back()));
        listing.command.clone_from(&account.way_back);
        listing.offer(text.lobby_guest_name(), rename(Naming::Guest));
    } else {
        listing.lines.push(text.lobby_guest_with_key());
        listing.offer(text.lobby_name_title(), rename(Naming::Account));
        listing.offer(text.lobby_guest_name(), rename(Naming::Guest));
    }
    if lobby.me.role == Role::Account {
        let words = if account.has_applied { text.order_has_applied() } else { text.order_apply() };
        listing.offer(words, |context| context.ask_club(Request::Apply));
    }
    let refuses = account.refuses_takebacks;
    listing.offer(text.lobby_takebacks(refuses), move |it| {
        it.ask_club(Request::RefuseTakebacks(!refuses))
    });
    if let Some(fingerprint) = account.asking_key.clone() {
        listing.offer(text.club_notice(&Notice::KeyAsks), |context| {
            ask_about_key(context, fingerprint)
        });
    }
    for key in if lobby.me.is_guest() { &[][..] } else { &account.keys } {
        let when = if key.is_current { text.lobby_this_key() } else { text.date(key.added) };
        let fingerprint = key.fingerprint.clone();
        let is_current = key.is_current;
        listing.offer(format!("{fingerprint}  {when}"), move |context| {
            if is_current {
                return context.warn(context.text().club_notice(&Notice::KeyInUse));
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
