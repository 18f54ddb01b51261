//! What a visitor can do on an event's page.

use std::cmp::Ordering;

use crate::front::lobby::{
    Attendance, Board, EventRequest, Presence, Request, Ruling, Stage, Standing, System, Venue,
};
use crate::game::Side;
use crate::settings::choices;
use crate::tui::context::Context;
use crate::tui::dialogs::options::{Listing, Options, copy_command};
use crate::tui::dialogs::question;
use crate::tui::screens::lobby::TalkDialog;

choices! {
    Deed {
        Join = "join",
        Start = "start",
        NextRound = "next_round",
        CrossTable = "cross_table",
        CopyLine = "copy_line",
        CopyExport = "copy_export",
        Talk = "talk",
        Wall = "wall",
        Close = "close",
        Open = "open",
        Stop = "stop",
        Withdraw = "withdraw",
    }
}

impl Deed {
    pub(super) fn all(attendance: &Attendance) -> Vec<Deed> {
        let event = &attendance.event;
        let stage = event.card.stage;
        let goes_on = stage != Stage::Finished;
        let rules = attendance.is_organiser && goes_on;
        let presence = attendance.own().map(|standing| standing.presence);
        let is_between_rounds = event.due.is_some() && event.card.plan.system != System::Arena;
        let may_join = !matches!(presence, Some(Presence::Playing | Presence::Removed));
        let offered = [
            (Deed::Join, goes_on && may_join),
            (Deed::CrossTable, stage != Stage::Open),
            (Deed::CopyLine, goes_on),
            (Deed::CopyExport, !goes_on),
            (Deed::Start, rules && stage == Stage::Open),
            (Deed::NextRound, rules && is_between_rounds),
            (Deed::Talk, true),
            (Deed::Wall, true),
            (Deed::Close, rules && !event.is_closed_to_newcomers),
            (Deed::Open, rules && event.is_closed_to_newcomers),
            (Deed::Stop, rules && !event.is_stopping),
            (Deed::Withdraw, goes_on && presence.is_some_and(|it| !it.has_left())),
        ];
        offered.into_iter().filter(|&(_, is_offered)| is_offered).map(|(deed, _)| deed).collect()
    }

    /// The cross table is the screen's own business.
    pub(super) fn carry_out(self, attendance: &Attendance, context: &mut Context) {
        let event = &attendance.event;
        let id = event.card.id;
        let text = context.text();
        let rule = |ruling| Request::Event(EventRequest::Rule(id, ruling));
        let withdraw = Request::Event(EventRequest::Withdraw(id));
        match self {
            Deed::CrossTable => {}
            Deed::Talk => context.open(TalkDialog::new(Some(Venue::Event(id)))),
            Deed::CopyLine => copy_command(event.join_line.clone(), context),
            Deed::CopyExport => copy_command(event.export_line.clone(), context),
            Deed::Join => context.ask_club(Request::Event(EventRequest::Join(id))),
            Deed::Wall => context.ask_club(Request::Event(EventRequest::Wall(id))),
            Deed::Withdraw => question::ask(context, text.event_ask_withdraw(), withdraw),
            Deed::Start | Deed::NextRound => context.ask_club(rule(Ruling::Start)),
            Deed::Stop => question::ask(context, text.event_ask_stop(), rule(Ruling::Stop)),
            Deed::Close => context.ask_club(rule(Ruling::CloseToNewcomers(true))),
            Deed::Open => context.ask_club(rule(Ruling::CloseToNewcomers(false))),
        }
    }
}

pub(super) fn choose_player(attendance: &Attendance, standing: &Standing, context: &mut Context) {
    let name = &standing.name;
    let profile = Request::Profile { name: name.clone(), before: None };
    let card = &attendance.event.card;
    if !attendance.is_organiser || card.stage == Stage::Finished {
        return context.ask_club(profile);
    }
    let text = context.text();
    let remove = Request::Event(EventRequest::Rule(card.id, Ruling::Remove(name.clone())));
    let mut listing = Listing::titled(name.clone());
    listing.request(text.event_show_player(), profile);
    listing.request(text.event_remove(name), remove);
    context.open(Options::fixed(listing));
}

pub(super) fn choose_game(attendance: &Attendance, board: &Board, context: &mut Context) {
    if !attendance.is_organiser || board.outcome.is_none() {
        return context.ask_club(Request::Open(board.table));
    }
    let text = context.text();
    let correct = |side: Side, fate| {
        let ruling = Ruling::Correct(board.round, board.names[side].clone(), fate);
        Request::Event(EventRequest::Rule(attendance.event.card.id, ruling))
    };
    let win = |side| text.event_correct_win(&board.names[side]);
    let mut listing = Listing::titled(text.event_round(board.round));
    listing.request(text.event_show_game(), Request::Open(board.table));
    listing.request(win(Side::First), correct(Side::First, Ordering::Greater));
    listing.request(text.event_correct_draw(), correct(Side::First, Ordering::Equal));
    listing.request(win(Side::Second), correct(Side::Second, Ordering::Greater));
    context.open(Options::fixed(listing));
}
