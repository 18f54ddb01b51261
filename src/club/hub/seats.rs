//! Who is at which table, and what they see there.

use std::sync::Arc;

use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::front::lobby::{Card, News, Notice, Sitting, TableId};
use crate::game::BySide;

impl Hub {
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
            talk: self.heard(&hosted.talk, player, !is_playing),
            link: self.address.game_link(id),
            way_back: if is_playing { self.way_back(player) } else { None },
        };
        self.visits[visit].mailbox.post(News::Table(Box::new(view)));
    }
}
