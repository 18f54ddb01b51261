//! What the club's news does to the interface.

use super::context::{Context, Destination, Effect, Message};
use super::dialogs::options::Options;
use super::draw::canvas::{Canvas, padded, row, skip_rows};
use super::screens::lobby::{self, key_question, resume_own_game};
use super::visitor::Visitor;
use crate::front::lobby::{Attendance, Audience, Lobby, News, Notice, Request, Sitting};
use crate::settings::Action;

pub(super) fn hear(news: News, context: &mut Context) {
    match news {
        News::Table(view) => hear_of_table(*view, context),
        News::Unseated => {
            context.visitor.club.table = None;
            context.go(Destination::Unseated);
        }
        News::Event(attendance) => hear_of_event(attendance, context),
        News::Lobby(lobby) => hear_of_lobby(lobby, context),
        News::Profile(profile) if context.visitor.club.table.is_none() => {
            context.visitor.club.profile = Some(profile);
            context.open(Options::live(lobby::profile));
        }
        News::Notice(notice) => {
            let text = context.text();
            let mut words = text.club_notice(&notice);
            if let Notice::Challenged(.., offer) = notice {
                context.visitor.club.challenge = Some(offer);
                let key = context.visitor.key_for(Action::Accept);
                let advice = key.map(|key| text.club_accept_key(&key));
                words = text.sentences([words].into_iter().chain(advice));
            }
            if notice.is_refusal() {
                context.warn(words)
            } else {
                context.inform(words)
            }
            if notice.rings() {
                context.effects.push(Effect::Bell);
            }
        }
        News::Desk(desk) => {
            context.visitor.club.desk = desk;
            context.open(Options::live(lobby::desk));
        }
        News::OwnGame(record, goes_on) => {
            context.visitor.club.own_game = Some(record);
            if goes_on {
                resume_own_game(context);
            }
        }
        News::Progress(learner) => context.visitor.learner = learner,
        News::End => context.effects.push(Effect::Quit),
        // The runtime hands an answer to the screen that has asked.
        News::Profile(_) | News::Answer { .. } => {}
    }
}

pub(super) fn accept_challenge(context: &mut Context) {
    match context.visitor.club.challenge {
        Some(offer) => context.ask_club(Request::Accept(offer)),
        None => context.warn(context.text().club_no_challenge()),
    }
}

/// In the rows between the body and the footer.
pub(super) fn draw_way_back(canvas: &mut Canvas, visitor: &Visitor) {
    let below = padded(skip_rows(canvas.area(), visitor.body().bottom()));
    let label = canvas.text.club_way_back();
    for (index, line) in visitor.way_back().iter().enumerate() {
        let (label, command) = line.strip_prefix(&label).map_or(("", &line[..]), |it| (&label, it));
        let rest = canvas.write(row(below, index), label, canvas.look.faint());
        canvas.write(rest, command, canvas.look.strong());
    }
}

fn hear_of_table(view: Sitting, context: &mut Context) {
    let club = &mut context.visitor.club;
    club.way_back.clone_from(&view.way_back);
    club.table_talk.clone_from(&view.talk);
    if club.table.replace(view.id) == Some(view.id) {
        return context.send(Message::TableChanged(Box::new(view)));
    }
    context.visitor.notice = None;
    if view.side.is_some() && view.table.ending().is_none() {
        context.effects.push(Effect::Bell);
    }
    context.go(Destination::Table(Box::new(view)));
}

fn hear_of_event(attendance: Option<Attendance>, context: &mut Context) {
    let club = &mut context.visitor.club;
    if let Some(attendance) = &attendance {
        // A room full of people could read it on the wall.
        club.way_back = if attendance.is_wall { None } else { attendance.way_back.clone() };
    }
    let has_come_or_gone = club.attendance.is_some() != attendance.is_some();
    club.attendance = attendance;
    if has_come_or_gone {
        context.go(Destination::Event);
    }
}

fn hear_of_lobby(mut lobby: Box<Lobby>, context: &mut Context) {
    let club = &mut context.visitor.club;
    if club.table.is_none() && club.attendance.is_none() {
        // Beside an invitation, it could be sent to the friend by mistake.
        let invites =
            lobby.offers.iter().any(|offer| matches!(offer.audience, Audience::Invited(..)));
        club.way_back =
            if invites && lobby.games.is_empty() { None } else { lobby.account.way_back.clone() };
    }
    lobby.account.own_game = club.own_game.as_ref().map(|record| *record.position());
    let asking = lobby.account.asking_key.clone();
    let asked = club.lobby.replace(lobby).and_then(|before| before.account.asking_key);
    if let Some(fingerprint) = asking.filter(|asking| Some(asking) != asked.as_ref()) {
        context.send(key_question(&fingerprint, context.text()));
    }
}
