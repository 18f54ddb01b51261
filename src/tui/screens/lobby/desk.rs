//! For organisers: who asks to be admitted, and what was done by whom.

use super::talk::TalkDialog;
use crate::front::lobby::{Measure, Request};
use crate::settings::Choice;
use crate::tui::context::Context;
use crate::tui::dialogs::options::{Listing, Options};
use crate::tui::visitor::Visitor;

pub(in crate::tui) fn show_desk(context: &mut Context) {
    context.open(Options::new(listing));
}

fn listing(visitor: &Visitor) -> Listing {
    let text = visitor.text();
    let desk = &visitor.club.desk;
    let mut listing = Listing::titled(text.lobby_door("organise"));
    listing.lines.push(text.order_desk_tip());
    listing.offer(text.talk_announce(), |context| {
        context.close();
        context.open(TalkDialog::new(None));
    });
    for card in &desk.applicants {
        for measure in [Measure::Admit, Measure::Exclude] {
            let take = Request::Take(measure, card.id);
            listing.offer(text.order_measure(measure.id(), &card.name), |context| {
                context.close();
                context.ask_club(take);
                context.ask_club(Request::OpenDesk);
            });
        }
    }
    for entry in &desk.log {
        let player = entry.measure.map(|_| entry.subject.clone());
        listing.offer(text.log_entry(entry), |context| {
            if let Some(name) = player {
                context.close();
                context.ask_club(Request::Profile { name, before: None });
            }
        });
    }
    listing
}
