//! One game that the club keeps: who sits at it, and how long it waits for them.

use std::sync::Arc;
use std::time::Duration;

use super::talk::Talk;
use super::visits::VisitId;
use crate::club::rate::{DAY, SECOND};
use crate::front::lobby::{PlayerId, Rating, SharedBoard, Terms, have_both_moved};
use crate::game::{BySide, Side};
use crate::play::{Offer, Table};
use crate::settings::ClubSettings;

pub(super) struct HostedGame {
    pub(super) table: Arc<Table>,
    pub(super) players: BySide<PlayerId>,
    pub(super) terms: Terms,
    pub(super) is_running: bool,
    pub(super) rating_changes: Option<BySide<i32>>,
    /// Of a finished game: as they stood once it had ended.
    pub(super) ratings: BySide<Option<Rating>>,
    pub(super) seats: BySide<Option<VisitId>>,
    pub(super) spectators: Vec<VisitId>,
    pub(super) rematch: Option<Side>,
    /// The offers that the opponent has not taken.
    pub(super) offered: Vec<(Side, Offer)>,
    pub(super) board: SharedBoard,
    pub(super) talk: Talk,
    /// Since when each side has not been at the table.
    pub(super) left_at: BySide<Duration>,
    /// When the turn began, without the time that the club was down.
    pub(super) moved_at: Duration,
    pub(super) deadline: Option<Duration>,
}

impl HostedGame {
    pub(super) fn seated(&self) -> impl Iterator<Item = VisitId> {
        self.seats.first.into_iter().chain(self.seats.second)
    }

    /// Players come first, so that a crowd of spectators does not keep them waiting.
    pub(super) fn present(&self) -> impl Iterator<Item = VisitId> {
        self.seated().chain(self.spectators.iter().copied())
    }

    /// The house is never away.
    pub(super) fn is_away(&self, side: Side) -> bool {
        self.seats[side].is_none() && self.players[side].house_level().is_none()
    }

    pub(super) fn is_on_the_clock(&self) -> bool {
        self.is_running && self.terms.clock.is_some()
    }

    pub(super) fn abort_time(&self, settings: &ClubSettings) -> Option<Duration> {
        let applies = self.is_on_the_clock() && !have_both_moved(&self.table);
        applies.then(|| self.moved_at + SECOND * settings.first_move_seconds)
    }

    /// From when `side` may claim the win.
    pub(super) fn claim_time(&self, side: Side, settings: &ClubSettings) -> Option<Duration> {
        let applies = self.is_on_the_clock() && have_both_moved(&self.table) && self.is_away(!side);
        applies.then(|| self.left_at[!side] + SECOND * settings.claim_seconds)
    }

    /// When the game has waited long enough for its first moves, or with no clock for any move.
    pub(super) fn lapse_time(&self, settings: &ClubSettings) -> Option<Duration> {
        if self.is_running && self.terms.clock.is_none() {
            return Some(self.moved_at + DAY * settings.correspondence_days);
        }
        self.abort_time(settings)
    }
}
