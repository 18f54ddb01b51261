//! The club's one SQLite file. Each method that writes is one transaction.

mod copies;
mod database;
mod events;
mod games;
mod offers;
mod order;
mod players;
mod ratings;
mod reviews;

#[cfg(test)]
mod tests;

pub(super) use database::Result as Stored;
pub(crate) use database::{Store, StoreError};
pub(super) use games::StoredGame;
pub(super) use offers::{OfferKind, OpenOffer};
pub(crate) use players::Fact;
pub(super) use players::StoredPlayer;
