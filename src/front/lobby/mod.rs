//! What a visitor's screens and the club say to each other.

mod card;
mod link;
mod messages;
mod notice;
mod order;
mod phrase;
mod terms;
mod views;
mod words;

pub(crate) use card::{Card, PlayerId, Rating, Role};
pub(crate) use link::{Link, Mailbox};
pub(crate) use messages::{News, Request};
pub(crate) use notice::{Fate, Limit, NameFault, Notice};
pub(crate) use order::{Desk, LogEntry, Measure};
pub(crate) use phrase::Phrase;
pub(crate) use terms::{OfferId, Terms};
pub(crate) use views::{
    Account, Activity, Audience, KeyEntry, Lobby, NameQuestion, Naming, Offer, Overview, PastGame,
    Profile, RunningGame, Sitting, TableId, have_both_moved,
};
