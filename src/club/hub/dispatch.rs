//! The two things that move the hub: its tasks, and time.

use std::sync::mpsc::Sender;
use std::time::Duration;

use super::arrivals::{Arrival, Welcome};
use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::records::{Leaders, Page};
use crate::club::store::Fact;
use crate::club::time::HOUR;
use crate::front::lobby::{EventId, EventRequest, Limit, Notice, Request, Role, TableId};
use crate::play::Answer;

/// All that other threads have the hub do. A `Sender` takes the answer.
pub(in crate::club) enum Task {
    Arrive(Arrival, Sender<Result<Welcome>>),
    Request(VisitId, Request),
    /// For the holder of this key, who has no visit.
    AskOfEvent(Option<String>, EventRequest, Sender<Result<EventId>>),
    Depart(VisitId, Sender<Option<String>>),
    HouseAnswer(TableId, Answer),
    Leaders(Leaders),
    /// Only what has come due.
    Tick,
    /// It is answered once the clocks are stored. Nothing is taken in after that.
    Close(Sender<()>),
}

impl Hub {
    pub(super) fn perform(&mut self, task: Task, now: Duration) {
        self.advance(now);
        match task {
            Task::Request(..) | Task::HouseAnswer(..) if self.is_closed => {}
            Task::Arrive(arrival, reply) => drop(reply.send(self.arrive(arrival))),
            Task::Request(visit, request) => self.request(visit, request),
            Task::AskOfEvent(key, request, reply) => {
                drop(reply.send(self.ask_with_key(key.as_deref(), &request)))
            }
            Task::Depart(visit, reply) => drop(reply.send(self.depart(visit))),
            Task::HouseAnswer(table, answer) => self.hear_house(table, answer),
            Task::Leaders(leaders) => {
                self.lobby.leaders = leaders;
                self.lobby_changed();
            }
            Task::Tick => {}
            Task::Close(reply) => {
                self.close();
                let _ = reply.send(());
            }
        }
    }

    fn request(&mut self, visit: VisitId, request: Request) {
        let Some(asker) = self.visits.all.get_mut(&visit) else { return };
        // These follow the screen, so refusing one would put the two out of step.
        let is_free = matches!(request, Request::Leave(_) | Request::LookAtLobby(false));
        if !is_free && !asker.requests.allows(self.now) {
            let most = self.settings.requests_per_second;
            return self.tell(visit, Notice::Over(Limit::RequestsPerSecond, most));
        }
        let done = self.carry_out(visit, request);
        self.tell_failure(visit, done);
        self.show_lobby(visit);
    }

    /// When a [`Task::Tick`] next has something to do. An idle club has no such time.
    pub(super) fn next_deadline(&self) -> Option<Duration> {
        if self.is_closed {
            return None;
        }
        (self.tables.all.values().filter_map(|hosted| hosted.deadline))
            .chain(self.offers.all.values().filter_map(|offer| offer.expires))
            .chain(self.links.values().map(|link| link.expires))
            .chain(self.lobby_deadline())
            .chain(self.events_deadline())
            .chain(self.tables.running().next().map(|_| self.next_beat))
            .min()
    }

    /// Does whatever has come due by `now`.
    fn advance(&mut self, now: Duration) {
        if self.is_closed {
            return;
        }
        (self.now, self.store.now) = (now, now);
        // A failure is in the log, and there is nobody to tell.
        let _ = self.follow_the_store();
        if now >= self.next_beat {
            self.next_beat = now + HOUR;
            let _ = self.store.beat(false).map_err(Notice::from);
        }
        self.meet_deadlines();
        self.run_events();
        self.serve_events();
        self.withdraw_where(|offer| offer.expires.is_some_and(|expires| expires <= now));
        while let Some((&account, _)) = self.links.iter().find(|(_, link)| link.expires <= now) {
            self.close_link(account);
        }
        if self.lobby_deadline().is_some_and(|deadline| deadline <= now) {
            self.serve_lobby();
        }
    }

    /// Sends everyone home. The games stay as they are, for the next start.
    fn close(&mut self) {
        self.tables.save_clocks(&self.store, self.now);
        let _ = self.store.beat(false).map_err(Notice::from);
        self.is_closed = true;
        self.visits.end_all(&Notice::Closing);
    }

    fn carry_out(&mut self, visit: VisitId, request: Request) -> Result {
        self.check_is_open_to(visit, &request)?;
        let player = visit.player;
        match request {
            Request::LookAtLobby(looks) => {
                self.visits[visit].looks_at_lobby = looks;
                self.lobby_changed();
                Ok(())
            }
            Request::Find(terms) => self.find(visit, terms),
            Request::Seek(wish) => self.seek(visit, wish),
            Request::Challenge(name, wish) => self.challenge(visit, &name, wish),
            Request::Invite(wish) => self.invite(visit, wish),
            Request::Accept(offer) => self.accept(visit, offer),
            Request::Dismiss(offer) => self.dismiss(visit, offer),
            Request::Event(request) => self.attend(visit, request),
            Request::Open(table) => self.open(visit, table),
            Request::Watch(name) => self.watch(visit, &name),
            Request::Leave(table) => {
                if self.visits[visit].table == Some(table) {
                    self.send_to_lobby(visit);
                }
                Ok(())
            }
            Request::Play { table, revision, command } => {
                self.play(visit, table, revision, command)
            }
            Request::Abort(table) => self.abort(visit, table),
            Request::Claim(table) => self.claim(visit, table),
            Request::Rematch(table) => self.rematch(visit, table),
            Request::ShareBoard(table) => self.share_board(visit, table),
            Request::Say(venue, speech) => self.say(visit, venue, speech),
            Request::Block(other) => self.block(visit, other),
            Request::Unblock(other) => self.unblock(visit, other),
            Request::Profile { name, before } => self.show_profile(visit, &name, before),
            Request::ChooseName(name) => self.choose_name(visit, name.as_deref()),
            Request::ChangeName(naming) => {
                let name = self.name(player);
                self.ask_name(visit, naming, name.split('#').next().unwrap_or_default());
                Ok(())
            }
            Request::RefuseTakebacks(refuses) => self.set(player, Fact::RefusesTakebacks(refuses)),
            Request::Apply => self.apply(visit),
            Request::OpenDesk => {
                self.require(visit, Role::Organiser).map(|()| self.read_page(visit, Page::Desk))
            }
            Request::Take(measure, player) => self.take_measure(visit, measure, player),
            Request::Announce(words) => self.make_announcement(visit, &words),
            Request::LinkKey => self.offer_link(visit),
            Request::ConfirmKey { fingerprint, is_mine } => {
                self.confirm_key(visit, &fingerprint, is_mine)
            }
            Request::RemoveKey(fingerprint) => self.remove_key(visit, &fingerprint),
            Request::Achieve(achievement) => self.achieve(visit, &achievement),
            Request::KeepGame(record) => self.keep_game(visit, record.as_deref()),
            Request::SaveSettings(settings) => self.save_settings(visit, &settings),
        }
    }
}
