//! The ways in which two people come to a table.

use std::time::Duration;

use rand::Rng;

use super::offers::{get_on, possible};
use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::command::BotTask;
use crate::club::login::{Code, Purpose};
use crate::club::store::{OfferKind, OpenOffer};
use crate::club::time::{DAY, HOUR};
use crate::front::lobby::{Card, Limit, Notice, OfferId, PlayerId, Terms, Wish};
use crate::game::{BySide, Side};

impl Hub {
    pub(super) fn seek(&mut self, visit: VisitId, wish: Wish) -> Result {
        if let Some(offer) = self.same_offer(visit, wish, |offer| offer.kind == OfferKind::Seek) {
            return self.take(visit, offer, wish.side);
        }
        // The same seek again moves to the newer connection.
        let host = self.accounts.card(visit.player);
        let terms = possible(wish.terms, &host);
        self.withdraw_where(|it| {
            it.kind == OfferKind::Seek && it.host == host.id && it.wish.terms == terms
        });
        self.make_offer(visit, wish, OfferKind::Seek).map(drop)
    }

    /// Whoever wants a game now is not paired with someone who is away.
    pub(super) fn find(&mut self, visit: VisitId, terms: Terms) -> Result {
        let is_live =
            |offer: &OpenOffer| offer.kind == OfferKind::Seek && self.visits.is_here(offer.host);
        let is_alike = |offer: &OpenOffer| {
            is_live(offer) && offer.wish.terms.variant.kind() == terms.variant.kind()
        };
        let wish = terms.into();
        let same = self.same_offer(visit, wish, is_live);
        match same.or_else(|| self.oldest_offer(visit, wish, is_alike)) {
            Some(offer) => self.take(visit, offer, None),
            None => self.seek(visit, wish),
        }
    }

    pub(super) fn challenge(&mut self, visit: VisitId, name: &str, mut wish: Wish) -> Result {
        let player = visit.player;
        let other = self.accounts.named(&self.store, name)?;
        self.accounts.load(&self.store, other)?;
        self.check_bot_plays(other, wish.terms)?;
        let (card, is_here) = (self.accounts.card(other), self.visits.is_here(other));
        let is_barred = self.is_outsider(other) || self.accounts[other].is_banned;
        if is_barred || card.is_guest() && !is_here {
            return Err(Notice::NotHere(card.name.clone()));
        }
        wish.terms = possible(wish.terms, &card);
        self.check_can_meet(player, other, wish.terms)?;
        if other.house_level().is_some() {
            let seating = self.seating((player, Some(visit)), wish.side, (other, None));
            return self.begin_game(seating, wish.terms, None).map(drop);
        }
        if let Some(offer) = self.same_offer(visit, wish, |it| it.challenges(other, player))
            && (is_here || wish.terms.clock.is_none())
        {
            return self.take(visit, offer, wish.side);
        }
        // One challenge at a time, and no second bell for a change of terms.
        let is_repeat = |it: &OpenOffer| it.challenges(player, other);
        let rings = self.offers.oldest(is_repeat).is_none();
        self.withdraw_where(is_repeat);
        self.accounts.keep(&self.store, other)?;
        let id = self.make_offer(visit, wish, OfferKind::Challenge(other))?;
        if !is_here {
            self.tell(visit, Notice::AwaitingPlayer(card.name.clone()));
        } else if rings {
            self.visits.tell_player(other, &self.challenge_notice(id));
        }
        self.show_lobby_to(other);
        Ok(())
    }

    /// A bot that is here would leave any other challenge unanswered.
    fn check_bot_plays(&self, player: PlayerId, terms: Terms) -> Result {
        match self.visits.of(player).into_iter().find_map(|visit| self.visits[visit].bot) {
            Some(BotTask::Challenges(game)) if game != terms.variant.game() => {
                Err(Notice::BotPlays(self.name(player), game))
            }
            Some(BotTask::Event(_)) => Err(Notice::Unavailable(self.name(player))),
            _ => Ok(()),
        }
    }

    pub(super) fn challenge_notice(&self, id: OfferId) -> Notice {
        let OpenOffer { host, wish, .. } = self.offers.all[&id];
        Notice::Challenged(self.name(host), wish, id)
    }

    pub(super) fn invite(&mut self, visit: VisitId, wish: Wish) -> Result {
        let code = Code::random(Purpose::Invitation)?;
        self.make_offer(visit, wish, OfferKind::Invitation(code)).map(drop)
    }

    pub(super) fn invitation_with(&self, code: Code) -> Option<OfferId> {
        self.offers
            .oldest(|it| it.kind == OfferKind::Invitation(code) && !self.is_outsider(it.host))
    }

    /// A timed game waits until its host is here and free. Otherwise it would only be aborted.
    pub(super) fn join(&mut self, visit: VisitId, id: OfferId) -> Result {
        let OpenOffer { host, wish, .. } = self.offers.all[&id];
        if wish.terms.clock.is_none() || self.is_ready(host) || host == visit.player {
            return self.take(visit, id, None);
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
                let taken = self.take(visit, id, None);
                self.tell_failure(visit, taken);
            }
        }
    }

    /// An invitation is taken only with its code, never by its id.
    pub(super) fn accept(&mut self, visit: VisitId, id: OfferId) -> Result {
        match self.offers.all.get(&id).map(|offer| offer.kind) {
            Some(OfferKind::Seek) => self.take(visit, id, None),
            Some(OfferKind::Challenge(to)) if to == visit.player => self.join(visit, id),
            _ => Err(Notice::Outdated),
        }
    }

    pub(super) fn dismiss(&mut self, visit: VisitId, id: OfferId) -> Result {
        let player = visit.player;
        let offer = *self.offers.all.get(&id).ok_or(Notice::Outdated)?;
        if offer.host != player && offer.kind != OfferKind::Challenge(player) {
            return Err(Notice::Outdated);
        }
        if offer.expires.is_some() {
            self.store.remove_offer(id)?;
        }
        if offer.host != player {
            self.visits.tell_player(offer.host, &Notice::Declined(self.name(player)));
        }
        self.withdraw(id);
        Ok(())
    }

    pub(super) fn withdraw_where(&mut self, is_gone: impl Fn(&OpenOffer) -> bool) {
        for id in self.offers.matching(is_gone) {
            self.withdraw(id);
        }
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
        let Some(offer) = self.offers.remove(&self.store, id) else { return };
        let is_invitation = matches!(offer.kind, OfferKind::Invitation(_));
        for visit in self.visits.all.values_mut().filter(|visit| visit.awaited == Some(id)) {
            visit.awaited = None;
            visit.mailbox.tell(if is_invitation { Notice::UnknownCode } else { Notice::Outdated });
        }
        self.lobby_changed();
    }

    fn is_ready(&self, host: PlayerId) -> bool {
        self.visits.is_here(host) && self.tables.timed_game_of(host).is_none()
    }

    /// With a guest the game is unrated in any case, so there the wish makes no difference.
    fn same_offer(
        &self,
        visit: VisitId,
        wish: Wish,
        suits: impl Fn(&OpenOffer) -> bool,
    ) -> Option<OfferId> {
        let taker = &self.accounts[visit.player].card;
        self.oldest_offer(visit, wish, |offer| {
            let wanted = possible(possible(wish.terms, taker), &self.accounts[offer.host].card);
            suits(offer) && possible(offer.wish.terms, taker) == wanted
        })
    }

    fn oldest_offer(
        &self,
        visit: VisitId,
        wish: Wish,
        suits: impl Fn(&OpenOffer) -> bool,
    ) -> Option<OfferId> {
        let taker = &self.accounts[visit.player].card;
        self.offers.oldest(|offer| {
            suits(offer)
                && get_on((taker, wish), (&self.accounts[offer.host].card, offer.wish))
                && self.check_can_meet(taker.id, offer.host, offer.wish.terms).is_ok()
        })
    }

    fn make_offer(&mut self, visit: VisitId, mut wish: Wish, kind: OfferKind) -> Result<OfferId> {
        let host = self.accounts.card(visit.player);
        wish.terms = possible(wish.terms, &host);
        self.tables.check_can_play(host.id, wish.terms)?;
        self.events.check_is_free(host.id, wish.terms)?;
        // A bot that waited for a challenger who has gone would play nobody else.
        let would_hold_a_bot = wish.terms.clock.is_some()
            && matches!(kind, OfferKind::Challenge(other) if self.accounts[other].card.is_bot());
        let lifetime = if would_hold_a_bot { None } else { self.lifetime(&host, wish, kind) };
        let expires = lifetime.map(|lifetime| self.now + lifetime);
        if expires.is_some() {
            self.accounts.keep(&self.store, host.id)?;
        }
        self.lobby_changed();
        let made = self.offers.matching(|it| it.host == host.id).len();
        Limit::Offers.room_for_one(made, self.settings.max_offers)?;
        Ok(self.offers.add(&self.store, OpenOffer { host: host.id, wish, kind, expires }, visit)?)
    }

    /// How long an offer holds, unless it ends with its maker's visit. Most guests never come back,
    /// and nobody wants to wait for a stranger to begin a timed game.
    fn lifetime(&self, host: &Card, wish: Wish, kind: OfferKind) -> Option<Duration> {
        match (kind, wish.terms.clock) {
            (OfferKind::Seek | OfferKind::Challenge(_), _) if host.is_guest() => None,
            (OfferKind::Seek, Some(_)) => None,
            (OfferKind::Seek | OfferKind::Challenge(_), None) => {
                Some(DAY * self.settings.correspondence_days)
            }
            _ => Some(HOUR * self.settings.invitation_hours),
        }
    }

    /// `side` is the taker's own wish.
    fn take(&mut self, visit: VisitId, id: OfferId, side: Option<Side>) -> Result {
        let (OpenOffer { host, wish, .. }, taker) = (self.offers.all[&id], visit.player);
        self.check_can_meet(taker, host, wish.terms)?;
        if !wish.welcomes(&self.accounts[taker].card) {
            return Err(Notice::Unavailable(self.name(host)));
        }
        let hosts_side = wish.side.or(side.map(|side| !side));
        let seating =
            self.seating((host, self.offers.made_on(id)), hosts_side, (taker, Some(visit)));
        self.begin_game(seating, wish.terms, Some(id))?;
        self.withdraw(id);
        Ok(())
    }

    /// `one` has `side`, or else the side that chance gives.
    fn seating<T>(&mut self, one: T, side: Option<Side>, other: T) -> BySide<T> {
        let moves_first = side.map_or_else(|| self.coin.random(), |side| side == Side::First);
        if moves_first { BySide::new(one, other) } else { BySide::new(other, one) }
    }
}
