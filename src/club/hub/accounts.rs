//! Names, settings, progress, blocks and past games.

use std::time::SystemTime;

use super::state::{Hub, Result, VisitId, room_for_one};
use crate::club::name::{Name, guest_named};
use crate::club::store::{StoreError, StoredGame};
use crate::coach::Achievement;
use crate::front::lobby::{Limit, NameFault, News, Notice, PastGame, PlayerId, Profile, TableId};
use crate::game::Side;

const GAMES_A_PAGE: usize = 50;

impl Hub {
    pub(super) fn load_member(&mut self, player: PlayerId) -> std::result::Result<(), StoreError> {
        if self.members.contains_key(&player) { Ok(()) } else { self.reload_member(player) }
    }

    pub(super) fn reload_member(
        &mut self,
        player: PlayerId,
    ) -> std::result::Result<(), StoreError> {
        if !self.unsaved.contains(&player) {
            let member = self.store.member(player)?.ok_or(StoreError::Foreign)?;
            self.members.insert(player, member);
        }
        Ok(())
    }

    /// Gives a newcomer the row that a game, an invitation or a block refers to.
    pub(super) fn keep(&mut self, player: PlayerId) -> Result {
        if self.unsaved.contains(&player) {
            self.store.add_player(&self.members[&player], None, self.now)?;
            self.unsaved.remove(&player);
        }
        Ok(())
    }

    pub(super) fn player_named(&self, name: &str) -> Result<PlayerId> {
        let name = name.trim();
        let newcomer = guest_named(name).filter(|guest| self.unsaved.contains(guest));
        let known = self.store.player_named(name)?.or(newcomer);
        known.ok_or_else(|| Notice::UnknownPlayer(name.to_owned()))
    }

    /// Makes an account of a guest who has a key.
    pub(super) fn claim_name(&mut self, visit: VisitId, typed: &str) -> Result {
        let player = self.player(visit);
        let origin = self.visits[&visit].origin;
        if self.visits[&visit].key.is_none() {
            return Err(Notice::NeedsKey);
        }
        if !self.card(player).is_guest {
            return Err(Notice::Outdated);
        }
        let name: Name = typed.parse().map_err(Notice::BadName)?;
        if self.store.player_named(name.as_str())?.is_some() {
            return Err(Notice::BadName(NameFault::Taken));
        }
        if !self.new_accounts.of(origin, self.now).allows(self.now) {
            tracing::warn!(%origin, "too many new accounts");
            return Err(Notice::Over(Limit::AccountsPerHour, self.settings.accounts_per_hour()));
        }
        match self.unsaved.contains(&player) {
            true => self.store.add_player(&self.members[&player], Some(&name), self.now)?,
            false => self.store.rename(player, &name)?,
        }
        self.unsaved.remove(&player);
        tracing::info!(%origin, player = name.as_str(), "new account");
        self.lobby_changed();
        Ok(self.reload_member(player)?)
    }

    pub(super) fn choose_name(&mut self, visit: VisitId, typed: Option<&str>) -> Result {
        let claimed = typed.map_or(Ok(()), |typed| self.claim_name(visit, typed));
        if let Err(Notice::BadName(fault)) = claimed {
            self.visit_mut(visit).name_wanted = Some(fault);
            return Ok(());
        }
        self.visit_mut(visit).name_wanted = None;
        if let Some(intent) = self.visit_mut(visit).postponed.take() {
            self.follow(visit, intent);
        }
        claimed
    }

    /// A guest's settings last for the visit.
    pub(super) fn save_settings(&mut self, visit: VisitId, settings: &str) -> Result {
        let card = self.card(self.player(visit));
        if card.is_guest { Ok(()) } else { Ok(self.store.set_settings(card.id, settings)?) }
    }

    /// A guest's progress lasts for the visit. The visit has added to its own copy already.
    pub(super) fn achieve(&mut self, visit: VisitId, achievement: &Achievement) -> Result {
        let player = self.player(visit);
        if self.card(player).is_guest {
            return Ok(());
        }
        let mut learner = self.store.progress(player)?.unwrap_or_default();
        learner.add(achievement, SystemTime::UNIX_EPOCH + self.now);
        self.store.set_progress(player, &learner)?;
        for other in self.visits_of(player).into_iter().filter(|&other| other != visit) {
            self.visits[&other].mailbox.post(News::Progress(learner.clone()));
        }
        Ok(())
    }

    pub(super) fn block(&mut self, visit: VisitId, other: PlayerId) -> Result {
        let player = self.player(visit);
        if other == player {
            return Err(Notice::NotYourself);
        }
        room_for_one(self.members[&player].blocked.len(), Limit::Blocks, self.settings.max_blocks)?;
        self.keep(player)?;
        self.keep(other)?;
        self.store.member(other)?.ok_or(Notice::Outdated)?;
        self.store.set_blocked(player, other, true)?;
        self.reload_member(player)?;
        let pairs = [(player, Some(other)), (other, Some(player))];
        self.withdraw_where(|offer| pairs.contains(&(offer.host, offer.challenged())));
        let name = self.store.card(other)?.name.clone();
        tracing::info!(player = self.name(player), blocked = name, "block");
        self.tell(visit, Notice::Blocked(name));
        self.visits[&visit].table.inspect(|&table| self.show_table_to(table, visit));
        Ok(())
    }

    pub(super) fn unblock(&mut self, visit: VisitId, other: PlayerId) -> Result {
        self.store.set_blocked(self.player(visit), other, false)?;
        Ok(self.reload_member(self.player(visit))?)
    }

    pub(super) fn show_profile(
        &self,
        visit: VisitId,
        name: &str,
        before: Option<TableId>,
    ) -> Result {
        let player = self.player_named(name)?;
        let mut finished = self.store.finished_games(player)?;
        finished.retain(|&id| before.is_none_or(|before| id < before));
        let mut games = Vec::new();
        for &id in finished.iter().rev().take(GAMES_A_PAGE) {
            games.extend(self.store.game(id)?.and_then(|game| past_game(&game, player)));
        }
        let card = self.store.card(player)?;
        let export_line = self.address.command_line(&format!("games {}", card.name));
        let profile =
            Profile { card, games, has_older: finished.len() > GAMES_A_PAGE, export_line };
        self.post(visit, News::Profile(Box::new(profile)));
        Ok(())
    }

    /// The command that brings a guest back, if there is anything to come back to.
    pub(super) fn way_back(&self, player: PlayerId) -> Option<String> {
        let code = self.members[&player].return_code?;
        let invites =
            self.offers.values().any(|offer| offer.host == player && offer.visit().is_none());
        let is_expected = invites || self.games_of(player).next().is_some();
        is_expected.then(|| self.address.login_line(Some(&code.reveal())))
    }

    /// Takes in what the host's commands have changed.
    pub(super) fn follow_outside_changes(&mut self) -> Result {
        let changes = self.store.outside_changes()?;
        if changes == std::mem::replace(&mut self.outside_changes, changes) {
            return Ok(());
        }
        for player in self.members.keys().copied().collect::<Vec<_>>() {
            self.reload_member(player)?;
        }
        for id in self.visits.keys().copied().collect::<Vec<_>>() {
            let visit = &self.visits[&id];
            if self.members[&visit.player].is_banned || self.store.is_banned(visit.origin, None)? {
                tracing::warn!(origin = %visit.origin, player = self.name(visit.player), "banned");
                self.expel(id, Notice::Banned);
            }
        }
        self.load_leaders();
        self.lobby_changed();
        Ok(())
    }
}

fn past_game(game: &StoredGame, player: PlayerId) -> Option<PastGame> {
    let side = if game.players.first == player { Side::First } else { Side::Second };
    Some(PastGame {
        id: game.id,
        side,
        opponent: game.record.info().players[!side].name.clone(),
        terms: game.terms(),
        ending: game.record.ending(),
        rating_change: game.rating_changes.map(|changes| changes[side]),
        ended: game.ended?,
    })
}
