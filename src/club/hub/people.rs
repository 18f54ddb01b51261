//! Names, settings, progress, blocks and past games.

use std::time::SystemTime;

use super::state::Hub;
use super::visits::{Result, Visit, VisitId};
use crate::club::store::StoredGame;
use crate::coach::Achievement;
use crate::front::lobby::{News, Notice, PastGame, PlayerId, Profile, TableId};
use crate::game::Side;

const GAMES_A_PAGE: usize = 50;

impl Hub {
    pub(super) fn claim_name(&mut self, visit: VisitId, typed: &str) -> Result {
        let Visit { player, origin, .. } = self.visits[visit];
        self.lobby_changed();
        self.accounts.claim_name(&self.store, player, typed, origin, self.now)
    }

    pub(super) fn choose_name(&mut self, visit: VisitId, typed: Option<&str>) -> Result {
        let claimed = typed.map_or(Ok(()), |typed| self.claim_name(visit, typed));
        if let Err(Notice::BadName(fault)) = claimed {
            self.visits[visit].name_wanted = Some(fault);
            return Ok(());
        }
        self.visits[visit].name_wanted = None;
        if let Some(intent) = self.visits[visit].postponed.take() {
            self.follow(visit, intent);
        }
        claimed
    }

    /// A guest's settings last for the visit.
    pub(super) fn save_settings(&mut self, visit: VisitId, settings: &str) -> Result {
        let card = self.accounts.card(self.player(visit));
        if card.is_guest { Ok(()) } else { Ok(self.store.set_settings(card.id, settings)?) }
    }

    /// A guest's progress lasts for the visit. The visit has added to its own copy already.
    pub(super) fn achieve(&mut self, visit: VisitId, achievement: &Achievement) -> Result {
        let player = self.player(visit);
        if self.accounts.card(player).is_guest {
            return Ok(());
        }
        let mut learner = self.store.progress(player)?.unwrap_or_default();
        learner.add(achievement, SystemTime::UNIX_EPOCH + self.now);
        self.store.set_progress(player, &learner)?;
        for other in self.visits.of(player).into_iter().filter(|&other| other != visit) {
            self.visits[other].mailbox.post(News::Progress(learner.clone()));
        }
        Ok(())
    }

    pub(super) fn block(&mut self, visit: VisitId, other: PlayerId) -> Result {
        let player = self.player(visit);
        self.accounts.block(&self.store, player, other, self.now)?;
        self.withdraw_where(|offer| offer.host == player && offer.challenges(other));
        self.withdraw_where(|offer| offer.host == other && offer.challenges(player));
        let name = self.store.card(other)?.name.clone();
        tracing::info!(player = self.name(player), blocked = name, "block");
        self.tell(visit, Notice::Blocked(name));
        if let Some(table) = self.visits[visit].table {
            self.show_table_to(table, visit);
        }
        Ok(())
    }

    pub(super) fn unblock(&mut self, visit: VisitId, other: PlayerId) -> Result {
        self.store.set_blocked(self.player(visit), other, false)?;
        Ok(self.accounts.reload(&self.store, self.player(visit))?)
    }

    pub(super) fn show_profile(
        &self,
        visit: VisitId,
        name: &str,
        before: Option<TableId>,
    ) -> Result {
        let player = self.accounts.named(&self.store, name)?;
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
        self.visits[visit].mailbox.post(News::Profile(Box::new(profile)));
        Ok(())
    }

    /// The command that brings a guest back, if there is anything to come back to.
    pub(super) fn way_back(&self, player: PlayerId) -> Option<String> {
        let code = self.accounts[player].return_code?;
        let invitation = self.offers.oldest(|it| it.host == player && it.invitation().is_some());
        let is_expected = invitation.is_some() || self.tables.of(player).next().is_some();
        is_expected.then(|| self.address.login_line(Some(&code.reveal())))
    }

    /// Takes in what the host's commands have changed.
    pub(super) fn follow_outside_changes(&mut self) -> Result {
        let changes = self.store.outside_changes()?;
        if changes == std::mem::replace(&mut self.outside_changes, changes) {
            return Ok(());
        }
        for player in self.accounts.ids() {
            self.accounts.reload(&self.store, player)?;
        }
        for id in self.visits.matching(|_| true) {
            let Some(visit) = self.visits.all.get(&id) else { continue };
            if self.accounts[visit.player].is_banned || self.store.is_banned(visit.origin, None)? {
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
