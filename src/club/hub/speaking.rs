//! Who may say what, and who hears it.

use super::state::Hub;
use super::talk::Talk;
use super::visits::{Result, VisitId};
use crate::front::lobby::{Conversation, Limit, Notice, PlayerId, Remark, Role, Speech, Venue};
use crate::text::clean;

impl Hub {
    pub(super) fn say(&mut self, visit: VisitId, venue: Venue, speech: Speech) -> Result {
        let player = self.player(visit);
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
        if !self.remarks.of(player, self.now).allows(self.now) {
            return Err(Notice::Over(Limit::PhrasesPerMinute, self.settings.phrases_per_minute));
        }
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
                let is_spectators = self.tables[id].side_of(player).is_none();
                self.tables[id].talk.add(Remark { is_spectators, ..remark });
                self.table_changed(id);
            }
            Venue::Table(_) => return Err(Notice::Outdated),
        }
        Ok(())
    }

    pub(super) fn heard(
        &self,
        talk: &Talk,
        player: PlayerId,
        hears_spectators: bool,
    ) -> Conversation {
        let heard = talk.remarks().filter(|remark| {
            (hears_spectators || !remark.is_spectators)
                && !self.accounts.blocks(player, remark.by.id)
        });
        Conversation { remarks: heard.cloned().collect(), may_type: self.may_type(player) }
    }

    /// Takes what `player` has said off every screen.
    pub(super) fn silence(&mut self, player: PlayerId) {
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
