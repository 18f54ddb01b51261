//! The events that are not over, and those that somebody looks at. A change is made to a copy,
//! which takes the event's place only once the store has it.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use super::talk::Talk;
use super::visits::{Result, VisitId};
use crate::club::events::{Event, Played, Round};
use crate::club::store::{Store, Stored};
use crate::front::lobby::{
    Card, EventCard, EventId, EventRefusal, EventRequest, EventView, Notice, Plan, PlayerId,
    Presence, Ruling, Stage, System, TableId, Terms,
};
use crate::game::Record;

const MOST_UNFINISHED: usize = 50;
const FINISHED_LISTED: u32 = 10;
/// An arena gives players this long to see how their game has ended.
const BREATH: Duration = Duration::from_secs(3);
/// With a longer pause than this, an event leaves its players free for other timed games.
const LONG_PAUSE: Duration = Duration::from_secs(10 * 60);

pub(super) struct HostedEvent {
    pub(super) event: Event,
    /// When to pair next, or to end.
    pub(super) due: Option<Duration>,
    /// The thread that is pairing, and whom.
    pub(super) pairer: Option<(JoinHandle<Round>, Vec<usize>)>,
    /// What the audience is being shown, and when that was made.
    pub(super) view: Option<(Arc<EventView>, Duration)>,
    pub(super) has_changed: bool,
    pub(super) talk: Talk,
}

pub(super) struct Onlooker {
    pub(super) event: EventId,
    pub(super) is_wall: bool,
    /// When the view that they have was made.
    pub(super) seen: Option<Duration>,
}

#[derive(Default)]
pub(super) struct Events {
    pub(super) all: BTreeMap<EventId, HostedEvent>,
    pub(super) onlookers: BTreeMap<VisitId, Onlooker>,
    /// For the lobby.
    pub(super) listed: Vec<EventCard>,
    pub(super) next_showing: Duration,
}

impl Events {
    /// The pause before the next round begins anew, so that people can come back.
    pub(super) fn take_up(store: &Store, now: Duration) -> Stored<Events> {
        let mut events = Events { listed: store.events(FINISHED_LISTED)?, ..Events::default() };
        for card in events.listed.clone().iter().filter(|card| card.stage != Stage::Finished) {
            // One damaged event is in the log, and must not keep the club shut.
            if let Ok(hosted) = events.load(store, card.id) {
                hosted.await_next_round(now);
            }
        }
        Ok(events)
    }

    pub(super) fn load(&mut self, store: &Store, id: EventId) -> Result<&mut HostedEvent> {
        let onlookers = &self.onlookers;
        self.all.retain(|&other, hosted| {
            let is_seen = || onlookers.values().any(|onlooker| onlooker.event == other);
            other == id || hosted.event.stage != Stage::Finished || is_seen()
        });
        Ok(match self.all.entry(id) {
            Entry::Occupied(loaded) => loaded.into_mut(),
            Entry::Vacant(place) => place.insert(HostedEvent {
                event: store.event(id)?.ok_or(EventRefusal::Unknown)?,
                due: None,
                pairer: None,
                view: None,
                has_changed: true,
                talk: Talk::default(),
            }),
        })
    }

    /// For the player with this card, who may ask it. Returns the event that it was about.
    pub(super) fn ask(
        &mut self,
        store: &Store,
        card: &Card,
        request: &EventRequest,
        now: Duration,
    ) -> Result<EventId> {
        let id = match *request {
            EventRequest::New(ref plan, terms) => self.add(store, plan.clone(), terms)?,
            EventRequest::Join(id) | EventRequest::Withdraw(id) | EventRequest::Rule(id, _) => id,
            EventRequest::Look(id) | EventRequest::Wall(id) => {
                return self.load(store, id).map(|_| id);
            }
            EventRequest::LookAway => return Err(EventRefusal::Unknown.into()),
        };
        let hosted = self.change(store, id, |event| match request {
            EventRequest::Join(_) => Ok(event.enter(card)?),
            // A game that runs is played to its end.
            EventRequest::Withdraw(_) => Ok(event.set_presence(card.id, Presence::Withdrawn)?),
            EventRequest::Rule(_, ruling) => rule(store, event, ruling, now),
            _ => Ok(()),
        })?;
        match request {
            EventRequest::Join(_) => hosted.hurry_arena(now),
            EventRequest::Rule(_, Ruling::Start | Ruling::Stop) => hosted.due = Some(now),
            _ => {}
        }
        Ok(id)
    }

    fn add(&self, store: &Store, mut plan: Plan, terms: Terms) -> Result<EventId> {
        let unfinished = self.listed.iter().filter(|card| card.stage != Stage::Finished);
        if unfinished.count() >= MOST_UNFINISHED {
            return Err(EventRefusal::TooMany.into());
        }
        plan.name = crate::text::clean(&plan.name).chars().take(Plan::LONGEST_NAME).collect();
        Ok(store.add_event(&plan, Terms { rated: terms.rated && terms.can_be_rated(), ..terms })?)
    }

    /// What `change` itself writes to the store is kept with the event, or else neither is.
    pub(super) fn change(
        &mut self,
        store: &Store,
        id: EventId,
        change: impl FnOnce(&mut Event) -> Result,
    ) -> Result<&mut HostedEvent> {
        let hosted = self.load(store, id)?;
        let mut event = hosted.event.clone();
        store.atomically(|| {
            change(&mut event)?;
            Ok::<_, Notice>(store.save_event(&hosted.event, &event)?)
        })?;
        hosted.event = event;
        hosted.has_changed = true;
        self.listed = store.events(FINISHED_LISTED)?;
        self.load(store, id)
    }

    pub(super) fn withdraw_banned(&mut self, store: &Store) -> Result {
        for (id, player) in store.banned_entrants()? {
            self.change(store, id, |event| Ok(event.set_presence(player, Presence::Withdrawn)?))?;
        }
        Ok(())
    }

    /// The store has counted the game already, in the step that ended it.
    pub(super) fn follow_game(&mut self, table: TableId, record: &Record, now: Duration) {
        for hosted in self.all.values_mut() {
            let event = &mut hosted.event;
            let Some(pairing) = event.pairings.iter_mut().rfind(|it| it.table == table) else {
                continue;
            };
            pairing.played = Played::of(record);
            if let Some(side) = pairing.played.and_then(Played::no_show) {
                let presence = &mut event.entrants[pairing.players[side]].presence;
                if *presence == Presence::Playing {
                    *presence = Presence::SittingOut;
                }
            }
            if pairing.played.is_some() {
                hosted.await_next_round(now);
            }
            hosted.has_changed = true;
        }
    }

    /// The newest event that is not over, and that the player has not left.
    pub(super) fn of(&self, player: PlayerId) -> Option<EventId> {
        let stays = |event: &Event| event.presence(player).is_some_and(|it| !it.has_left());
        let mut events = self.all.values().map(|hosted| &hosted.event);
        events.rfind(|event| event.stage != Stage::Finished && stays(event)).map(|event| event.id)
    }

    pub(super) fn check_is_free(&self, player: PlayerId, terms: Terms) -> Result {
        let expects = |event: &Event| {
            event.stage == Stage::Running
                && event.plan.pause() <= LONG_PAUSE
                && event.presence(player) == Some(Presence::Playing)
        };
        if terms.clock.is_some() && self.all.values().any(|hosted| expects(&hosted.event)) {
            return Err(EventRefusal::Expected.into());
        }
        Ok(())
    }
}

impl HostedEvent {
    fn await_next_round(&mut self, now: Duration) {
        let event = &self.event;
        let pause = if event.is_played_out(now) { Duration::ZERO } else { event.plan.pause() };
        if event.plan.system == System::Arena {
            self.hurry_arena(now + pause.min(BREATH));
        } else if event.stage == Stage::Running && event.running().next().is_none() {
            self.due = Some(now + pause);
        }
        if self.event.is_stopping {
            self.due = Some(now);
        }
    }

    fn hurry_arena(&mut self, time: Duration) {
        if self.event.plan.system == System::Arena && self.event.stage == Stage::Running {
            self.due = Some(self.due.map_or(time, |due| due.min(time)));
        }
    }
}

fn rule(store: &Store, event: &mut Event, ruling: &Ruling, now: Duration) -> Result {
    let named =
        |name: &str| store.player_named(name.trim())?.ok_or(Notice::UnknownPlayer(name.to_owned()));
    match *ruling {
        Ruling::Correct(round, ref name, fate) => event.correct(round, named(name)?, fate)?,
        _ if event.stage == Stage::Finished => Err(EventRefusal::Over)?,
        Ruling::Start => event.start(now)?,
        Ruling::Stop => event.is_stopping = true,
        Ruling::CloseToNewcomers(is_closed) => event.is_closed_to_newcomers = is_closed,
        Ruling::Remove(ref name) => event.set_presence(named(name)?, Presence::Removed)?,
    }
    Ok(())
}

impl From<EventRefusal> for Notice {
    fn from(refusal: EventRefusal) -> Notice {
        Notice::Event(refusal)
    }
}
