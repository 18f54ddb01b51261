//! What a visitor's screens and the club say to each other.

mod card;
mod link;
mod messages;
mod notice;
mod phrase;
mod terms;
mod views;
mod words;

pub(crate) use card::{Card, PlayerId, Rating};
pub(crate) use link::{Link, Mailbox};
pub(crate) use messages::{News, Request};
pub(crate) use notice::{Fate, Limit, NameFault, Notice};
pub(crate) use phrase::Phrase;
pub(crate) use terms::{OfferId, Terms};
pub(crate) use views::{
    Account, Activity, Audience, KeyEntry, Lobby, Offer, Overview, PastGame, Profile, RunningGame,
    Sitting, TableId, have_both_moved,
};
