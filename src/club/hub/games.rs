//! Games begin, move and end, and everyone whom that concerns is told.

use std::time::Duration;

use super::reading::Reading;
use super::state::Hub;
use super::tables::Change;
use super::visits::{Result, VisitId};
use crate::club::store::{OfferKind, OpenOffer, Store, StoreError};
use crate::front::lobby::{Fate, Notice, PlayerId, TableId, Terms, have_both_moved};
use crate::game::{BySide, Side};
use crate::play::{Command, Offer, Refusal};
use crate::settings::Choice;

impl Hub {
    /// Each player comes with the connection that should get the seat, or else their newest does.
    /// What `also` writes is stored with the game, or else neither is.
    pub(super) fn begin_game(
        &mut self,
        seating: BySide<(PlayerId, Option<VisitId>)>,
        mut terms: Terms,
        also: impl FnOnce(&Store, TableId) -> std::result::Result<(), StoreError>,
    ) -> Result<TableId> {
        let players = BySide::from_fn(|side| seating[side].0);
        for player in [players.first, players.second] {
            self.accounts.load(&self.store, player)?;
            self.accounts.keep(&self.store, player, self.now)?;
            terms.rated &= terms.can_be_rated() && !self.accounts[player].card.is_guest();
        }
        let id = self.tables.begin(&self.store, players, terms, self.now, also)?;
        self.seat_players(id, seating)?;
        Ok(id)
    }

    pub(super) fn seat_players(
        &mut self,
        id: TableId,
        seating: BySide<(PlayerId, Option<VisitId>)>,
    ) -> Result {
        let players = self.tables[id].players;
        let [first, second] = Side::BOTH.map(|side| self.name(players[side]));
        tracing::info!(game = id.0, first, second, "began");

        let is_timed = self.tables[id].terms.clock.is_some();
        for side in Side::BOTH {
            let (player, visit) = seating[side];
            let is_overtaken = |offer: &OpenOffer| match offer.kind {
                OfferKind::Seek => offer.expires.is_none(),
                OfferKind::Challenge(other) => {
                    is_timed && offer.wish.terms.clock.is_some() && self.visits.is_here(other)
                }
                OfferKind::Invitation(_) => false,
            };
            for offer in self.offers.matching(|offer| offer.host == player && is_overtaken(offer)) {
                self.withdraw(offer);
            }
            // A game that can wait takes nobody away from another.
            let visit = visit.or_else(|| self.visits.of(player).pop());
            match visit.filter(|&visit| is_timed || !self.is_playing(visit)) {
                Some(visit) => self.open(visit, id)?,
                None => {
                    self.visits.tell_player(player, &Notice::GameBegun(self.name(players[!side])));
                }
            }
        }
        self.prompt_house(id);
        Ok(())
    }

    pub(super) fn load_table(&mut self, id: TableId) -> Result {
        if !self.tables.all.contains_key(&id) {
            let game = self.store.game(id)?.ok_or(Notice::Outdated)?;
            self.accounts.load(&self.store, game.players.first)?;
            self.accounts.load(&self.store, game.players.second)?;
            self.tables.take_up(game, self.now);
            self.prompt_house(id);
        }
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        visit: VisitId,
        id: TableId,
        revision: u64,
        command: Command,
        lag: Duration,
    ) -> Result {
        let side = self.tables.side_at(visit, id)?;
        if matches!(command, Command::Play(_)) && self.tables[id].table.revision() != revision {
            return Err(Notice::Outdated);
        }
        let game = &self.tables[id];
        let (player, opponent) = (game.players[side], game.players[!side]);
        if let Command::Offer(offer) = command
            && game.table.offer() != Some((!side, offer))
            && (self.accounts.blocks(opponent, player)
                || opponent.house_level().is_some()
                || offer == Offer::Takeback && self.accounts[opponent].refuses_takebacks)
        {
            return Err(Notice::TakesNoOffer(self.name(opponent)));
        }
        let change = self.tables.play(&self.store, (id, side), command, lag, self.now);
        self.report(id, change)
    }

    pub(super) fn abort(&mut self, visit: VisitId, id: TableId) -> Result {
        self.tables.side_at(visit, id)?;
        if have_both_moved(&self.tables[id].table) {
            return Err(Notice::Outdated);
        }
        self.abandon(id, None)
    }

    pub(super) fn claim(&mut self, visit: VisitId, id: TableId) -> Result {
        let side = self.tables.side_at(visit, id)?;
        if self.tables[id].claim_time(side, &self.settings).is_none_or(|time| time > self.now) {
            return Err(Notice::Table(Refusal::NotAllowed));
        }
        self.abandon(id, Some(side))
    }

    pub(super) fn abandon(&mut self, id: TableId, winner: Option<Side>) -> Result {
        let change = self.tables.abandon(&self.store, id, winner, self.now);
        self.report(id, change)
    }

    pub(super) fn rematch(&mut self, visit: VisitId, id: TableId) -> Result {
        let side = self.tables.side_at(visit, id)?;
        let game = &self.tables[id];
        if game.is_running {
            return Err(Notice::Table(Refusal::NotAllowed));
        }
        if game.is_away(!side) {
            return Err(Notice::NotHere(self.name(game.players[!side])));
        }
        self.check_can_meet(game.players[side], game.players[!side], game.terms)?;
        if game.rematch != Some(!side) && game.seats[!side].is_some() {
            self.tables[id].rematch = Some(side);
            self.table_changed(id);
            return Ok(());
        }
        let spectators = game.spectators.clone();
        let swapped = BySide::from_fn(|side| (game.players[!side], game.seats[!side]));
        let next = self.begin_game(swapped, game.terms, |_, _| Ok(()))?;
        spectators.into_iter().try_for_each(|spectator| self.open(spectator, next))
    }

    pub(super) fn share_board(&mut self, visit: VisitId, id: TableId) -> Result {
        let side = self.tables.side_at(visit, id)?;
        let players = self.tables[id].players;
        if self.tables[id].seats[!side].is_none()
            || self.accounts.either_blocks(players.first, players.second)
        {
            return Err(Notice::TakesNoOffer(self.name(players[!side])));
        }
        self.tables.share_board(id, side, self.now)?;
        self.table_changed(id);
        Ok(())
    }

    pub(super) fn meet_deadlines(&mut self) {
        for id in self.tables.due(self.now) {
            let change = self.tables.meet_deadline(&self.store, id, self.now);
            if self.report(id, change).is_err() {
                self.tables.retry_later(id, self.now);
            }
        }
    }

    fn is_playing(&self, visit: VisitId) -> bool {
        let game = self.visits[visit].table.map(|id| &self.tables[id]);
        game.is_some_and(|game| game.is_running && game.seat_of(visit).is_some())
    }

    pub(super) fn report(&mut self, id: TableId, change: Result<Change>) -> Result {
        if let Ok(Change::Position | Change::End) = change {
            self.events.follow_game(id, self.tables[id].table.record(), self.now);
            self.prompt_house(id);
        }
        match change {
            Ok(Change::End) => self.game_ended(id),
            Ok(Change::Position) => {
                self.tables.begin_turn_again(id, self.now + self.behind);
                self.table_changed(id);
                self.call_to_move(id);
            }
            Ok(Change::Talk) | Err(Notice::NotSaved) => self.table_changed(id),
            Err(_) => {}
        }
        change.map(drop)
    }

    fn call_to_move(&mut self, id: TableId) {
        let game = &self.tables[id];
        let turn = game.table.turn();
        if game.is_away(turn) {
            let player = game.players[turn];
            self.visits.tell_player(player, &Notice::YourMove(self.name(game.players[!turn])));
            self.show_lobby_to(player);
        }
    }

    /// Every game ends here, once, with its result in the store.
    fn game_ended(&mut self, id: TableId) {
        let game = &self.tables[id];
        let (players, ending) = (game.players, game.table.ending());
        let is_away = BySide::from_fn(|side| game.is_away(side));
        let [first, second] = Side::BOTH.map(|side| self.name(players[side]));
        let for_first = Fate::of(Side::First, ending).id();
        tracing::info!(game = id.0, first, second, for_first, "ended");
        if game.rating_changes.is_some() {
            let kind = game.terms.variant.game();
            for side in Side::BOTH {
                let _ = self.accounts.reload(&self.store, players[side]).map_err(Notice::from);
                self.tables[id].ratings[side] = self.accounts[players[side]].card.rating(kind);
            }
            self.readings.push(Reading::Leaders);
        }
        for side in Side::BOTH.into_iter().filter(|&side| is_away[side]) {
            let notice = Notice::GameEnded(self.name(players[!side]), Fate::of(side, ending));
            // Most guests never come back, so nothing is kept for them.
            if self.visits.is_here(players[side]) {
                self.visits.tell_player(players[side], &notice);
            } else if !self.accounts[players[side]].card.is_guest() {
                self.accounts.missed.insert(players[side], notice);
            }
        }
        self.table_changed(id);
        self.tables.clear_if_deserted(id);
        self.seat_awaited();
    }
}
