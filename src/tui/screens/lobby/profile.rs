//! A player: their ratings, what can be done with them, and their past games.

use std::time::SystemTime;

use itertools::Itertools;

use super::terms::{self, Reach};
use crate::front::lobby::{Activity, Fate, Measure, PastGame, Request};
use crate::settings::Choice;
use crate::text::{Columns, Text};
use crate::tui::context::{Context, Message};
use crate::tui::dialogs::options::{Listing, Options};
use crate::tui::dialogs::question::Question;
use crate::tui::visitor::Visitor;

const GRAPH_WIDTH: usize = 40;

pub(in crate::tui) fn show_profile(context: &mut Context) {
    context.open(Options::live(listing));
}

fn listing(visitor: &Visitor) -> Option<Listing> {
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
