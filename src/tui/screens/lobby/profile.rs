//! A player: their ratings, what can be done with them, and their past games.

use super::terms::{self, Reach};
use crate::front::lobby::{Activity, Fate, PastGame, Request};
use crate::text::{Columns, Text};
use crate::tui::context::Context;
use crate::tui::dialogs::options::{Listing, Options};
use crate::tui::visitor::Visitor;

pub(in crate::tui) fn show_profile(context: &mut Context) {
    context.open(Options::new(|visitor| listing(visitor).unwrap_or_default()));
}

fn listing(visitor: &Visitor) -> Option<Listing> {
    let text = visitor.text();
    let profile = visitor.club.profile.as_ref()?;
    let lobby = visitor.club.lobby.as_ref()?;
    let card = &profile.card;
    let mut listing = Listing::titled(card.name.clone());
    for &(game, rating) in &card.ratings {
        listing.lines.push(text.lobby_rating(&text.game(game), &rating.to_string(), rating.games));
    }
    listing.lines.push(if profile.games.is_empty() {
        text.lobby_no_past_games()
    } else {
        text.lobby_export()
    });
    listing.command = (!profile.games.is_empty()).then(|| profile.export_line.clone());

    let doing =
        lobby.overview.people.iter().find(|(here, _)| here.id == card.id).map(|(_, doing)| *doing);
    let is_other = card.id != lobby.me.id;
    if is_other && doing.is_some() {
        let name = card.name.clone();
        listing.offer(text.lobby_door("challenge"), move |context| {
            context.close();
            terms::ask(context, Reach::Named, &name);
        });
    }
    let mut offer = |words, request| {
        listing.offer(words, move |context| {
            context.close();
            context.ask_club(request);
        });
    };
    if is_other && doing == Some(Activity::Playing) {
        offer(text.lobby_watch(), Request::Watch(card.name.clone()));
    }
    if lobby.account.blocked.iter().any(|blocked| blocked.id == card.id) {
        offer(text.lobby_unblock(&card.name), Request::Unblock(card.id));
    } else if is_other {
        offer(text.lobby_block(&card.name), Request::Block(card.id));
    }
    profile.games.iter().for_each(|game| offer(describe(game, text), Request::Open(game.id)));
    if profile.has_older {
        let before = profile.games.last().map(|game| game.id);
        offer(text.lobby_older(), Request::Profile { name: card.name.clone(), before });
    }
    Some(listing)
}

fn describe(game: &PastGame, text: Text) -> String {
    let change = game.rating_change.map(|change| format!("{change:+}")).unwrap_or_default();
    let date = text.date(game.ended);
    format!(
        "{date}  {:<8} {change:>4}  {:<16} {}",
        Columns(text.lobby_result(Fate::of(game.side, game.ending).id())),
        game.opponent,
        text.terms(game.terms)
    )
}
