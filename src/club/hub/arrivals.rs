//! Visitors come and go.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::state::{Hub, OfferKind, Result, Visit, VisitId};
use crate::club::address::Origin;
use crate::club::code::{Code, Purpose};
use crate::club::command::Intent;
use crate::club::name::guest_name;
use crate::club::rate::{MINUTE, Rate, SECOND};
use crate::club::store::Member;
use crate::front::lobby::{Card, Limit, Mailbox, News, Notice, PlayerId};

/// A visitor may spend this many seconds' worth of requests at once.
const REQUEST_RESERVE: u32 = 10;
/// In a club with no more visitors than this, each newcomer is news to those who wait for a game.
const QUIET_CLUB: usize = 10;

pub(in crate::club) struct Arrival {
    pub(in crate::club) origin: Origin,
    /// The fingerprint of the key that signed the login.
    pub(in crate::club) key: Option<String>,
    /// The SSH user name, unchecked.
    pub(in crate::club) user: String,
    pub(in crate::club) code: Option<Result<Code>>,
    pub(in crate::club) intent: Intent,
    pub(in crate::club) mailbox: Arc<Mailbox>,
}

#[derive(Debug)]
pub(in crate::club) struct Welcome {
    pub(in crate::club) visit: VisitId,
    pub(in crate::club) player: PlayerId,
    /// The text of the account's settings.
    pub(in crate::club) settings: String,
}

impl Hub {
    pub(in crate::club) fn arrive(&mut self, arrival: Arrival, now: Duration) -> Result<Welcome> {
        self.advance(now);
        let origin = arrival.origin;
        let welcome = self.admit(arrival);
        if let Err(reason) = &welcome {
            tracing::warn!(%origin, ?reason, "turned away");
            self.forget_absent();
        }
        welcome
    }

    /// Returns the command that a guest needs to get back to a game or an invitation.
    pub(in crate::club) fn depart(&mut self, visit: VisitId, now: Duration) -> Option<String> {
        self.advance(now);
        let way_back = self.way_back(self.visits.get(&visit)?.player);
        self.remove_visit(visit);
        way_back
    }

    pub(super) fn expel(&mut self, visit: VisitId, reason: Notice) {
        self.visits[&visit].mailbox.end(reason);
        self.remove_visit(visit);
    }

    fn admit(&mut self, arrival: Arrival) -> Result<Welcome> {
        let Arrival { origin, mut key, user, code, intent, mailbox } = arrival;
        if self.is_closed {
            return Err(Notice::Closing);
        }
        if self.store.is_banned(origin, key.as_deref())? {
            return Err(Notice::Banned);
        }
        if code.is_some() && self.wrong_codes.of(origin, self.now).is_spent(self.now) {
            let most = self.settings.wrong_codes_per_hour;
            return Err(Notice::Over(Limit::WrongCodesPerHour, most));
        }
        let code = code.transpose().map_err(|_| self.wrong_code(origin))?;
        let player = match code {
            Some(code) if code.purpose == Purpose::Return => {
                key = None;
                self.returning_guest(code, origin)?
            }
            _ => self.holder_of(key.as_deref())?,
        };
        let settings = self.store.settings(player)?;
        // Progress that cannot be read goes to the log, and keeps nobody from their games.
        if let Ok(Some(learner)) = self.store.progress(player).map_err(Notice::from) {
            mailbox.post(News::Progress(learner));
        }
        let is_news = self.visits_of(player).is_empty() && self.visits.len() < QUIET_CLUB;

        let visit = VisitId(self.next_id());
        let requests = Rate::new(self.settings.requests_per_second, SECOND);
        self.visits.insert(
            visit,
            Visit {
                player,
                key,
                origin,
                mailbox,
                table: None,
                looks_at_lobby: true,
                name_wanted: None,
                postponed: None,
                awaited: None,
                requests: requests.with_reserve(REQUEST_RESERVE),
                phrases: Rate::new(self.settings.phrases_per_minute, MINUTE),
            },
        );
        if let Some(notice) = self.missed.remove(&player) {
            self.tell(visit, notice);
        }
        if let Err(reason) = self.lead_in(visit, &user, code, intent) {
            self.remove_visit(visit);
            return Err(reason);
        }
        tracing::info!(%origin, player = self.name(player), "came");
        self.seat_awaited();
        if is_news && self.visits[&visit].table.is_none() {
            self.announce(player);
        }
        self.lobby_changed();
        self.show_lobby(visit);
        Ok(Welcome { visit, player, settings })
    }

    /// An error here shuts the door. Lesser trouble is a notice in the lobby.
    fn lead_in(
        &mut self,
        visit: VisitId,
        user: &str,
        code: Option<Code>,
        intent: Intent,
    ) -> Result {
        let player = self.player(visit);
        match code.map(|code| (code, code.purpose)) {
            Some((code, Purpose::Link)) => return self.ask_to_link(visit, code),
            Some((code, Purpose::Invitation)) => match self.invitation_with(code) {
                Some(offer) => {
                    if let Err(notice) = self.join(visit, offer) {
                        self.tell(visit, notice);
                    }
                    return Ok(());
                }
                // After a dropped line, people type the same command again.
                None if self.games_of(player).next().is_some() => {}
                None => return Err(self.wrong_code(self.visits[&visit].origin)),
            },
            None if self.visits[&visit].key.is_some() && self.card(player).is_guest => {
                match self.claim_name(visit, user) {
                    Err(Notice::BadName(fault)) => self.visit_mut(visit).name_wanted = Some(fault),
                    Err(notice) => self.tell(visit, notice),
                    Ok(()) => {}
                }
            }
            _ => {}
        }
        let starts_game = matches!(intent, Intent::Play(_) | Intent::Invite(_));
        if starts_game && self.visits[&visit].name_wanted.is_some() {
            self.visit_mut(visit).postponed = Some(intent);
        } else {
            self.follow(visit, intent);
        }
        Ok(())
    }

    pub(super) fn follow(&mut self, visit: VisitId, intent: Intent) {
        let player = self.player(visit);
        let followed = match (self.timed_game_of(player), intent) {
            (_, Intent::Watch(name)) => self.watch(visit, &name),
            (Some(table), _) => self.open(visit, table),
            (None, Intent::Play(terms)) => self.seek(visit, terms),
            (None, Intent::Invite(terms)) => self.invite(visit, terms),
            (None, Intent::Resume) => {
                self.liveliest_game(player).map_or(Ok(()), |table| self.open(visit, table))
            }
        };
        if let Err(notice) = followed {
            self.tell(visit, notice);
        }
    }

    pub(super) fn wrong_code(&mut self, origin: Origin) -> Notice {
        self.wrong_codes.of(origin, self.now).spend(1, self.now);
        Notice::UnknownCode
    }

    fn returning_guest(&mut self, code: Code, origin: Origin) -> Result<PlayerId> {
        let player = self.store.player_with_code(code)?.ok_or_else(|| self.wrong_code(origin))?;
        self.load_member(player)?;
        if self.members[&player].is_banned { Err(Notice::Banned) } else { Ok(player) }
    }

    /// Whose key it is, or else a new guest.
    fn holder_of(&mut self, key: Option<&str>) -> Result<PlayerId> {
        if let Some(key) = key {
            let has_key = |id: &&PlayerId| self.members[*id].keys.iter().any(|(own, _)| own == key);
            let newcomer = self.unsaved.iter().find(has_key).copied();
            if let Some(player) = self.store.player_with_key(key)?.or(newcomer) {
                self.load_member(player)?;
                return Ok(player);
            }
        }
        self.last_player.0 += 1;
        let id = self.last_player;
        let added = SystemTime::UNIX_EPOCH + self.now;
        let member = Member {
            card: Arc::new(Card { id, name: guest_name(id), is_guest: true, ratings: Vec::new() }),
            keys: key.map(|key| (key.to_owned(), added)).into_iter().collect(),
            return_code: key.is_none().then(|| Code::random(Purpose::Return)).transpose()?,
            blocked: Vec::new(),
            is_banned: false,
        };
        self.members.insert(id, member);
        self.unsaved.insert(id);
        Ok(id)
    }

    fn announce(&self, newcomer: PlayerId) {
        for offer in self.offers.values() {
            if let OfferKind::Seek(waiting) = offer.kind
                && offer.host != newcomer
                && !self.either_blocks(offer.host, newcomer)
            {
                self.tell(waiting, Notice::Arrived(self.name(newcomer)));
            }
        }
    }

    fn remove_visit(&mut self, visit: VisitId) {
        self.stand_up(visit);
        self.withdraw_where(|offer| offer.visit() == Some(visit));
        let Some(Visit { player, origin, .. }) = self.visits.remove(&visit) else { return };
        tracing::info!(%origin, player = self.name(player), "left");
        self.forget_links_of(visit, player);
        if self.visits_of(player).is_empty() {
            self.withdraw_where(|offer| offer.challenged() == Some(player));
        }
        self.forget_absent();
        self.lobby_changed();
    }

    pub(super) fn forget_absent(&mut self) {
        let seated =
            self.tables.values().flat_map(|table| [table.players.first, table.players.second]);
        let needed: HashSet<PlayerId> = (self.visits.values().map(|visit| visit.player))
            .chain(self.offers.values().map(|offer| offer.host))
            .chain(seated)
            .collect();
        self.members.retain(|id, _| needed.contains(id));
        self.unsaved.retain(|id| needed.contains(id));
    }
}
