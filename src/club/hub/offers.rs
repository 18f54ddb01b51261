//! Seeks, challenges and invitations: how long each lasts, and which of them fit together.

use std::collections::{BTreeMap, HashMap};

use super::visits::VisitId;
use crate::club::store::{OfferKind, OpenOffer, Store, Stored};
use crate::front::lobby::{Card, Notice, OfferId, PlayerId, Terms, Wish};

pub(super) struct Offers {
    pub(super) all: BTreeMap<OfferId, OpenOffer>,
    /// The connection that each was made on, while that lasts.
    made_on: HashMap<OfferId, VisitId>,
    last: OfferId,
}

impl Offers {
    pub(super) fn load(store: &Store) -> Stored<Offers> {
        let all = BTreeMap::from_iter(store.offers()?);
        let last = all.keys().next_back().copied().unwrap_or(OfferId(0));
        Ok(Offers { all, made_on: HashMap::new(), last })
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

    pub(super) fn add(
        &mut self,
        store: &Store,
        offer: OpenOffer,
        visit: VisitId,
    ) -> Stored<OfferId> {
        self.last.0 += 1;
        if offer.expires.is_some() {
            store.add_offer(self.last, &offer)?;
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
