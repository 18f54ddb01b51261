//! Who may do what, and what the host's and the organisers' measures bring about.

use super::reading::Reading;
use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::records::may_take;
use crate::front::lobby::{Limit, Measure, Notice, PlayerId, Request, Role, Venue};
use crate::settings::Choice;

impl Hub {
    pub(super) fn require(&self, visit: VisitId, role: Role) -> Result {
        match role {
            _ if self.accounts[self.player(visit)].card.role >= role => Ok(()),
            Role::Organiser => Err(Notice::NeedsOrganiser),
            Role::Member => Err(Notice::MembersOnly),
            Role::Account | Role::Guest => Err(Notice::NeedsAccount),
        }
    }

    pub(super) fn is_outsider(&self, player: PlayerId) -> bool {
        self.settings.members_only
            && player.house_level().is_none()
            && self.accounts[player].card.role < Role::Member
    }

    /// An outsider may look after their account, and play the games that they were invited to.
    pub(super) fn check_is_open_to(&self, visit: VisitId, request: &Request) -> Result {
        use Request::*;
        let player = self.player(visit);
        match request {
            _ if !self.is_outsider(player) => Ok(()),
            Open(table) if self.tables.of(player).any(|(own, _)| own == *table) => Ok(()),
            LookAtLobby(_)
            | Leave(_)
            | Play { .. }
            | Abort(_)
            | Claim(_)
            | Rematch(_)
            | ShareBoard(_)
            | Say(Venue::Table(_), _) => Ok(()),
            ChangeName(_) | ChooseName(_) | Apply | Block(_) | SaveSettings(_) => Ok(()),
            _ => Err(Notice::MembersOnly),
        }
    }

    pub(super) fn apply(&mut self, visit: VisitId) -> Result {
        self.require(visit, Role::Account)?;
        let player = self.player(visit);
        if self.store.apply(player, self.now)? {
            tracing::info!(player = self.name(player), "asks to be admitted");
            for organiser in
                self.visits.matching(|it| self.accounts[it.player].card.role == Role::Organiser)
            {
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
        let (organiser, card) = (self.accounts.card(self.player(visit)), self.store.card(player)?);
        if !may_take(&organiser, measure, &card) {
            return Err(Notice::NeedsOrganiser);
        }
        self.accounts.keep(&self.store, player, self.now)?;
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
        self.store.announce(Some(self.player(visit)), words)?;
        self.follow_the_store()
    }

    pub(super) fn tell_announcement(&self, visit: VisitId) {
        let (_, words) = &self.announcement;
        if !words.is_empty() && !self.is_outsider(self.player(visit)) {
            self.tell(visit, Notice::Announcement(words.clone()));
        }
    }

    /// A banned player loses every running game, and their offers go.
    pub(super) fn end_games_of_banned(&mut self) {
        for player in self.accounts.ids() {
            while self.accounts[player].is_banned {
                let Some((id, game)) = self.tables.of(player).next() else { break };
                let winner = game.side_of(player).map(|side| !side);
                if self.abandon(id, winner).is_err() {
                    break;
                }
            }
        }
        for id in
            self.offers.matching(|it| self.accounts[it.host].is_banned || self.is_outsider(it.host))
        {
            self.withdraw(id);
        }
    }

    /// Takes in what the host and the organisers have changed.
    pub(super) fn follow_the_store(&mut self) -> Result {
        let changes = self.store.changes_after(self.last_change)?;
        let Some(&(last, _)) = changes.last() else { return Ok(()) };
        self.last_change = last;
        for player in changes.into_iter().filter_map(|(_, player)| player) {
            let Some(stored) = self.store.player(player)? else { continue };
            if stored.is_muted || stored.is_banned {
                self.silence(player);
            }
            if self.accounts.ids().contains(&player) {
                self.accounts.reload(&self.store, player)?;
                self.show_changes_of(player);
            }
        }
        self.end_games_of_banned();
        self.expel_former_bots();
        let announcement = self.store.announcement()?;
        let is_new = announcement.0 != std::mem::replace(&mut self.announcement, announcement).0;
        for id in self.visits.matching(|_| true) {
            let Some(visit) = self.visits.all.get(&id) else { continue };
            if self.accounts[visit.player].is_banned || self.store.is_banned(visit.origin, None)? {
                tracing::warn!(origin = %visit.origin, player = self.name(visit.player), "banned");
                self.expel(id, Notice::Banned);
            } else if is_new {
                self.tell_announcement(id);
            }
        }
        self.readings.push(Reading::Leaders);
        self.lobby_changed();
        Ok(())
    }
}
