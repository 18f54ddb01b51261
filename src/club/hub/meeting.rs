//! The ways in which two people come to a table.

use rand::Rng;

use super::offers::{OfferKind, OpenOffer};
use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::code::{Code, Purpose};
use crate::club::rate::HOUR;
use crate::club::store::Invitation;
use crate::front::lobby::{Limit, Notice, OfferId, PlayerId, Terms};
use crate::game::BySide;

impl Hub {
    pub(super) fn seek(&mut self, visit: VisitId, terms: Terms) -> Result {
        let terms = self.possible(self.player(visit), terms);
        match self.same_seek(visit, terms) {
            Some(offer) => self.take(visit, offer),
            None => self.make_offer(visit, terms, OfferKind::Seek(visit)).map(drop),
        }
    }

    pub(super) fn find(&mut self, visit: VisitId, terms: Terms) -> Result {
        let is_alike = |offer: &OpenOffer| offer.terms.variant.kind() == terms.variant.kind();
        match self.same_seek(visit, terms).or_else(|| self.oldest_seek(visit, is_alike)) {
            Some(offer) => self.take(visit, offer),
            None => self.seek(visit, terms),
        }
    }

    pub(super) fn challenge(&mut self, visit: VisitId, name: &str, terms: Terms) -> Result {
        let terms = self.possible(self.player(visit), terms);
        let player = self.player(visit);
        let other = self.accounts.named(&self.store, name)?;
        self.check_bot_plays(other, terms)?;
        if !self.visits.is_here(other) || self.is_outsider(other) {
            return Err(Notice::NotHere(self.store.card(other)?.name.clone()));
        }
        let terms = self.possible(other, terms);
        self.check_can_meet(player, other, terms)?;
        let is_answer = |offer: &OpenOffer| {
            offer.host == other && offer.challenges(player) && offer.terms == terms
        };
        if let Some(offer) = self.offers.oldest(is_answer) {
            return self.take(visit, offer);
        }
        // One challenge at a time, and no second bell for a change of terms.
        let is_repeat = |offer: &OpenOffer| offer.host == player && offer.challenges(other);
        let rings = self.offers.oldest(is_repeat).is_none();
        self.withdraw_where(is_repeat);
        let id = self.make_offer(visit, terms, OfferKind::Challenge(visit, other))?;
        if rings {
            self.visits.tell_player(other, &Notice::Challenged(self.name(player), terms, id));
        }
        self.show_lobby_to(other);
        Ok(())
    }

    pub(super) fn invite(&mut self, visit: VisitId, terms: Terms) -> Result {
        let terms = self.possible(self.player(visit), terms);
        let host = self.player(visit);
        self.check_can_offer(host, terms)?;
        let expires = self.now + HOUR * self.settings.invitation_hours;
        let code = Code::random(Purpose::Invitation)?;
        self.accounts.keep(&self.store, host, self.now)?;
        self.store.add_invitation(&Invitation { code, host, terms, expires }, self.now)?;
        self.offers.add(OpenOffer { host, terms, kind: OfferKind::Invitation { code, expires } });
        self.lobby_changed();
        Ok(())
    }

    pub(super) fn invitation_with(&self, typed: Code) -> Option<OfferId> {
        self.offers.oldest(|offer| {
            offer.invitation().is_some_and(|(code, _)| code == typed)
                && !self.is_outsider(offer.host)
        })
    }

    /// A timed game waits until its host is here and free. Otherwise it would only be aborted.
    pub(super) fn join(&mut self, visit: VisitId, id: OfferId) -> Result {
        let OpenOffer { host, terms, .. } = self.offers.all[&id];
        if terms.clock.is_none() || self.is_ready(host) || host == self.player(visit) {
            return self.take(visit, id);
        }
        self.visits[visit].awaited = Some(id);
        self.tell(visit, Notice::AwaitingHost(self.name(host)));
        Ok(())
    }

    /// Begins the games whose hosts have become ready.
    pub(super) fn seat_awaited(&mut self) {
        let awaiting = self.visits.all.iter().filter_map(|(id, visit)| Some((*id, visit.awaited?)));
        for (visit, id) in awaiting.collect::<Vec<_>>() {
            if self.offers.all.get(&id).is_some_and(|offer| self.is_ready(offer.host)) {
                self.visits[visit].awaited = None;
                let taken = self.take(visit, id);
                self.tell_failure(visit, taken);
            }
        }
    }

    /// An invitation is taken only with its code, never by its id.
    pub(super) fn accept(&mut self, visit: VisitId, id: OfferId) -> Result {
        match self.offers.all.get(&id).map(|offer| offer.kind) {
            Some(OfferKind::Seek(_)) => self.take(visit, id),
            Some(OfferKind::Challenge(_, to)) if to == self.player(visit) => self.take(visit, id),
            _ => Err(Notice::Outdated),
        }
    }

    pub(super) fn dismiss(&mut self, visit: VisitId, id: OfferId) -> Result {
        let player = self.player(visit);
        let offer = *self.offers.all.get(&id).ok_or(Notice::Outdated)?;
        match offer.kind {
            OfferKind::Challenge(from, to) if to == player => {
                self.tell(from, Notice::Declined(self.name(player)));
            }
            _ if offer.host != player => return Err(Notice::Outdated),
            OfferKind::Invitation { code, .. } => self.store.remove_invitation(code)?,
            _ => {}
        }
        self.withdraw(id);
        Ok(())
    }

    pub(super) fn withdraw_where(&mut self, is_gone: impl Fn(&OpenOffer) -> bool) {
        self.offers.matching(is_gone).into_iter().for_each(|id| self.withdraw(id));
    }

    pub(super) fn check_can_meet(&self, player: PlayerId, other: PlayerId, terms: Terms) -> Result {
        if player == other {
            return Err(Notice::NotYourself);
        }
        self.tables.check_can_play(player, terms)?;
        self.events.check_is_free(player, terms)?;
        self.events.check_is_free(other, terms)?;
        if self.accounts.either_blocks(player, other)
            || self.tables.check_can_play(other, terms).is_err()
        {
            return Err(Notice::Unavailable(self.name(other)));
        }
        Ok(())
    }

    pub(super) fn withdraw(&mut self, id: OfferId) {
        self.offers.all.remove(&id);
        for visit in self.visits.all.values_mut().filter(|visit| visit.awaited == Some(id)) {
            visit.awaited = None;
            visit.mailbox.tell(Notice::UnknownCode);
        }
        self.lobby_changed();
    }

    /// The terms without a wish for a rating that no such game of `player` has.
    fn possible(&self, player: PlayerId, terms: Terms) -> Terms {
        let rated = terms.rated && terms.can_be_rated() && !self.accounts[player].card.is_guest();
        Terms { rated, ..terms }
    }

    fn is_ready(&self, host: PlayerId) -> bool {
        self.visits.is_here(host) && self.tables.timed_game_of(host).is_none()
    }

    /// With a guest the game is unrated in any case, so there the wish makes no difference.
    fn same_seek(&self, visit: VisitId, terms: Terms) -> Option<OfferId> {
        let is_guest = self.accounts.card(self.player(visit)).is_guest();
        self.oldest_seek(visit, |offer| {
            let has_guest = is_guest || self.accounts.card(offer.host).is_guest();
            offer.terms
                == Terms { rated: if has_guest { offer.terms.rated } else { terms.rated }, ..terms }
        })
    }

    fn oldest_seek(&self, visit: VisitId, suits: impl Fn(&OpenOffer) -> bool) -> Option<OfferId> {
        self.offers.oldest(|offer| {
            offer.is_seek()
                && suits(offer)
                && self.check_can_meet(self.player(visit), offer.host, offer.terms).is_ok()
        })
    }

    fn make_offer(&mut self, visit: VisitId, terms: Terms, kind: OfferKind) -> Result<OfferId> {
        let host = self.player(visit);
        // The same seek again moves to the newer connection.
        self.withdraw_where(|offer| {
            matches!((offer.kind, kind), (OfferKind::Seek(_), OfferKind::Seek(_)))
                && offer.host == host
                && offer.terms == terms
        });
        self.check_can_offer(host, terms)?;
        self.lobby_changed();
        Ok(self.offers.add(OpenOffer { host, terms, kind }))
    }

    fn check_can_offer(&self, host: PlayerId, terms: Terms) -> Result {
        self.tables.check_can_play(host, terms)?;
        self.events.check_is_free(host, terms)?;
        let offers = self.offers.matching(|offer| offer.host == host).len();
        Limit::Offers.room_for_one(offers, self.settings.max_offers)
    }

    fn take(&mut self, visit: VisitId, id: OfferId) -> Result {
        let offer = self.offers.all[&id];
        self.check_can_meet(self.player(visit), offer.host, offer.terms)?;
        let mut players =
            BySide::new((offer.host, offer.visit()), (self.player(visit), Some(visit)));
        if self.coin.random() {
            players.swap();
        }
        self.begin_game(players, offer.terms, |store, _| match offer.invitation() {
            Some((code, _)) => store.remove_invitation(code),
            None => Ok(()),
        })?;
        self.withdraw(id);
        Ok(())
    }
}
