//! Offers that outlast the connection that made them, and a restart.

use std::time::Duration;

use rusqlite::{Row, params};

use super::database::{Result, Store, damaged, seconds, since_1970};
use crate::club::login::Code;
use crate::front::lobby::{OfferId, PlayerId, RatingRange, Terms, Wish};
use crate::game::{Side, Variant};

#[derive(Clone, Copy)]
pub(in crate::club) struct OpenOffer {
    pub(in crate::club) host: PlayerId,
    pub(in crate::club) wish: Wish,
    pub(in crate::club) kind: OfferKind,
    /// Without this it ends with its maker's visit, and is not stored.
    pub(in crate::club) expires: Option<Duration>,
}

impl OpenOffer {
    pub(in crate::club) fn challenges(&self, host: PlayerId, other: PlayerId) -> bool {
        self.host == host && self.kind == OfferKind::Challenge(other)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::club) enum OfferKind {
    Seek,
    Challenge(PlayerId),
    Invitation(Code),
}

impl Store {
    /// Those that have expired go at the same time.
    pub(in crate::club) fn add_offer(&self, id: OfferId, offer: &OpenOffer) -> Result {
        let Wish { terms: Terms { variant, clock, rated }, side, range } = offer.wish;
        let (code, challenged) = match offer.kind {
            OfferKind::Seek => (None, None),
            OfferKind::Challenge(player) => (None, Some(player)),
            OfferKind::Invitation(code) => (Some(code.reveal()), None),
        };
        self.atomically(|| {
            self.execute("DELETE FROM offers WHERE expires <= ?", [seconds(self.now)])?;
            self.execute(
                "INSERT INTO offers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    id.0,
                    offer.host,
                    code,
                    challenged,
                    variant.game().id(),
                    variant.size_id(),
                    variant.is_reversed(),
                    clock.map(|clock| clock.to_string()),
                    rated,
                    side.map(|side| side == Side::First),
                    range.map(|range| range.to_string()),
                    offer.expires.map(seconds),
                ],
            )
        })
    }

    pub(in crate::club) fn remove_offer(&self, id: OfferId) -> Result {
        self.execute("DELETE FROM offers WHERE id = ?", [id.0])
    }

    pub(in crate::club) fn offers(&self) -> Result<Vec<(OfferId, OpenOffer)>> {
        self.all("SELECT * FROM offers", [], |row| Ok((OfferId(row.get("id")?), read(row)?)))
    }
}

pub(super) fn read_terms(row: &Row) -> Result<Terms> {
    let text = |column| row.get::<_, String>(column);
    let clock: Option<String> = row.get("clock")?;
    let variant = Variant::with_size(text("game")?.parse().map_err(damaged)?, &text("size")?);
    Ok(Terms {
        variant: variant.map_err(damaged)?.reversed_if(row.get("reversed")?),
        clock: clock.map(|clock| clock.parse()).transpose().map_err(damaged)?,
        rated: row.get("rated")?,
    })
}

fn read(row: &Row) -> Result<OpenOffer> {
    let optional = |column| row.get::<_, Option<String>>(column);
    let terms = read_terms(row)?;
    let kind = match (optional("code")?.map(|code| Code::read(&code)), row.get("challenged")?) {
        (Some(Some(Ok(code))), _) => OfferKind::Invitation(code),
        (Some(_), _) => return Err(damaged("no code")),
        (None, Some(player)) => OfferKind::Challenge(player),
        (None, None) => OfferKind::Seek,
    };
    let side =
        row.get::<_, Option<bool>>("moves_first")?.map(|first| Side::BOTH[usize::from(!first)]);
    let range = optional("ratings")?.and_then(|range| RatingRange::read(&range));
    let expires = Some(since_1970(row.get("expires")?));
    Ok(OpenOffer { host: row.get("host")?, wish: Wish { terms, side, range }, kind, expires })
}
