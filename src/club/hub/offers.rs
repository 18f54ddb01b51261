//! Seeks, challenges and invitations: the ways in which two people come to a table.

use rand::Rng;

use super::state::{Hub, OfferKind, OpenOffer, Result, VisitId, room_for_one};
use crate::club::code::{Code, Purpose};
use crate::club::rate::HOUR;
use crate::club::store::Invitation;
use crate::front::lobby::{Limit, News, Notice, OfferId, PlayerId, Terms};
use crate::game::BySide;

impl Hub {
    pub(super) fn seek(&mut self, visit: VisitId, terms: Terms) -> Result {
        let terms = terms.possible();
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
        let terms = terms.possible();
        let player = self.player(visit);
        let other = self.player_named(name)?;
        if self.visits_of(other).is_empty() {
            return Err(Notice::NotHere(self.store.card(other)?.name.clone()));
        }
        self.check_can_meet(player, other, terms)?;
        let is_answer = |offer: &OpenOffer| {
            offer.host == other && offer.challenged() == Some(player) && offer.terms == terms
        };
        if let Some((&offer, _)) = self.offers.iter().find(|(_, offer)| is_answer(offer)) {
            return self.take(visit, offer);
        }
        // One challenge at a time, and no second bell for a change of terms.
        let is_repeat =
            |offer: &OpenOffer| offer.host == player && offer.challenged() == Some(other);
        let rings = !self.offers.values().any(is_repeat);
        self.withdraw_where(is_repeat);
        let id = self.make_offer(visit, terms, OfferKind::Challenge(visit, other))?;
        if rings {
            self.tell_player(other, &Notice::Challenged(self.name(player), terms, id));
        }
        self.show_lobby_to(other);
        Ok(())
    }

    pub(super) fn invite(&mut self, visit: VisitId, terms: Terms) -> Result {
        let terms = terms.possible();
        let host = self.player(visit);
        self.check_can_offer(host, terms)?;
        let expires = self.now + HOUR * self.settings.invitation_hours;
        let invitation =
            Invitation { code: Code::random(Purpose::Invitation)?, host, terms, expires };
        self.keep(host)?;
        self.store.add_invitation(&invitation, self.now)?;
        self.add_invitation(&invitation);
        Ok(())
    }

    pub(super) fn add_invitation(
        &mut self,
        &Invitation { code, host, terms, expires }: &Invitation,
    ) {
        let id = OfferId(self.next_id());
        let kind = OfferKind::Invitation { code, expires };
        self.offers.insert(id, OpenOffer { host, terms, kind });
        self.lobby_changed();
    }

    pub(super) fn invitation_with(&self, typed: Code) -> Option<OfferId> {
        let is_it = |offer: &OpenOffer| {
            matches!(offer.kind, OfferKind::Invitation { code, .. } if code == typed)
                && !self.members[&offer.host].is_banned
        };
        self.offers.iter().find(|(_, offer)| is_it(offer)).map(|(id, _)| *id)
    }

    /// A timed game waits until its host is here and free. Otherwise it would only be aborted.
    pub(super) fn join(&mut self, visit: VisitId, id: OfferId) -> Result {
        let OpenOffer { host, terms, .. } = self.offers[&id];
        if terms.clock.is_none() || self.is_ready(host) || host == self.player(visit) {
            return self.take(visit, id);
        }
        self.visit_mut(visit).awaited = Some(id);
        self.tell(visit, Notice::AwaitingHost(self.name(host)));
        Ok(())
    }

    /// Begins the games whose hosts have become ready.
    pub(super) fn seat_awaited(&mut self) {
        let awaiting = self.visits.iter().filter_map(|(id, visit)| Some((*id, visit.awaited?)));
        for (visit, id) in awaiting.collect::<Vec<_>>() {
            if self.offers.get(&id).is_some_and(|offer| self.is_ready(offer.host)) {
                self.visit_mut(visit).awaited = None;
                if let Err(notice) = self.take(visit, id) {
                    self.tell(visit, notice);
                }
            }
        }
    }

    /// An invitation is taken only with its code, never by its id.
    pub(super) fn accept(&mut self, visit: VisitId, id: OfferId) -> Result {
        match self.offers.get(&id).map(|offer| offer.kind) {
            Some(OfferKind::Seek(_)) => self.take(visit, id),
            Some(OfferKind::Challenge(_, to)) if to == self.player(visit) => self.take(visit, id),
            _ => Err(Notice::Outdated),
        }
    }

    pub(super) fn dismiss(&mut self, visit: VisitId, id: OfferId) -> Result {
        let player = self.player(visit);
        let offer = *self.offers.get(&id).ok_or(Notice::Outdated)?;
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
        let gone = self.offers.iter().filter(|(_, offer)| is_gone(offer)).map(|(id, _)| *id);
        gone.collect::<Vec<_>>().into_iter().for_each(|id| self.withdraw(id));
    }

    pub(super) fn check_can_meet(&self, player: PlayerId, other: PlayerId, terms: Terms) -> Result {
        if player == other {
            return Err(Notice::NotYourself);
        }
        self.check_can_play(player, terms)?;
        if self.either_blocks(player, other) || self.check_can_play(other, terms).is_err() {
            return Err(Notice::Unavailable(self.name(other)));
        }
        Ok(())
    }

    fn withdraw(&mut self, id: OfferId) {
        self.offers.remove(&id);
        for visit in self.visits.values_mut().filter(|visit| visit.awaited == Some(id)) {
            visit.awaited = None;
            visit.mailbox.post(News::Notice(Notice::UnknownCode));
        }
        self.lobby_changed();
    }

    fn is_ready(&self, host: PlayerId) -> bool {
        !self.visits_of(host).is_empty() && self.timed_game_of(host).is_none()
    }

    /// With a guest the game is unrated in any case, so there the wish makes no difference.
    fn same_seek(&self, visit: VisitId, terms: Terms) -> Option<OfferId> {
        let is_guest = self.card(self.player(visit)).is_guest;
        self.oldest_seek(visit, |offer| {
            let has_guest = is_guest || self.card(offer.host).is_guest;
            offer.terms
                == Terms { rated: if has_guest { offer.terms.rated } else { terms.rated }, ..terms }
        })
    }

    fn oldest_seek(&self, visit: VisitId, suits: impl Fn(&OpenOffer) -> bool) -> Option<OfferId> {
        let can_take = |offer: &OpenOffer| {
            matches!(offer.kind, OfferKind::Seek(_))
                && suits(offer)
                && self.check_can_meet(self.player(visit), offer.host, offer.terms).is_ok()
        };
        self.offers.iter().find(|(_, offer)| can_take(offer)).map(|(id, _)| *id)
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
        let id = OfferId(self.next_id());
        self.offers.insert(id, OpenOffer { host, terms, kind });
        self.lobby_changed();
        Ok(id)
    }

    fn check_can_offer(&self, host: PlayerId, terms: Terms) -> Result {
        self.check_can_play(host, terms)?;
        let offers = self.offers.values().filter(|offer| offer.host == host).count();
        room_for_one(offers, Limit::Offers, self.settings.max_offers)
    }

    fn check_can_play(&self, player: PlayerId, terms: Terms) -> Result {
        if terms.clock.is_some() && self.timed_game_of(player).is_some() {
            return Err(Notice::InTimedGame);
        }
        room_for_one(self.games_of(player).count(), Limit::Games, self.settings.max_games)
    }

    fn take(&mut self, visit: VisitId, id: OfferId) -> Result {
        let offer = self.offers[&id];
        self.check_can_meet(self.player(visit), offer.host, offer.terms)?;
        let host_visit = offer.visit().or_else(|| self.visits_of(offer.host).pop());
        let mut players = BySide::new((offer.host, host_visit), (self.player(visit), Some(visit)));
        if self.coin.random() {
            players.swap();
        }
        let invitation = match offer.kind {
            OfferKind::Invitation { code, .. } => Some(code),
            _ => None,
        };
        self.begin_game(players, offer.terms, invitation)?;
        self.withdraw(id);
        Ok(())
    }
}
