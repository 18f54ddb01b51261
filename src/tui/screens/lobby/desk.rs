//! For organisers: who asks to be admitted, and what was done by whom.

use super::talk::TalkDialog;
use crate::front::lobby::{Measure, Request};
use crate::settings::Choice;
use crate::tui::context::{Context, Message};
use crate::tui::dialogs::options::{Listing, Options};
use crate::tui::visitor::Visitor;

pub(in crate::tui) fn show_desk(context: &mut Context) {
    context.open(Options::live(listing));
}

fn listing(visitor: &Visitor) -> Option<Listing> {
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
