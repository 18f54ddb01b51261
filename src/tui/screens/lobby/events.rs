//! The list of events, and the form for a new one.

use super::terms;
use crate::front::lobby::{EventRequest, Plan, Request, Role, System, Terms};
use crate::settings::{Choice, Name, Value, Whole};
use crate::tui::context::{Context, Message};
use crate::tui::dialogs::options::Listing;
use crate::tui::form::{Draft, Sheet};
use crate::tui::visitor::Visitor;

type Minutes = Whole<{ Plan::MOST_MINUTES as usize }>;

const MINUTES: [u32; 7] = [10, 20, 30, 45, 60, 90, 120];
const PAUSES: [u32; 7] = [0, 15, 30, 60, 120, 300, 600];
const CLOCK_ROW: usize = 4;

pub(super) fn listing(visitor: &Visitor) -> Option<Listing> {
    let (text, lobby) = (visitor.text(), visitor.club.lobby.as_ref()?);
    let mut listing = Listing::titled(text.events_title());
    if lobby.overview.events.is_empty() {
        listing.lines.push(text.events_none());
    }
    for card in &lobby.overview.events {
        listing.request(card.summary(text), Request::Event(EventRequest::Look(card.id)));
    }
    if lobby.me.role == Role::Organiser {
        let mut terms = terms::usual(visitor);
        terms.clock = terms.clock.or(terms::USUAL_CLOCK.parse().ok());
        let draft = NewEvent { plan: Plan::usual(System::Swiss), terms };
        listing.offer(text.event_new(), [Message::Close, draft.dialog(visitor)]);
    }
    Some(listing)
}

#[derive(Clone)]
struct NewEvent {
    plan: Plan,
    terms: Terms,
}

impl Draft for NewEvent {
    fn lay_out(&mut self, sheet: &mut Sheet) {
        let (text, plan) = (sheet.text, &mut self.plan);
        (sheet.title, sheet.tip) = (text.event_new(), text.event_new_tip());
        let label = |row| text.event_row(row);
        let (name, words) = (Name(plan.name.clone()), text.verbatim(&plan.name));
        sheet.control(label("name"), words, name, |it| plan.name = it.0).free_text();
        let system = plan.system;
        let set = |system| (plan.system, plan.rounds) = (system, None);
        sheet.control(label("system"), text.event_system(system.id()), system, set).among_all();
        terms::lay_out(&mut self.terms, sheet, true);
        let number = |number: u32| number.to_string();
        if system == System::Arena {
            let read = |typed: &str| Minutes::read(typed).map(|it| it.get() as u32);
            sheet.value(label("minutes"), &mut plan.minutes, number).among(MINUTES).typed_as(read);
        } else {
            let words = |rounds: Option<u32>| rounds.map_or(text.event_rounds_needed(), number);
            let rounds = [None].into_iter().chain((1..=Plan::MOST_ROUNDS).map(Some));
            sheet.value(label("rounds"), &mut plan.rounds, words).among(rounds);
            sheet.value(label("pause"), &mut plan.pause_seconds, number).among(PAUSES);
        }
        let words = |admits| if admits { text.yes_button() } else { text.no_button() };
        sheet.value(label("bots"), &mut plan.admits_bots, words).among_all();
    }

    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)> {
        if self.terms.clock.is_none() {
            return Err((CLOCK_ROW, context.text().event_needs_clock()));
        }
        context.ask_club(Request::Event(EventRequest::New(self.plan.clone(), self.terms)));
        Ok(())
    }
}
