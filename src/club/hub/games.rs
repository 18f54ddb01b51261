//! Games begin and end, people sit down and leave, and everyone whom that concerns is told.

use std::sync::Arc;

use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::records::Reading;
use crate::club::store::{OfferKind, OpenOffer};
use crate::front::lobby::{Card, Fate, News, Notice, OfferId, PlayerId, Sitting, TableId, Terms};
use crate::game::{BySide, Side};
use crate::play::Refusal;
use crate::settings::Choice;

/// Each player comes with the connection that should get the seat, or else their newest does.
type Seating = BySide<(PlayerId, Option<VisitId>)>;

impl Hub {
    /// The offer that has led to the game is spent in the step that stores it.
    pub(super) fn begin_game(
        &mut self,
        seating: Seating,
        terms: Terms,
        offer: Option<OfferId>,
    ) -> Result<TableId> {
        let players = BySide::from_fn(|side| seating[side].0);
        self.accounts.keep(&self.store, players.first)?;
        self.accounts.keep(&self.store, players.second)?;
        let id = self.store.atomically(|| {
            if let Some(offer) = offer {
                self.store.remove_offer(offer)?;
            }
            self.store.add_game(players, terms)
        })?;
        self.seat_players(id, seating)?;
        Ok(id)
    }

    pub(super) fn seat_players(&mut self, id: TableId, seating: Seating) -> Result {
        self.load_table(id)?;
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

    pub(super) fn rematch(&mut self, visit: VisitId, id: TableId) -> Result {
        let (side, game) = self.tables.side_at(visit, id)?;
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
        let next = self.begin_game(swapped, game.terms, None)?;
        spectators.into_iter().try_for_each(|spectator| self.open(spectator, next))
    }

    fn is_playing(&self, visit: VisitId) -> bool {
        let game = self.visits[visit].table.map(|id| &self.tables[id]);
        game.is_some_and(|game| game.is_running && game.seats.has(Some(visit)))
    }

    pub(super) fn call_to_move(&mut self, id: TableId) {
        let game = &self.tables[id];
        let turn = game.table.turn();
        if game.is_away(turn) {
            let player = game.players[turn];
            self.visits.tell_player(player, &Notice::YourMove(self.name(game.players[!turn])));
            self.show_lobby_to(player);
        }
    }

    /// Every game ends here, once, with its result in the store.
    pub(super) fn game_ended(&mut self, id: TableId) {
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

    /// A player takes their seat, from another connection of theirs if need be. Others watch.
    pub(super) fn open(&mut self, visit: VisitId, id: TableId) -> Result {
        if self.visits[visit].table == Some(id) {
            self.show_table_to(id, visit);
            return Ok(());
        }
        self.load_table(id)?;
        self.stand_up(visit);
        self.visits[visit].table = Some(id);
        let hosted = &mut self.tables[id];
        let Some(side) = hosted.players.side_of(visit.player) else {
            hosted.spectators.push(visit);
            self.show_audience(id);
            self.show_table_to(id, visit);
            return Ok(());
        };
        if let Some(former) = hosted.seats[side].replace(visit) {
            self.visits[former].table = None;
            self.send_to_lobby(former);
            self.tell(former, Notice::SeatTaken);
        }
        self.table_changed(id);
        Ok(())
    }

    pub(super) fn open_any(&mut self, visit: VisitId, table: Option<TableId>) -> Result {
        table.map_or(Ok(()), |table| self.open(visit, table))
    }

    pub(super) fn watch(&mut self, visit: VisitId, name: &str) -> Result {
        let player = self.accounts.named(&self.store, name)?;
        match self.tables.liveliest_game(player) {
            Some(table) => self.open(visit, table),
            None => Err(Notice::NotPlaying(self.store.name(player)?)),
        }
    }

    pub(super) fn send_to_lobby(&mut self, visit: VisitId) {
        self.stand_up(visit);
        self.visits[visit].looks_at_lobby = true;
        self.visits[visit].mailbox.post(News::Unseated);
        self.show_lobby(visit);
    }

    pub(super) fn stand_up(&mut self, visit: VisitId) {
        let Some(id) = self.visits[visit].table.take() else { return };
        match self.tables.stand_up(id, visit, self.now) {
            Some(_) => self.table_changed(id),
            None => self.show_audience(id),
        }
        self.tables.clear_if_deserted(id);
    }

    pub(super) fn table_changed(&mut self, id: TableId) {
        self.tables.set_deadline(id, self.now);
        for visit in self.tables[id].present() {
            self.show_table_to(id, visit);
        }
        self.lobby_changed();
    }

    /// Spectators learn of each other with the next move, or a crowd would cost its square.
    fn show_audience(&mut self, id: TableId) {
        for visit in self.tables[id].seated() {
            self.show_table_to(id, visit);
        }
        self.lobby_changed();
    }

    pub(super) fn show_table_to(&self, id: TableId, visit: VisitId) {
        let hosted = &self.tables[id];
        let player = visit.player;
        let side = hosted.players.side_of(player);

        let card = |side| {
            let card = self.accounts.card(hosted.players[side]);
            let Some(rating) = hosted.ratings[side] else { return card };
            let ratings = vec![(hosted.terms.variant.game(), rating)];
            Arc::new(Card { ratings, ..Card::clone(&card) })
        };
        let instant = |time| self.clock.instant(time);
        let is_playing = side.is_some() && hosted.is_running;
        let mut talk = self.heard(&hosted.talk, player);
        talk.remarks.retain(|remark| !(is_playing && remark.is_spectators));
        let view = Sitting {
            id,
            table: Arc::clone(&hosted.table),
            side,
            players: BySide::from_fn(card),
            rated: hosted.terms.rated,
            rating_changes: hosted.rating_changes,
            spectators: hosted.spectators.len(),
            is_away: BySide::from_fn(|side| hosted.is_away(side)),
            abort_at: hosted.abort_time(&self.settings).map(instant),
            claim_at: side.and_then(|side| hosted.claim_time(side, &self.settings)).map(instant),
            rematch: hosted.rematch,
            board: hosted.board.clone(),
            talk,
            link: self.address.game_link(id),
            way_back: if is_playing { self.way_back(player) } else { None },
        };
        self.visits[visit].mailbox.post(News::Table(Box::new(view)));
    }
}
