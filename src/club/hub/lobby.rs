//! What visitors see of the lobby. Each look costs a frame, so a change reaches them a few at a
//! time: a crowd in the lobby sees it later, and games are not slowed.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use super::state::Hub;
use super::tables::HostedGame;
use super::visits::VisitId;
use crate::club::store::{OfferKind, OpenOffer};
use crate::front::lobby::{
    Account, Activity, Audience, Conversation, KeyEntry, Lobby, News, Offer, OfferId, Overview,
    PlayerId, RunningGame, TableId,
};
use crate::game::BySide;

const VISITORS_A_STEP: usize = 3;
const STEP: Duration = Duration::from_millis(20);
const PAUSE_AFTER_ROUND: Duration = Duration::from_millis(200);

impl Hub {
    pub(super) fn lobby_changed(&mut self) {
        self.lobby.overview = None;
        self.lobby.wants_round = true;
    }

    pub(super) fn lobby_deadline(&self) -> Option<Duration> {
        (self.lobby.wants_round || !self.lobby.unserved.is_empty()).then_some(self.lobby.next_at)
    }

    pub(super) fn serve_lobby(&mut self) {
        if self.lobby.unserved.is_empty() && std::mem::take(&mut self.lobby.wants_round) {
            let looking = self.visits.all.keys().filter(|&&visit| self.sees_lobby(visit));
            self.lobby.unserved = looking.copied().collect();
        }
        for _ in 0..VISITORS_A_STEP {
            if let Some(visit) = self.lobby.unserved.pop_front() {
                self.show_lobby(visit);
            }
        }
        let pause = if self.lobby.unserved.is_empty() { PAUSE_AFTER_ROUND } else { STEP };
        self.lobby.next_at = self.now + pause;
    }

    /// At once, because the change is the player's own business.
    pub(super) fn show_lobby_to(&mut self, player: PlayerId) {
        for visit in self.visits.of(player) {
            self.show_lobby(visit);
        }
    }

    pub(super) fn show_lobby(&mut self, visit: VisitId) {
        if !self.sees_lobby(visit) {
            return;
        }
        let overview = self.lobby.overview.take().unwrap_or_else(|| Arc::new(self.overview()));
        self.lobby.overview = Some(Arc::clone(&overview));
        let player = visit.player;
        let offers = self.offers.all.iter().filter(|(_, offer)| {
            offer.host == player || offer.kind == OfferKind::Challenge(player)
        });
        let mut games: Vec<_> =
            self.tables.of(player).map(|game| self.running_game(game)).collect();
        games.sort_by_key(|game| game.players[game.position.turn()].id != player);
        let (overview, talk) = if self.is_outsider(player) {
            let club_name = overview.club_name.clone();
            (Arc::new(Overview { club_name, ..Overview::default() }), Conversation::default())
        } else {
            (overview, self.heard(&self.lobby.talk, player))
        };
        let lobby = Lobby {
            overview,
            me: self.accounts.card(player),
            account: self.account(visit),
            talk,
            offers: offers.map(|(id, offer)| self.offer(*id, offer)).collect(),
            games,
        };
        self.visits[visit].mailbox.post(News::Lobby(Box::new(lobby)));
    }

    fn sees_lobby(&self, visit: VisitId) -> bool {
        self.visits.all.get(&visit).is_some_and(|it| it.looks_at_lobby && it.table.is_none())
    }

    fn overview(&self) -> Overview {
        let seeks = self.offers.all.iter().filter(|(_, offer)| offer.kind == OfferKind::Seek);
        let seeks: Vec<Offer> = seeks.map(|(id, offer)| self.offer(*id, offer)).collect();
        let waiting: HashSet<PlayerId> = seeks.iter().map(|seek| seek.from.id).collect();

        let mut activities = HashMap::new();
        for (id, visit) in self.visits.all.iter().filter(|(id, _)| !self.is_outsider(id.player)) {
            let activity = match visit.table.map(|table| &self.tables[table]) {
                Some(hosted) if !hosted.players.has(id.player) => Activity::Watching,
                Some(hosted) if hosted.is_running => Activity::Playing,
                _ if waiting.contains(&id.player) => Activity::Waiting,
                None if visit.looks_at_lobby => Activity::InLobby,
                _ => Activity::Practising,
            };
            let busiest = activities.entry(id.player).or_insert(activity);
            *busiest = activity.max(*busiest);
        }
        let people = activities.into_iter().map(|(player, it)| (self.accounts.card(player), it));
        let mut people = Vec::from_iter(people);
        people.sort_unstable_by_key(|(card, activity)| (*activity, card.is_guest(), card.id));

        let live = self.tables.running().filter(|(_, hosted)| hosted.seats != BySide::default());
        let mut games: Vec<_> = live.map(|game| self.running_game(game)).collect();
        games.sort_by_key(|game| Reverse(game.spectators));
        Overview {
            events: self.events.listed.clone(),
            people,
            seeks,
            games,
            leaders: self.lobby.leaders.clone(),
            club_name: self.settings.name.0.clone(),
            message: self.announcement.1.clone(),
        }
    }

    pub(super) fn running_game(&self, (id, hosted): (TableId, &HostedGame)) -> RunningGame {
        RunningGame {
            id,
            players: BySide::from_fn(|side| self.accounts.card(hosted.players[side])),
            terms: hosted.terms,
            position: *hosted.table.record().position(),
            spectators: hosted.spectators.len(),
        }
    }

    fn offer(&self, id: OfferId, offer: &OpenOffer) -> Offer {
        let audience = match offer.kind {
            OfferKind::Seek => Audience::Anyone,
            OfferKind::Challenge(player) => Audience::Player(self.accounts.card(player)),
            OfferKind::Invitation(code) => Audience::Invited(
                self.address.login_line(Some(&code.reveal())),
                self.address.code_link(code),
            ),
        };
        Offer { id, from: self.accounts.card(offer.host), wish: offer.wish, audience }
    }

    fn account(&self, id: VisitId) -> Account {
        let visit = &self.visits[id];
        let player = &self.accounts[id.player];
        let link = self.links.get(&id.player);
        let usable = link.filter(|link| link.attempts < self.settings.link_attempts);
        let is_asking = self.links.values().any(|link| link.asking == Some(id));
        let keys = player.keys.iter().map(|(fingerprint, added)| KeyEntry {
            fingerprint: fingerprint.clone(),
            added: *added,
            is_current: self.visits.has_key(id, fingerprint),
        });
        Account {
            name_wanted: visit.name_wanted.clone(),
            is_outsider: self.is_outsider(id.player),
            own_game: None,
            has_applied: player.has_applied,
            refuses_takebacks: player.refuses_takebacks,
            keys: keys.collect(),
            link_line: usable.map(|link| self.address.login_line(Some(&link.code.reveal()))),
            link_address: usable.and_then(|link| self.address.code_link(link.code)),
            asking_key: link.and_then(|link| self.visits[link.asking?].caller.key.clone()),
            waiting_key: if is_asking { visit.caller.key.clone() } else { None },
            way_back: self.way_back(id.player),
            blocked: player.blocked.clone(),
        }
    }
}
