//! Seeks, challenges and invitations: how long each lasts, and which of them fit together.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::visits::{Result, VisitId};
use crate::club::store::{OfferKind, OpenOffer, Store, Stored};
use crate::club::time::{DAY, HOUR};
use crate::front::lobby::{Card, Limit, Notice, OfferId, PlayerId, Terms, Wish};
use crate::settings::ClubSettings;

pub(super) struct Offers {
    pub(super) all: BTreeMap<OfferId, OpenOffer>,
    /// The connection that each was made on, while that lasts.
    made_on: HashMap<OfferId, VisitId>,
    last: OfferId,
    settings: ClubSettings,
}

impl Offers {
    pub(super) fn load(store: &Store, settings: &ClubSettings) -> Stored<Offers> {
        let all = BTreeMap::from_iter(store.offers()?);
        let last = all.keys().next_back().copied().unwrap_or(OfferId(0));
        Ok(Offers { all, made_on: HashMap::new(), last, settings: settings.clone() })
    }

    /// Oldest first.
    pub(super) fn matching(&self, is_it: impl Fn(&OpenOffer) -> bool) -> Vec<OfferId> {
        self.all.iter().filter(|(_, offer)| is_it(offer)).map(|(id, _)| *id).collect()
    }

    pub(super) fn oldest(&self, is_it: impl Fn(&OpenOffer) -> bool) -> Option<OfferId> {
        self.all.iter().find(|(_, offer)| is_it(offer)).map(|(id, _)| *id)
    }

    pub(super) fn made_on(&self, id: OfferId) -> Option<VisitId> {
        self.made_on.get(&id).copied()
    }

    /// Everyone whom an offer is from or for.
    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.all.values().flat_map(|offer| match offer.kind {
            OfferKind::Challenge(player) => [offer.host, player],
            _ => [offer.host; 2],
        })
    }

    /// How long an offer holds, unless it ends with its maker's visit. Most guests never come back,
    /// and nobody wants to wait for a stranger to begin a timed game.
    pub(super) fn lifetime(&self, host: &Card, wish: Wish, kind: OfferKind) -> Option<Duration> {
        match (kind, wish.terms.clock) {
            (OfferKind::Seek | OfferKind::Challenge(_), _) if host.is_guest() => None,
            (OfferKind::Seek, Some(_)) => None,
            (OfferKind::Seek | OfferKind::Challenge(_), None) => {
                Some(DAY * self.settings.correspondence_days)
            }
            _ => Some(HOUR * self.settings.invitation_hours),
        }
    }

    pub(super) fn add(
        &mut self,
        store: &Store,
        offer: OpenOffer,
        visit: VisitId,
        now: Duration,
    ) -> Result<OfferId> {
        let made = self.matching(|it| it.host == offer.host).len();
        Limit::Offers.room_for_one(made, self.settings.max_offers)?;
        self.last.0 += 1;
        if offer.expires.is_some() {
            store.add_offer(self.last, &offer, now)?;
        }
        self.all.insert(self.last, offer);
        self.made_on.insert(self.last, visit);
        Ok(self.last)
    }

    /// If the store fails, the offer is back after a restart.
    pub(super) fn remove(&mut self, store: &Store, id: OfferId) -> Option<OpenOffer> {
        self.made_on.remove(&id);
        let offer = self.all.remove(&id)?;
        if offer.expires.is_some() {
            let _ = store.remove_offer(id).map_err(Notice::from);
        }
        Some(offer)
    }

    /// Returns the offers that end with the visit.
    pub(super) fn outlast(&mut self, visit: VisitId) -> Vec<OfferId> {
        let made = self.made_on.extract_if(|_, made_on| *made_on == visit).map(|(id, _)| id);
        made.filter(|id| self.all[id].expires.is_none()).collect()
    }
}

/// Whether the two players can both have their wish, as far as sides and ratings go.
pub(super) fn get_on((one, wish): (&Card, Wish), (other, others): (&Card, Wish)) -> bool {
    (wish.side.is_none() || wish.side != others.side)
        && wish.welcomes(other)
        && others.welcomes(one)
}

/// The terms without a wish for a rating that no such game of `player` has.
pub(super) fn possible(terms: Terms, player: &Card) -> Terms {
    Terms { rated: terms.rated && terms.can_be_rated() && !player.is_guest(), ..terms }
}
