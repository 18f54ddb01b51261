//! The hub's parts.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use rand_pcg::Pcg32;

use super::accounts::Accounts;
use super::events::Events;
use super::offers::Offers;
use super::tables::Tables;
use super::talk::Talk;
use super::visits::{Result, VisitId, Visits};
use crate::club::address::{Origin, PublicAddress};
use crate::club::fair_play::FairPlay;
use crate::club::login::Code;
use crate::club::rate::Rates;
use crate::club::records::{Leaders, Reading};
use crate::club::store::{Store, Stored};
use crate::club::time::{Clock, HOUR, MINUTE};
use crate::front::lobby::{Limit, Notice, Overview, PlayerId, TableId};
use crate::play::{self, Session};
use crate::settings::ClubSettings;

/// An account's wish for another key.
pub(super) struct KeyLink {
    pub(super) code: Code,
    pub(super) expires: Duration,
    pub(super) attempts: u32,
    /// The visit whose key waits to be confirmed.
    pub(super) asking: Option<VisitId>,
}

/// The lobby's news goes round a few visitors at a time.
#[derive(Default)]
pub(super) struct LobbyRounds {
    /// `None` once it is out of date.
    pub(super) overview: Option<Arc<Overview>>,
    pub(super) leaders: Leaders,
    pub(super) talk: Talk,
    pub(super) wants_round: bool,
    pub(super) unserved: VecDeque<VisitId>,
    pub(super) next_at: Duration,
}

/// The house players that are to move.
#[derive(Default)]
pub(super) struct House {
    /// A copy of each such game, in which the computer has the seat.
    pub(super) thinking: HashMap<TableId, Session>,
    /// For the engine pool, each with the player whose share it comes from.
    pub(super) requests: Vec<(TableId, PlayerId, play::Request)>,
}

pub(in crate::club) struct Hub {
    pub(super) store: Store,
    pub(super) settings: ClubSettings,
    pub(super) address: PublicAddress,
    pub(super) clock: Clock,
    pub(super) now: Duration,
    /// How long the request at hand has waited for the hub.
    pub(super) behind: Duration,
    pub(super) visits: Visits,
    pub(super) accounts: Accounts,
    pub(super) offers: Offers,
    pub(super) tables: Tables,
    pub(super) events: Events,
    pub(super) links: HashMap<PlayerId, KeyLink>,
    pub(super) lobby: LobbyRounds,
    /// For the reader's thread.
    pub(super) readings: Vec<Reading>,
    /// The number and the words of the last one.
    pub(super) announcement: (i64, String),
    /// When the store is next told that the club runs.
    pub(super) next_beat: Duration,
    pub(super) wrong_codes: Rates<Origin>,
    pub(super) remarks: Rates<PlayerId>,
    pub(super) house: House,
    /// The last of the store's changes that the hub has followed.
    pub(super) last_change: i64,
    pub(super) is_closed: bool,
    /// Decides who moves first.
    pub(super) coin: Pcg32,
}

impl Hub {
    pub(in crate::club) fn new(
        mut store: Store,
        settings: ClubSettings,
        address: PublicAddress,
        seed: u64,
        clock: Clock,
        now: Duration,
    ) -> Stored<Hub> {
        store.now = now;
        let mut hub = Hub {
            visits: Visits::default(),
            accounts: Accounts::new(&store, &settings)?,
            offers: Offers::load(&store)?,
            tables: Tables::new(settings.clone(), clock),
            events: Events::default(),
            links: HashMap::new(),
            lobby: LobbyRounds::default(),
            readings: Vec::new(),
            announcement: store.announcement()?,
            next_beat: now + HOUR,
            behind: Duration::ZERO,
            wrong_codes: Rates::new(Limit::WrongCodesPerHour, settings.wrong_codes_per_hour, HOUR),
            remarks: Rates::new(Limit::PhrasesPerMinute, settings.phrases_per_minute, MINUTE),
            house: House::default(),
            last_change: store.last_change()?,
            coin: rand::SeedableRng::seed_from_u64(seed),
            is_closed: false,
            store,
            settings,
            address,
            clock,
            now,
        };
        // A full disk must not keep the club shut.
        let _ = hub.store.beat(true).map_err(Notice::from);
        hub.take_up_games(now)?;
        Ok(hub)
    }

    /// Forgets all that is not in the store, and takes up its games and offers as of `now`.
    pub(super) fn take_up_games(&mut self, now: Duration) -> Stored {
        (self.now, self.store.now) = (now, now);
        self.visits.all.clear();
        self.accounts.forget_all_but(&HashSet::new());
        self.offers = Offers::load(&self.store)?;
        self.house = House::default();
        self.tables.all.clear();
        self.tables.fair_play.clear();
        self.links.clear();
        self.events = Events::take_up(&self.store, now)?;
        for id in self.store.running_games()? {
            // One damaged game is in the log, and must not keep the club shut.
            let _ = self.load_table(id);
        }
        for player in Vec::from_iter(self.offers.players()) {
            self.accounts.load(&self.store, player)?;
        }
        self.readings.push(Reading::Leaders);
        self.end_games_of_banned();
        Ok(())
    }

    pub(in crate::club) fn fair_play(&self) -> Arc<FairPlay> {
        Arc::clone(&self.tables.fair_play)
    }

    pub(super) fn name(&self, player: PlayerId) -> String {
        self.accounts[player].card.name.clone()
    }

    pub(super) fn tell(&self, visit: VisitId, notice: Notice) {
        self.visits[visit].mailbox.tell(notice);
    }

    pub(super) fn tell_failure(&self, visit: VisitId, done: Result) {
        if let (Err(notice), Some(visit)) = (done, self.visits.all.get(&visit)) {
            visit.mailbox.tell(notice);
        }
    }
}
