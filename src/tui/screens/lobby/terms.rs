//! The forms that choose terms: of a seek, a challenge, an invitation or a new event.

use std::sync::Arc;

use crate::front::lobby::{
    Card, EventRequest, Plan, Rating, RatingRange, Request, System, Terms, Wish,
};
use crate::game::{Side, TimeControl, Variant};
use crate::settings::{Allowed, Choice, Name, Value, Whole, choices};
use crate::tui::context::{Context, Message};
use crate::tui::form::{Draft, Sheet};
use crate::tui::visitor::Visitor;

type Minutes = Whole<{ Plan::MOST_MINUTES as usize }>;

/// How far from the visitor's own rating the ranges to choose from go.
const RANGES: [i32; 3] = [100, 200, 400];
const USUAL_CLOCK: &str = "5+3";
const CLOCKS: [&str; 8] = ["1+0", "3+0", "3+2", USUAL_CLOCK, "10+5", "15+10", "30+0", "none"];
const MINUTES: [u32; 7] = [10, 20, 30, 45, 60, 90, 120];
const PAUSES: [u32; 7] = [0, 15, 30, 60, 120, 300, 600];
const CLOCK_ROW: usize = 4;

choices! {
    /// Each has the id of the door that leads to it.
    Reach {
        Anyone = "seek",
        Named = "challenge",
        Invited = "invite",
    }
}

#[derive(Clone)]
struct NewOffer {
    reach: Reach,
    opponent: Name,
    wish: Wish,
    me: Option<Arc<Card>>,
}

/// The visitor's last terms, or else those of their settings.
pub(super) fn usual(visitor: &Visitor) -> Terms {
    let settings = visitor.settings();
    visitor.club.terms.unwrap_or(Terms {
        variant: settings.usual_variant(),
        clock: settings.new_game.clock.or(USUAL_CLOCK.parse().ok()),
        rated: true,
    })
}

pub(super) fn ask(context: &mut Context, reach: Reach, opponent: &str) {
    context.send(dialog(&context.visitor, reach, opponent));
}

pub(super) fn dialog(visitor: &Visitor, reach: Reach, opponent: &str) -> Message {
    let me = visitor.club.lobby.as_ref().map(|lobby| Arc::clone(&lobby.me));
    let opponent = Name::read(opponent).unwrap_or_default();
    NewOffer { reach, opponent, wish: usual(visitor).into(), me }.dialog(visitor)
}

/// The game, its size, its clock and its stakes, for any form that holds terms.
fn lay_out(terms: &mut Terms, sheet: &mut Sheet, can_be_rated: bool) {
    let (text, variant) = (sheet.text, terms.variant);
    let (kind, set) = (variant.kind(), |kind| terms.variant = kind);
    sheet.control(text.setting("new_game-game"), text.kind(kind), kind, set).among(Variant::KINDS);
    sheet.value(text.size_label(), &mut terms.variant, |it| text.size(it)).among(variant.sizes());
    let words =
        |clock: Option<TimeControl>| clock.map_or(text.club_no_clock(), |it| it.to_string());
    let clock = sheet.value(text.setting("new_game-clock"), &mut terms.clock, words);
    let usual = CLOCKS.into_iter().filter_map(Value::parse);
    clock.among(usual).typed().begun_by_digit().tip(text.lobby_clock_tip());
    if can_be_rated && terms.can_be_rated() {
        let stakes = sheet.value(text.lobby_stakes(), &mut terms.rated, |it| text.club_rated(it));
        stakes.among_all().tip(text.lobby_stakes_tip());
    }
}

impl Draft for NewOffer {
    fn lay_out(&mut self, sheet: &mut Sheet) {
        let (text, door) = (sheet.text, self.reach.id());
        (sheet.title, sheet.tip) = (text.lobby_door(door), text.lobby_door_tip(door, ""));
        if self.reach == Reach::Named {
            sheet.named(text.lobby_opponent(), &mut self.opponent).free_text();
        }
        let rating = self.me.as_ref().and_then(|me| me.rating(self.wish.terms.variant.game()));
        lay_out(&mut self.wish.terms, sheet, rating.is_some());
        let words = |side: Option<Side>| {
            side.map_or(text.lobby_by_chance(), |side| text.lobby_you_move(side == Side::First))
        };
        let sides = [None, Some(Side::First), Some(Side::Second)];
        sheet.value(text.lobby_side(), &mut self.wish.side, words).among(sides);
        if self.reach == Reach::Anyone {
            let own = rating.unwrap_or(Rating::START).points;
            let ranges = RANGES.map(|reach| Some(RatingRange((own - reach).max(0), own + reach)));
            let read = |typed: &str| {
                RatingRange::read(typed).map(Some).ok_or(Allowed::Like("1400-1700".to_owned()))
            };
            let words =
                |it: Option<RatingRange>| it.map_or(text.lobby_anyone(), |it| it.to_string());
            let range = sheet.value(text.lobby_range(), &mut self.wish.range, words);
            let range = range.among([None].into_iter().chain(ranges)).typed_as(read);
            range.begun_by_digit().tip(text.lobby_range_tip());
        }
    }

    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)> {
        let NewOffer { reach, ref opponent, wish, .. } = *self;
        context.ask_club(match reach {
            Reach::Named if opponent.0.is_empty() => {
                return Err((0, context.text().lobby_name_opponent()));
            }
            Reach::Named => Request::Challenge(opponent.0.clone(), wish),
            Reach::Anyone => Request::Seek(wish),
            Reach::Invited => Request::Invite(wish),
        });
        context.visitor.club.terms = Some(wish.terms);
        context.remember(|settings| settings.set_kind(wish.terms.variant));
        Ok(())
    }
}

pub(super) fn new_event(visitor: &Visitor) -> Message {
    let mut terms = usual(visitor);
    terms.clock = terms.clock.or(USUAL_CLOCK.parse().ok());
    NewEvent { plan: Plan::usual(System::Swiss), terms }.dialog(visitor)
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
        lay_out(&mut self.terms, sheet, true);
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
