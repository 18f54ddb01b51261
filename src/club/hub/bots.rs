//! Who may come as a bot, and who may challenge one.

use super::state::Hub;
use super::visits::{Result, Visit, VisitId};
use crate::club::command::BotTask;
use crate::front::lobby::{EventRequest, Notice, PlayerId, Terms};

impl Hub {
    /// A key that is nobody's account yet takes the user name, and is a bot's from then on.
    pub(super) fn lead_in_bot(&mut self, visit: VisitId, user: &str, task: BotTask) -> Result {
        let Visit { player, origin, .. } = self.visits[visit];
        let card = self.accounts.card(player);
        if !card.is_bot() {
            if !card.is_guest()
                || self.tables.of(player).next().is_some()
                || self.events.of(player).is_some()
            {
                return Err(Notice::NotABot);
            }
            self.store.atomically(|| {
                self.accounts.claim_name(&self.store, player, user, origin, self.now)?;
                self.store.set_bot(player, true)?;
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
            if let Some(table) = self.tables.timed_game_of(player) {
                self.open(visit, table)?;
            }
        }
        Ok(())
    }

    /// A bot that is here would leave any other challenge unanswered.
    pub(super) fn check_bot_plays(&self, player: PlayerId, terms: Terms) -> Result {
        match self.visits.of(player).into_iter().find_map(|visit| self.visits[visit].bot) {
            Some(BotTask::Challenges(game)) if game != terms.variant.game() => {
                Err(Notice::BotPlays(self.name(player), game))
            }
            Some(BotTask::Event(_)) => Err(Notice::Unavailable(self.name(player))),
            _ => Ok(()),
        }
    }

    /// After the host has made their accounts people's.
    pub(super) fn expel_former_bots(&mut self) {
        let is_former =
            |visit: &Visit| visit.bot.is_some() && !self.accounts[visit.player].card.is_bot();
        for visit in self.visits.matching(is_former) {
            self.expel(visit, Notice::NotABot);
        }
    }
}
