//! All that the hub knows.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use rand_pcg::Pcg32;

use crate::club::address::{Origin, PublicAddress};
use crate::club::clock::Clock;
use crate::club::code::Code;
use crate::club::command::Intent;
use crate::club::fair_play::FairPlay;
use crate::club::rate::{HOUR, Rate, RateByOrigin};
use crate::club::store::{Member, Store, StoreError};
use crate::front::lobby::{
    Card, Limit, Mailbox, NameFault, News, Notice, OfferId, Overview, Phrase, PlayerId, TableId,
    Terms,
};
use crate::game::{BySide, Game, Side};
use crate::play::Table;
use crate::settings::ClubSettings;

/// A failure is told to whoever asked.
pub(super) type Result<T = ()> = std::result::Result<T, Notice>;

/// One connection's stay. A player may have several at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::club) struct VisitId(pub(super) u64);

pub(super) struct Visit {
    pub(super) player: PlayerId,
    pub(super) key: Option<String>,
    pub(super) origin: Origin,
    pub(super) mailbox: Arc<Mailbox>,
    pub(super) table: Option<TableId>,
    pub(super) looks_at_lobby: bool,
    pub(super) name_wanted: Option<NameFault>,
    /// What the visitor came for, until the question of the name is settled.
    pub(super) postponed: Option<Intent>,
    /// An invitation whose host is not ready yet.
    pub(super) awaited: Option<OfferId>,
    pub(super) requests: Rate,
    pub(super) phrases: Rate,
}

pub(super) struct HostedTable {
    pub(super) table: Arc<Table>,
    pub(super) players: BySide<PlayerId>,
    pub(super) terms: Terms,
    pub(super) is_running: bool,
    pub(super) rating_changes: Option<BySide<i32>>,
    pub(super) seats: BySide<Option<VisitId>>,
    pub(super) spectators: Vec<VisitId>,
    pub(super) rematch: Option<Side>,
    pub(super) talk: Vec<(Side, Phrase)>,
    /// Since when each side has not been at the table.
    pub(super) left_at: BySide<Duration>,
    /// The last change of position, or else when the hub took the game up.
    pub(super) moved_at: Duration,
    pub(super) deadline: Option<Duration>,
}

impl HostedTable {
    pub(super) fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == player)
    }

    pub(super) fn viewers(&self) -> impl Iterator<Item = VisitId> {
        self.seats.first.into_iter().chain(self.seats.second).chain(self.spectators.iter().copied())
    }
}

#[derive(Clone, Copy)]
pub(super) struct OpenOffer {
    pub(super) host: PlayerId,
    pub(super) terms: Terms,
    pub(super) kind: OfferKind,
}

/// A seek or a challenge lasts as long as the visit that made it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OfferKind {
    Seek(VisitId),
    Challenge(VisitId, PlayerId),
    Invitation { code: Code, expires: Duration },
}

impl OpenOffer {
    pub(super) fn visit(&self) -> Option<VisitId> {
        match self.kind {
            OfferKind::Seek(visit) | OfferKind::Challenge(visit, _) => Some(visit),
            OfferKind::Invitation { .. } => None,
        }
    }

    pub(super) fn challenged(&self) -> Option<PlayerId> {
        match self.kind {
            OfferKind::Challenge(_, player) => Some(player),
            _ => None,
        }
    }
}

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
    pub(super) leaders: Vec<(Game, Vec<Arc<Card>>)>,
    pub(super) wants_round: bool,
    pub(super) unserved: VecDeque<VisitId>,
    pub(super) next_at: Duration,
}

pub(in crate::club) struct Hub {
    pub(super) store: Store,
    pub(super) settings: ClubSettings,
    pub(super) address: PublicAddress,
    pub(super) fair_play: Arc<FairPlay>,
    pub(super) clock: Clock,
    pub(super) now: Duration,
    pub(super) visits: BTreeMap<VisitId, Visit>,
    /// Everyone who is here, or has a table or an offer.
    pub(super) members: HashMap<PlayerId, Member>,
    /// Newcomers who have done nothing yet that needs a row in the store.
    pub(super) unsaved: HashSet<PlayerId>,
    /// For each account, the end of the last game that ended while it was away.
    pub(super) missed: HashMap<PlayerId, Notice>,
    /// Every running game, and the finished ones that somebody looks at.
    pub(super) tables: BTreeMap<TableId, HostedTable>,
    pub(super) offers: BTreeMap<OfferId, OpenOffer>,
    pub(super) links: HashMap<PlayerId, KeyLink>,
    pub(super) lobby: LobbyRounds,
    pub(super) new_accounts: RateByOrigin,
    pub(super) wrong_codes: RateByOrigin,
    pub(super) last_player: PlayerId,
    pub(super) outside_changes: i64,
    pub(super) is_closed: bool,
    /// Decides who moves first.
    pub(super) coin: Pcg32,
    last_id: u64,
}

impl Hub {
    pub(in crate::club) fn new(
        store: Store,
        settings: ClubSettings,
        address: PublicAddress,
        seed: u64,
        clock: Clock,
        now: Duration,
    ) -> std::result::Result<Hub, StoreError> {
        let mut hub = Hub {
            new_accounts: RateByOrigin::new(settings.accounts_per_hour(), HOUR),
            wrong_codes: RateByOrigin::new(settings.wrong_codes_per_hour, HOUR),
            last_player: store.last_player()?,
            outside_changes: store.outside_changes()?,
            store,
            settings,
            address,
            fair_play: Arc::default(),
            clock,
            now,
            visits: BTreeMap::new(),
            members: HashMap::new(),
            unsaved: HashSet::new(),
            missed: HashMap::new(),
            tables: BTreeMap::new(),
            offers: BTreeMap::new(),
            links: HashMap::new(),
            lobby: LobbyRounds::default(),
            coin: rand::SeedableRng::seed_from_u64(seed),
            is_closed: false,
            last_id: 0,
        };
        hub.take_up_games(now)?;
        Ok(hub)
    }

    /// Forgets all that is not in the store, and takes up its games and invitations as of `now`.
    pub(super) fn take_up_games(&mut self, now: Duration) -> std::result::Result<(), StoreError> {
        self.now = now;
        self.visits.clear();
        self.members.clear();
        self.unsaved.clear();
        self.tables.clear();
        self.offers.clear();
        self.links.clear();
        self.fair_play.clear();
        for id in self.store.running_games()? {
            // One damaged game is in the log, and must not keep the club shut.
            let _ = self.load_table(id);
        }
        for invitation in self.store.invitations(now)? {
            self.load_member(invitation.host)?;
            self.add_invitation(&invitation);
        }
        self.load_leaders();
        Ok(())
    }

    pub(in crate::club) fn fair_play(&self) -> Arc<FairPlay> {
        Arc::clone(&self.fair_play)
    }

    pub(super) fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    pub(super) fn visit_mut(&mut self, id: VisitId) -> &mut Visit {
        self.visits.get_mut(&id).expect("a visit is removed from everything when it ends")
    }

    pub(super) fn table_mut(&mut self, id: TableId) -> &mut HostedTable {
        self.tables.get_mut(&id).expect("a table stays while it runs or has viewers")
    }

    pub(super) fn player(&self, visit: VisitId) -> PlayerId {
        self.visits[&visit].player
    }

    pub(super) fn card(&self, player: PlayerId) -> Arc<Card> {
        Arc::clone(&self.members[&player].card)
    }

    pub(super) fn name(&self, player: PlayerId) -> String {
        self.members[&player].card.name.clone()
    }

    /// Oldest first.
    pub(super) fn visits_of(&self, player: PlayerId) -> Vec<VisitId> {
        self.visits.iter().filter(|(_, visit)| visit.player == player).map(|(id, _)| *id).collect()
    }

    pub(super) fn games_of(
        &self,
        player: PlayerId,
    ) -> impl Iterator<Item = (TableId, &HostedTable)> {
        let tables = self.tables.iter().map(|(id, hosted)| (*id, hosted));
        tables.filter(move |(_, hosted)| hosted.is_running && hosted.side_of(player).is_some())
    }

    pub(super) fn timed_game_of(&self, player: PlayerId) -> Option<TableId> {
        self.games_of(player).find(|(_, hosted)| hosted.terms.clock.is_some()).map(|(id, _)| id)
    }

    pub(super) fn blocks(&self, player: PlayerId, other: PlayerId) -> bool {
        self.members[&player].blocked.iter().any(|card| card.id == other)
    }

    pub(super) fn either_blocks(&self, player: PlayerId, other: PlayerId) -> bool {
        self.blocks(player, other) || self.blocks(other, player)
    }

    pub(super) fn post(&self, visit: VisitId, news: News) {
        self.visits[&visit].mailbox.post(news);
    }

    pub(super) fn tell(&self, visit: VisitId, notice: Notice) {
        self.post(visit, News::Notice(notice));
    }

    pub(super) fn tell_player(&self, player: PlayerId, notice: &Notice) {
        self.visits_of(player).into_iter().for_each(|visit| self.tell(visit, notice.clone()));
    }
}

/// Refuses one more where there are `count` already.
pub(super) fn room_for_one(count: usize, limit: Limit, most: u32) -> Result {
    if count < most as usize { Ok(()) } else { Err(Notice::Over(limit, most)) }
}

impl From<StoreError> for Notice {
    /// The cause is the host's business, so it goes to the log.
    fn from(error: StoreError) -> Notice {
        tracing::error!(%error, "the database failed");
        Notice::NotSaved
    }
}
