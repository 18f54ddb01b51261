//! Who may do and say what, and what the host's and the organisers' measures bring about.

use super::state::Hub;
use super::talk::Talk;
use super::visits::{Result, VisitId};
use crate::club::records::{Reading, may_take};
use crate::front::lobby::{
    Conversation, Limit, Measure, Notice, PlayerId, Remark, Request, Role, Speech, Venue,
};
use crate::settings::Choice;
use crate::text::clean;

impl Hub {
    pub(super) fn require(&self, visit: VisitId, role: Role) -> Result {
        match role {
            _ if self.accounts[visit.player].card.role >= role => Ok(()),
            Role::Organiser => Err(Notice::NeedsOrganiser),
            Role::Member => Err(Notice::MembersOnly),
            Role::Account | Role::Guest => Err(Notice::NeedsAccount),
        }
    }

    pub(super) fn is_organiser(&self, player: PlayerId) -> bool {
        let player = &self.accounts[player];
        player.card.role == Role::Organiser && !player.is_banned
    }

    pub(super) fn is_outsider(&self, player: PlayerId) -> bool {
        self.settings.members_only
            && player.house_level().is_none()
            && self.accounts[player].card.role < Role::Member
    }

    /// An outsider may look after their account, and play the games that they were invited to.
    pub(super) fn check_is_open_to(&self, visit: VisitId, request: &Request) -> Result {
        use Request::*;
        match request {
            _ if !self.is_outsider(visit.player) => Ok(()),
            Open(table) if self.tables.of(visit.player).any(|(own, _)| own == *table) => Ok(()),
            Play { .. } | Abort(_) | Claim(_) | Rematch(_) | ShareBoard(_) => Ok(()),
            LookAtLobby(_) | Leave(_) | Say(Venue::Table(_), _) => Ok(()),
            ChangeName(_) | ChooseName(_) | Apply | Block(_) | SaveSettings(_) => Ok(()),
            _ => Err(Notice::MembersOnly),
        }
    }

    pub(super) fn apply(&mut self, visit: VisitId) -> Result {
        self.require(visit, Role::Account)?;
        let player = visit.player;
        if self.store.apply(player)? {
            tracing::info!(player = self.name(player), "asks to be admitted");
            for organiser in self.visits.matching(|it| self.is_organiser(it.player)) {
                self.tell(organiser, Notice::Applied(self.name(player)));
            }
        }
        Ok(self.accounts.reload(&self.store, player)?)
    }

    pub(super) fn take_measure(
        &mut self,
        visit: VisitId,
        measure: Measure,
        player: PlayerId,
    ) -> Result {
        let (organiser, card) = (self.accounts.card(visit.player), self.store.card(player)?);
        if !may_take(&organiser, measure, &card) {
            return Err(Notice::NeedsOrganiser);
        }
        self.accounts.keep(&self.store, player)?;
        if !self.store.take_measure(Some(organiser.id), measure, player)? {
            return Err(Notice::Outdated);
        }
        tracing::info!(by = organiser.name, player = card.name, "{}", measure.id());
        let notice = Notice::Taken(measure, card.name.clone());
        self.tell(visit, notice.clone());
        self.visits.tell_player(player, &notice);
        self.follow_the_store()
    }

    pub(super) fn make_announcement(&mut self, visit: VisitId, words: &str) -> Result {
        self.require(visit, Role::Organiser)?;
        Limit::check_line(words)?;
        self.store.announce(Some(visit.player), words)?;
        self.follow_the_store()
    }

    pub(super) fn tell_announcement(&self, visit: VisitId) {
        let (_, words) = &self.announcement;
        if !words.is_empty() && !self.is_outsider(visit.player) {
            self.tell(visit, Notice::Announcement(words.clone()));
        }
    }

    /// A banned player leaves every event and loses every running game, and their offers go.
    pub(super) fn end_games_of_banned(&mut self) {
        // A failure is in the log.
        let _ = self.events.withdraw_banned(&self.store);
        for player in self.accounts.ids() {
            while self.accounts[player].is_banned {
                let Some((id, game)) = self.tables.of(player).next() else { break };
                let winner = game.players.side_of(player).map(|side| !side);
                if self.abandon(id, winner).is_err() {
                    break;
                }
            }
        }
        let is_barred = |host| self.accounts[host].is_banned || self.is_outsider(host);
        for id in self.offers.matching(|offer| is_barred(offer.host)) {
            self.withdraw(id);
        }
    }

    /// Takes in what the host and the organisers have changed.
    pub(super) fn follow_the_store(&mut self) -> Result {
        let changes = self.store.changes_after(self.last_change)?;
        let Some(&(last, _)) = changes.last() else { return Ok(()) };
        self.last_change = last;
        for player in changes.into_iter().filter_map(|(_, player)| player) {
            self.accounts.reload(&self.store, player)?;
            if self.accounts[player].is_muted || self.accounts[player].is_banned {
                self.silence(player);
            }
            self.show_changes_of(player);
        }
        self.end_games_of_banned();
        let announcement = self.store.announcement()?;
        let is_new = announcement.0 != std::mem::replace(&mut self.announcement, announcement).0;
        for id in self.visits.matching(|_| true) {
            let Some(visit) = self.visits.all.get(&id) else { continue };
            let origin = visit.caller.origin;
            if self.accounts[id.player].is_banned || self.store.is_banned(origin, None)? {
                tracing::warn!(%origin, player = self.name(id.player), "banned");
                self.expel(id, Notice::Banned);
            } else if visit.bot.is_some() && !self.accounts[id.player].card.is_bot() {
                self.expel(id, Notice::NotABot);
            } else if is_new {
                self.tell_announcement(id);
            }
        }
        self.readings.push(Reading::Leaders);
        self.lobby_changed();
        Ok(())
    }

    pub(super) fn say(&mut self, visit: VisitId, venue: Venue, speech: Speech) -> Result {
        let player = visit.player;
        if self.accounts[player].is_muted {
            return Err(Notice::Muted);
        }
        let speech = match speech {
            Speech::Typed(_) if !self.may_type(player) => return Err(Notice::PhrasesOnly),
            Speech::Typed(words) => {
                Limit::check_line(&words)?;
                // A row of spaces could push words onto a line of their own, under another name.
                Speech::Typed(Vec::from_iter(clean(&words).split_whitespace()).join(" "))
            }
            phrase => phrase,
        };
        self.remarks.take(player, self.now)?;
        let remark = Remark { by: self.accounts.card(player), speech, is_spectators: false };
        match venue {
            Venue::Lobby => {
                self.lobby.talk.add(remark);
                self.lobby_changed();
            }
            Venue::Event(id) => {
                let hosted = self.events.all.get_mut(&id).ok_or(Notice::Outdated)?;
                hosted.talk.add(remark);
                hosted.has_changed = true;
            }
            Venue::Table(id) if self.visits[visit].table == Some(id) => {
                let is_spectators = !self.tables[id].players.has(player);
                self.tables[id].talk.add(Remark { is_spectators, ..remark });
                self.table_changed(id);
            }
            Venue::Table(_) => return Err(Notice::Outdated),
        }
        Ok(())
    }

    pub(super) fn heard(&self, talk: &Talk, player: PlayerId) -> Conversation {
        let heard = talk.0.iter().filter(|remark| !self.accounts.blocks(player, remark.by.id));
        Conversation { remarks: heard.cloned().collect(), may_type: self.may_type(player) }
    }

    /// Takes what `player` has said off every screen.
    fn silence(&mut self, player: PlayerId) {
        self.lobby.talk.forget(player);
        for hosted in self.events.all.values_mut() {
            hosted.has_changed |= hosted.talk.forget(player);
        }
        for id in Vec::from_iter(self.tables.all.keys().copied()) {
            if self.tables[id].talk.forget(player) {
                self.table_changed(id);
            }
        }
    }

    fn may_type(&self, player: PlayerId) -> bool {
        let least = if self.settings.accounts_chat { Role::Account } else { Role::Member };
        self.accounts[player].card.role >= least
    }
}
