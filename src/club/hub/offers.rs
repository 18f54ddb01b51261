//! Seeks, challenges and invitations, and which of them fit together.

use std::collections::BTreeMap;
use std::time::Duration;

use super::visits::VisitId;
use crate::club::code::Code;
use crate::front::lobby::{OfferId, PlayerId, Terms};

#[derive(Clone, Copy)]
pub(super) struct OpenOffer {
    pub(super) host: PlayerId,
    pub(super) terms: Terms,
    pub(super) kind: OfferKind,
}

/// A seek or a challenge lasts as long as the visit that made it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OfferKind {
    Seek(VisitId),
    Challenge(VisitId, PlayerId),
    Invitation { code: Code, expires: Duration },
}

impl OpenOffer {
    pub(super) fn visit(&self) -> Option<VisitId> {
        match self.kind {
            OfferKind::Seek(visit) | OfferKind::Challenge(visit, _) => Some(visit),
            OfferKind::Invitation { .. } => None,
        }
    }

    pub(super) fn is_seek(&self) -> bool {
        matches!(self.kind, OfferKind::Seek(_))
    }

    pub(super) fn challenges(&self, player: PlayerId) -> bool {
        matches!(self.kind, OfferKind::Challenge(_, challenged) if challenged == player)
    }

    pub(super) fn invitation(&self) -> Option<(Code, Duration)> {
        match self.kind {
            OfferKind::Invitation { code, expires } => Some((code, expires)),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Offers {
    pub(super) all: BTreeMap<OfferId, OpenOffer>,
    last: u64,
}

impl Offers {
    pub(super) fn add(&mut self, offer: OpenOffer) -> OfferId {
        self.last += 1;
        self.all.insert(OfferId(self.last), offer);
        OfferId(self.last)
    }

    /// Oldest first.
    pub(super) fn matching(&self, is_it: impl Fn(&OpenOffer) -> bool) -> Vec<OfferId> {
        self.all.iter().filter(|(_, offer)| is_it(offer)).map(|(id, _)| *id).collect()
    }

    pub(super) fn oldest(&self, is_it: impl Fn(&OpenOffer) -> bool) -> Option<OfferId> {
        self.all.iter().find(|(_, offer)| is_it(offer)).map(|(id, _)| *id)
    }

    pub(super) fn next_expiry(&self) -> Option<Duration> {
        self.all.values().filter_map(|offer| Some(offer.invitation()?.1)).min()
    }
}
