//! What a visitor's screens and the club say to each other.

mod card;
mod event;
mod link;
mod messages;
mod notice;
mod talk;
mod terms;
mod views;
mod words;

pub(crate) use card::{Card, Measure, PlayerId, Rating, Role};
pub(crate) use event::{
    Attendance, Board, Counted, EventCard, EventId, EventRefusal, EventRequest, EventView, Halves,
    Plan, Presence, Ruling, Stage, Standing, System,
};
pub(crate) use link::{Link, Mailbox};
pub(crate) use messages::{News, Request, Venue};
pub(crate) use notice::{Fate, Limit, NameFault, Notice};
pub(crate) use talk::{Conversation, Phrase, Remark, Speech};
pub(crate) use terms::{OfferId, RatingRange, RunningGame, TableId, Terms, Wish};
pub(crate) use views::{
    Account, Activity, Audience, Desk, KeyEntry, Lobby, LogEntry, NameQuestion, Naming, Offer,
    Overview, PastGame, Profile, SharedBoard, Sitting, have_both_moved,
};
