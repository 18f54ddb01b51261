//! Visitors come and go.

use std::sync::Arc;

use super::state::Hub;
use super::visits::{Result, Visit, VisitId};
use crate::club::address::Origin;
use crate::club::command::{BotTask, Intent};
use crate::club::door::Caller;
use crate::club::login::{Code, Purpose};
use crate::club::rate::Rate;
use crate::club::store::{Fact, OfferKind};
use crate::club::time::SECOND;
use crate::front::lobby::{Card, EventRequest, Limit, Mailbox, Naming, News, Notice, PlayerId};

/// A visitor may spend this many seconds' worth of requests at once.
const REQUEST_RESERVE: u32 = 10;
const QUIET_CLUB: usize = 10;

pub(in crate::club) struct Arrival {
    pub(in crate::club) caller: Caller,
    pub(in crate::club) code: Option<Result<Code>>,
    pub(in crate::club) intent: Intent,
    pub(in crate::club) mailbox: Arc<Mailbox>,
}

#[derive(Debug)]
pub(in crate::club) struct Welcome {
    pub(in crate::club) visit: VisitId,
    /// The text of the account's settings.
    pub(in crate::club) settings: String,
}

impl Hub {
    pub(super) fn arrive(&mut self, arrival: Arrival) -> Result<Welcome> {
        let origin = arrival.caller.origin;
        let welcome = self.admit(arrival);
        if let Err(reason) = &welcome {
            tracing::warn!(%origin, ?reason, "turned away");
            self.forget_absent();
        }
        welcome
    }

    /// Returns the command that a guest needs to get back to a game or an invitation.
    pub(super) fn depart(&mut self, visit: VisitId) -> Option<String> {
        self.visits.all.get(&visit)?;
        let way_back = self.way_back(visit.player);
        self.remove_visit(visit);
        way_back
    }

    pub(super) fn expel(&mut self, visit: VisitId, reason: Notice) {
        // One visit's end can bring about another's.
        if let Some(expelled) = self.visits.all.get(&visit) {
            expelled.mailbox.end(reason);
            self.remove_visit(visit);
        }
    }

    fn admit(&mut self, Arrival { mut caller, code, intent, mailbox }: Arrival) -> Result<Welcome> {
        let origin = caller.origin;
        if self.is_closed {
            return Err(Notice::Closing);
        }
        if self.store.is_banned(origin, caller.key.as_deref())? {
            return Err(Notice::Banned);
        }
        if code.is_some() && self.wrong_codes.of(origin, self.now).is_spent(self.now) {
            let most = self.settings.wrong_codes_per_hour;
            return Err(Notice::Over(Limit::WrongCodesPerHour, most));
        }
        let code = code.transpose().map_err(|_| self.wrong_code(origin))?;
        let player = match code {
            Some(code) if code.purpose == Purpose::Return => {
                caller.key = None;
                self.returning_guest(code, origin)?
            }
            _ => self.accounts.holder_of(&self.store, caller.key.as_deref())?,
        };
        let settings = self.store.settings(player)?;
        // Progress that cannot be read goes to the log, and keeps nobody from their games.
        if let Ok(Some(learner)) = self.store.progress(player).map_err(Notice::from) {
            mailbox.post(News::Progress(learner));
        }

        let requests = Rate::new(self.settings.requests_per_second, SECOND);
        let stay = Visit {
            caller,
            mailbox,
            table: None,
            bot: None,
            looks_at_lobby: true,
            name_wanted: None,
            postponed: None,
            awaited: None,
            requests: requests.with_reserve(REQUEST_RESERVE),
        };
        let visit = self.visits.add(player, stay);
        self.tell_announcement(visit);
        if let Some(notice) = self.accounts.missed.remove(&player) {
            self.tell(visit, notice);
        }
        if let Err(reason) = self.lead_in(visit, code, intent) {
            self.remove_visit(visit);
            return Err(reason);
        }
        tracing::info!(%origin, player = self.name(player), "came");
        for challenge in self.offers.matching(|offer| offer.kind == OfferKind::Challenge(player)) {
            self.tell(visit, self.challenge_notice(challenge));
        }
        self.seat_awaited();
        self.announce(visit);
        self.lobby_changed();
        self.show_lobby(visit);
        Ok(Welcome { visit, settings })
    }

    /// An error here shuts the door. Lesser trouble is a notice in the lobby.
    fn lead_in(&mut self, visit: VisitId, code: Option<Code>, intent: Intent) -> Result {
        let (player, caller) = (visit.player, self.visits[visit].caller.clone());
        if let Intent::Bot(task) = intent {
            return self.lead_in_bot(visit, &caller, task);
        } else if self.accounts[player].card.is_bot() {
            return Err(Notice::IsBot(Card::unmarked(&self.name(player)).to_owned()));
        }
        match code.map(|code| (code, code.purpose)) {
            Some((code, Purpose::Link)) => return self.ask_to_link(visit, code),
            Some((code, Purpose::Invitation)) => match self.invitation_with(code) {
                Some(offer) => {
                    let joined = self.join(visit, offer);
                    self.tell_failure(visit, joined);
                    return Ok(());
                }
                // After a dropped line, people type the same command again.
                None if self.tables.has_any(player) => {}
                None => return Err(self.wrong_code(caller.origin)),
            },
            None if self.is_outsider(player)
                && (caller.key.is_none() || matches!(intent, Intent::Watch(_))) =>
            {
                return Err(Notice::MembersOnly);
            }
            // A browser has no user name, and is asked nothing.
            None if caller.user.is_empty() => {}
            None if let Some(naming) = self.naming_for(visit, &intent) => {
                self.ask_name(visit, naming, &caller.user);
                self.visits[visit].postponed = Some(intent);
                return Ok(());
            }
            _ => {}
        }
        self.follow(visit, intent);
        Ok(())
    }

    /// A key that is nobody's account yet takes the user name, and is a bot's from then on.
    fn lead_in_bot(&mut self, visit: VisitId, caller: &Caller, task: BotTask) -> Result {
        let (player, card) = (visit.player, self.accounts.card(visit.player));
        if !card.is_bot() {
            if !card.is_guest() || self.tables.has_any(player) || self.events.of(player).is_some() {
                return Err(Notice::NotABot);
            }
            self.store.atomically(|| {
                self.accounts.claim_name(&self.store, player, &caller.user, caller.origin)?;
                self.store.set(player, Fact::IsBot(true))?;
                Ok::<_, Notice>(self.accounts.reload(&self.store, player)?)
            })?;
        }
        if self.is_outsider(player) {
            return Err(Notice::MembersOnly);
        }
        // Two connections would take the seat from each other.
        for other in self.visits.of(player).into_iter().filter(|&other| other != visit) {
            self.expel(other, Notice::SeatTaken);
        }
        self.visits[visit].bot = Some(task);
        if let BotTask::Event(id) = task {
            self.attend(visit, EventRequest::Join(id))?;
            self.open_any(visit, self.tables.timed_game_of(player))?;
        }
        Ok(())
    }

    /// The name to ask a guest for, before they get what they came for.
    fn naming_for(&self, visit: VisitId, intent: &Intent) -> Option<Naming> {
        let (player, key) = (visit.player, &self.visits[visit].caller.key);
        match intent {
            _ if !self.accounts[player].card.is_guest() => None,
            _ if self.tables.timed_game_of(player).is_some() => None,
            Intent::Event(EventRequest::Join(_)) if key.is_none() => Some(Naming::Guest),
            Intent::Watch(_) | Intent::Event(EventRequest::Look(_) | EventRequest::Wall(_)) => None,
            _ => key.as_ref().map(|_| Naming::Account),
        }
    }

    pub(super) fn follow(&mut self, visit: VisitId, intent: Intent) {
        let player = visit.player;
        let is_plain = intent == Intent::Resume && !self.tables.has_any(player);
        // One that cannot be read goes to the log, and keeps nobody from their other games.
        if !self.is_outsider(player)
            && let Ok(Some(record)) = self.store.own_game(player).map_err(Notice::from)
        {
            self.visits[visit].mailbox.post(News::OwnGame(Box::new(record), is_plain));
        }
        let followed = match (self.tables.timed_game_of(player), intent) {
            (_, intent) if intent != Intent::Resume && self.is_outsider(player) => {
                Err(Notice::MembersOnly)
            }
            (_, Intent::Watch(name)) => self.watch(visit, &name),
            (_, Intent::Event(request @ (EventRequest::Look(_) | EventRequest::Wall(_)))) => {
                self.attend(visit, request)
            }
            (table, Intent::Event(request)) => {
                self.attend(visit, request).and(self.open_any(visit, table))
            }
            (Some(table), _) => self.resume_event(visit).and(self.open(visit, table)),
            (None, Intent::Resume) if self.events.of(player).is_some() => self.resume_event(visit),
            (None, Intent::Play(wish)) => self.seek(visit, wish),
            (None, Intent::Invite(wish)) => self.invite(visit, wish),
            (None, Intent::Challenge(name, wish)) => self.challenge(visit, &name, wish),
            (None, Intent::Resume | Intent::Bot(_)) => {
                self.open_any(visit, self.tables.liveliest_game(player))
            }
        };
        self.tell_failure(visit, followed);
    }

    pub(super) fn wrong_code(&mut self, origin: Origin) -> Notice {
        self.wrong_codes.of(origin, self.now).spend(1, self.now);
        Notice::UnknownCode
    }

    fn returning_guest(&mut self, code: Code, origin: Origin) -> Result<PlayerId> {
        let player = self.store.player_with_code(code)?.ok_or_else(|| self.wrong_code(origin))?;
        self.accounts.load(&self.store, player)?;
        if self.accounts[player].is_banned { Err(Notice::Banned) } else { Ok(player) }
    }

    /// In a quiet club, someone who has come to the lobby is news to those who wait for a game.
    pub(super) fn announce(&self, visit: VisitId) {
        let (newcomer, Visit { table, name_wanted, .. }) = (visit.player, &self.visits[visit]);
        let is_free = table.is_none() && name_wanted.is_none() && !self.is_outsider(newcomer);
        if !is_free || self.visits.all.len() > QUIET_CLUB || self.visits.of(newcomer).len() > 1 {
            return;
        }
        for (&id, offer) in &self.offers.all {
            if offer.kind == OfferKind::Seek
                && let Some(waiting) = self.offers.made_on(id)
                && offer.host != newcomer
                && !self.accounts.either_blocks(offer.host, newcomer)
            {
                self.tell(waiting, Notice::Arrived(self.name(newcomer)));
            }
        }
    }

    fn remove_visit(&mut self, visit: VisitId) {
        self.stand_up(visit);
        self.events.onlookers.remove(&visit);
        for offer in self.offers.outlast(visit) {
            self.withdraw(offer);
        }
        let Some(Visit { caller, .. }) = self.visits.all.remove(&visit) else { return };
        let player = visit.player;
        tracing::info!(origin = %caller.origin, player = self.name(player), "left");
        if !self.visits.is_here(player) && self.accounts[player].card.is_guest() {
            self.withdraw_where(|offer| offer.kind == OfferKind::Challenge(player));
        }
        // This may end another visit, and with that the player is forgotten.
        self.forget_links_of(visit);
        self.forget_absent();
        self.lobby_changed();
    }

    pub(super) fn forget_absent(&mut self) {
        let games = self.tables.all.values();
        let seated = games.flat_map(|game| [game.players.first, game.players.second]);
        let here = self.visits.all.keys().map(|visit| visit.player);
        let needed = here.chain(self.offers.players()).chain(seated).collect();
        self.accounts.forget_all_but(&needed);
    }
}
