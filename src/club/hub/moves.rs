//! Commands at a table. Each is tried on a copy, which takes the table's place only once the store
//! has it.

use std::sync::Arc;
use std::time::Duration;

use super::state::Hub;
use super::visits::{Result, VisitId};
use crate::club::time::SECOND;
use crate::front::lobby::{Limit, Notice, SharedBoard, TableId, have_both_moved};
use crate::game::{NodeId, Side};
use crate::play::{Actor, Command, Offer, Refusal, Table, TableEvent};

/// How soon an ending that could not be stored is tried again.
const RETRY: Duration = SECOND;

impl Hub {
    pub(super) fn play(
        &mut self,
        visit: VisitId,
        id: TableId,
        revision: u64,
        command: Command,
    ) -> Result {
        let (side, game) = self.tables.side_at(visit, id)?;
        if matches!(command, Command::Play(_)) && game.table.revision() != revision {
            return Err(Notice::Outdated);
        }
        let (player, opponent) = (game.players[side], game.players[!side]);
        if let Command::Offer(offer) = command
            && game.table.offer() != Some((!side, offer))
            && (self.accounts.blocks(opponent, player)
                || opponent.house_level().is_some()
                || offer == Offer::Takeback && self.accounts[opponent].refuses_takebacks)
        {
            return Err(Notice::TakesNoOffer(self.name(opponent)));
        }
        if let SharedBoard::Open(board, _) = &game.board {
            if !matches!(command, Command::GoTo(_) | Command::PlayFrom(..)) {
                return Err(Notice::Table(Refusal::NotAllowed));
            }
            let mut board = Table::clone(board);
            board.apply(Actor::Host, command, self.clock.instant(self.now))?;
            self.tables[id].board = SharedBoard::Open(Arc::new(board), side);
            self.table_changed(id);
            return Ok(());
        }
        let mut table = Table::clone(&game.table);
        match command {
            Command::Resign(by) if by == side && !have_both_moved(&table) => {
                return self.abandon(id, None);
            }
            Command::Offer(offer) if table.offer().is_none_or(|(_, open)| open != offer) => {
                let made = game.offered.iter().filter(|&&made| made == (side, offer)).count();
                Limit::OffersAGame.room_for_one(made, self.settings.offers_per_game)?;
            }
            Command::Play(_) => {
                let most = Duration::from_millis(self.settings.lag_credit_ms.into());
                let credit = Command::SetLag(side, self.visits[visit].caller.lag.get().min(most));
                // As of the turn's start, or a shorter lag than the last could end the game unseen.
                table.apply(Actor::Host, credit, self.clock.instant(game.moved_at))?;
            }
            _ => {}
        }
        self.try_on(table, id, Actor::Player(side), command)
    }

    pub(super) fn abort(&mut self, visit: VisitId, id: TableId) -> Result {
        let (_, game) = self.tables.side_at(visit, id)?;
        if have_both_moved(&game.table) {
            return Err(Notice::Outdated);
        }
        self.abandon(id, None)
    }

    pub(super) fn claim(&mut self, visit: VisitId, id: TableId) -> Result {
        let (side, game) = self.tables.side_at(visit, id)?;
        if game.claim_time(side, &self.settings).is_none_or(|time| time > self.now) {
            return Err(Notice::Table(Refusal::NotAllowed));
        }
        self.abandon(id, Some(side))
    }

    /// Ends a game because a player has gone. Until both have moved, it has no winner.
    pub(super) fn abandon(&mut self, id: TableId, winner: Option<Side>) -> Result {
        let winner = if have_both_moved(&self.tables[id].table) { winner } else { None };
        self.command(id, Actor::Host, Command::Abandon(winner))
    }

    /// Offers the board, or opens it at the game's start once both have.
    pub(super) fn share_board(&mut self, visit: VisitId, id: TableId) -> Result {
        let (side, _) = self.tables.side_at(visit, id)?;
        let (game, now) = (&mut self.tables[id], self.clock.instant(self.now));
        let (player, opponent) = (game.players[side], game.players[!side]);
        if game.seats[!side].is_none() || self.accounts.either_blocks(player, opponent) {
            return Err(Notice::TakesNoOffer(self.name(opponent)));
        }
        match game.board {
            _ if game.is_running => return Err(Notice::Table(Refusal::NotAllowed)),
            SharedBoard::Open(..) => {}
            SharedBoard::Offered(by) if by != side => {
                let mut board = Table::opened(game.table.record().clone(), now);
                board.apply(Actor::Host, Command::GoTo(NodeId::START), now)?;
                game.board = SharedBoard::Open(Arc::new(board), side);
            }
            _ => game.board = SharedBoard::Offered(side),
        }
        self.table_changed(id);
        Ok(())
    }

    pub(super) fn meet_deadlines(&mut self) {
        let now = self.now;
        let has_come = |time: Option<Duration>| time.is_some_and(|time| time <= now);
        let due = self.tables.running().filter(|(_, game)| has_come(game.deadline));
        for id in Vec::from_iter(due.map(|(id, _)| id)) {
            let met = if has_come(self.tables[id].lapse_time(&self.settings)) {
                self.abandon(id, Some(!self.tables[id].table.turn()))
            } else {
                self.command(id, Actor::Host, Command::Tick)
            };
            if met.is_err() {
                self.tables[id].deadline = self.tables[id].deadline.map(|at| at.max(now + RETRY));
            }
        }
    }

    pub(super) fn command(&mut self, id: TableId, actor: Actor, command: Command) -> Result {
        self.try_on(Table::clone(&self.tables[id].table), id, actor, command)
    }

    fn try_on(&mut self, mut copy: Table, id: TableId, actor: Actor, command: Command) -> Result {
        let events = copy.apply(actor, command, self.clock.instant(self.now))?;
        match events[..] {
            [TableEvent::Offered(side, offer)] => self.tables[id].offered.push((side, offer)),
            // A takeback that was granted.
            [TableEvent::Changed] => drop(self.tables[id].offered.pop()),
            _ => {}
        }
        // Offers and their refusals are not stored.
        if events.iter().all(|it| matches!(it, TableEvent::Offered(..) | TableEvent::Declined(..)))
        {
            self.tables[id].table = Arc::new(copy);
            self.table_changed(id);
            return Ok(());
        }
        let rating_changes = self.store.save_game(id, copy.record()).inspect_err(|_| {
            self.tables.begin_turn_again(id, self.now);
            self.table_changed(id);
        })?;
        let game = &self.tables[id];
        self.tables.fair_play.update(id, game.players, game.terms.rated, copy.record());
        self.events.follow_game(id, copy.record(), self.now);
        let game = &mut self.tables[id];
        game.rating_changes = rating_changes;
        game.is_running = copy.ending().is_none();
        game.moved_at = self.now;
        game.table = Arc::new(copy);
        self.prompt_house(id);
        if self.tables[id].is_running {
            self.tables.begin_turn_again(id, self.now + self.behind);
            self.table_changed(id);
            self.call_to_move(id);
        } else {
            self.game_ended(id);
        }
        Ok(())
    }
}
