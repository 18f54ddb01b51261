//! What visitors ask of an event, and what they see of it. As in the lobby, a change reaches them
//! a few at a time.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::events::{HostedEvent, Onlooker};
use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::events::standings;
use crate::front::lobby::{
    Attendance, Board, EventId, EventRequest, EventView, News, Notice, PlayerId, Presence, Stage,
};
use crate::game::BySide;

const ONLOOKERS_A_STEP: usize = 3;
const STEP: Duration = Duration::from_millis(20);
/// The least time from one view of an event to the next.
const REFRESH: Duration = Duration::from_millis(250);
const LIVE_BOARDS: usize = 12;

impl Hub {
    pub(super) fn attend(&mut self, visit: VisitId, request: EventRequest) -> Result {
        let shown = match request {
            EventRequest::LookAway => {
                self.events.onlookers.remove(&visit);
                self.visits[visit].mailbox.excuse_idleness(false);
                self.visits[visit].mailbox.post(News::Event(None));
                return Ok(());
            }
            // Whoever cannot join may still look.
            EventRequest::Join(id) => {
                self.events.load(&self.store, id)?;
                let joined = self.ask_of_event(visit.player, &request);
                self.tell_failure(visit, joined.map(drop));
                id
            }
            _ => self.ask_of_event(visit.player, &request)?,
        };
        let is_wall = matches!(request, EventRequest::Wall(_));
        self.events.onlookers.insert(visit, Onlooker { event: shown, is_wall, seen: None });
        self.renew_view(shown);
        self.show_event(visit);
        Ok(())
    }

    /// For a command with no terminal. Returns the event that it was about.
    pub(super) fn ask_with_key(
        &mut self,
        key: Option<&str>,
        request: &EventRequest,
    ) -> Result<EventId> {
        let player = key.map(|key| self.store.player_with_key(key)).transpose()?.flatten();
        let player = player.ok_or(match request {
            EventRequest::Withdraw(_) => Notice::NeedsAccount,
            _ => Notice::NeedsOrganiser,
        })?;
        self.accounts.load(&self.store, player)?;
        let asked = self.ask_of_event(player, request);
        self.forget_absent();
        asked
    }

    fn ask_of_event(&mut self, player: PlayerId, request: &EventRequest) -> Result<EventId> {
        if matches!(request, EventRequest::New(..) | EventRequest::Rule(..)) {
            if !self.is_organiser(player) {
                return Err(Notice::NeedsOrganiser);
            }
            tracing::info!(organiser = self.name(player), ?request, "event");
        }
        if let EventRequest::Join(_) = request {
            self.accounts.keep(&self.store, player)?;
        }
        self.lobby_changed();
        self.events.ask(&self.store, &self.accounts[player].card, request, self.now)
    }

    /// Whoever logs in while they have a place in an event is back in it.
    pub(super) fn resume_event(&mut self, visit: VisitId) -> Result {
        let Some(id) = self.events.of(visit.player) else { return Ok(()) };
        self.attend(visit, EventRequest::Join(id))
    }

    /// The player's newest connection that shows the event, other than on a wall.
    pub(super) fn onlooker_of(&self, event: EventId, player: PlayerId) -> Option<VisitId> {
        let is_theirs = |(visit, it): &(&VisitId, &Onlooker)| {
            it.event == event && !it.is_wall && visit.player == player
        };
        self.events.onlookers.iter().rfind(is_theirs).map(|(visit, _)| *visit)
    }

    pub(super) fn events_deadline(&self) -> Option<Duration> {
        let showing = self.unserved().map(|(_, time)| time).min();
        self.events.all.values().filter_map(|hosted| hosted.due).chain(showing).min()
    }

    pub(super) fn serve_events(&mut self) {
        let mut due = Vec::from_iter(self.unserved().filter(|&(_, time)| time <= self.now));
        due.sort_by_key(|(visit, _)| self.events.onlookers[visit].seen);
        for (visit, _) in due.into_iter().take(ONLOOKERS_A_STEP) {
            let id = self.events.onlookers[&visit].event;
            if self.events.all[&id].stale_at().is_some_and(|time| time <= self.now) {
                self.renew_view(id);
            }
            self.show_event(visit);
            self.events.next_showing = self.now + STEP;
        }
    }

    /// The onlookers whose view is not the latest, and when each may have another.
    fn unserved(&self) -> impl Iterator<Item = (VisitId, Duration)> {
        self.events.onlookers.iter().filter_map(|(&visit, onlooker)| {
            let hosted = &self.events.all[&onlooker.event];
            let made = hosted.view.as_ref().map(|(_, made)| *made);
            let time = if onlooker.seen == made { hosted.stale_at()? } else { Duration::ZERO };
            let is_free = self.visits[visit].table.is_none();
            is_free.then_some((visit, time.max(self.events.next_showing)))
        })
    }

    fn show_event(&mut self, visit: VisitId) {
        let Some(onlooker) = self.events.onlookers.get_mut(&visit) else { return };
        let (me, hosted) = (visit.player, &self.events.all[&onlooker.event]);
        let Some((event, made)) = hosted.view.clone() else { return };
        onlooker.seen = Some(made);
        let (is_wall, talk) = (onlooker.is_wall, self.heard(&hosted.talk, me));
        let (is_organiser, way_back) = (self.is_organiser(me), self.way_back(me));
        let attendance = Attendance { event, me, is_organiser, is_wall, talk, way_back };
        let takes_part = attendance.own().is_some_and(|own| own.presence == Presence::Playing);
        let goes_on = attendance.event.card.stage != Stage::Finished;
        self.visits[visit].mailbox.excuse_idleness(goes_on && (is_wall || takes_part));
        self.visits[visit].mailbox.post(News::Event(Some(attendance)));
    }

    fn renew_view(&mut self, id: EventId) {
        let Some(hosted) = self.events.all.get(&id).filter(|it| it.has_changed) else { return };
        let view = Arc::new(self.event_view(hosted));
        // Two views of one moment would be taken for the same.
        let after = hosted.view.as_ref().map(|(_, made)| *made + Duration::from_nanos(1));
        let made = self.now.max(after.unwrap_or_default());
        if let Some(hosted) = self.events.all.get_mut(&id) {
            hosted.view = Some((view, made));
            hosted.has_changed = false;
        }
    }

    fn event_view(&self, hosted: &HostedEvent) -> EventView {
        let event = &hosted.event;
        let boards = event.pairings.iter().map(|pairing| Board {
            round: pairing.round,
            table: pairing.table,
            names: BySide::from_fn(|side| event.entrants[pairing.players[side]].name.clone()),
            outcome: pairing.outcome(),
        });
        let mut boards = Vec::from_iter(boards);
        boards.sort_by_key(|board| {
            (board.outcome.is_some() && event.ends.is_some(), Reverse(board.round))
        });
        let live =
            event.running().filter_map(|it| Some((it.table, self.tables.all.get(&it.table)?)));
        let due = if event.stage == Stage::Running { event.ends.or(hosted.due) } else { None };
        let id = event.id.0;
        EventView {
            card: event.card(),
            is_closed_to_newcomers: event.is_closed_to_newcomers,
            is_stopping: event.is_stopping,
            due: due.map(|time| self.clock.instant(time)),
            standings: standings(event),
            boards,
            live: live.take(LIVE_BOARDS).map(|game| self.running_game(game)).collect(),
            join_line: format!("{} join {id}", self.address.login_line(None)),
            link: self.address.link(&format!("event/{id}")),
            export_line: self.address.command_line(&format!("games --event {id}")),
        }
    }
}

impl HostedEvent {
    /// From when a change deserves a new view.
    fn stale_at(&self) -> Option<Duration> {
        let made = self.view.as_ref().map(|(_, made)| *made + REFRESH);
        self.has_changed.then(|| made.unwrap_or_default())
    }
}
