//! What players do with their accounts: names, settings, progress, blocks and past games.

use std::sync::Arc;
use std::time::SystemTime;

use super::accounts::check_name;
use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::login::guest_name;
use crate::club::records::{Page, Reading};
use crate::club::store::Fact;
use crate::coach::Achievement;
use crate::front::lobby::{
    Limit, NameFault, NameQuestion, Naming, News, Notice, PlayerId, Role, TableId,
};
use crate::game::Record;

impl Hub {
    /// `suggestion` may be anything that a client sent.
    pub(super) fn ask_name(&mut self, visit: VisitId, naming: Naming, suggestion: &str) {
        let name = check_name(&self.store, visit.player, naming, suggestion);
        let fault = match name {
            Err(Notice::BadName(fault @ (NameFault::Taken | NameFault::Reserved))) => Some(fault),
            _ => None,
        };
        let suggestion = name.map(|name| name.as_str().to_owned()).unwrap_or_default();
        self.visits[visit].name_wanted = Some(NameQuestion { naming, suggestion, fault });
    }

    pub(super) fn choose_name(&mut self, visit: VisitId, typed: Option<&str>) -> Result {
        let (player, origin) = (visit.player, self.visits[visit].caller.origin);
        let question = self.visits[visit].name_wanted.take().ok_or(Notice::Outdated)?;
        let named = match (typed, question.naming) {
            (None, _) => Ok(()),
            // A name would be a way to speak.
            _ if self.accounts[player].is_muted => Err(Notice::Muted),
            (Some(typed), Naming::Guest) => check_name(&self.store, player, Naming::Guest, typed)
                .and_then(|name| self.set(player, Fact::Nickname(&name))),
            (Some(typed), Naming::Account) => {
                self.accounts.claim_name(&self.store, player, typed, origin)
            }
        };
        if let Err(Notice::BadName(fault)) = named {
            self.visits[visit].name_wanted = Some(NameQuestion { fault: Some(fault), ..question });
            return Ok(());
        }
        self.show_changes_of(player);
        if let Some(intent) = self.visits[visit].postponed.take() {
            self.follow(visit, intent);
            self.announce(visit);
        }
        named
    }

    pub(super) fn set(&mut self, player: PlayerId, fact: Fact) -> Result {
        self.accounts.keep(&self.store, player)?;
        self.store.set(player, fact)?;
        Ok(self.accounts.reload(&self.store, player)?)
    }

    /// Brings a new name or role to every screen that has the old one.
    pub(super) fn show_changes_of(&mut self, player: PlayerId) {
        let card = self.accounts.card(player);
        for id in self.tables.rename(player, &card.name) {
            self.table_changed(id);
        }
        for hosted in self.events.all.values_mut() {
            if let Some(entrant) = hosted.event.entrants.iter_mut().find(|it| it.player == player) {
                entrant.name.clone_from(&card.name);
                hosted.has_changed = true;
            }
        }
        if !card.ratings.is_empty() {
            self.readings.push(Reading::Leaders);
        }
        self.lobby_changed();
        self.show_lobby_to(player);
    }

    /// A guest's settings last for the visit.
    pub(super) fn save_settings(&mut self, visit: VisitId, text: &str) -> Result {
        let card = self.accounts.card(visit.player);
        if card.is_guest() { Ok(()) } else { Ok(self.store.set(card.id, Fact::Settings(text))?) }
    }

    /// A guest's progress lasts for the visit. The visit has added to its own copy already.
    pub(super) fn achieve(&mut self, visit: VisitId, achievement: &Achievement) -> Result {
        let player = visit.player;
        if self.accounts.card(player).is_guest() {
            return Ok(());
        }
        let mut learner = self.store.progress(player)?.unwrap_or_default();
        learner.add(achievement, SystemTime::UNIX_EPOCH + self.now);
        self.store.set(player, Fact::Progress(&learner))?;
        for other in self.visits.of(player).into_iter().filter(|&other| other != visit) {
            self.visits[other].mailbox.post(News::Progress(learner.clone()));
        }
        Ok(())
    }

    pub(super) fn keep_game(&mut self, visit: VisitId, record: Option<&Record>) -> Result {
        let player = visit.player;
        // Without a key or a name, nothing brings a guest back.
        if self.visits[visit].caller.key.is_some() || self.way_back(player).is_some() {
            self.accounts.keep(&self.store, player)?;
            self.store.set(player, Fact::OwnGame(record))?;
        }
        Ok(())
    }

    pub(super) fn block(&mut self, visit: VisitId, other: PlayerId) -> Result {
        let player = visit.player;
        if other == player {
            return Err(Notice::NotYourself);
        }
        Limit::Blocks
            .room_for_one(self.accounts[player].blocked.len(), self.settings.max_blocks)?;
        self.accounts.keep(&self.store, player)?;
        self.accounts.keep(&self.store, other)?;
        let name = self.store.player(other)?.ok_or(Notice::Outdated)?.card.name.clone();
        self.store.block(player, other)?;
        self.accounts.reload(&self.store, player)?;
        self.withdraw_where(|offer| {
            offer.challenges(player, other) || offer.challenges(other, player)
        });
        tracing::info!(player = self.name(player), blocked = name, "block");
        self.tell(visit, Notice::Blocked(name));
        if let Some(table) = self.visits[visit].table {
            self.show_table_to(table, visit);
        }
        Ok(())
    }

    pub(super) fn unblock(&mut self, visit: VisitId, other: PlayerId) -> Result {
        self.store.unblock(visit.player, other)?;
        Ok(self.accounts.reload(&self.store, visit.player)?)
    }

    pub(super) fn show_profile(
        &mut self,
        visit: VisitId,
        name: &str,
        before: Option<TableId>,
    ) -> Result {
        let player = self.accounts.named(&self.store, name)?;
        let asker = self.accounts.card(visit.player);
        if asker.role == Role::Organiser {
            // A measure refers to the player's row.
            self.accounts.keep(&self.store, player)?;
        }
        self.read_page(visit, Page::Profile { player, before, asker });
        Ok(())
    }

    pub(super) fn read_page(&mut self, visit: VisitId, page: Page) {
        self.readings.push(Reading::Page(page, Arc::clone(&self.visits[visit].mailbox)));
    }

    /// The command that brings a guest back, if there is a name or a game to come back to.
    pub(super) fn way_back(&self, player: PlayerId) -> Option<String> {
        let code = self.accounts[player].return_code?;
        let invitation = self.offers.oldest(|it| it.host == player && it.expires.is_some());
        let is_named = self.name(player) != guest_name(player, None);
        let has_place = self.events.of(player).is_some() || self.tables.has_any(player);
        let is_expected = is_named || has_place || invitation.is_some();
        is_expected.then(|| self.address.login_line(Some(&code.reveal())))
    }
}
