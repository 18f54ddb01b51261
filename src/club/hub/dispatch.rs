//! The two things that move the hub: a visitor's request, and time.

use std::time::Duration;

use super::reading::Page;
use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::rate::HOUR;
use crate::front::lobby::{Limit, Notice, Request, Role};

impl Hub {
    /// `lag` is the time that the visitor's line takes there and back.
    pub(in crate::club) fn request(
        &mut self,
        visit: VisitId,
        request: Request,
        lag: Duration,
        now: Duration,
    ) {
        self.advance(now);
        let (Some(asker), false) = (self.visits.all.get_mut(&visit), self.is_closed) else {
            return;
        };
        // These follow the screen, so refusing one would put the two out of step.
        let is_free = matches!(request, Request::Leave(_) | Request::LookAtLobby(false));
        if !is_free && !asker.requests.allows(now) {
            let most = self.settings.requests_per_second;
            return self.tell(visit, Notice::Over(Limit::RequestsPerSecond, most));
        }
        let done = self.carry_out(visit, request, lag);
        self.tell_failure(visit, done);
        self.show_lobby(visit);
    }

    /// When [`Hub::advance`] next has something to do. An idle club has no such time.
    pub(in crate::club) fn next_deadline(&self) -> Option<Duration> {
        if self.is_closed {
            return None;
        }
        (self.tables.all.values().filter_map(|hosted| hosted.deadline))
            .chain(self.offers.next_expiry())
            .chain(self.links.values().map(|link| link.expires))
            .chain(self.lobby_deadline())
            .chain(self.events_deadline())
            .chain(self.tables.running().next().map(|_| self.next_beat))
            .min()
    }

    /// Does whatever has come due by `now`.
    pub(in crate::club) fn advance(&mut self, now: Duration) {
        if self.is_closed {
            return;
        }
        self.now = now;
        // A failure is in the log, and there is nobody to tell.
        let _ = self.follow_the_store();
        if now >= self.next_beat {
            self.next_beat = now + HOUR;
            let _ = self.store.beat(now, false).map_err(Notice::from);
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
    pub(in crate::club) fn close(&mut self, now: Duration) {
        self.advance(now);
        self.tables.save_clocks(&self.store, now);
        let _ = self.store.beat(now, false).map_err(Notice::from);
        self.is_closed = true;
        self.visits.end_all(&Notice::Closing);
    }

    fn carry_out(&mut self, visit: VisitId, request: Request, lag: Duration) -> Result {
        self.check_is_open_to(visit, &request)?;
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
                self.play(visit, table, revision, command, lag)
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
                let name = self.name(self.player(visit));
                self.ask_name(visit, naming, name.split('#').next().unwrap_or_default());
                Ok(())
            }
            Request::RefuseTakebacks(refuses) => self.refuse_takebacks(visit, refuses),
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
