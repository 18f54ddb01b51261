//! The lobby's dialogs that list things to do. They are made anew from the club's latest news.

use std::time::SystemTime;

use itertools::Itertools;

use super::link::LinkDialog;
use super::talk::TalkDialog;
use super::terms::{self, Reach};
use crate::front::lobby::{
    Activity, EventRequest, Fate, Measure, Naming, Notice, PastGame, Request, Role,
};
use crate::settings::Choice;
use crate::text::{Columns, Text};
use crate::tui::context::Message;
use crate::tui::dialogs::options::{Listing, Options};
use crate::tui::dialogs::question::Question;
use crate::tui::visitor::Visitor;

const GRAPH_WIDTH: usize = 40;

/// A player: their ratings, what can be done with them, and their past games.
pub(in crate::tui) fn profile(visitor: &Visitor) -> Option<Listing> {
    let text = visitor.text();
    let profile = visitor.club.profile.as_ref()?;
    let lobby = visitor.club.lobby.as_ref()?;
    let card = &profile.card;
    let role = text.order_role(card.role.id());
    let mut listing = Listing::titled(text.with_aside(&card.name, &role));
    for &(game, rating) in &card.ratings {
        listing.lines.push(match card.id.house_level() {
            Some(_) => text.labelled(&text.game(game), &rating.to_string()),
            None => text.lobby_rating(&text.game(game), &rating.to_string(), rating.games),
        });
        let history = profile.history.iter().find(|(played, _)| *played == game);
        listing.lines.extend(history.and_then(|(_, history)| graph(history, text)));
    }
    if let [won, drawn, lost] = profile.score
        && won + drawn + lost > 0
    {
        listing.lines.push(text.lobby_score(won, drawn, lost));
    }
    let has_played = !profile.games.is_empty();
    listing.lines.push(if has_played { text.lobby_export() } else { text.lobby_no_past_games() });
    listing.command = has_played.then(|| profile.export_line.clone());

    let doing =
        lobby.overview.people.iter().find(|(here, _)| here.id == card.id).map(|(_, doing)| *doing);
    let is_other = card.id != lobby.me.id;
    if is_other && (doing.is_some() || !card.is_guest()) {
        let terms = terms::dialog(visitor, Reach::Named, &card.name);
        listing.offer(text.lobby_door("challenge"), [Message::Close, terms]);
    }
    for &measure in &profile.measures {
        let mut take = Message::AskClub(Request::Take(measure, card.id));
        if measure == Measure::Ban {
            take = Message::open(Question::new(text.order_ask_ban(&card.name), take, text));
        }
        listing.offer(text.order_measure(measure.id(), &card.name), [Message::Close, take]);
    }
    if is_other && doing == Some(Activity::Playing) {
        listing.request(text.lobby_watch(), Request::Watch(card.name.clone()));
    }
    if lobby.account.blocked.iter().any(|blocked| blocked.id == card.id) {
        listing.request(text.lobby_unblock(&card.name), Request::Unblock(card.id));
    } else if is_other {
        listing.request(text.lobby_block(&card.name), Request::Block(card.id));
    }
    for game in &profile.games {
        listing.request(describe(game, text), Request::Open(game.id));
    }
    if profile.has_older {
        let before = profile.games.last().map(|game| game.id);
        listing.request(text.lobby_older(), Request::Profile { name: card.name.clone(), before });
    }
    Some(listing)
}

/// Ratings in one row, between the first and the last with their dates.
fn graph(history: &[(SystemTime, i32)], text: Text) -> Option<String> {
    let [(began, first), .., (ended, last)] = *history else { return None };
    let bars = Vec::from_iter(if text.is_ascii() { "_.-~^" } else { "▁▂▃▄▅▆▇█" }.chars());
    let (lowest, highest) = history.iter().map(|&(_, points)| points).minmax().into_option()?;
    let height = |points: i32| {
        (points - lowest) as usize * (bars.len() - 1) / (highest - lowest).max(1) as usize
    };
    let columns = history.len().min(GRAPH_WIDTH);
    let sampled = (0..columns).map(|x| history[x * (history.len() - 1) / (columns - 1)].1);
    let row = String::from_iter(sampled.map(|points| bars[height(points)]));
    Some(format!("{} {first} {row} {last} {}", text.date(began), text.date(ended)))
}

fn describe(game: &PastGame, text: Text) -> String {
    let change = game.rating_change.map(|change| format!("{change:+}")).unwrap_or_default();
    let date = text.date(game.ended);
    let result = Columns(text.lobby_result(Fate::of(game.side, game.ending).id()));
    format!("{date}  {result:<8} {change:>4}  {:<16} {}", game.opponent, text.terms(game.terms))
}

/// The visitor's own name, keys and blocks.
pub(super) fn account(visitor: &Visitor) -> Option<Listing> {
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

/// For organisers: who asks to be admitted, and what was done by whom.
pub(in crate::tui) fn desk(visitor: &Visitor) -> Option<Listing> {
    let text = visitor.text();
    let desk = &visitor.club.desk;
    let mut listing = Listing::titled(text.lobby_door("organise"));
    listing.lines.push(text.order_desk_tip());
    listing.offer(text.talk_announce(), [Message::Close, Message::open(TalkDialog::new(None))]);
    for card in &desk.applicants {
        for measure in [Measure::Admit, Measure::Exclude] {
            let take = Request::Take(measure, card.id);
            let deeds = [Message::Close, take.into(), Request::OpenDesk.into()];
            listing.offer(text.order_measure(measure.id(), &card.name), deeds);
        }
    }
    for entry in &desk.log {
        let profile = Request::Profile { name: entry.subject.clone(), before: None };
        match entry.measure {
            Some(_) => listing.request(text.log_entry(entry), profile),
            None => listing.offer(text.log_entry(entry), []),
        }
    }
    Some(listing)
}

pub(super) fn events(visitor: &Visitor) -> Option<Listing> {
    let (text, lobby) = (visitor.text(), visitor.club.lobby.as_ref()?);
    let mut listing = Listing::titled(text.events_title());
    if lobby.overview.events.is_empty() {
        listing.lines.push(text.events_none());
    }
    for card in &lobby.overview.events {
        listing.request(card.summary(text), Request::Event(EventRequest::Look(card.id)));
    }
    if lobby.me.role == Role::Organiser {
        listing.offer(text.event_new(), [Message::Close, terms::new_event(visitor)]);
    }
    Some(listing)
}
