//! What a visitor of the club has last been told.

use crate::front::lobby::{
    Attendance, Conversation, Desk, Lobby, OfferId, Profile, TableId, Terms,
};
use crate::game::Record;

#[derive(Debug, Default)]
pub(super) struct ClubState {
    pub(super) lobby: Option<Box<Lobby>>,
    pub(super) profile: Option<Box<Profile>>,
    pub(super) desk: Desk,
    pub(super) attendance: Option<Attendance>,
    /// An unfinished game against the computer.
    pub(super) own_game: Option<Box<Record>>,
    pub(super) table: Option<TableId>,
    pub(super) table_talk: Conversation,
    /// The command that brings a guest back. It has rows of its own on every screen.
    pub(super) way_back: Option<String>,
    /// The last one that was announced, so that one key never accepts terms that nobody has read.
    pub(super) challenge: Option<OfferId>,
    /// What the visitor last offered.
    pub(super) terms: Option<Terms>,
}
