//! Adding a key to an account, and removing one. A code alone adds nothing: a connection of the
//! account must confirm the new fingerprint.

use super::state::{Hub, KeyLink};
use super::visits::{Result, VisitId};
use crate::club::login::{Code, Purpose};
use crate::club::time::MINUTE;
use crate::front::lobby::{Limit, Notice, PlayerId, Role};

impl Hub {
    pub(super) fn offer_link(&mut self, visit: VisitId) -> Result {
        let player = visit.player;
        self.require(visit, Role::Account)?;
        Limit::Keys.room_for_one(self.accounts[player].keys.len(), self.settings.max_keys)?;
        let code = Code::random(Purpose::Link)?;
        self.close_link(player);
        let expires = self.now + MINUTE * self.settings.link_minutes;
        self.links.insert(player, KeyLink { code, expires, attempts: 0, asking: None });
        Ok(())
    }

    pub(super) fn ask_to_link(&mut self, visit: VisitId, code: Code) -> Result {
        let most = self.settings.link_attempts;
        let is_open =
            |link: &KeyLink| link.code == code && link.asking.is_none() && link.attempts < most;
        let Some((&account, _)) = self.links.iter().find(|(_, link)| is_open(link)) else {
            return Err(self.wrong_code(self.visits[visit].caller.origin));
        };
        let movable = self.check_key_can_move(visit, account);
        self.links.entry(account).and_modify(|link| {
            link.attempts += 1;
            link.asking = movable.is_ok().then_some(visit);
        });
        self.show_lobby_to(account);
        movable?;
        self.visits.tell_player(account, &Notice::KeyAsks);
        Ok(())
    }

    /// The answer names the fingerprint that was shown, in case another key has asked since.
    pub(super) fn confirm_key(
        &mut self,
        visit: VisitId,
        fingerprint: &str,
        is_mine: bool,
    ) -> Result {
        let account = visit.player;
        let asking = self.links.get(&account).and_then(|link| link.asking);
        let asking =
            asking.filter(|&it| self.visits.has_key(it, fingerprint)).ok_or(Notice::Outdated)?;
        let origin = self.visits[asking].caller.origin;
        if !is_mine {
            tracing::warn!(%origin, player = self.name(account), "key refused");
            self.expel(asking, Notice::KeyRefused);
            return Ok(());
        }
        self.check_key_can_move(asking, account)?;
        self.store.link_key(account, fingerprint)?;
        tracing::info!(%origin, player = self.name(account), fingerprint, "key linked");
        self.links.remove(&account);
        let linked = Notice::KeyLinked(self.name(account));
        self.tell(visit, linked.clone());
        self.accounts.reload(&self.store, asking.player)?;
        // With its last key, an account has lost its name.
        self.show_changes_of(asking.player);
        self.expel_key(fingerprint, &linked);
        Ok(self.accounts.reload(&self.store, account)?)
    }

    /// The key in use cannot go, so an account always keeps one.
    pub(super) fn remove_key(&mut self, visit: VisitId, fingerprint: &str) -> Result {
        let player = visit.player;
        if self.visits.has_key(visit, fingerprint) {
            return Err(Notice::KeyInUse);
        }
        if !self.store.remove_key(player, fingerprint)? {
            return Err(Notice::Outdated);
        }
        tracing::info!(player = self.name(player), fingerprint, "key removed");
        self.expel_key(fingerprint, &Notice::KeyRefused);
        // The code may have been made, and seen, with that key.
        self.close_link(player);
        Ok(self.accounts.reload(&self.store, player)?)
    }

    pub(super) fn close_link(&mut self, account: PlayerId) {
        if let Some(link) = self.links.remove(&account) {
            self.show_lobby_to(account);
            if let Some(asking) = link.asking {
                self.expel(asking, Notice::UnknownCode);
            }
        }
    }

    /// `visit` has ended.
    pub(super) fn forget_links_of(&mut self, visit: VisitId) {
        let asked = self.links.iter_mut().find(|(_, link)| link.asking == Some(visit));
        if let Some((&account, link)) = asked {
            link.asking = None;
            self.show_lobby_to(account);
        }
        if !self.visits.is_here(visit.player) {
            self.close_link(visit.player);
        }
    }

    /// A key may leave its player, unless that would lock anyone out of their games or an event.
    fn check_key_can_move(&self, visit: VisitId, account: PlayerId) -> Result {
        self.visits[visit].caller.key.as_ref().ok_or(Notice::NeedsKey)?;
        let player = visit.player;
        let holder = &self.accounts[player];
        let has_past =
            !holder.card.is_guest() && !self.store.latest_games(player, None, 1)?.is_empty();
        let has_games = has_past || self.tables.has_any(player) || self.events.of(player).is_some();
        if player == account || (holder.keys.len() == 1 && has_games) {
            return Err(Notice::KeyOwned(self.name(player)));
        }
        Ok(())
    }

    fn expel_key(&mut self, fingerprint: &str, reason: &Notice) {
        for id in self.visits.matching(|id| self.visits.has_key(id, fingerprint)) {
            self.expel(id, reason.clone());
        }
    }
}
